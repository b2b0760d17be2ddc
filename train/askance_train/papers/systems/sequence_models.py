"""The Oslo paper's seven networks. PyTorch is imported only when one runs."""

import re
from collections import Counter

import numpy as np

from askance.arrays import Ints
from askance_train.papers.cache import Arrays
from askance_train.papers.lab import Lab, Setup, Split, System, UnavailableError
from askance_train.papers.protocols import validation
from askance_train.papers.systems.schedule import Schedule, require_neural_extra

_UNITS, _WIDTH, _VOCABULARY, _BELIEF_UNITS = 64, 100, 5000, (256, 64)
_RESERVED = 2  # padding, and any rarer word
_FROM_SCRATCH, _HEAD = Schedule(epochs=12, batch=32), Schedule(epochs=6, batch=32)


def _words_read(lab: Lab) -> int:
    return 512 if lab.full else 100


def _tokens_read(lab: Lab) -> int:
    return 512 if lab.full else 64


def _word_numbers(split: Split, lab: Lab) -> list[Ints]:
    texts = [re.findall(r"\w+", text.lower())[: _words_read(lab)] or [""] for text in split.contents]
    commonest = Counter(word for text in texts[: len(split.train)] for word in text).most_common(_VOCABULARY)
    numbers = {word: number for number, (word, _) in enumerate(commonest, _RESERVED)}
    return [np.array([numbers.get(word, 1) for word in text], dtype=np.int64) for text in texts]


def _from_scratch(name: str, description: str, directions: int = 0) -> System:
    def setup(lab: Lab) -> Setup:
        require_neural_extra()
        words = f"It reads the first {_words_read(lab)} words, and knows the commonest {_VOCABULARY:,}."
        return Setup(f"{description}. {words} {_FROM_SCRATCH}")

    def run(split: Split, lab: Lab) -> Arrays:
        from askance_train.papers.systems import networks, training

        def build() -> object:
            words, classes = _VOCABULARY + _RESERVED, len(split.classes)
            if not directions:
                return networks.DeepBelief(words, classes, _BELIEF_UNITS)
            return networks.Recurrent(networks.learned_embedding(words, _WIDTH), classes, _UNITS, 1, directions)

        return training.train_and_test(build, _word_numbers(split, lab), split, validation(split.train), _FROM_SCRATCH)

    return System(name, setup, run)


def _under_lstm(name: str, wanted: str, substitute: str = "") -> System:
    def encoder(lab: Lab) -> str:
        require_neural_extra()
        from askance_train.papers.systems.encoders import is_available

        for candidate in filter(None, (wanted, substitute)):
            if is_available(candidate, lab.data):
                return candidate
        raise UnavailableError(f"{wanted} is not in {lab.data / 'encoders'}, and cannot be downloaded.")

    def setup(lab: Lab) -> Setup:
        used = encoder(lab)
        return Setup(
            f"An LSTM of {_UNITS} units on {used}, which is frozen and reads the first {_tokens_read(lab)} tokens. "
            f"{_HEAD}",
            "" if used == wanted else f"{used} stands in for {wanted}, which could not be loaded.",
        )

    def run(split: Split, lab: Lab) -> Arrays:
        from askance_train.papers.systems import encoders, networks, training

        states = encoders.states(encoder(lab), frozenset(split.contents), _tokens_read(lab), lab)
        inputs = [states[text] for text in split.contents]
        scale = networks.Standardised(inputs[: len(split.train) : 10])
        return training.train_and_test(
            lambda: networks.Recurrent(scale, len(split.classes), _UNITS), inputs, split, validation(split.train), _HEAD
        )

    return System(name, setup, run)


DBN = _from_scratch("DBN", f"A deep belief network with layers of {_BELIEF_UNITS} units")
LSTM = _from_scratch("LSTM", f"An LSTM of {_UNITS} units on learned {_WIDTH}-wide embeddings", 1)
BILSTM = _from_scratch("BiLSTM", f"An LSTM of {_UNITS} units each way on learned {_WIDTH}-wide embeddings", 2)
BERT = _under_lstm("BERT", "google-bert/bert-base-uncased")
ROBERTA = _under_lstm("RoBERTa", "FacebookAI/roberta-base")
DISTILBERT = _under_lstm("DistilBERT", "distilbert/distilbert-base-uncased")
# Like XLNet, its substitute is cased and was trained to predict each token from those before it.
XLNET = _under_lstm("XLNet", "xlnet/xlnet-base-cased", "distilbert/distilgpt2")
