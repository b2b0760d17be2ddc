"""Which columns of a labelled file hold what."""

from dataclasses import dataclass

ROLES = ("title", "text", "label", "publisher", "url")
"""What a column can be used for. Each is also the usual name of that column, and of the option that names another."""


@dataclass(frozen=True)
class Columns:
    """What the user has said about their files: a column's name for each role, or None for the usual name."""

    title: str | None = None
    text: str | None = None
    label: str | None = None
    publisher: str | None = None
    url: str | None = None
    reliable: tuple[str, ...] = ()
    """The labels that mean reliable."""
    unreliable: tuple[str, ...] = ()
    """The labels that mean unreliable."""

    def is_named(self, role: str) -> bool:
        """Return whether the user named the column for one of the `ROLES`."""
        return bool(getattr(self, role))

    def name(self, role: str) -> str:
        """Return the name of the column for one of the `ROLES`, in lower case, as a row has it."""
        return str(getattr(self, role) or role).strip().lower()
