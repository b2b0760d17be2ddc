"""`askance reproduce`: run the papers, print the main tables, and write the report."""

import os
from importlib import import_module
from pathlib import Path

import click

from askance.errors import AskanceError
from askance_train.evaluate.table import markdown

PAPERS = ("strong-baselines", "synthesised-features", "voting-ensemble", "politifact-oslo", "headline-ensemble")


def _reproduce(name: str | None, data: Path, out: Path, full: bool) -> None:
    from askance_train.papers import report, results, tables
    from askance_train.papers.cache import Cache
    from askance_train.papers.lab import Lab

    names = [name] if name else PAPERS
    papers = [import_module(f"{__package__}.papers.{own.replace('-', '_')}").PAPER for own in names]
    out.mkdir(parents=True, exist_ok=True)
    lab, outcomes = Lab(data, Cache(out / "cache"), full), {}
    for paper in papers:
        for experiment in paper.experiments:
            click.echo(f"{paper.name}: {experiment.name}", err=True)
            outcomes[experiment] = results.run(paper, experiment, lab)

    for line in tables.skips(outcomes):
        click.echo(f"\n{line}")
    if not any(outcome.results for outcome in outcomes.values()):
        raise AskanceError("no_data", "No benchmark could be run. docs/papers.md says where each file comes from.")
    for table in (tables.headlines(papers, outcomes), tables.unseen(papers, outcomes), tables.losses(outcomes)):
        click.echo(f"\n{table.caption}")
        if table.rows:
            click.echo(f"\n{markdown(table.header, table.rows, aligned=True)}")
    path = out / f"{name or 'report'}.html"
    report.write_report(path, papers, outcomes, lab)
    click.echo(f"\nThe report is {path}, and every figure is in {path.with_suffix('.csv').name} beside it.")


def reproduce(paper: str | None, out: Path, *, full: bool) -> None:
    if paper and paper not in PAPERS:
        raise AskanceError("unknown_paper", f"No paper is called {paper}. Choose one of: {', '.join(PAPERS)}.")
    data = os.environ.get("ASKANCE_DATA")
    if not data or not Path(data).is_dir():
        raise AskanceError("no_data", "Set ASKANCE_DATA to a folder that holds benchmarks/. See docs/papers.md.")
    _reproduce(paper, Path(data), out, full)
