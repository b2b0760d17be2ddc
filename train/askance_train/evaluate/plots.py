"""Draw the model card's three plots: ROC curves, calibration, and false alarms by slice."""

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from sklearn.metrics import roc_curve

from askance_train.evaluate.figures import false_alarms_by_slice
from askance_train.evaluate.runs import Run
from askance_train.evaluate.sample import REPORTED_FALSE_ALARMS, calibration_bins
from askance_train.evaluate.slices import SlicedCorpus
from askance_train.fit.margins import WHOLE

_LINE_STYLES = ("-", "--", ":")
_WIDTH_INCHES = 7
_DOTS_PER_INCH = 90


def _new_plot(height_inches: float) -> tuple[Figure, Axes]:
    figure = Figure((_WIDTH_INCHES, height_inches), layout="constrained")
    return figure, figure.add_subplot()


def _roc_curves(corpus: SlicedCorpus, runs: Mapping[str, Run]) -> Figure:
    figure, axes = _new_plot(height_inches=4.5)
    unreliable, weights = corpus.unreliable[corpus.scored], corpus.sample.weights[corpus.scored]
    for (name, run), line_style in zip(runs.items(), _LINE_STYLES, strict=True):
        margins = run.corpus[WHOLE]["margin"][corpus.scored]
        false_alarms, caught, _thresholds = roc_curve(unreliable, margins, sample_weight=weights)
        axes.plot(false_alarms, caught, line_style, label=name)
    axes.axvline(REPORTED_FALSE_ALARMS, color="grey", linewidth=0.7)
    axes.set(xscale="log", xlim=(0.002, 1))
    axes.set(xlabel=f"False alarms (the line is at {REPORTED_FALSE_ALARMS:.0%})", ylabel="Unreliable articles caught")
    axes.xaxis.set_major_formatter(PercentFormatter(xmax=1, decimals=0))
    axes.yaxis.set_major_formatter(PercentFormatter(xmax=1))
    axes.legend(loc="lower right")
    return figure


def _calibration_curves(corpus: SlicedCorpus, runs: Mapping[str, Run]) -> Figure:
    figure, axes = _new_plot(height_inches=4.5)
    axes.plot((0, 1), (0, 1), color="grey", linewidth=0.7)  # where a perfect calibration lies
    for (name, run), line_style in zip(runs.items(), _LINE_STYLES, strict=True):
        verdicts = run.corpus[WHOLE]
        counted = corpus.scored & (verdicts["verdict"] != "none")
        bins = calibration_bins(corpus.unreliable[counted], verdicts["score"][counted], corpus.sample.weights[counted])
        axes.plot(bins.mean_scores, bins.unreliable_shares, line_style, marker=".", label=name)
    axes.set(xlabel="Score", ylabel="Share that is unreliable")
    axes.legend()
    return figure


def _slice_intervals(corpus: SlicedCorpus, run: Run) -> Figure:
    figure, axes = _new_plot(height_inches=6.5)
    estimates = false_alarms_by_slice(corpus, run)
    values, lows, highs = np.array([(one["value"], one["low"], one["high"]) for one in estimates.values()]).T
    rows = range(len(estimates))
    axes.errorbar(values, rows, xerr=np.abs((values - lows, highs - values)), fmt="o")
    axes.axvline(REPORTED_FALSE_ALARMS, color="grey", linewidth=0.7)
    axes.set_yticks(rows, list(estimates))
    axes.invert_yaxis()
    axes.set(xlabel="Askance's false alarms on publisher-labelled articles")
    axes.xaxis.set_major_formatter(PercentFormatter(xmax=1, decimals=1))
    return figure


def draw_plots(folder: Path, corpus: SlicedCorpus, runs: Mapping[str, Run]) -> None:
    """Write `roc.png`, `calibration.png` and `slices.png` into `folder`.

    `runs` has three systems by name, one of which is "Askance".
    """
    _roc_curves(corpus, runs).savefig(folder / "roc.png", dpi=_DOTS_PER_INCH)
    _calibration_curves(corpus, runs).savefig(folder / "calibration.png", dpi=_DOTS_PER_INCH)
    _slice_intervals(corpus, runs["Askance"]).savefig(folder / "slices.png", dpi=_DOTS_PER_INCH)
