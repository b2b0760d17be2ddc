"""One row of a table or of JSON Lines."""

from dataclasses import dataclass, field
from typing import Any

from askance.errors import AskanceError

Fields = dict[str, Any]
"""A row's values, by the names of their columns in lower case. A table's values are all strings."""


@dataclass(frozen=True)
class Row:
    """A row's fields, or the error that says why it could not be read."""

    number: int
    """Counted from 1, as a spreadsheet or a text editor shows it."""
    fields: Fields = field(default_factory=dict)
    error: AskanceError | None = None


def unreadable(message: str) -> AskanceError:
    """Return the error for a file or a row that cannot be read. The caller adds which one it is."""
    return AskanceError("bad_input", message)
