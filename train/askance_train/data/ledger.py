"""Account for every row of the labelled files."""

from collections.abc import Iterator
from dataclasses import dataclass, field

_PLACES_SHOWN = 3


@dataclass
class Ledger:
    """How many rows were read, what their labels mean, and which were left out and why."""

    read: int = 0
    meanings: dict[str, str] = field(default_factory=dict)
    """For each label as the files have it, "reliable" or "unreliable"."""
    dropped: dict[str, list[str]] = field(default_factory=dict)
    """For each reason, the place of every row."""

    def drop(self, reason: str, place: str) -> None:
        """Record that the row at `place`, such as "a.csv, row 7", was left out."""
        self.dropped.setdefault(reason, []).append(place)

    def row_lines(self) -> Iterator[str]:
        """Yield a line with the totals, and one for each reason that a row was dropped."""
        total = sum(map(len, self.dropped.values()))
        yield f"Read {self.read:,} rows, and dropped {total:,}."
        for reason, places in self.dropped.items():
            more = " and more" if len(places) > _PLACES_SHOWN else ""
            yield f"  {len(places):,} dropped: {reason} ({'; '.join(places[:_PLACES_SHOWN])}{more})"

    def lines(self) -> Iterator[str]:
        """Yield the `row_lines`, and then a line that says what each label was taken to mean."""
        yield from self.row_lines()
        yield "Labels: " + ", ".join(f"{label} is {meaning}" for label, meaning in sorted(self.meanings.items())) + "."
