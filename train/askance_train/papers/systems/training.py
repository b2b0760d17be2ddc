"""The one loop that trains every network. This module needs PyTorch."""

from collections.abc import Callable, Sequence
from copy import deepcopy

import numpy as np
import torch
from torch import nn
from torch.nn.utils.rnn import pad_sequence

from askance.arrays import Floats, Ints
from askance_train.papers.cache import Arrays
from askance_train.papers.lab import Split
from askance_train.papers.systems.schedule import Schedule

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
Batch = tuple[torch.Tensor, torch.Tensor]
"""Sequences padded on the right, and their lengths."""
_TEST_BATCH = 256


def padded(sequences: Sequence[torch.Tensor]) -> Batch:
    lengths = torch.tensor([len(sequence) for sequence in sequences])
    return pad_sequence(list(sequences), batch_first=True).to(DEVICE), lengths.to(DEVICE)


def _probabilities(network: nn.Module, sequences: Sequence[torch.Tensor]) -> Floats:
    network.eval()
    with torch.inference_mode():
        starts = range(0, len(sequences), _TEST_BATCH)
        logits = torch.cat([network(*padded(sequences[start : start + _TEST_BATCH])) for start in starts])
        return np.asarray(logits.softmax(1).cpu())


def train_and_test(
    build: Callable[[], nn.Module],
    inputs: Sequence[Ints | Floats],
    split: Split,
    places: tuple[Ints, Ints],
    schedule: Schedule,
) -> Arrays:
    """`inputs` has a sequence for each of `split.contents`, and `places` are the rows to fit on and to validate on."""
    torch.manual_seed(0)
    network, random = build().to(DEVICE), np.random.default_rng(0)
    sequences, targets = [torch.from_numpy(sequence) for sequence in inputs], torch.from_numpy(split.targets).long()
    fit, held = places

    def batches() -> list[Ints]:
        return np.array_split(random.permutation(fit), -(-len(fit) // schedule.batch))

    if hasattr(network, "pretrain"):
        network.pretrain(lambda: (padded([sequences[place] for place in batch]) for batch in batches()))
    optimiser = torch.optim.Adam(network.parameters(), lr=schedule.rate)
    losses, recalls, best, truth = [], list[float](), {}, split.targets[held]
    while len(recalls) < schedule.epochs and not schedule.has_stalled(recalls):
        network.train()
        total = torch.zeros((), device=DEVICE)
        for batch in batches():
            logits = network(*padded([sequences[place] for place in batch]))
            loss = nn.functional.cross_entropy(logits, targets[batch].to(DEVICE))
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            total += loss.detach() * len(batch)
        found = _probabilities(network, [sequences[place] for place in held])
        recall = float(np.mean([(found.argmax(1)[truth == label] == label).mean() for label in np.unique(truth)]))
        if recall >= max(recalls, default=0):
            best = deepcopy(network.state_dict())
        recalls.append(recall)
        losses.append((total.item() / len(fit), -np.log(found[range(len(held)), truth].clip(1e-9)).mean()))
    network.load_state_dict(best)
    return {
        "scores": _probabilities(network, sequences[len(split.train) :]),
        "losses": np.array(losses),
        "device": np.array(torch.cuda.get_device_name() if DEVICE == "cuda" else "CPU"),
    }
