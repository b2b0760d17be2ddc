"""How long a network trains."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Schedule:
    """The settings of a network's training. As a string, it is their description in the report."""

    epochs: int
    """The most passes over the training examples."""
    batch_size: int
    patience: int = 4
    """Training stops early once this many epochs in a row have been worse than the best."""
    learning_rate: float = 0.001

    def should_stop(self, recalls: Sequence[float]) -> bool:
        """Say whether training is over. `recalls` has the mean recall in validation after each epoch so far."""
        has_stalled = len(recalls) > self.patience and max(recalls[-self.patience :]) < max(recalls)
        return has_stalled or len(recalls) >= self.epochs

    def __str__(self) -> str:
        return (
            f"Adam at {self.learning_rate} in batches of {self.batch_size}, for {self.epochs} epochs or until "
            f"{self.patience} bring no gain. The epoch with the best mean recall on a tenth of the training rows is "
            "kept."
        )
