"""A deep belief network: a stack of restricted Boltzmann machines, which is then trained as one classifier."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

import torch
from torch import nn

from askance_train.papers.systems.neural.batches import Batch

_PADDING_ID = 0
_PRETRAINING_EPOCHS = 5
_PRETRAINING_RATE = 0.05
_SMALLEST_PROBABILITY = 1e-4


def _contrastive_divergence_step(machine: nn.Module, visible_bias: torch.Tensor, visible: torch.Tensor) -> None:
    """Move the weights and both biases, in place, so that the machine reconstructs `visible` better."""
    hidden = machine(visible).sigmoid()
    reconstructed = (hidden.bernoulli() @ machine.weight + visible_bias).sigmoid()
    hidden_again = machine(reconstructed).sigmoid()
    machine.weight += _PRETRAINING_RATE * (hidden.T @ visible - hidden_again.T @ reconstructed) / len(visible)
    machine.bias += _PRETRAINING_RATE * (hidden - hidden_again).mean(dim=0)
    visible_bias += _PRETRAINING_RATE * (visible - reconstructed).mean(dim=0)


class DeepBelief(nn.Module):
    """It sees which words a text has, and not their order. `units` has the width of each machine's hidden layer."""

    def __init__(self, id_count: int, class_count: int, units: Sequence[int]) -> None:
        super().__init__()
        self.id_count = id_count
        self.machines = nn.ModuleList(nn.Linear(visible, hidden) for visible, hidden in pairwise([id_count, *units]))
        self.output = nn.Linear(units[-1], class_count)

    def _activations(self, batch: Batch, depth: int) -> torch.Tensor:
        """Return what the first `depth` machines make of each text. At depth 0, it is a 1 for each word present."""
        values = torch.zeros(len(batch.tokens), self.id_count, device=batch.tokens.device)
        values.scatter_(dim=1, index=batch.tokens, value=1)
        values[:, _PADDING_ID] = 0
        for machine in self.machines[:depth]:
            values = machine(values).sigmoid()
        return values

    def pretrain(self, epoch_of_batches: Callable[[], Iterable[Batch]]) -> None:
        """Train each machine in turn, with no labels. Each call of `epoch_of_batches` gives all the texts once."""
        with torch.no_grad():
            for depth, machine in enumerate(self.machines):
                # Each visible unit's bias starts at the log odds that it is on.
                batch_means = [self._activations(batch, depth).mean(dim=0) for batch in epoch_of_batches()]
                visible_bias = torch.stack(batch_means).mean(dim=0).logit(eps=_SMALLEST_PROBABILITY)
                for _epoch in range(_PRETRAINING_EPOCHS):
                    for batch in epoch_of_batches():
                        _contrastive_divergence_step(machine, visible_bias, self._activations(batch, depth))

    def forward(self, batch: Batch) -> torch.Tensor:
        """Return a logit for each text and each class."""
        return self.output(self._activations(batch, depth=len(self.machines)))
