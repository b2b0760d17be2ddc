"""The Oslo paper's seven networks: three that learn from scratch, and four LSTMs on pretrained transformers."""

import re
from collections import Counter
from collections.abc import Callable

import numpy as np

from askance.arrays import Arrays, Ints
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.data.splits import validation_split
from askance_train.papers.errors import UnavailableError
from askance_train.papers.fingerprints import fingerprint
from askance_train.papers.system import Setup, System
from askance_train.papers.systems.neural.libraries import neural_library_versions
from askance_train.papers.systems.neural.schedule import Schedule

_LSTM_UNITS = 64
_DEEP_BELIEF_UNITS = (256, 64)
_EMBEDDING_WIDTH = 100
_VOCABULARY_SIZE = 5000
_RARE_WORD_ID = 1  # 0 is padding
_FIRST_WORD_ID = 2
_ID_COUNT = _FIRST_WORD_ID + _VOCABULARY_SIZE
_ONE_TEXT_SETS_SCALE_IN = 10
_FROM_SCRATCH_SCHEDULE = Schedule(epochs=12, batch_size=32)
_ON_ENCODER_SCHEDULE = Schedule(epochs=6, batch_size=32)


def _words_read(context: Context) -> int:
    return 512 if context.full else 100


def _tokens_read(context: Context) -> int:
    return 512 if context.full else 64


def _word_ids(split: Split, context: Context) -> list[Ints]:
    """Return the ids of the first words of each of `split.contents`. A text with no word gets one rare word."""
    texts = [re.findall(r"\w+", content.lower())[: _words_read(context)] or [""] for content in split.contents]
    counts = Counter(word for words in split.train_part(texts) for word in words)
    commonest = (word for word, _count in counts.most_common(_VOCABULARY_SIZE))
    ids = {word: word_id for word_id, word in enumerate(commonest, start=_FIRST_WORD_ID)}
    return [np.array([ids.get(word, _RARE_WORD_ID) for word in words], dtype=np.int64) for words in texts]


def _deep_belief_network(class_count: int) -> object:
    from askance_train.papers.systems.neural.deep_belief import DeepBelief

    return DeepBelief(_ID_COUNT, class_count, _DEEP_BELIEF_UNITS)


def _lstm(class_count: int, *, bidirectional: bool = False) -> object:
    from askance_train.papers.systems.neural.networks import Recurrent, learned_embedding

    embedding = learned_embedding(_ID_COUNT, _EMBEDDING_WIDTH)
    return Recurrent(embedding, class_count, _LSTM_UNITS, bidirectional=bidirectional)


def _bidirectional_lstm(class_count: int) -> object:
    return _lstm(class_count, bidirectional=True)


def _from_scratch(name: str, description: str, build: Callable[[int], object]) -> System:
    """`build` takes the number of classes, and returns a new network."""

    def setup(context: Context) -> Setup:
        words = f"It reads the first {_words_read(context)} words, and knows the commonest {_VOCABULARY_SIZE:,}."
        return Setup(f"{description}. {words} {_FROM_SCRATCH_SCHEDULE}", depends_on=neural_library_versions())

    def train_and_test(split: Split, context: Context) -> Arrays:
        from askance_train.papers.systems.neural import training

        sequences, indexes = _word_ids(split, context), validation_split(split.train)
        return training.train_and_test(
            lambda: build(len(split.classes)), sequences, split, indexes, _FROM_SCRATCH_SCHEDULE
        )

    return System(name, setup, train_and_test)


def _lstm_on_encoder(name: str, encoder: str, substitute: str | None = None) -> System:
    """`encoder` and `substitute` are names on the Hugging Face hub. The second is used if the first is not found."""

    def choose_encoder(context: Context) -> str:
        from askance_train.papers.systems.neural.encoders import encoder_fingerprint

        for candidate in (encoder, substitute):
            if candidate and encoder_fingerprint(candidate, context.data):
                return candidate
        raise UnavailableError(f"{encoder} is not in {context.data / 'encoders'}, and cannot be downloaded.")

    def setup(context: Context) -> Setup:
        libraries = neural_library_versions()  # first, since the import below needs them
        from askance_train.papers.systems.neural.encoders import encoder_fingerprint

        chosen = choose_encoder(context)
        return Setup(
            description=f"An LSTM of {_LSTM_UNITS} units on {chosen}, which is frozen and reads the first "
            f"{_tokens_read(context)} tokens. {_ON_ENCODER_SCHEDULE}",
            substitute="" if chosen == encoder else f"{chosen} stands in for {encoder}, which could not be loaded.",
            depends_on=fingerprint(libraries, encoder_fingerprint(chosen, context.data)),
        )

    def train_and_test(split: Split, context: Context) -> Arrays:
        from askance_train.papers.systems.neural import encoders, networks, training

        texts = frozenset(split.contents)
        states_by_text = encoders.hidden_states(choose_encoder(context), texts, _tokens_read(context), context)
        sequences = [states_by_text[content] for content in split.contents]
        standardiser = networks.Standardiser(split.train_part(sequences)[::_ONE_TEXT_SETS_SCALE_IN])

        def build() -> object:
            return networks.Recurrent(standardiser, len(split.classes), _LSTM_UNITS)

        return training.train_and_test(build, sequences, split, validation_split(split.train), _ON_ENCODER_SCHEDULE)

    return System(name, setup, train_and_test)


_ON_EMBEDDINGS = f"on learned {_EMBEDDING_WIDTH}-wide embeddings"
DBN = _from_scratch("DBN", f"A deep belief network with layers of {_DEEP_BELIEF_UNITS} units", _deep_belief_network)
LSTM = _from_scratch("LSTM", f"An LSTM of {_LSTM_UNITS} units {_ON_EMBEDDINGS}", _lstm)
BILSTM = _from_scratch("BiLSTM", f"An LSTM of {_LSTM_UNITS} units each way {_ON_EMBEDDINGS}", _bidirectional_lstm)
BERT = _lstm_on_encoder("BERT", "google-bert/bert-base-uncased")
ROBERTA = _lstm_on_encoder("RoBERTa", "FacebookAI/roberta-base")
DISTILBERT = _lstm_on_encoder("DistilBERT", "distilbert/distilbert-base-uncased")
# Like XLNet, its substitute is cased and was trained to predict each token from those before it.
XLNET = _lstm_on_encoder("XLNet", "xlnet/xlnet-base-cased", substitute="distilbert/distilgpt2")
