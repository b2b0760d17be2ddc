"""`askance train`: from files to a model folder with its report."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import click
import joblib
import numpy as np
from tqdm import tqdm

from askance import shipped
from askance.checker import Checker
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.model.abstain import MIN_WORDS
from askance.model.scorer import Model
from askance.model.storage import save_model
from askance.short.model import ShortModel, save_short_model
from askance.short.reader import ShortReader
from askance.signals.custom.definition import CustomSignals
from askance.signals.custom.file import load_signals
from askance.signals.custom.questions import answer, client_for
from askance.signals.custom.weights import SignalWeights, feature
from askance.storage.atomic import draft_of
from askance.text.reader import Reader
from askance_train.data.columns import Columns
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, sober_texts
from askance_train.data.labelled_files import Ledger, read_labelled
from askance_train.estimator import AskanceClassifier
from askance_train.evaluate import table
from askance_train.recipes import read, reader_for
from askance_train.user import adapt, folder
from askance_train.user.fit import Examples, fit_model
from askance_train.user.give_aways import give_aways
from askance_train.user.report import Findings, render
from askance_train.user.score import NO_VERDICT, verdict_on
from askance_train.user.split import split

FEWEST = 10  # rows of each label
MOST_TO_ADAPT = 5000
_FOR_NEW_WORDS = 5000
_STRANGERS_FLAGGED = 0.15


@dataclass(frozen=True)
class Request:
    out: Path
    classifier: str
    adapt: bool
    signals: Path | None
    export: Path | None
    force: bool


def _tell(findings: Findings, *lines: str) -> None:
    findings.lines += lines
    click.echo(safe("\n".join(lines)))


def _warn(findings: Findings, *warnings: str) -> None:
    findings.warnings += warnings
    for warning in warnings:
        click.echo(safe(f"Warning: {warning}"))


def _examples(
    reader: Reader | ShortReader, articles: Sequence[Article], own: CustomSignals, ledger: Ledger
) -> Examples:
    """Rows that the model would give no verdict are left out of its training too."""
    client = client_for(own) if any(signal.question for signal in own.signals) else None
    kept, terms, values = [], [], []
    for article in tqdm(articles, "Reading the words", unit=" rows", leave=False, disable=None):
        found, reason = read(reader, article)
        if reason:
            ledger.drop(NO_VERDICT[reason], article.collection)
            continue
        kept.append(article)
        terms.append(found)
        fields = article.title, article.text
        given = (
            answer(client, one, *fields) if client and one.question else one.find_phrases(*fields)
            for one in own.signals
        )
        values.append([feature(signal["value"] or 0) for signal in given])
    return Examples(kept, terms, np.reshape(values, (len(kept), len(own.signals))))


def _train(
    articles: list[Article], ledger: Ledger, own: CustomSignals, request: Request, findings: Findings
) -> tuple[Model | ShortModel, SignalWeights]:
    sample = articles[:: 1 + len(articles) // _FOR_NEW_WORDS]
    short = not sample or bool(np.median([len(article.text.split()) for article in sample]) < MIN_WORDS)
    reader = reader_for(sample, short=short)
    examples = _examples(reader, articles, own, ledger)
    counts = {label: int(labelled(examples.articles, label).sum()) for label in SCORED_LABELS}
    sizes = " and ".join(f"{count:,} {label}" for label, count in counts.items())
    _tell(findings, *ledger.lines())
    if min(counts.values()) < FEWEST:
        way_out = "For a few corrections to the shipped model, pass --adapt."
        raise AskanceError("bad_input", f"That leaves {sizes} rows, and training needs {FEWEST} of each. {way_out}")
    _tell(findings, f"Training {request.classifier} on {sizes} {'short texts' if short else 'articles'}.")
    _warn(findings, *give_aways(examples.articles))
    folds, by_publisher = split(examples.articles)
    if not by_publisher:
        _warn(
            findings,
            "The test rows share their publishers with the training rows, so expect worse on other publishers. "
            "A fair test needs a publisher or url column, with at least two publishers for each label.",
        )
    # The texts are most of the memory, and the fitting needs only their terms.
    examples = replace(examples, articles=[Article("", "", one.label, one.publisher) for one in examples.articles])
    articles.clear()
    means = examples.signals.mean(axis=0)
    model, weights, judged = fit_model(
        reader, replace(examples, signals=examples.signals - means), folds, request.classifier
    )
    findings.judged, findings.figures = judged, judged.figures()
    _tell(findings, f"Tested on {len(judged.scores):,} rows, split {'by publisher' if by_publisher else 'at random'}.")
    for one, weight in zip(own.signals, weights, strict=True):
        _tell(findings, f'Your signal "{one.name}" has a weight of {weight:+.3f}. Positive is toward unreliable.')
    if findings.figures["AUC"]["low"] < 0.55:
        _warn(findings, "The model may be no better than chance. Do not rely on its verdicts.")
    click.echo(f"\n{table.figure_table({'Held out': findings.figures}, aligned=True)}\n")
    pairs = zip(own.signals, weights.tolist(), means.tolist(), strict=True)
    return model, SignalWeights(own, {one.key: (weight, mean) for one, weight, mean in pairs})


def _adapt(articles: list[Article], ledger: Ledger, findings: Findings) -> tuple[Model, Sequence[Article]]:
    if len(articles) > MOST_TO_ADAPT:
        raise AskanceError("too_large", f"--adapt takes up to {MOST_TO_ADAPT:,} rows. Train a new model without it.")
    model = shipped.article_model()
    examples = _examples(model.reader, articles, CustomSignals(), ledger)
    _tell(findings, *ledger.lines())
    if not examples.articles:
        raise AskanceError("bad_input", f"No row is left to learn from. Each needs {MIN_WORDS} words of English.")
    return adapt.adapt(model, examples.articles, examples.terms), examples.articles


def _tell_changes(articles: Sequence[Article], draft: Path, findings: Findings) -> None:
    checkers, sober = (Checker(), Checker(draft)), sober_texts()
    before, after = ([verdict_on(checker, article)["verdict"] for article in articles] for checker in checkers)
    agree = [sum(verdict == one.label for verdict, one in zip(own, articles, strict=True)) for own in (before, after)]
    others = ([verdict_on(checker, article)["verdict"] for article in sober] for checker in checkers)
    moved = np.count_nonzero(checkers[0].model.unreliable.weights != checkers[1].model.unreliable.weights)
    _tell(
        findings,
        f"Verdicts that agree with your {len(articles):,} labels: {agree[0]:,} before, {agree[1]:,} after. "
        "The model has seen these rows, so that is no test.",
        f"Verdicts changed on your rows: {', '.join(adapt.changes(before, after))}.",
        f"Verdicts changed on {len(sober)} sober texts that it has not seen: {', '.join(adapt.changes(*others))}.",
        f"Weights changed: {moved:,}.",
    )


def _tell_of_strangers(draft: Path, findings: Findings) -> None:
    """A test that needs no publisher column: plain, honest writing from outside the user's data."""
    checker, sober = Checker(draft), sober_texts()
    flagged = sum(verdict_on(checker, article)["verdict"] == "unreliable" for article in sober)
    found = f"The model flags {flagged} of {len(sober)} sober, model-written texts that are not in your data."
    if flagged > _STRANGERS_FLAGGED * len(sober):
        _warn(findings, f"{found} It has learnt your reliable publishers' style, and will flag others.")
    else:
        _tell(findings, found)


