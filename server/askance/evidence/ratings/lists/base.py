"""What every rating list provides, and the reading that they share."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import IO, NamedTuple

from askance.evidence.ratings.address import split_address
from askance.inputs.row_files import read_fields
from askance.messages import say
from askance.reply import Tone

GITHUB = "https://raw.githubusercontent.com"
"""Under this address, the branch HEAD is a repository's default one, whatever that is called."""


class ListEntry(NamedTuple):
    """What one list says of one publisher, in the list's own terms."""

    address: str
    """The host, and perhaps a path, as `listed_address` gives it."""
    values: Mapping[str, str]
    """The rating, under the list's own column names."""
    date: str = ""
    """When the rating was made, if the list says."""
    url: str = ""
    """The list's page about this publisher, if it has one."""
    is_well_known: bool = False
    """Whether the publisher is rated well and widely read, so that an impostor might copy its address."""


class Description(NamedTuple):
    """An entry as a reader is shown it."""

    text: str
    tone: Tone


class FoundEntry(NamedTuple):
    """A stored entry, read back and put into words."""

    author: str
    addresses: tuple[str, ...]
    """The addresses that it is about."""
    description: Description
    date: str
    url: str


@dataclass(frozen=True)
class RatingList:
    """Where a list comes from, and how to read and word its entries."""

    name: str
    """Names its stored file."""
    author_message: str
    download_url: str
    mirror_path: str
    """Where it lies under a folder or an address that is given to `askance update --from`."""
    home_page: str
    read: Callable[[IO[bytes]], Iterator[ListEntry]]
    """Yields the entries in a download. Raises ValueError, LookupError or TypeError if it has another shape."""
    describe: Callable[[Mapping[str, str]], Description]
    """Words an entry's `values`."""
    true_addresses: Callable[[str, Mapping[str, str]], tuple[str, ...]] = lambda address, _: (address,)
    """Takes an entry's address and values, and returns the addresses that the entry is really about."""

    @property
    def author(self) -> str:
        """The name under which its ratings are shown."""
        return say(self.author_message)


def listed_address(written: object) -> str:
    """Return a list's address for a publisher in the form that pages are looked up by, or "" if it cannot be used.

    Pages are matched without their query, so an address that has one would pass its rating to other pages.
    """
    if not isinstance(written, str) or "?" in written:
        return ""
    host, path = split_address(written)
    return host + path


def read_columns(file: IO[bytes], *columns: str) -> list[list[str]]:
    """Return these columns of each row of a CSV file. Raises ValueError if any row is bad or lacks one."""
    return [[str(fields[name]).strip() for name in columns] for fields in read_fields(file, *columns)]
