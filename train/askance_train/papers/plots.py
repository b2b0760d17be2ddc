"""The papers' kinds of plot."""

from collections.abc import Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from sklearn.metrics import roc_curve

from askance.arrays import Floats
from askance_train.papers.metrics import ACCURACY, AUC
from askance_train.papers.paper import Plot
from askance_train.papers.results import Outcome, Result
from askance_train.papers.systems.recipe import ASKANCE

LABEL_COLOURS = ("#0072b2", "#d55e00")


def panels(title: str, count: int = 1, size: tuple[float, float] = (5.2, 4.2)) -> tuple[Figure, list[Axes]]:
    figure = Figure((size[0] * count, size[1]), layout="constrained")
    figure.suptitle(title)
    return figure, list(figure.subplots(1, count, squeeze=False)[0])


def _among(outcome: Outcome, names: Sequence[str]) -> list[Result]:
    return [outcome.results[name] for name in names if name in outcome.results]


def _heat(axes: Axes, values: Floats, labels: Sequence[str], digits: int = 2) -> None:
    axes.imshow(values, cmap="Blues", vmin=0, vmax=1)
    axes.set_xticks(range(len(labels)), labels, rotation=40, ha="right")
    axes.set_yticks(range(len(labels)), labels)
    for (row, column), value in np.ndenumerate(values):
        colour = "white" if value > 0.6 else "black"
        axes.text(column, row, f"{value:.{digits}f}", ha="center", va="center", color=colour, size=8)


def roc(outcome: Outcome) -> Figure:
    figure, (axes,) = panels("ROC curves", size=(7, 4.2))
    alarms = np.linspace(0, 1, 501)
    for place, (name, result) in enumerate(outcome.results.items()):
        scored = result.scored
        curves = (roc_curve(scored.truth == c, ranks)[:2] for c, ranks in scored.rankings().items())
        axes.plot(
            alarms,
            np.mean([np.interp(alarms, *curve) for curve in curves], axis=0),
            ("-", "--")[place // 10 % 2 if name != ASKANCE.name else 0],
            color="black" if name == ASKANCE.name else colormaps["tab10"](place % 10),
            label=f"{name}{result.mark} ({scored.figures[AUC]:.2f})",
        )
    axes.plot((0, 1), (0, 1), ":", color="grey")
    axes.set(xlabel="False positive rate", ylabel="True positive rate")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8, frameon=False)
    return figure


def confusions(*names: str) -> Plot:
    def plot(outcome: Outcome) -> Figure | None:
        results = _among(outcome, [*names, ASKANCE.name])
        if not results:
            return None
        side = 2.6 + 0.3 * len(results[0].scored.classes)
        figure, row = panels("Confusion matrices, as shares of each true label", len(results), (side, side))
        for axes, result in zip(row, results, strict=True):
            _heat(axes, result.scored.shares, result.scored.classes, 2 + (len(result.scored.classes) == 2))
            axes.set(title=result.name + result.mark, xlabel="Predicted")
        return figure

    return plot


def losses(*names: str) -> Plot:
    def plot(outcome: Outcome) -> Figure | None:
        results = _among(outcome, names)
        if not results:
            return None
        figure, row = panels("Loss in the first fold", len(results), (3.6, 3))
        for axes, result in zip(row, results, strict=True):
            history = result.outputs[0]["losses"]
            axes.plot(range(1, len(history) + 1), history, marker=".", label=("Training", "Validation"))
            axes.set(title=result.name, xlabel="Epoch")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            axes.legend()
        return figure

    return plot


def correlations(*names: str) -> Plot:
    def plot(outcome: Outcome) -> Figure | None:
        results = [result for result in _among(outcome, names) if np.ptp(result.scored.scores[:, 1])]
        if len(results) < 2:
            return None
        figure, (axes,) = panels("Pearson correlation of the members' probabilities", size=(8.5, 8))
        _heat(axes, np.corrcoef([result.scored.scores[:, 1] for result in results]), [own.name for own in results])
        return figure

    return plot


def bars(outcome: Outcome) -> Figure:
    metrics = (ACCURACY, "Precision", "Recall", AUC)
    figure, row = panels("Each system's scores", len(metrics), (2.6, 1.2 + 0.22 * len(outcome.results)))
    for axes, metric in zip(row, metrics, strict=True):
        values = [result.scored.figures[metric] for result in outcome.results.values()]
        axes.barh(list(outcome.results), values, color=LABEL_COLOURS[0])
        axes.set(title=metric, xlim=(0, 1))
        axes.tick_params(labelleft=axes is row[0])
        axes.invert_yaxis()
    return figure


def plane(name: str) -> Plot:
    def plot(outcome: Outcome) -> Figure | None:
        if name not in outcome.results:
            return None
        result = outcome.results[name]
        output, figure, (train, test) = result.outputs[0], *panels("The six signals, scaled to a plane by MDS", 2)
        shades = ListedColormap(LABEL_COLOURS)
        test.contourf(*output["grid"], output["boundary"] > 0, levels=1, cmap=shades, alpha=0.15)
        test.contour(*output["grid"], output["boundary"], levels=[0], colors="black", linewidths=1)
        for axes, part, truth, title in (
            (train, "train", outcome.splits[0].targets, "Training rows"),
            (test, "test", result.scored.truth[: len(output["test"])], "Test rows, and the SVM's boundary"),
        ):
            for place, label in enumerate(result.scored.classes):
                x, y = output[part][truth == place].T
                axes.scatter(x, y, s=9, alpha=0.5, c=LABEL_COLOURS[place], marker="o^"[place], lw=0, label=label)
            axes.set(title=title, xticks=[], yticks=[])
        train.legend(markerscale=2)
        return figure

    return plot
