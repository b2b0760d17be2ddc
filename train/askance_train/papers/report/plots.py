"""The plots of an experiment's results. Each public function is a `Plot`, or returns one for the systems named."""

from collections.abc import Sequence

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from sklearn.metrics import roc_curve

from askance.arrays import Floats, Ints
from askance_train.papers.metrics import ACCURACY, AUC, PRECISION, RECALL, PooledScores
from askance_train.papers.paper import Plot
from askance_train.papers.report.drawing import BLUE, LABEL_COLOURS, draw_heat_map, row_of_panels
from askance_train.papers.results import Outcome, Result
from askance_train.papers.system import System
from askance_train.papers.systems.askance_recipe import ASKANCE

_FALSE_POSITIVE_RATES = np.linspace(0, 1, 501)
_SYSTEM_COLOURS = colormaps["tab10"]
_LABEL_MARKERS = ("o", "^")


def _results_of(outcome: Outcome, systems: Sequence[System]) -> list[Result]:
    """Return the results of those of the systems that ran."""
    return [outcome.results[system.name] for system in systems if system.name in outcome.results]


def _mean_roc_curve(pooled: PooledScores) -> Floats:
    """Return the true positive rate at each of _FALSE_POSITIVE_RATES, as a mean over the positive classes."""
    curves = []
    for positive, scores in pooled.positive_scores.items():
        false_positive_rates, true_positive_rates, _thresholds = roc_curve(pooled.targets == positive, scores)
        curves.append(np.interp(_FALSE_POSITIVE_RATES, false_positive_rates, true_positive_rates))
    return np.asarray(np.mean(curves, axis=0))


def roc_curves(outcome: Outcome) -> Figure:
    """Draw every system's ROC curve. Askance's is black, and there are colours for ten others."""
    figure, [axes] = row_of_panels("ROC curves", 1, width=7, height=4.2)
    for index, (name, result) in enumerate(outcome.results.items()):
        colour = "black" if name == ASKANCE.name else _SYSTEM_COLOURS(index)
        label = f"{name}{result.dagger} ({result.pooled.metrics[AUC]:.2f})"
        axes.plot(_FALSE_POSITIVE_RATES, _mean_roc_curve(result.pooled), color=colour, label=label)
    axes.plot((0, 1), (0, 1), ":", color="grey")  # chance
    axes.set(xlabel="False positive rate", ylabel="True positive rate")
    axes.legend(loc="upper left", bbox_to_anchor=(1, 1), fontsize=8, frameon=False)
    return figure


def metric_bars(outcome: Outcome) -> Figure:
    """Draw a bar for every system, in a panel for each of four metrics."""
    metrics = (ACCURACY, PRECISION, RECALL, AUC)
    height = 1.2 + 0.22 * len(outcome.results)
    figure, panels = row_of_panels("Each system's scores", len(metrics), width=2.6, height=height)
    for axes, metric in zip(panels, metrics, strict=True):
        values = [result.pooled.metrics[metric] for result in outcome.results.values()]
        axes.barh(list(outcome.results), values, color=BLUE)
        axes.set(title=metric, xlim=(0, 1))
        axes.tick_params(labelleft=axes is panels[0])
        axes.invert_yaxis()
    return figure


def confusion_matrices(*systems: System) -> Plot:
    """Return the plot of these systems' confusion matrices, and Askance's."""

    def plot(outcome: Outcome) -> Figure | None:
        results = _results_of(outcome, [*systems, ASKANCE])
        if not results:
            return None
        classes = results[0].pooled.classes
        side = 2.6 + 0.3 * len(classes)
        title = "Confusion matrices, as shares of each true label"
        figure, panels = row_of_panels(title, len(results), width=side, height=side)
        for axes, result in zip(panels, results, strict=True):
            draw_heat_map(axes, result.pooled.confusion, classes, decimals=3 if len(classes) == 2 else 2)
            axes.set(title=result.name + result.dagger, xlabel="Predicted")
        return figure

    return plot


def loss_curves(*networks: System) -> Plot:
    """Return the plot of these networks' training and validation loss after each epoch."""

    def plot(outcome: Outcome) -> Figure | None:
        results = _results_of(outcome, networks)
        if not results:
            return None
        figure, panels = row_of_panels("Loss in the first fold", len(results), width=3.6, height=3)
        for axes, result in zip(panels, results, strict=True):
            losses = result.outputs[0]["losses"]
            axes.plot(range(1, len(losses) + 1), losses, marker=".", label=("Training", "Validation"))
            axes.set(title=result.name, xlabel="Epoch")
            axes.xaxis.set_major_locator(MaxNLocator(integer=True))
            axes.legend()
        return figure

    return plot


def correlations(*members: System) -> Plot:
    """Return the plot of how alike these systems' probabilities are, where there are two labels."""

    def plot(outcome: Outcome) -> Figure | None:
        probabilities = {result.name: result.pooled.scores[:, 1] for result in _results_of(outcome, members)}
        varying = {name: values for name, values in probabilities.items() if values.min() < values.max()}
        if len(varying) < 2:  # a constant has no correlation
            return None
        figure, [axes] = row_of_panels("Pearson correlation of the members' probabilities", 1, width=8.5, height=8)
        draw_heat_map(axes, np.corrcoef(list(varying.values())), list(varying))
        return figure

    return plot


def _scatter_by_label(axes: Axes, title: str, points: Floats, targets: Ints, classes: Sequence[str]) -> None:
    for index, label in enumerate(classes):
        x, y = points[targets == index].T
        axes.scatter(x, y, s=9, alpha=0.5, c=LABEL_COLOURS[index], marker=_LABEL_MARKERS[index], lw=0, label=label)
    axes.set(title=title, xticks=[], yticks=[])


def mds_plane(svm: System) -> Plot:
    """Return the plot of the first split's examples on the plane that `svm` works on, with its boundary."""

    def plot(outcome: Outcome) -> Figure | None:
        if svm.name not in outcome.results:
            return None
        result = outcome.results[svm.name]
        output, classes = result.outputs[0], result.pooled.classes
        title = "The six signals, scaled to a plane by MDS"
        figure, [train_axes, test_axes] = row_of_panels(title, 2, width=5.2, height=4.2)

        _scatter_by_label(train_axes, "Training rows", output["train_points"], outcome.splits[0].targets, classes)
        train_axes.legend(markerscale=2)

        x, y, margins = output["grid_x"], output["grid_y"], output["grid_margins"]
        test_axes.contourf(x, y, margins > 0, levels=1, cmap=ListedColormap(LABEL_COLOURS), alpha=0.15)
        test_axes.contour(x, y, margins, levels=[0], colors="black", linewidths=1)
        test_points = output["test_points"]
        test_targets = result.pooled.targets[: len(test_points)]
        _scatter_by_label(test_axes, "Test rows, and the SVM's boundary", test_points, test_targets, classes)
        return figure

    return plot
