"""The networks. Each takes padded sequences and their lengths, and returns logits. This module needs PyTorch."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import nn

from askance.arrays import Floats
from askance_train.papers.systems.training import Batch

_DROPOUT = 0.2
_RBM_EPOCHS, _RBM_RATE = 5, 0.05


def _dense(sizes: Sequence[int]) -> nn.Module:
    hidden = ((nn.Linear(*pair), nn.ReLU(), nn.Dropout(_DROPOUT)) for pair in pairwise(sizes[:-1]))
    return nn.Sequential(*(module for layer in hidden for module in layer), nn.Linear(*sizes[-2:]))


def fixed_embedding(table: Floats) -> nn.Module:
    return nn.Embedding.from_pretrained(torch.from_numpy(table).float())


def learned_embedding(words: int, width: int) -> nn.Module:
    embedding = nn.Embedding(words, width)
    # PyTorch's default is so wide that a few epochs on a small corpus hardly move it.
    nn.init.uniform_(embedding.weight, -0.05, 0.05)
    return embedding


class Standardised(nn.Module):
    """A few of an encoder's dimensions are far larger than the rest, and would saturate an LSTM's gates."""

    def __init__(self, states: Sequence[Floats]) -> None:
        super().__init__()
        tokens = torch.from_numpy(np.concatenate(states)).float()
        self.embedding_dim = tokens.shape[1]
        self.register_buffer("mean", tokens.mean(0))
        self.register_buffer("scale", 1 / (tokens.std(0) + 1e-6))

    def forward(self, states: torch.Tensor) -> torch.Tensor:
        return states.float().sub_(self.mean).mul_(self.scale)


class Averaged(nn.Module):
    def __init__(self, embedding: nn.Module, classes: int, units: int, layers: int) -> None:
        super().__init__()
        self.embedding, self.dense = embedding, _dense([embedding.embedding_dim, *[units] * layers, classes])

    def forward(self, tokens: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        present = torch.arange(tokens.shape[1], device=tokens.device) < lengths[:, None]
        return self.dense((self.embedding(tokens) * present[..., None]).sum(1) / lengths[:, None])


class Recurrent(nn.Module):
    def __init__(self, embedding: nn.Module, classes: int, units: int, layers: int = 1, directions: int = 1) -> None:
        super().__init__()
        self.embedding, self.dense = embedding, _dense([units * directions, units, classes])
        # One LSTM a direction: `bidirectional=True` would read the padding first, and packing is slow on a CPU.
        self.lstms = nn.ModuleList(
            nn.LSTM(embedding.embedding_dim, units, layers, batch_first=True, dropout=_DROPOUT * (layers > 1))
            for _ in range(directions)
        )

    def forward(self, tokens: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        rows, last = torch.arange(len(tokens), device=tokens.device), lengths - 1
        backwards = (last[:, None] - torch.arange(tokens.shape[1], device=tokens.device)).clamp(min=0)
        states = [
            lstm(self.embedding(tokens[rows[:, None], backwards] if direction else tokens))[0][rows, last]
            for direction, lstm in enumerate(self.lstms)
        ]
        return self.dense(torch.cat(states, 1))


class DeepBelief(nn.Module):
    """Restricted Boltzmann machines on which words are present, stacked, and then tuned as one classifier."""

    def __init__(self, words: int, classes: int, units: Sequence[int]) -> None:
        super().__init__()
        self.machines = nn.ModuleList(nn.Linear(*pair) for pair in pairwise([words, *units]))
        self.output = nn.Linear(units[-1], classes)

    def _layer(self, tokens: torch.Tensor, depth: int) -> torch.Tensor:
        values = torch.zeros(len(tokens), self.machines[0].in_features, device=tokens.device).scatter_(1, tokens, 1)
        values[:, 0] = 0  # padding
        for machine in self.machines[:depth]:
            values = machine(values).sigmoid()
        return values

    def pretrain(self, batches: Callable[[], Iterable[Batch]]) -> None:
        """One step of contrastive divergence a batch, a layer at a time."""
        with torch.no_grad():
            for depth, machine in enumerate(self.machines):
                rates = torch.stack([self._layer(tokens, depth).mean(0) for tokens, _ in batches()]).mean(0)
                visible_bias = rates.logit(1e-4)
                for tokens, _ in (batch for _ in range(_RBM_EPOCHS) for batch in batches()):
                    seen = self._layer(tokens, depth)
                    hidden = machine(seen).sigmoid()
                    dreamt = (hidden.bernoulli() @ machine.weight + visible_bias).sigmoid()
                    echo = machine(dreamt).sigmoid()
                    machine.weight += _RBM_RATE * (hidden.T @ seen - echo.T @ dreamt) / len(seen)
                    machine.bias += _RBM_RATE * (hidden - echo).mean(0)
                    visible_bias += _RBM_RATE * (seen - dreamt).mean(0)

    def forward(self, tokens: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        return self.output(self._layer(tokens, len(self.machines)))
