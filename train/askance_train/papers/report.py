"""Write the report, as one HTML file with its plots inside, and every figure as CSV."""

import csv
from collections.abc import Iterable, Sequence
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from matplotlib.figure import Figure

from askance.storage.atomic import draft_of, write_whole
from askance_train.evaluate.pictures import as_data_address
from askance_train.papers import tables
from askance_train.papers.lab import Lab, UnavailableError
from askance_train.papers.paper import Paper
from askance_train.papers.results import TOLERANCE, Outcome, Result


def _plots(outcome: Outcome) -> list[Figure]:
    return [figure for plot in outcome.experiment.plots if (figure := plot(outcome))]


def _profiles(paper: Paper, lab: Lab) -> list[Figure]:
    try:
        return [profile(lab) for profile in paper.profiles]
    except UnavailableError:  # the experiments on the same rows have named what is missing
        return []


def _devices(result: Result) -> set[str]:
    return {str(output["device"]) for output in result.outputs if "device" in output}


def _setups(outcomes: Iterable[Outcome]) -> tables.Table:
    runs: dict[str, list[Result]] = {}
    for result in (result for outcome in outcomes for result in outcome.results.values()):
        runs.setdefault(result.name, []).append(result)
    rows = []
    for name, (first, *rest) in runs.items():
        devices = ", ".join(sorted(_devices(first).union(*map(_devices, rest))))
        rows.append([name + first.mark, f"{first.setup.description} {first.setup.substitute}", devices])
    return tables.Table(("System", "Setup", "Network trained on"), rows)


def _write_figures(path: Path, outcomes: tables.Outcomes) -> None:
    with draft_of(path) as draft, draft.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(("paper", "data", "size", "system", "substitute", "metric", "value", "published"))
        for own in outcomes.values():
            for name, result in own.results.items():
                place = (own.paper.name, own.experiment.name, own.size, name, result.setup.substitute)
                for metric, value in result.scored.figures.items():
                    writer.writerow(
                        (*place, metric, f"{value:.4f}", result.published if metric == own.paper.measure else "")
                    )


def write_report(path: Path, papers: Sequence[Paper], outcomes: tables.Outcomes, lab: Lab) -> None:
    templates = Environment(loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined)
    templates.filters["png"] = as_data_address
    page = templates.get_template("report.html").render(
        papers=papers,
        outcomes=outcomes,
        lab=lab,
        tables=tables,
        plots=_plots,
        profiles=_profiles,
        setups=lambda paper: _setups(outcomes[experiment] for experiment in paper.experiments),
        tolerance=TOLERANCE,
    )
    write_whole(path, page.encode())
    _write_figures(path.with_suffix(".csv"), outcomes)
