"""`askance train --adapt`: correct the shipped model, and say what that changed."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from askance import shipped
from askance.checker import Checker
from askance.errors import AskanceError
from askance.limits import MIN_WORDS
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.commands.rows import training_set, verdict_on
from askance_train.data.corpus import Article, sober_texts
from askance_train.data.ledger import Ledger
from askance_train.evaluate.label_checks import reversed_labels
from askance_train.evaluate.training_report import TrainingLog
from askance_train.fit.adapt import adapt

MOST_CORRECTIONS = 5000


def adapt_shipped_model(
    articles: Sequence[Article], ledger: Ledger, log: TrainingLog
) -> tuple[Model[Tokenised], Sequence[Article]]:
    """Return the corrected model, and the articles that it learnt from. Raise AskanceError for too many, or none."""
    if len(articles) > MOST_CORRECTIONS:
        message = f"--adapt takes up to {MOST_CORRECTIONS:,} rows. Train a new model without it."
        raise AskanceError("too_large", message)
    model = shipped.article_model()
    corrections = training_set(model.tokeniser, articles, ledger)
    log.tell(*ledger.lines())
    if not corrections.articles:
        raise AskanceError("bad_input", f"No row is left to learn from. Each needs {MIN_WORDS} words of English.")
    # Corrections from the extension disagree with the model by design, and their labels say what they mean.
    if any(label != meaning for label, meaning in ledger.meanings.items()):
        log.warn(*reversed_labels(corrections.articles))
    return adapt(model, corrections), corrections.articles


def _verdicts(checker: Checker, articles: Sequence[Article]) -> list[str]:
    replies = (verdict_on(checker, article) for article in articles)
    return ["satire" if reply["reason"] == "satire" else reply["verdict"] for reply in replies]


def _changes(before: Sequence[str], after: Sequence[str]) -> str:
    moves = Counter(f"from {old} to {new}" for old, new in zip(before, after, strict=True) if old != new)
    return ", ".join(f"{count} {move}" for move, count in sorted(moves.items())) or "none"


def report_on_changes(corrections: Sequence[Article], folder: Path, log: TrainingLog) -> None:
    """Compare the model in `folder` with the shipped one, on the corrections and on texts that it has not seen."""
    old, new, sober = Checker(), Checker(folder), sober_texts()
    before, after = _verdicts(old, corrections), _verdicts(new, corrections)
    labels = np.array([article.label for article in corrections])
    agreed_before, agreed_after = np.count_nonzero(labels == before), np.count_nonzero(labels == after)
    on_sober = _changes(_verdicts(old, sober), _verdicts(new, sober))
    log.tell(
        f"Verdicts that agree with your {len(corrections):,} labels: {agreed_before:,} before, {agreed_after:,} after. "
        "The model has seen these rows, so that is no test.",
        f"Verdicts changed on your rows: {_changes(before, after)}.",
        f"Verdicts changed on {len(sober)} sober texts that it has not seen: {on_sober}.",
        f"Weights changed: {np.count_nonzero(old.model.unreliable.weights != new.model.unreliable.weights):,}.",
    )
