"""Matching claims by meaning: its speed beside sentence-transformers, and the server's memory."""

import os
import time
from importlib.util import find_spec
from statistics import median

from askance.evidence.lookup import look_up
from askance_train.data.claims import hub_encoder_folder
from askance_train.data.fact_checks import load_articles, load_fact_checks

from .load import FACT_CHECKS
from .support import ASKANCE, post, run_quietly, running, timed

ARTICLES, WORDS = 30, 800


def stories_of(data):
    """Return recent articles of every label, each cut to 800 words."""
    recent = [one for one in load_articles(data) if one.is_recent and len(one.text.split(" ")) >= WORDS]
    return [(one.title, " ".join(one.text.split(" ")[:WORDS])) for one in recent[:ARTICLES]]


def plain_matcher(data):
    """Return the usual way, on one thread: encode every sentence, and scan every claim."""
    import torch
    from sentence_transformers import SentenceTransformer, util

    from askance.language import sentences

    torch.set_num_threads(1)
    model = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2", device="cpu")
    claims = torch.randn(len(load_fact_checks(data)), 384)  # a scan's time does not depend on the values

    def match(title, text):
        passages = [title, *(text[start:end] for start, end in sentences.sentence_spans(text))]
        return util.semantic_search(model.encode(passages, convert_to_tensor=True), claims, top_k=5)

    return match


def fetch_encoder(home):
    os.environ["ASKANCE_HOME"] = str(home)
    return timed(run_quietly, [ASKANCE, "update", "--models", "--from", hub_encoder_folder()])


def speed_rows(data, stories):
    matchers = {"Askance": look_up}
    if find_spec("sentence_transformers"):
        matchers["sentence-transformers, with a full scan"] = plain_matcher(data)
    for name, match in matchers.items():
        for story in stories[:3]:
            match(*story)
        seconds = [timed(match, *story) for story in stories]
        yield [
            f"{name}: {WORDS} words, median and slowest",
            f"{median(seconds) * 1e3:.0f} ms, {max(seconds) * 1e3:.0f} ms",
        ]


def memory_row(name, home, stories):
    first = {"text": "The MMR vaccine causes autism in children."}  # so that the stance model is loaded
    with running([ASKANCE, "serve", "--port"], first, home) as (process, port, _):
        for title, text in stories:
            post(port, {"title": title, "text": text})
        time.sleep(1)
        return [
            f"Server's memory with {FACT_CHECKS:,} fact-checks, {name}",
            f"{process.memory_info().rss / 1e6:.0f} MB",
        ]


def claim_table(data, scratch):
    """`scratch/full` must be the home that `fetch_evidence` fills. This adds the encoder to it."""
    stories, full = stories_of(data), scratch / "full"
    rows = [memory_row("by wording", full, stories)]
    rows.append([f"Embedding {FACT_CHECKS:,} claims", f"{fetch_encoder(full):.0f} s"])
    rows.append(memory_row("with the encoder", full, stories))
    fetch_encoder(scratch / "tables")
    run_quietly([ASKANCE, "update", "--from", data])
    return ["Claims", "Result"], [*rows, *speed_rows(data, stories)]
