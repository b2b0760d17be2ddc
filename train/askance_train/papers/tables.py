"""The tables that the terminal and the report share."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from askance_train.papers.metrics import ACCURACY, AUC, BALANCED, FALSE_POSITIVES
from askance_train.papers.paper import Experiment, Headline, Paper
from askance_train.papers.results import Outcome, Result
from askance_train.papers.systems.recipe import ASKANCE

Outcomes = Mapping[Experiment, Outcome]
_NOTHING = "–"


class Table(NamedTuple):
    header: Sequence[str]
    rows: list[list[str]]
    caption: str = ""


def _number(value: float | None) -> str:
    return _NOTHING if value is None else f"{value:.3f}"


def _published(value: float | None) -> str:
    return _NOTHING if value is None else f"{value:.3f}".removesuffix("0")


def _both(result: Result | None, measure: str) -> str:
    if not result:
        return "skipped"
    figures = result.scored.figures
    return f"{figures[measure]:.3f}{result.mark} ({figures[BALANCED if measure == ACCURACY else ACCURACY]:.3f})"


def _unseen(result: Result | None) -> list[str]:
    if not result:
        return ["skipped"] * 3
    figures = result.scored.figures
    return [f"{figures[AUC]:.3f}{result.mark}", _number(figures[BALANCED]), f"{figures[FALSE_POSITIVES]:.0%}"]


def _size(outcome: Outcome) -> str:
    return outcome.size if outcome.splits else _NOTHING


def _headlines(papers: Sequence[Paper]) -> list[tuple[Paper, Headline]]:
    return [(paper, line) for paper in papers for line in paper.headlines]


def headlines(papers: Sequence[Paper], outcomes: Outcomes) -> Table:
    rows = []
    for paper, line in _headlines(papers):
        for outcome in (outcomes[experiment] for experiment in (line.experiment, line.clean) if experiment):
            published = dict(zip(outcome.experiment.systems, outcome.experiment.published, strict=False))
            found = (_both(outcome.results.get(system.name), paper.measure) for system in (line.best, ASKANCE))
            place = (paper.name, outcome.experiment.name, _size(outcome), line.best.name)
            rows.append([*place, _published(published.get(line.best)), *found])
    return Table(
        ("Paper", "Data", "Train / test", "Best system", "Published", "Reproduced", "Askance"),
        rows,
        "Accuracy, with balanced accuracy in brackets. For politifact-oslo, whose measure is mean recall, it is the "
        "other way round. † marks a substitute for something that the paper used.",
    )


def unseen(papers: Sequence[Paper], outcomes: Outcomes) -> Table:
    rows = []
    for paper, line in _headlines(papers):
        if line.unseen:
            outcome = outcomes[line.unseen]
            best, ours = (_unseen(outcome.results.get(system.name)) for system in (line.best, ASKANCE))
            rows.append([paper.name, line.experiment.name, _size(outcome), line.best.name, *best, ours[0]])
    return Table(
        ("Paper", "Trained on", "Train / test", "Best system", AUC, BALANCED, "Reliable flagged", "Askance's AUC"),
        rows,
        "On publishers that the training data lacks, from Askance's corpus. Askance's recipe is trained on the "
        "paper's data too: these are not the shipped weights.",
    )


def _losses(outcome: Outcome) -> Iterator[list[str]]:
    measure, ours = outcome.paper.measure, outcome.results[ASKANCE.name]
    others = [result for result in outcome.results.values() if result is not ours]
    published = max((own for own in outcome.experiment.published if own), default=None)
    best = max(others, key=lambda result: result.scored.figures[measure], default=None)
    if max(published or 0, best.scored.figures[measure] if best else 0) > ours.scored.figures[measure]:
        rival = f"{_both(best, measure)} {best.name}" if best else _NOTHING
        yield [outcome.paper.name, outcome.experiment.name, _both(ours, measure), _published(published), rival]


def losses(outcomes: Outcomes) -> Table:
    compared = [own for own in outcomes.values() if ASKANCE.name in own.results and not own.experiment.metrics]
    rows = [row for outcome in compared for row in _losses(outcome)]
    caption = f"Askance's recipe is behind a published or a reproduced figure in {len(rows)} of {len(compared)} tests."
    return Table(("Paper", "Data", "Askance", "Best published", "Best reproduced"), rows, caption)


def details(outcome: Outcome) -> Table:
    metrics = outcome.experiment.metrics or outcome.paper.metrics
    rows = [
        [name + own.mark, _published(own.published), *(_number(own.scored.figures.get(metric)) for metric in metrics)]
        for name, own in outcome.results.items()
    ]
    caption = f"Rows to train / test: {outcome.size}. The commonest label's share is {outcome.majority:.3f}."
    return Table(("System", f"Published {outcome.paper.measure.lower()}", *metrics), rows, caption)


def skips(outcomes: Outcomes) -> list[str]:
    skipped: dict[str, dict[str, None]] = {}
    for outcome in outcomes.values():
        for reason, systems in outcome.skipped.items():
            skipped.setdefault(reason, {}).update(dict.fromkeys(systems or [outcome.experiment.name]))
    return [f"{reason} Skipped: {'; '.join(names)}." for reason, names in skipped.items()]
