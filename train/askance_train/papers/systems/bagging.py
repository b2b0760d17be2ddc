"""The headline ensemble's members: three models on five forms, each fitted on its own draw of the rows."""

import zlib
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from gensim.models import KeyedVectors
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from askance.arrays import Floats, Ints
from askance_train.papers.cache import Arrays
from askance_train.papers.lab import Lab, Setup, Split, System, UnavailableError
from askance_train.papers.protocols import validation
from askance_train.papers.systems.features import word2vec
from askance_train.papers.systems.forms import FORMS, PARTS_OF_SPEECH
from askance_train.papers.systems.schedule import Schedule, require_neural_extra

GLOVE = "vectors/glove.6B.100d.txt"
_DRAW, _UNITS, _LAYERS, _WORD2VEC_EPOCHS = 23_000, 64, 3, 30
_SCHEDULE = Schedule(epochs=12, batch=128, patience=3)
_BAG = f"fitted on up to {_DRAW:,} rows drawn with replacement"


@lru_cache(maxsize=len(FORMS))
def _tokens(split: Split, form: str) -> list[list[str]]:
    return [FORMS[form](title) or [""] for title in split.contents]


def _draw(name: str, split: Split) -> tuple[Ints, Ints]:
    fit, held = validation(split.train)
    return np.random.default_rng(zlib.crc32(name.encode())).choice(fit, min(_DRAW, len(fit))), held


@cache
def _glove(path: Path) -> KeyedVectors:
    try:
        return KeyedVectors.load_word2vec_format(path, no_header=True)
    except (ValueError, TypeError, EOFError) as error:
        raise UnavailableError(f"{path} is not in GloVe's text format: {error}.") from error


@lru_cache(maxsize=1)
def _vectors(split: Split, lab: Lab) -> KeyedVectors:
    """Both are of lower-case words only, so the original form shows a network which words have capitals."""
    if (lab.data / GLOVE).is_file():
        return _glove(lab.data / GLOVE)
    return word2vec(_tokens(split, "lower case")[: len(split.train)], _WORD2VEC_EPOCHS)


def _embedded(split: Split, form: str, lab: Lab) -> tuple[Sequence[Ints], Floats]:
    """Return each title as rows of a table, whose first row is zeros and stands for any unknown token."""
    titles = _tokens(split, form)
    if form == PARTS_OF_SPEECH:
        known = sorted({tag for title in titles[: len(split.train)] for tag in title})
        table = np.eye(len(known))
    else:
        vectors = _vectors(split, lab)
        known = sorted({word for title in titles for word in title if word in vectors})
        table = vectors.vectors[[vectors.key_to_index[word] for word in known]]
    numbers = {token: number for number, token in enumerate(known, 1)}
    inputs = [np.array([numbers.get(token, 0) for token in title], dtype=np.int64) for title in titles]
    return inputs, np.pad(table, ((1, 0), (0, 0)))


def _naive_bayes(form: str) -> System:
    name = f"Naive Bayes, {form}"

    def run(split: Split, _: Lab) -> Arrays:
        titles, (drawn, _held) = _tokens(split, form), _draw(name, split)
        model = make_pipeline(CountVectorizer(analyzer=list), MultinomialNB())
        model.fit([titles[place] for place in drawn], split.targets[drawn])
        return {"scores": model.predict_proba(titles[len(split.train) :])}

    return System(name, lambda _: Setup(f"Multinomial naive Bayes on counts ({form}), {_BAG}."), run)


def _network(kind: str, form: str) -> System:
    name = f"{kind}, {form}"

    def setup(lab: Lab) -> Setup:
        require_neural_extra()
        vectors = "one-hot" if form == PARTS_OF_SPEECH else "fixed word"
        substitute = "Word2Vec, trained on the training titles, stands in for GloVe."
        return Setup(
            f"{kind}: {_LAYERS} layers of {_UNITS} units on {vectors} vectors ({form}), {_BAG}. {_SCHEDULE}",
            "" if form == PARTS_OF_SPEECH or (lab.data / GLOVE).is_file() else substitute,
        )

    def run(split: Split, lab: Lab) -> Arrays:
        from askance_train.papers.systems import networks, training

        inputs, table = _embedded(split, form, lab)
        network = networks.Recurrent if kind == "LSTM" else networks.Averaged
        return training.train_and_test(
            lambda: network(networks.fixed_embedding(table), len(split.classes), _UNITS, _LAYERS),
            inputs,
            split,
            _draw(name, split),
            _SCHEDULE,
        )

    return System(name, setup, run)


MEMBERS = [*map(_naive_bayes, FORMS), *(_network(kind, form) for kind in ("Feed-forward", "LSTM") for form in FORMS)]
