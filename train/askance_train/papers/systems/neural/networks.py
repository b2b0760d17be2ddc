"""The feed-forward and the recurrent network, and the layers that turn their tokens into vectors.

A network's `embedding` is any module that does so, and gives the vectors' width as `embedding_dim`.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import nn

from askance.arrays import Floats
from askance_train.papers.systems.neural.batches import Batch

_DROPOUT = 0.2
_INITIAL_EMBEDDING_RANGE = 0.05  # PyTorch's default is so wide that a few epochs on a small corpus hardly move it
_SMALLEST_DEVIATION = 1e-6


def _dense_layers(input_width: int, hidden_widths: Sequence[int], class_count: int) -> nn.Module:
    layers = []
    for inputs, outputs in pairwise([input_width, *hidden_widths]):
        layers += [nn.Linear(inputs, outputs), nn.ReLU(), nn.Dropout(_DROPOUT)]
    return nn.Sequential(*layers, nn.Linear(hidden_widths[-1], class_count))


def fixed_embedding(vectors: Floats) -> nn.Module:
    """Return an embedding that looks each token id up in `vectors`, and that training does not change."""
    return nn.Embedding.from_pretrained(torch.from_numpy(vectors).float())


def learned_embedding(id_count: int, width: int) -> nn.Module:
    """Return an embedding that starts at random, and is trained with the network."""
    embedding = nn.Embedding(id_count, width)
    nn.init.uniform_(embedding.weight, -_INITIAL_EMBEDDING_RANGE, _INITIAL_EMBEDDING_RANGE)
    return embedding


class Standardiser(nn.Module):
    """An embedding for an encoder's states. It gives each dimension a mean of 0 and a deviation of 1 in `sample`.

    A few of an encoder's dimensions are far larger than the rest, and would saturate an LSTM's gates.
    """

    def __init__(self, sample: Sequence[Floats]) -> None:
        super().__init__()
        states = torch.from_numpy(np.concatenate(sample)).float()
        self.embedding_dim = states.shape[1]
        self.register_buffer("mean", states.mean(dim=0))
        self.register_buffer("scale", 1 / (states.std(dim=0) + _SMALLEST_DEVIATION))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        """Return the states standardised. They must be in half precision, so that it is a copy that is changed."""
        return states.float().sub_(self.mean).mul_(self.scale)


class FeedForward(nn.Module):
    """Dense layers on the mean of a sequence's vectors."""

    def __init__(self, embedding: nn.Module, class_count: int, units: int, layers: int) -> None:
        super().__init__()
        self.embedding = embedding
        self.dense = _dense_layers(embedding.embedding_dim, [units] * layers, class_count)

    def forward(self, batch: Batch) -> torch.Tensor:
        """Return a logit for each sequence and each class."""
        vectors = self.embedding(batch.tokens) * batch.is_token()[..., None]
        return self.dense(vectors.sum(dim=1) / batch.lengths[:, None])


def _reversed_tokens(batch: Batch) -> torch.Tensor:
    """Return each sequence backwards, still at the left of its row. What follows it is never read."""
    rows = torch.arange(len(batch.tokens), device=batch.tokens.device)
    mirrored_positions = (batch.lengths[:, None] - 1 - batch.positions()).clamp(min=0)
    return batch.tokens[rows[:, None], mirrored_positions]


class Recurrent(nn.Module):
    """An LSTM, with a dense layer on its last state. If it is bidirectional, a second LSTM reads backwards."""

    def __init__(
        self, embedding: nn.Module, class_count: int, units: int, layers: int = 1, *, bidirectional: bool = False
    ) -> None:
        super().__init__()
        self.embedding = embedding
        self.dense = _dense_layers(2 * units if bidirectional else units, [units], class_count)

        def new_lstm() -> nn.Module:
            dropout_between_layers = _DROPOUT if layers > 1 else 0
            return nn.LSTM(embedding.embedding_dim, units, layers, batch_first=True, dropout=dropout_between_layers)

        # PyTorch's own `bidirectional` would read the padding first, and packing the sequences is slow on a CPU.
        self.forward_lstm = new_lstm()
        self.backward_lstm = new_lstm() if bidirectional else None

    def _last_states(self, lstm: nn.Module, tokens: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        states, _after_padding = lstm(self.embedding(tokens))
        return states[torch.arange(len(tokens), device=tokens.device), lengths - 1]

    def forward(self, batch: Batch) -> torch.Tensor:
        """Return a logit for each sequence and each class."""
        states = [self._last_states(self.forward_lstm, batch.tokens, batch.lengths)]
        if self.backward_lstm is not None:
            states.append(self._last_states(self.backward_lstm, _reversed_tokens(batch), batch.lengths))
        return self.dense(torch.cat(states, dim=1))
