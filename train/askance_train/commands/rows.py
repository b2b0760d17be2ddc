"""Turn a user's labelled rows into a training set, or into verdicts."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from tqdm import tqdm

from askance.checker import VERDICT_ONLY, Checker
from askance.model.tokeniser import Tokenised, Tokeniser
from askance.reply import Reply
from askance.signals.custom.definition import CustomSignals
from askance.signals.custom.questions import answer, client_for
from askance.signals.custom.weights import feature
from askance_train.data.corpus import Article
from askance_train.data.ledger import Ledger
from askance_train.fit.training_set import TrainingSet, compact_terms

WHY_NO_VERDICT = {
    "too_short": "It is too short for a verdict.",
    "not_english": "It is not in English.",
    "all_capitals": "It is all in capitals.",
}


def verdict_on(checker: Checker, article: Article) -> Reply:
    """Return the reply for an article, with nothing beside its verdict."""
    return checker.check(article.text, article.title, extras=VERDICT_ONLY)


def training_set(tokeniser: Tokeniser[Tokenised], articles: Sequence[Article], ledger: Ledger) -> TrainingSet:
    """Tokenise the articles. Those that would get no verdict are left out of training too, and noted in `ledger`."""
    kept, tokenised = [], []
    for article in tqdm(articles, "Reading the words", unit=" rows", leave=False, disable=None):
        terms = compact_terms(tokeniser, article.title, article.text)
        if terms.abstention:
            ledger.drop(WHY_NO_VERDICT[terms.abstention], article.collection)
        else:
            kept.append(article)
            tokenised.append(terms)
    return TrainingSet(kept, tokenised)


def with_signals(data: TrainingSet, custom: CustomSignals) -> tuple[TrainingSet, list[float]]:
    """Return `data` with the features of the custom signals, and the mean that was taken off each.

    Raise AskanceError if a signal is a question, and the language model gives no answer.
    """
    if not custom.signals:
        return data, []
    client = client_for(custom) if any(signal.question for signal in custom.signals) else None
    features = np.zeros((len(data), len(custom.signals)))
    for row, article in enumerate(tqdm(data.articles, "Measuring signals", unit=" rows", leave=False, disable=None)):
        for column, signal in enumerate(custom.signals):
            if client and signal.question:
                measured = answer(client, signal, article.title, article.text)
            else:
                measured = signal.find_phrases(article.title, article.text)
            features[row, column] = feature(measured["value"] or 0)
    means = features.mean(axis=0)
    return replace(data, signals=features - means), means.tolist()
