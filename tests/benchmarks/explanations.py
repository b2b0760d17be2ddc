"""Measure whether the highlights are faithful to the model, and whether people would mark the same words."""

import re

import numpy as np

from askance.checker import Extras
from askance.explain import reference
from askance.explain.masking import MaskedScorer
from askance.explain.term_weights import term_weights
from askance_train.data.corpus import load_benchmark, rows

TOP = 10


def without(text, spans):
    for start, end in sorted(spans, reverse=True):
        text = text[:start] + text[end:]
    return text


def deleting_the_top(checker, article):
    """Return how far the score falls without the terms that push it up most: by our ranking, and by lime's."""
    model = checker.model
    scorer = MaskedScorer(model.read(article.title, article.text).vector, model.unreliable)

    def predict(mask):
        return model.calibration.score(scorer.margins(mask))

    mask = np.ones((len(scorer.terms), 3), dtype=bool)
    side = 1 if predict(mask)[0] > 0.5 else -1
    for column, weights in enumerate(
        (term_weights(scorer, checker.model.calibration, "lime"), reference.lime_weights(len(mask), predict))
    ):
        mask[np.argsort(-side * weights)[:TOP], column] = False
    *deleted, whole = predict(mask)
    return [side * (whole - score) for score in deleted]


def deleting_the_highlights(checker, reply, random):
    """Return how far the score moves without the highlights, and without as many random words."""
    seen, drawn = {}, {}
    for field in ("title", "text"):
        own = [highlight for highlight in reply["highlights"] if highlight["field"] == field]
        words = [match.span() for match in re.finditer(r"\w+(?:['’]\w+)?", reply[field])][:2000]
        count = sum(len(highlight["text"].split()) for highlight in own)
        seen[field] = without(reply[field], [(highlight["start"], highlight["end"]) for highlight in own])
        drawn[field] = without(reply[field], [words[index] for index in random.permutation(len(words))[:count]])
    scores = [checker.check(**fields, extras=Extras("none"))["score"] for fields in (seen, drawn)]
    return [abs(score - reply["score"]) for score in scores] if None not in scores else [0, 0]


def in_marked_spans(checker, data):
    counts = np.zeros((3, 2))
    phrases = []
    for row in rows(data / "spans/ptc.jsonl.xz"):
        marked = np.zeros(len(row["text"]), dtype=bool)
        for start, end, _ in row["spans"]:
            marked[start:end] = True
        title, _, text = row["text"].partition("\n")
        reply = checker.check(text, title)
        phrases.append((len({h["text"].lower() for h in reply["highlights"]}), len(reply["highlights"])))
        everything = [{"field": "title", "start": 0, "text": row["text"]}]
        for index, chosen in enumerate(
            (everything, reply["highlights"], [h for h in reply["highlights"] if h["weight"] > 0])
        ):
            for highlight in chosen:
                start = highlight["start"] + (len(title) + 1 if highlight["field"] == "text" else 0)
                for word in re.finditer(r"\w+", highlight["text"]):
                    counts[index] += (marked[start + word.start()], 1)
    for name, (inside, total) in zip(
        ("all words", "highlighted words", "those that lean unreliable"), counts, strict=True
    ):
        yield [f"In PTC's manipulative spans: {name}", f"{inside / total:.1%}"]
    yield ["Distinct phrases, and highlights, in a PTC article", "{:.1f}, {:.1f}".format(*np.mean(phrases, axis=0))]


def explanation_table(data, checker, count=300):
    articles = load_benchmark(data, "politifact_plusplus") + load_benchmark(data, "isot_articles")
    random = np.random.default_rng(0)
    chosen = (articles[index] for index in random.permutation(len(articles))[:count])
    replies = [(a, reply) for a in chosen if (reply := checker.check(a.text, a.title))["highlights"]]
    ours, lime = np.mean([deleting_the_top(checker, article) for article, _ in replies[: count // 5]], axis=0)
    seen, drawn = np.mean([deleting_the_highlights(checker, reply, random) for _, reply in replies], axis=0)
    return ["Explanations", ""], [
        [f"Score's move without our top {TOP} terms, and without lime's", f"{ours:.3f}, {lime:.3f}"],
        ["Without the highlights, and without as many random words", f"{seen:.3f}, {drawn:.3f} ({seen / drawn:.1f}x)"],
        [
            "Share of the evidence that is shown, median",
            f"{np.median([reply['explained'] for _, reply in replies]):.0%}",
        ],
        *in_marked_spans(checker, data),
    ]
