"""The headline ensemble's fifteen members: three models, on each of five input forms.

They are bagged, which means that each is fitted on its own random draw of the training examples.
"""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from gensim.models import KeyedVectors
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline

from askance.arrays import Arrays, Floats, Ints
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.data.splits import ValidationSplit, validation_split
from askance_train.papers.fingerprints import fingerprint
from askance_train.papers.system import Setup, System
from askance_train.papers.systems.neural.libraries import neural_library_versions
from askance_train.papers.systems.neural.schedule import Schedule
from askance_train.papers.systems.title_tokenisers import LOWER_CASE, PARTS_OF_SPEECH, TITLE_TOKENISERS
from askance_train.papers.systems.word_vectors import fit_word2vec, glove_fingerprint, load_glove

_BAG_SIZE = 23_000
_UNITS = 64
_LAYERS = 3
_WORD2VEC_EPOCHS = 30
_UNKNOWN_TOKEN = 0
_SCHEDULE = Schedule(epochs=12, batch_size=128, patience=3)
_BAGGING_NOTE = f"fitted on up to {_BAG_SIZE:,} rows drawn with replacement"
_WORD2VEC_NOTE = "Word2Vec, trained on the training titles, stands in for GloVe."


@lru_cache(maxsize=len(TITLE_TOKENISERS))
def _tokenised_titles(split: Split, form: str) -> list[list[str]]:
    """Return the tokens of each of `split.contents`. A title with none gets an empty one, since a network needs one."""
    return [TITLE_TOKENISERS[form](title) or [""] for title in split.contents]


def _draw_bag(member_name: str, split: Split) -> ValidationSplit:
    """Draw one member's examples, with replacement. Every member validates on the same ones, which are never drawn."""
    available, validate = validation_split(split.train)
    random = np.random.default_rng(zlib.crc32(member_name.encode()))
    return ValidationSplit(random.choice(available, min(_BAG_SIZE, len(available))), validate)


@lru_cache(maxsize=1)
def _word_vectors(split: Split, context: Context) -> KeyedVectors:
    """Either kind has lower-case words only. So in the original form, a network can see which words have capitals."""
    if glove_fingerprint(context.data):
        return load_glove(context.data)
    return fit_word2vec(split.train_part(_tokenised_titles(split, LOWER_CASE)), _WORD2VEC_EPOCHS)


def _token_ids_and_vectors(split: Split, form: str, context: Context) -> tuple[Sequence[Ints], Floats]:
    """Return each title as token ids, and a table with the vector of each id. An unknown token's is all zeros."""
    titles = _tokenised_titles(split, form)
    if form == PARTS_OF_SPEECH:
        known = sorted({tag for title in split.train_part(titles) for tag in title})
        known_vectors = np.eye(len(known))
    else:
        vectors = _word_vectors(split, context)
        known = sorted({word for title in titles for word in title if word in vectors})
        known_vectors = vectors.vectors[[vectors.key_to_index[word] for word in known]]
    ids = {token: token_id for token_id, token in enumerate(known, start=_UNKNOWN_TOKEN + 1)}
    sequences = [np.array([ids.get(token, _UNKNOWN_TOKEN) for token in title], dtype=np.int64) for title in titles]
    return sequences, np.insert(known_vectors, _UNKNOWN_TOKEN, 0, axis=0)


def _naive_bayes(form: str) -> System:
    name = f"Naive Bayes, {form}"

    def setup(_context: Context) -> Setup:
        return Setup(f"Multinomial naive Bayes on counts ({form}), {_BAGGING_NOTE}.")

    def train_and_test(split: Split, _context: Context) -> Arrays:
        titles, bag = _tokenised_titles(split, form), _draw_bag(name, split).fit
        model = make_pipeline(CountVectorizer(analyzer=list), MultinomialNB())
        model.fit([titles[index] for index in bag], split.targets[bag])
        return {"scores": model.predict_proba(split.test_part(titles))}

    return System(name, setup, train_and_test)


def _network(kind: str, form: str) -> System:
    """`kind` is "Feed-forward" or "LSTM"."""
    name = f"{kind}, {form}"

    def setup(context: Context) -> Setup:
        libraries = neural_library_versions()
        layers, reading = f"{kind}: {_LAYERS} layers of {_UNITS} units", f"({form}), {_BAGGING_NOTE}. {_SCHEDULE}"
        if form == PARTS_OF_SPEECH:
            return Setup(f"{layers} on one-hot vectors {reading}", depends_on=libraries)
        glove = glove_fingerprint(context.data)
        substitute = "" if glove else _WORD2VEC_NOTE
        return Setup(f"{layers} on fixed word vectors {reading}", substitute, fingerprint(libraries, glove))

    def train_and_test(split: Split, context: Context) -> Arrays:
        from askance_train.papers.systems.neural import networks, training

        sequences, vectors = _token_ids_and_vectors(split, form, context)
        architecture = networks.Recurrent if kind == "LSTM" else networks.FeedForward

        def build() -> object:
            return architecture(networks.fixed_embedding(vectors), len(split.classes), _UNITS, _LAYERS)

        return training.train_and_test(build, sequences, split, _draw_bag(name, split), _SCHEDULE)

    return System(name, setup, train_and_test)


MEMBERS = [
    *(_naive_bayes(form) for form in TITLE_TOKENISERS),
    *(_network("Feed-forward", form) for form in TITLE_TOKENISERS),
    *(_network("LSTM", form) for form in TITLE_TOKENISERS),
]
