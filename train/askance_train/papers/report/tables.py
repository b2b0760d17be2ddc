"""The tables of results, which the terminal and the HTML report share."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from askance_train.evaluate.table import markdown
from askance_train.papers.metrics import ACCURACY, AUC, BALANCED_ACCURACY, FALSE_POSITIVE_RATE
from askance_train.papers.paper import Experiment, Paper
from askance_train.papers.results import Outcome, Result
from askance_train.papers.systems.askance_recipe import ASKANCE

Outcomes = Mapping[Experiment, Outcome]

_NO_VALUE = "–"
_SKIPPED = "skipped"


class Table(NamedTuple):
    """A table whose cells are plain text."""

    header: Sequence[str]
    rows: list[list[str]]
    caption: str = ""

    def as_text(self) -> str:
        """Return the caption, and below it any rows, lined up for a terminal."""
        if not self.rows:
            return self.caption
        return f"{self.caption}\n\n{markdown(self.header, self.rows, aligned=True)}"


def _number_cell(value: float | None) -> str:
    return _NO_VALUE if value is None else f"{value:.3f}"


def _published_cell(value: float | None) -> str:
    """Most papers give two decimals, so a third is shown only if it is not 0."""
    return _number_cell(value).removesuffix("0")


def _size_cell(outcome: Outcome) -> str:
    return outcome.size if outcome.splits else _NO_VALUE


def _accuracies_cell(result: Result | None, main_metric: str) -> str:
    """Show accuracy and balanced accuracy. The one that is not the paper's main metric goes in brackets."""
    if not result:
        return _SKIPPED
    other_metric = BALANCED_ACCURACY if main_metric == ACCURACY else ACCURACY
    metrics = result.pooled.metrics
    return f"{metrics[main_metric]:.3f}{result.dagger} ({metrics[other_metric]:.3f})"


def _metric_cell(result: Result | None, metric: str, style: str = ".3f") -> str:
    return format(result.pooled.metrics[metric], style) if result else _SKIPPED


def main_results(papers: Sequence[Paper], outcomes: Outcomes) -> Table:
    """Return each paper's best system, as published and as reproduced, beside Askance's recipe."""
    rows = []
    for paper in papers:
        for main in paper.main_results:
            for experiment in filter(None, (main.experiment, main.clean)):
                outcome = outcomes[experiment]
                published = _published_cell(experiment.published_for(main.best))
                reproduced = _accuracies_cell(outcome.results.get(main.best.name), paper.main_metric)
                askance = _accuracies_cell(outcome.results.get(ASKANCE.name), paper.main_metric)
                size = _size_cell(outcome)
                rows.append([paper.name, experiment.name, size, main.best.name, published, reproduced, askance])
    return Table(
        ("Paper", "Data", "Train / test", "Best system", "Published", "Reproduced", "Askance"),
        rows,
        "Accuracy, with balanced accuracy in brackets. For politifact-oslo, whose measure is mean recall, it is the "
        "other way round. † marks a substitute for something that the paper used.",
    )


def on_unseen_publishers(papers: Sequence[Paper], outcomes: Outcomes) -> Table:
    """Return how each paper's best system, and Askance's recipe, do on Askance's corpus."""
    rows = []
    for paper in papers:
        for main in paper.main_results:
            if not main.unseen:
                continue
            outcome = outcomes[main.unseen]
            best = outcome.results.get(main.best.name)
            figures = [
                _metric_cell(best, AUC) + (best.dagger if best else ""),
                _metric_cell(best, BALANCED_ACCURACY),
                _metric_cell(best, FALSE_POSITIVE_RATE, ".0%"),
                _metric_cell(outcome.results.get(ASKANCE.name), AUC),
            ]
            rows.append([paper.name, main.experiment.name, _size_cell(outcome), main.best.name, *figures])
    about_the_test = ("Paper", "Trained on", "Train / test", "Best system")
    return Table(
        (*about_the_test, AUC, BALANCED_ACCURACY, "Reliable flagged", "Askance's AUC"),
        rows,
        "On publishers that the training data lacks, from Askance's corpus. Askance's recipe is trained on the "
        "paper's data too: these are not the shipped weights.",
    )


def _row_if_askance_is_behind(outcome: Outcome) -> list[str] | None:
    metric, askance = outcome.paper.main_metric, outcome.results[ASKANCE.name]

    def figure(result: Result | None) -> float:
        return result.pooled.metrics[metric] if result else 0

    best_published = max(filter(None, outcome.experiment.published), default=None)
    best_rival = max((result for result in outcome.results.values() if result is not askance), key=figure, default=None)
    if figure(askance) >= max(best_published or 0, figure(best_rival)):
        return None
    rival_cell = f"{_accuracies_cell(best_rival, metric)} {best_rival.name}" if best_rival else _NO_VALUE
    askance_cell = _accuracies_cell(askance, metric)
    return [outcome.paper.name, outcome.experiment.name, askance_cell, _published_cell(best_published), rival_cell]


def where_askance_is_behind(outcomes: Outcomes) -> Table:
    """Return each experiment on a paper's own data in which any system, published or reproduced, beats the recipe."""
    compared = [
        outcome
        for experiment, outcome in outcomes.items()
        if ASKANCE.name in outcome.results and not experiment.on_unseen_publishers
    ]
    rows = [row for outcome in compared if (row := _row_if_askance_is_behind(outcome))]
    caption = f"Askance's recipe is behind a published or a reproduced figure in {len(rows)} of {len(compared)} tests."
    return Table(("Paper", "Data", "Askance", "Best published", "Best reproduced"), rows, caption)


def every_system(outcome: Outcome) -> Table:
    """Return each system's metrics in one experiment, in which at least one system must have run."""
    metrics = outcome.paper.metrics_shown(outcome.experiment)
    rows = []
    for name, result in outcome.results.items():
        figures = [_number_cell(result.pooled.metrics.get(metric)) for metric in metrics]
        rows.append([name + result.dagger, _published_cell(result.published), *figures])
    caption = f"Rows to train / test: {outcome.size}. The commonest label's share is {outcome.majority_share:.3f}."
    return Table(("System", f"Published {outcome.paper.main_metric.lower()}", *metrics), rows, caption)


def _devices(results: Iterable[Result]) -> list[str]:
    outputs = (output for result in results for output in result.outputs)
    return sorted({str(output["device"]) for output in outputs if "device" in output})


def setups(paper: Paper, outcomes: Outcomes) -> Table:
    """Return the settings of each system that ran for a paper, and the devices on which a network was trained."""
    results_by_system: dict[str, list[Result]] = {}
    for experiment in paper.experiments:
        for name, result in outcomes[experiment].results.items():
            results_by_system.setdefault(name, []).append(result)
    rows = []
    for name, results in results_by_system.items():
        first = results[0]  # a system has one setup throughout a run
        description = f"{first.setup.description} {first.setup.substitute}"
        rows.append([name + first.dagger, description, ", ".join(_devices(results))])
    return Table(("System", "Setup", "Network trained on"), rows)


def skipped_lines(outcomes: Outcomes) -> list[str]:
    """Return a line for each reason that something could not run, which names what was skipped."""
    names_by_reason: dict[str, list[str]] = {}
    for outcome in outcomes.values():
        for reason, names in outcome.skipped.items():
            names_by_reason.setdefault(reason, []).extend(names)
    return [f"{reason} Skipped: {'; '.join(dict.fromkeys(names))}." for reason, names in names_by_reason.items()]
