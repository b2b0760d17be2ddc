"""Run the benchmarks and print their tables: `python -m tests.benchmarks [PART...]`.

The parts are plain, highlights, messy, load, browsers and claims.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from askance.checker import Checker
from askance_train.data.corpus import data_folder
from askance_train.data.pages import saved_pages
from askance_train.evaluate.table import markdown

from .claims import claim_table
from .explanations import explanation_table
from .load import FACT_CHECKS, fetch_evidence, headlines_of, load_tables
from .messy_text import messy_text_table
from .speed import speed_tables


def show(tables):
    for header, rows in tables:
        print(f"\n{markdown(header, rows)}", flush=True)


parts = set(sys.argv[1:] or ("plain", "highlights", "messy", "load", "browsers", "claims"))
data, checker = data_folder(), Checker()
with tempfile.TemporaryDirectory() as folder:
    scratch, pages = Path(folder), list(saved_pages(data))
    os.environ["ASKANCE_HOME"] = folder
    if "plain" in parts:
        show(speed_tables(data, checker, pages, scratch))
    if "highlights" in parts:
        show([explanation_table(data, checker)])
    if "messy" in parts:
        show([messy_text_table(data)])
    if parts & {"load", "browsers", "claims"}:
        print(f"\nIndexing {FACT_CHECKS:,} fact-checks and the ratings took {fetch_evidence(data, scratch):.1f} s.")
    if "load" in parts:
        show(load_tables(data, pages, scratch))
    if "browsers" in parts:
        (scratch / "headlines.json").write_text(json.dumps(headlines_of(data)[: 20 * 199]))
        script = Path(__file__).with_name("click-to-paint.js")
        subprocess.run(["node", script, scratch / "full/evidence", scratch / "headlines.json"], check=True)
    if "claims" in parts:
        show([claim_table(data, scratch)])
