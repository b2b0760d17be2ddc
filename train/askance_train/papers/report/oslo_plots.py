"""The Oslo paper's plots of its corpus: sentiment and parts of speech, by text type and label.

Each raises `UnavailableError` if the corpus is missing, or lacks a label in one of the text types.
"""

import numpy as np
from matplotlib.figure import Figure

from askance.arrays import Arrays
from askance_train.data.corpus import SCORED_LABELS
from askance_train.papers.context import Context
from askance_train.papers.data.benchmarks import OSLO_NEWS, OSLO_SOCIAL
from askance_train.papers.data.text_statistics import PARTS_OF_SPEECH, text_statistics
from askance_train.papers.errors import UnavailableError
from askance_train.papers.report.drawing import LABEL_COLOURS, row_of_panels

_TEXT_TYPES = {"Social media": OSLO_SOCIAL, "News and blog": OSLO_NEWS}
_PUBLISHED_MEAN_SENTIMENT = {
    "Social media": {"reliable": -0.03, "unreliable": -0.102},
    "News and blog": {"reliable": -0.115, "unreliable": -0.228},
}
_BAR_HEIGHT = 0.4


def _statistics(text_type: str, label: str, context: Context) -> Arrays:
    examples = [example for example in _TEXT_TYPES[text_type].load(context) if example.label == label]
    if not examples:
        raise UnavailableError(f"The Oslo corpus has no {label} row whose text type is {text_type}.")
    return text_statistics(examples, context)


def sentiment(context: Context) -> Figure:
    """Draw the share of each label's texts that are negative, with their mean score and the paper's."""
    title = "Share of texts whose VADER score is negative"
    figure, panels = row_of_panels(title, len(_TEXT_TYPES), width=4.4, height=3.4)
    for axes, text_type in zip(panels, _TEXT_TYPES, strict=True):
        negative_shares, captions = [], []
        for label in SCORED_LABELS:
            scores = _statistics(text_type, label, context)["sentiment"]
            negative_shares.append((scores < 0).mean())
            captions.append(f"mean score {scores.mean():.3f}\npaper {_PUBLISHED_MEAN_SENTIMENT[text_type][label]:.3f}")
        axes.bar_label(axes.bar(SCORED_LABELS, negative_shares, color=LABEL_COLOURS), captions)
        axes.set(title=text_type, ylim=(0, 1))
    return figure


def parts_of_speech(context: Context) -> Figure:
    """Draw the share of each label's words that are nouns, verbs and so on."""
    title = "Parts of speech, as shares of all words"
    figure, panels = row_of_panels(title, len(_TEXT_TYPES), width=4.4, height=3.4)
    rows, offsets = np.arange(len(PARTS_OF_SPEECH)), (-_BAR_HEIGHT / 2, _BAR_HEIGHT / 2)
    for axes, text_type in zip(panels, _TEXT_TYPES, strict=True):
        for label, offset, colour in zip(SCORED_LABELS, offsets, LABEL_COLOURS, strict=True):
            shares = _statistics(text_type, label, context)["parts"]
            axes.barh(rows + offset, shares, _BAR_HEIGHT, color=colour, label=label)
        axes.set_yticks(rows, PARTS_OF_SPEECH)
        axes.set_title(text_type)
        axes.invert_yaxis()
    panels[0].legend()
    return figure
