"""Put sequences of different lengths into one tensor, on the device that runs the networks."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch.nn.utils.rnn import pad_sequence

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


class Batch(NamedTuple):
    """What a network takes."""

    tokens: torch.Tensor
    """A row for each sequence, padded with zeros on the right. A token is an id, or an encoder's state."""
    lengths: torch.Tensor

    def positions(self) -> torch.Tensor:
        """Return the numbers from 0 up to the length of the longest sequence."""
        return torch.arange(self.tokens.shape[1], device=self.tokens.device)

    def is_token(self) -> torch.Tensor:
        """Return whether each position of each row holds a token, and not padding."""
        return self.positions() < self.lengths[:, None]


def batch_of(sequences: Sequence[torch.Tensor]) -> Batch:
    """Return the sequences as one batch, on DEVICE."""
    lengths = torch.tensor([len(sequence) for sequence in sequences])
    return Batch(pad_sequence(list(sequences), batch_first=True).to(DEVICE), lengths.to(DEVICE))
