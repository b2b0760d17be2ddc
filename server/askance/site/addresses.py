"""Keep a site on the internet from leading Askance to the reader's own machine or network."""

import socket
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

_IPV4_INSIDE = (IPv6Network("::ffff:0:0/96"), IPv6Network("64:ff9b::/96"), IPv6Network("::/96"))
"""IPv6 addresses whose last four bytes are the IPv4 address that they reach: mapped, NAT64 and compatible."""


class PrivateAddressError(OSError):
    """A host resolves to a private address that the reader did not name."""


def is_public(address: str) -> bool:
    """Return whether an IP address is on the internet, and so not loopback, private, link-local or reserved."""
    parsed = ip_address(address)
    if isinstance(parsed, IPv6Address):
        if parsed.is_site_local:
            return False
        if any(parsed in network for network in _IPV4_INSIDE):
            parsed = IPv4Address(parsed.packed[-4:])
        else:
            parsed = parsed.sixtofour or parsed
    return parsed.is_global and not parsed.is_multicast


def _resolve(host: str) -> list[str]:
    found = socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)
    return list(dict.fromkeys(str(socket_address[0]) for *_, socket_address in found))


class AddressGuard:
    """Says which IP addresses may be connected to in one check of the site at `named_host`.

    Public ones always may. Private ones may only if the named host has no others, and then only its own, and only
    until a public one has been given out.
    """

    def __init__(self, named_host: str) -> None:
        try:
            addresses = _resolve(named_host)
        except OSError:
            addresses = []  # the first request says so, unless a proxy can find the host
        self._named_private = set() if any(map(is_public, addresses)) else set(addresses)

    def allowed_addresses(self, host: str) -> list[str]:
        """Resolve `host`, and return the addresses that may be used. Connect to these, and never to the name.

        Raise PrivateAddressError if there are none, and `socket.gaierror` if the host is unknown.
        """
        addresses = _resolve(host)
        if public := list(filter(is_public, addresses)):
            self._named_private = set()
            return public
        if named := [address for address in addresses if address in self._named_private]:
            return named
        raise PrivateAddressError(f"{host} leads to a private address")
