"""Write a training run's report, as one HTML file."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from importlib.resources import files

import numpy as np
from jinja2 import Environment
from matplotlib.figure import Figure
from sklearn.metrics import roc_curve

from askance.model.features import PAIRS, TRIPLES, WORDS, terms_of, views_of
from askance.model.scorer import Model
from askance.short.model import ShortModel
from askance.text.lexicon import FIXED
from askance_train.evaluate.sample import calibration_bins
from askance_train.evaluate.table import Estimate, cell
from askance_train.pictures import as_data_address
from askance_train.user.figures import Judged

_FEATURES_SHOWN = 20


@dataclass
class Findings:
    """What the command prints as it goes, and the report repeats."""

    lines: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    figures: dict[str, Estimate] = field(default_factory=dict)
    judged: Judged | None = None


def _plots(judged: Judged) -> Figure:
    figure = Figure((11, 3.6), layout="constrained")
    roc, scores, calibration = figure.subplots(1, 3)
    roc.plot(*roc_curve(judged.unreliable, judged.scores, sample_weight=judged.weights)[:2])
    roc.set(title="ROC curve", xlabel="Reliable rows flagged", ylabel="Unreliable rows caught")
    for name, side in (("reliable", ~judged.unreliable), ("unreliable", judged.unreliable)):
        scores.hist(judged.scores[side], 20, (0, 1), weights=judged.weights[side], alpha=0.6, label=name)
    scores.set(title="Scores", xlabel="Score", ylabel="Share of the label's rows")
    scores.legend()
    calibration.plot(*calibration_bins(judged.unreliable, judged.scores, judged.weights)[1:], marker=".")
    calibration.set(title="Calibration", xlabel="Score", ylabel="Share that is unreliable")
    for axes in (roc, calibration):
        axes.plot((0, 1), (0, 1), color="grey", linewidth=0.7)
    return figure


def _strongest(
    model: Model | ShortModel, weights: Sequence[float] | np.ndarray, sign: int
) -> Iterator[tuple[str, float]]:
    words = model.reader.lexicon.words if isinstance(model, Model) else [*FIXED, *model.reader.words]
    keys = model.vocabulary.keys
    strength = sign * np.asarray(weights, dtype=float) * np.isin(views_of(keys), (WORDS, PAIRS, TRIPLES))
    for column in np.argsort(-strength)[: min(_FEATURES_SHOWN, np.count_nonzero(strength > 0))]:
        gram = terms_of(keys[column : column + 1])[:, 0]
        yield " ".join(words[term] for term in gram if term >= 0), float(strength[column])


def _feature_plot(model: Model | ShortModel, weights: np.ndarray) -> Figure:
    figure = Figure((11, 4.6), layout="constrained")
    for axes, sign, name in zip(figure.subplots(1, 2), (1, -1), ("unreliable", "reliable"), strict=True):
        found = dict(_strongest(model, weights, sign))
        axes.barh(range(len(found)), list(found.values()), color="C1" if sign > 0 else "C0")
        axes.set_yticks(range(len(found)), list(found), parse_math=False)
        axes.set(title=f"Toward {name}", xlabel="Weight")
        axes.invert_yaxis()
    return figure


def render(findings: Findings, model: Model | ShortModel, since: Model | None) -> str:
    """With `since`, the features that are drawn are those that changed most from that model."""
    weights = model.unreliable.weights - (since.unreliable.weights if since else 0)
    template = files("askance_train.user").joinpath("report.html").read_text(encoding="utf-8")
    return (
        Environment(autoescape=True)
        .from_string(template)
        .render(
            findings=findings,
            figures={name: cell(estimate) for name, estimate in findings.figures.items()},
            plots=findings.judged and as_data_address(_plots(findings.judged)),
            features=as_data_address(_feature_plot(model, weights)),
            adapted=since is not None,
        )
    )
