"""The one loop that trains every network."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from copy import deepcopy

import numpy as np
import torch
from torch import nn

from askance.arrays import Arrays, Floats, Ints
from askance_train.papers.data.examples import Split
from askance_train.papers.data.splits import ValidationSplit
from askance_train.papers.systems.neural.batches import DEVICE, Batch, batch_of
from askance_train.papers.systems.neural.schedule import Schedule

_TEST_BATCH_SIZE = 256
_SMALLEST_PROBABILITY = 1e-9

_LabelledBatch = tuple[Batch, torch.Tensor]


def _probabilities(network: nn.Module, sequences: Sequence[torch.Tensor]) -> Floats:
    """Return a row for each sequence, and a column for each class."""
    network.eval()
    with torch.inference_mode():
        starts = range(0, len(sequences), _TEST_BATCH_SIZE)
        logits = torch.cat([network(batch_of(sequences[start : start + _TEST_BATCH_SIZE])) for start in starts])
        return np.asarray(logits.softmax(dim=1).cpu())


def _train_one_epoch(network: nn.Module, optimiser: torch.optim.Optimizer, batches: Iterable[_LabelledBatch]) -> float:
    """Return the sum of the examples' losses."""
    network.train()
    total_loss = torch.zeros((), device=DEVICE)
    for batch, targets in batches:
        loss = nn.functional.cross_entropy(network(batch), targets)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        total_loss += loss.detach() * len(targets)
    return float(total_loss.item())


def _validate(network: nn.Module, sequences: Sequence[torch.Tensor], targets: Ints) -> tuple[float, float]:
    """Return the mean of the labels' recalls, and the mean loss."""
    probabilities = _probabilities(network, sequences)
    is_right = probabilities.argmax(axis=1) == targets
    recalls = [is_right[targets == label].mean() for label in np.unique(targets)]
    of_true_label = probabilities[np.arange(len(targets)), targets]
    return float(np.mean(recalls)), float(-np.log(of_true_label.clip(min=_SMALLEST_PROBABILITY)).mean())


def train_and_test(
    build: Callable[[], nn.Module],
    inputs: Sequence[Ints | Floats],
    split: Split,
    indexes: ValidationSplit,
    schedule: Schedule,
) -> Arrays:
    """Train the network that `build` makes, keep its best epoch, and score the split's test examples.

    `inputs` has a sequence for each of `split.contents`. Return `scores`, which are probabilities; `losses`, with the
    training and the validation loss of each epoch; and the name of the `device`.
    """
    torch.manual_seed(0)
    random = np.random.default_rng(0)
    network = build().to(DEVICE)  # after the seed, which sets its first weights
    sequences = [torch.from_numpy(sequence) for sequence in inputs]
    targets = torch.from_numpy(split.targets).long()

    def shuffled_batches() -> Iterator[_LabelledBatch]:
        batch_count = math.ceil(len(indexes.fit) / schedule.batch_size)
        for chosen in np.array_split(random.permutation(indexes.fit), batch_count):
            yield batch_of([sequences[index] for index in chosen]), targets[chosen].to(DEVICE)

    if hasattr(network, "pretrain"):
        network.pretrain(lambda: (batch for batch, _targets in shuffled_batches()))

    optimiser = torch.optim.Adam(network.parameters(), lr=schedule.learning_rate)
    validation_sequences = [sequences[index] for index in indexes.validate]
    recalls: list[float] = []
    losses, best_weights = [], {}
    while not schedule.should_stop(recalls):
        training_loss = _train_one_epoch(network, optimiser, shuffled_batches()) / len(indexes.fit)
        recall, validation_loss = _validate(network, validation_sequences, split.targets[indexes.validate])
        if recall >= max(recalls, default=0):
            best_weights = deepcopy(network.state_dict())
        recalls.append(recall)
        losses.append((training_loss, validation_loss))

    network.load_state_dict(best_weights)
    return {
        "scores": _probabilities(network, split.test_part(sequences)),
        "losses": np.array(losses),
        "device": np.array(torch.cuda.get_device_name() if DEVICE == "cuda" else "CPU"),
    }
