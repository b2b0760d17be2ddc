"""Write the report of one `askance train`, as one HTML file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from importlib.resources import files

import click
import numpy as np
from jinja2 import Environment
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from askance.arrays import Floats
from askance.cli.terminal import safe
from askance.model.features import PAIRS, TRIPLES, WORDS, terms_of, views_of
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.evaluate.pictures import as_data_address
from askance_train.evaluate.predictions import Predictions
from askance_train.evaluate.sample import calibration_bins
from askance_train.evaluate.table import Estimate, cell

_FEATURES_SHOWN = 20


@dataclass
class TrainingLog:
    """What training has found. It is printed as it comes, and kept for the report."""

    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    figures: dict[str, Estimate] = field(default_factory=dict)
    predictions: Predictions | None = None

    def tell(self, *lines: str) -> None:
        """Print these lines, and keep them."""
        self.lines += lines
        click.echo(safe("\n".join(lines)))

    def warn(self, *warnings: str) -> None:
        """Print each as a warning, and keep it."""
        self.warnings += warnings
        for warning in warnings:
            click.echo(safe(f"Warning: {warning}"))


def _prediction_plots(predictions: Predictions) -> Figure:
    unreliable, scores, weights = predictions.unreliable, predictions.scores, predictions.weights
    figure = Figure((11, 3.6), layout="constrained")
    roc, histogram, calibration = figure.subplots(1, 3)

    false_alarms, caught, _ = roc_curve(unreliable, scores, sample_weight=weights)
    roc.plot(false_alarms, caught)
    roc.set(title="ROC curve", xlabel="Reliable rows flagged", ylabel="Unreliable rows caught")

    for label, rows in (("reliable", ~unreliable), ("unreliable", unreliable)):
        histogram.hist(scores[rows], bins=20, range=(0, 1), weights=weights[rows], alpha=0.6, label=label)
    histogram.set(title="Scores", xlabel="Score", ylabel="Share of the label's rows")
    histogram.legend()

    _, mean_scores, unreliable_shares = calibration_bins(unreliable, scores, weights)
    calibration.plot(mean_scores, unreliable_shares, marker=".")
    calibration.set(title="Calibration", xlabel="Score", ylabel="Share that is unreliable")
    for axes in (roc, calibration):
        axes.plot((0, 1), (0, 1), color="grey", linewidth=0.7)
    return figure


def _strongest(model: Model[Tokenised], weights: Floats) -> Iterator[tuple[str, float]]:
    """Yield the n-grams with the largest positive weights, each with its weight."""
    keys = model.vocabulary.keys
    strengths = weights.astype(float) * np.isin(views_of(keys), (WORDS, PAIRS, TRIPLES))
    columns = np.argsort(-strengths)[: min(_FEATURES_SHOWN, np.count_nonzero(strengths > 0))]
    for column, ngram in zip(columns, terms_of(keys[columns]).T, strict=True):
        yield " ".join(model.tokeniser.terms[term] for term in ngram if term >= 0), float(strengths[column])


def _feature_plots(model: Model[Tokenised], weights: Floats) -> Figure:
    figure = Figure((11, 4.6), layout="constrained")
    sides = (("unreliable", weights, "C1"), ("reliable", -weights, "C0"))
    for axes, (label, toward_label, colour) in zip(figure.subplots(1, 2), sides, strict=True):
        strongest = dict(_strongest(model, toward_label))
        axes.barh(range(len(strongest)), list(strongest.values()), color=colour)
        axes.set_yticks(range(len(strongest)), list(strongest), parse_math=False)
        axes.set(title=f"Toward {label}", xlabel="Weight")
        axes.invert_yaxis()
    return figure


def render_report(log: TrainingLog, model: Model[Tokenised], adapted_from: Model[Tokenised] | None) -> str:
    """Return the report's HTML. It draws the strongest features, or those that moved most from `adapted_from`."""
    weights = model.unreliable.weights - (adapted_from.unreliable.weights if adapted_from else 0)
    source = files("askance_train.evaluate").joinpath("training_report.html").read_text(encoding="utf-8")
    template = Environment(autoescape=True).from_string(source)
    return template.render(
        log=log,
        figures={name: cell(estimate) for name, estimate in log.figures.items()},
        plots=log.predictions and as_data_address(_prediction_plots(log.predictions)),
        features=as_data_address(_feature_plots(model, weights)),
        adapted=adapted_from is not None,
    )
