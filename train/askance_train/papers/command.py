"""`askance reproduce`: run the papers, print the main tables, and write the report."""

import os
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

import click

from askance.errors import AskanceError

if TYPE_CHECKING:
    from askance_train.papers.paper import Paper

PAPERS = ("strong-baselines", "synthesised-features", "voting-ensemble", "politifact-oslo", "headline-ensemble")
"""Each is declared as `PAPER`, in the module of `studies/` that has its name."""


def _load_paper(name: str) -> "Paper":
    paper: Paper = import_module(f"askance_train.papers.studies.{name.replace('-', '_')}").PAPER
    return paper


def _run_and_report(papers: Sequence["Paper"], data: Path, report: Path, full: bool) -> None:
    # These take seconds to import, so a mistake in the arguments is reported first.
    from askance_train.papers.cache import Cache
    from askance_train.papers.context import Context
    from askance_train.papers.report import files, tables
    from askance_train.papers.results import run_experiment

    report.parent.mkdir(parents=True, exist_ok=True)
    context = Context(data, Cache(report.parent / "cache"), full)
    outcomes = {}
    for paper in papers:
        for experiment in paper.experiments:
            click.echo(f"{paper.name}: {experiment.name}", err=True)
            outcomes[experiment] = run_experiment(paper, experiment, context)

    for line in tables.skipped_lines(outcomes):
        click.echo(f"\n{line}")
    if not any(outcome.results for outcome in outcomes.values()):
        raise AskanceError("no_data", "No benchmark could be run. docs/papers.md says where each file comes from.")
    click.echo(f"\n{tables.main_results(papers, outcomes).as_text()}")
    click.echo(f"\n{tables.on_unseen_publishers(papers, outcomes).as_text()}")
    click.echo(f"\n{tables.where_askance_is_behind(outcomes).as_text()}")

    figures = report.with_suffix(".csv")
    files.write_html(report, papers, outcomes, context)
    files.write_csv(figures, outcomes)
    click.echo(f"\nThe report is {report}, and every figure is in {figures.name} beside it.")


def reproduce(paper: str | None, out: Path, *, full: bool) -> None:
    """Run the paper of this name, or all of PAPERS. The report, the figures and the cache go in the folder `out`.

    Raise AskanceError if there is no such paper, or if ASKANCE_DATA has no benchmark that can be run.
    """
    if paper and paper not in PAPERS:
        raise AskanceError("unknown_paper", f"No paper is called {paper}. Choose one of: {', '.join(PAPERS)}.")
    data = os.environ.get("ASKANCE_DATA")
    if not data or not Path(data).is_dir():
        raise AskanceError("no_data", "Set ASKANCE_DATA to a folder that holds benchmarks/. See docs/papers.md.")
    papers = [_load_paper(name) for name in ([paper] if paper else PAPERS)]
    _run_and_report(papers, Path(data), out / f"{paper or 'report'}.html", full)
