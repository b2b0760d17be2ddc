"""The well-known outlets that Askance knows without any download, whatever the lists make of them."""

from typing import NamedTuple

from askance.language import outlets as english


class Outlet(NamedTuple):
    """An outlet's names and addresses."""

    names: list[str]
    distinctive_forms: list[str]
    """Its name as an address would spell it, where nobody else has a reason to."""
    shared_forms: list[str]
    """Forms that are also an ordinary word, or someone else's initials."""
    own_addresses: list[str]

    @property
    def address(self) -> str:
        """Its main address."""
        return self.own_addresses[0]


def _outlet(row: str) -> Outlet:
    names, distinctive_forms, shared_forms, addresses = row.split("|")
    return Outlet(names.strip().split(", "), distinctive_forms.split(), shared_forms.split(), addresses.split())


OUTLETS = [_outlet(row) for row in english.OUTLETS.strip().splitlines()]
_OWN_ENDINGS = tuple(f".{address}" for outlet in OUTLETS for address in outlet.own_addresses)


def is_an_outlets_own(host: str) -> bool:
    """Return whether a host is one of the outlets' addresses, or lies under one."""
    return f".{host}".endswith(_OWN_ENDINGS)
