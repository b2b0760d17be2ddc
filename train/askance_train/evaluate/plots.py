"""Draw the ROC, calibration and slice plots of the model card."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from sklearn.metrics import roc_curve

from askance_train.evaluate.figures import Corpus
from askance_train.evaluate.runs import Run
from askance_train.evaluate.sample import calibration_bins
from askance_train.fit.margins import WHOLE

_STYLES = ("-", "--", ":")


def _roc(axes: Axes, corpus: Corpus, runs: Mapping[str, Run]) -> None:
    scored = corpus.scored
    for (name, run), style in zip(runs.items(), _STYLES, strict=True):
        margin, weights = run.corpus[WHOLE]["margin"][scored], corpus.sample.weights[scored]
        axes.plot(*roc_curve(corpus.unreliable[scored], margin, sample_weight=weights)[:2], style, label=name)
    axes.axvline(0.02, color="grey", linewidth=0.7)
    axes.set(
        xscale="log", xlim=(0.002, 1), xlabel="False alarms (the line is at 2%)", ylabel="Unreliable articles caught"
    )
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="lower right")


def _calibration(axes: Axes, corpus: Corpus, runs: Mapping[str, Run]) -> None:
    axes.plot((0, 1), (0, 1), color="grey", linewidth=0.7)
    for (name, run), style in zip(runs.items(), _STYLES, strict=True):
        judged = corpus.scored & (run.corpus[WHOLE]["verdict"] != "none")
        scores, weights = run.corpus[WHOLE]["score"][judged], corpus.sample.weights[judged]
        axes.plot(*calibration_bins(corpus.unreliable[judged], scores, weights)[1:], style, marker=".", label=name)
    axes.set(xlabel="Score", ylabel="Share that is unreliable")
    axes.legend()


def _slices(axes: Axes, corpus: Corpus, runs: Mapping[str, Run]) -> None:
    alarms = corpus.slice_alarms(next(iter(runs.values())))
    value, low, high = np.array([(e["value"], e["low"], e["high"]) for e in alarms.values()]).T
    axes.errorbar(value, range(len(alarms)), xerr=np.abs((value - low, high - value)), fmt="o")
    axes.axvline(0.02, color="grey", linewidth=0.7)
    axes.set_yticks(range(len(alarms)), list(alarms))
    axes.invert_yaxis()
    axes.set(xlabel="Askance's false alarms on publisher-labelled articles")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=1))


def draw_plots(folder: Path, corpus: Corpus, runs: Mapping[str, Run]) -> None:
    for name, draw, height in (("roc", _roc, 4.5), ("calibration", _calibration, 4.5), ("slices", _slices, 6.5)):
        figure = Figure((7, height), layout="constrained")
        draw(figure.add_subplot(), corpus, runs)
        figure.savefig(folder / f"{name}.png", dpi=90)