def train_on_files(files: Sequence[str], columns: Columns, request: Request) -> None:
    replacing = folder.may_replace(request.out, request.force)
    if request.export and request.export.resolve().is_relative_to(request.out.resolve()):
        raise AskanceError("file", "--export must name a file outside the model's folder.")
    if request.export:
        folder.may_replace(request.export, request.force)
    own = load_signals(request.signals) if request.signals else CustomSignals()
    articles, ledger = read_labelled(files, columns, last_wins=request.adapt)
    findings, weights = Findings(), None
    model: Model | ShortModel
    if request.adapt:
        model, used = _adapt(articles, ledger, findings)
    else:
        model, weights = _train(articles, ledger, own, request, findings)

    with folder.draft_folder(request.out, replacing=replacing) as draft:
        save_model(model, draft) if isinstance(model, Model) else save_short_model(model, draft)
        if weights and weights.weights:
            weights.save(draft)
        if request.adapt:
            _tell_changes(used, draft, findings)
        else:
            table.save_figures({"Held out": findings.figures}, draft)
            if isinstance(model, Model):
                _tell_of_strangers(draft, findings)
        dropped = "".join(f"{place}: {reason}\n" for reason, places in ledger.dropped.items() for place in places)
        (draft / folder.DROPPED).write_text(safe(dropped), encoding="utf-8")
        report = render(findings, model, shipped.article_model() if request.adapt else None)
        (draft / folder.REPORT).write_text(safe(report), encoding="utf-8")
        stored = {name: (draft / name).read_bytes() for name in folder.MODEL_FILES if (draft / name).exists()}
    click.echo(safe(f"Wrote {request.out}, with its report in {request.out / folder.REPORT}"))
    if request.export:
        with draft_of(request.export) as file:
            joblib.dump(AskanceClassifier(stored), file)
        click.echo(safe(f"Wrote {request.export}"))
