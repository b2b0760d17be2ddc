"""Time and memory of `askance train` on the corpus, and on ten times as much: `python -m tests.benchmarks.training`."""

import json
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from askance_train.data.corpus import data_folder, load_corpus
from askance_train.evaluate.table import markdown


def write_copies(path, articles, copies):
    """Each copy opens differently and has its own publishers, so that none is dropped as a repeat."""
    with path.open("w", encoding="utf-8") as file:
        for copy in range(copies):
            for one in articles:
                label = "unreliable" if one.label in ("unreliable", "satire") else "reliable"
                row = {"title": one.title, "text": f"This is copy {copy}. {one.text}", "label": label}
                print(json.dumps(row | {"publisher": f"{one.publisher} {copy}"}), file=file)


def measure(*command):
    start, peak = time.perf_counter(), 0
    with psutil.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, sum(one.memory_info().rss for one in (process, *process.children(recursive=True))))
            time.sleep(0.2)
    assert process.returncode == 0
    return f"{time.perf_counter() - start:.0f} s", f"{peak / 1e9:.1f} GB"


if __name__ == "__main__":
    articles, rows = load_corpus(data_folder()), []
    for copies in (1, 10):
        with tempfile.TemporaryDirectory() as scratch:
            write_copies(file := Path(scratch, "rows.jsonl"), articles, copies)
            found = measure(sys.executable, "-m", "askance", "train", file, "--out", Path(scratch, "model"))
        rows.append([f"{copies * len(articles):,}", *found])
    print(markdown(["Rows", "Time", "Peak memory, with workers"], rows))
