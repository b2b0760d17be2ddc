"""How long a network trains, and whether it can train at all. This module loads without PyTorch."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from askance_train.papers.lab import UnavailableError


def require_neural_extra() -> None:
    if not (find_spec("torch") and find_spec("transformers")):
        raise UnavailableError("Neural systems need PyTorch and transformers. Install Askance with its [neural] extra.")


@dataclass(frozen=True)
class Schedule:
    epochs: int
    batch: int
    patience: int = 4
    rate: float = 0.001

    def has_stalled(self, recalls: Sequence[float]) -> bool:
        return len(recalls) > self.patience and max(recalls[-self.patience :]) < max(recalls)

    def __str__(self) -> str:
        return (
            f"Adam at {self.rate} in batches of {self.batch}, for {self.epochs} epochs or until {self.patience} bring "
            "no gain. The epoch with the best mean recall on a tenth of the training rows is kept."
        )
