"""Made-up fact-check tables, and articles that go with them, for building a stem table and a claim matcher."""

import itertools
import json
import lzma
import shutil
import zlib

import numpy as np

from askance_train.data.corpus import Article
from support import EVIDENCE

SUBJECTS = "otters herons badgers beavers ferrets pelicans lobsters walruses".split()
ACTIONS = "stole painted buried flooded auctioned dismantled".split()
OBJECTS = ["lighthouse lanterns", "bakery ovens", "railway whistles", "orchard ladders", "museum violins"]
PLACES = "Ambley Brockmere Cawdle Dunwick Elsham Fenby Garrow Hollin Ickford Jessop Kelby".split()
TOOLS = "ropes shovels magnets barrows kites pulleys sledges rafts tongs crowbars nets spanners torches".split()
CLAIMS = [
    {
        "id": f"claim-{number}",
        "claim": f"Wild {subject} {action} the {thing} in {PLACES[number % len(PLACES)]} "
        f"with {TOOLS[number % len(TOOLS)]}.",
        "title": f"Have {subject} {action} {thing}?" if number % 2 else None,
        "rating": "false" if number % 3 else "true",
    }
    for number, (subject, action, thing) in enumerate(itertools.product(SUBJECTS, ACTIONS, OBJECTS))
]


def _queries(claims, frame):
    """Return a query that repeats each claim. They are spread over six speeches and the four splits."""
    splits = ["train", "dev", "test2021", "test2022"]
    return [
        {
            "id": f"speech-{number % 6}/{number}",
            "query": frame.format(claim["claim"].lower().rstrip(".")),
            "gold": [claim["id"]],
            "split": splits[number % len(splits)],
        }
        for number, claim in enumerate(claims)
    ]


def write_fact_checks(data_folder):
    """Write every table that the claim matcher is fitted or measured on into `data_folder`/factchecks."""
    tweeted, spoken, others = CLAIMS[0::3], CLAIMS[1::3], CLAIMS[2::3]
    tables = {
        "checkthat2022": tweeted,
        "checkthat2022-queries": _queries(tweeted[::10], "Wow, {}!"),
        "misinfotext-pairs": spoken,
        "misinfotext-pairs-queries": _queries(spoken[::8], "I tell you that {}."),
    }
    for name in ("coaid-pairs", "veritas", "checkthat2025-posts", "politifact-tweets"):
        tables |= {name: others, f"{name}-queries": _queries(others[:2], "Everybody knows {}.")}
    shutil.copytree(EVIDENCE / "factchecks", data_folder / "factchecks", ignore=shutil.ignore_patterns("*.jsonl"))
    for name, records in tables.items():
        lines = "".join(json.dumps(record) + "\n" for record in records)
        (data_folder / f"factchecks/{name}.jsonl.xz").write_bytes(lzma.compress(lines.encode(), preset=0))


def articles():
    """Return articles that use the claims' words without making them, and unreliable ones that do make one.

    A corpus for building the matcher must include these: its threshold comes from near misses in reliable news.
    """
    made = []
    for number in range(120):
        subject, action, thing, place, tool = (
            words[number % len(words)] for words in (SUBJECTS, ACTIONS, OBJECTS, PLACES, TOOLS)
        )
        text = (
            f"The fair in {place} had {thing} for sale, and pictures of {subject} for the children. "
            f"A farmer {action} some old {tool} last spring. "
            "The weather stayed dry. The roads were quiet. Most visitors went home early. It returns next year."
        )
        label = "reliable" if number % 4 else "unreliable"
        if label == "unreliable":
            text += " " + CLAIMS[number]["claim"]
        year = "2026" if number % 7 == 0 else "2024"
        made.append(
            Article(f"A day at the fair in {place}", text, label, f"{label}.example", by_publisher=True, year=year)
        )
    return made


def encode_words(words):
    """Stand in for `word_vectors.encode_words`, which downloads a model: give each word a random vector of its own."""
    return np.array([np.random.default_rng(zlib.crc32(word.encode())).normal(size=384) for word in words])
