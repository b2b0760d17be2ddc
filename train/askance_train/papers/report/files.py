"""Write the report, as one HTML file with its plots inside, and every figure as CSV."""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from askance.storage.atomic import draft_of, write_whole
from askance_train.evaluate.pictures import as_data_address
from askance_train.papers.context import Context
from askance_train.papers.errors import UnavailableError
from askance_train.papers.paper import Paper
from askance_train.papers.report import tables
from askance_train.papers.results import TOLERANCE, Outcome

_CSV_HEADER = ("paper", "data", "size", "system", "substitute", "metric", "value", "published")


def _result_plots(outcome: Outcome) -> list[Figure]:
    return [figure for plot in outcome.experiment.plots if (figure := plot(outcome))]


def _data_plots(paper: Paper, context: Context) -> list[Figure]:
    try:
        return [plot(context) for plot in paper.data_plots]
    except UnavailableError:  # the experiments on the same benchmark have named what is missing
        return []


def write_html(path: Path, papers: Sequence[Paper], outcomes: tables.Outcomes, context: Context) -> None:
    """Write the report, whole or not at all. `outcomes` must have every experiment of `papers`."""
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    templates.filters["png"] = as_data_address
    page = templates.get_template("template.html").render(
        papers=papers,
        outcomes=outcomes,
        context=context,
        tables=tables,
        result_plots=_result_plots,
        data_plots=_data_plots,
        tolerance=TOLERANCE,
    )
    write_whole(path, page.encode())


def _csv_rows(outcome: Outcome) -> Iterator[tuple[object, ...]]:
    for name, result in outcome.results.items():
        about_the_result = (outcome.paper.name, outcome.experiment.name, outcome.size, name, result.setup.substitute)
        for metric, value in result.pooled.metrics.items():
            published = result.published if metric == outcome.paper.main_metric else None
            yield *about_the_result, metric, f"{value:.4f}", published


def write_csv(path: Path, outcomes: tables.Outcomes) -> None:
    """Write a row for each metric of each system in each experiment, whole or not at all."""
    with draft_of(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(_CSV_HEADER)
        for outcome in outcomes.values():
            writer.writerows(_csv_rows(outcome))
