"""The Oslo paper's profiles of sentiment and parts of speech, by text type and label."""

from collections import Counter

import numpy as np
from matplotlib.figure import Figure
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from askance_train.data.corpus import SCORED_LABELS
from askance_train.papers.benchmarks import OSLO_NEWS, OSLO_SOCIAL
from askance_train.papers.cache import Arrays
from askance_train.papers.lab import Lab, Row, UnavailableError, fingerprint
from askance_train.papers.plots import LABEL_COLOURS, panels
from askance_train.papers.systems.forms import tags_of_text

_TEXT_TYPES = {"Social media": OSLO_SOCIAL, "News and blog": OSLO_NEWS}
_PUBLISHED_SENTIMENT = ((-0.03, -0.102), (-0.115, -0.228))
_PARTS = {
    "NNP": "proper noun",
    "NN": "noun",
    "VB": "verb",
    "IN": "adposition",
    "DT": "determiner",
    "JJ": "adjective",
    "PRP": "pronoun",
    "WP": "pronoun",
    "RB": "adverb",
}
_NAMES = list(dict.fromkeys(_PARTS.values()))


def _measure(rows: list[Row]) -> Arrays:
    vader = SentimentIntensityAnalyzer()
    tags = [tag for row in rows for tag in tags_of_text(row.text) if tag[0].isalpha()]
    parts = Counter(_PARTS.get(tag[:3]) or _PARTS.get(tag[:2]) for tag in tags)
    return {
        "sentiment": np.array([vader.polarity_scores(row.text)["compound"] for row in rows]),
        "parts": np.array([parts[name] / max(len(tags), 1) for name in _NAMES]),
    }


def _profile(kind: str, label: str, lab: Lab) -> Arrays:
    rows = [row for row in _TEXT_TYPES[kind](lab) if row.label == label]
    if not rows:
        raise UnavailableError(f"The Oslo corpus has no {label} row whose text type is {kind}.")
    return lab.cache.keep("profiles", fingerprint(rows), lambda: _measure(rows))


def sentiment(lab: Lab) -> Figure:
    figure, row = panels("Share of texts whose VADER score is negative", 2, (4.4, 3.4))
    for axes, kind, published in zip(row, _TEXT_TYPES, _PUBLISHED_SENTIMENT, strict=True):
        scores = [_profile(kind, label, lab)["sentiment"] for label in SCORED_LABELS]
        bars = axes.bar(SCORED_LABELS, [(own < 0).mean() for own in scores], color=LABEL_COLOURS)
        means = zip(scores, published, strict=True)
        axes.bar_label(bars, [f"mean score {own.mean():.3f}\npaper {theirs:.3f}" for own, theirs in means])
        axes.set(title=kind, ylim=(0, 1))
    return figure


def parts_of_speech(lab: Lab) -> Figure:
    figure, row = panels("Parts of speech, as shares of all words", 2, (4.4, 3.4))
    for axes, kind in zip(row, _TEXT_TYPES, strict=True):
        for label, shift, colour in zip(SCORED_LABELS, (-0.2, 0.2), LABEL_COLOURS, strict=True):
            shares = _profile(kind, label, lab)["parts"]
            axes.barh(np.arange(len(_NAMES)) + shift, shares, 0.4, color=colour, label=label)
        axes.set_yticks(range(len(_NAMES)), _NAMES)
        axes.set_title(kind)
        axes.invert_yaxis()
    row[0].legend()
    return figure
