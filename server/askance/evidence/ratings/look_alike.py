"""Spot an address that is made to be mistaken for a well-known one."""

import re
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from difflib import SequenceMatcher

from askance.evidence.ratings.address import is_platform, site_of

_TWINS = str.maketrans("01i35аеорсхуіјѕԁοαν", "ollesaeopcxyljsdoav", "-")
_LONG_NAME = 9  # shorter names are often words, and one letter apart by chance
# Translators, caches and libraries put the real site's name in front of their own.
_RELAYS = re.compile(r"\.(translate\.goog|ampproject\.org|oclc\.org|edu|(edu|ac)\.\w\w)$")
_USUAL_ENDINGS = ("com", "org", "net", "edu", "gov")


def _shape(name: str) -> str:
    """Return what a name looks like at a glance."""
    with suppress(UnicodeError):
        name = name.encode().decode("idna")
    letters = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return letters.translate(_TWINS).replace("rn", "m").replace("vv", "w")


def _one_slip_apart(one: str, other: str) -> bool:
    """A letter that is doubled, dropped or swapped with its neighbour. A changed one usually makes another name."""
    if (
        abs(len(one) - len(other)) > 1
        or one[0] != other[0]
        or (len(one) == len(other) and sorted(one) != sorted(other))
    ):
        return False
    shared = sum(block.size for block in SequenceMatcher(None, one, other).get_matching_blocks())
    return shared == max(len(one), len(other)) - 1 and one.rstrip("s") != other.rstrip("s")


def imitated(host: str, known: Iterable[str]) -> str | None:
    """Return the well-known site that this host is not, and looks like."""
    site = site_of(host) or host
    written, _, ending = site.partition(".")
    shape, dotted = _shape(written), f"{host.replace('-', '.').removeprefix('www.')}."
    originals = sorted({name for name in known if "/" not in name and not is_platform(name)})
    if _RELAYS.search(host) or any(original == site or original.endswith(f".{site}") for original in originals):
        return None
    for original in originals:
        name, _, own_ending = original.partition(".")
        # bbc.com.example.org, or abcnews.com.co
        if dotted.startswith(f"{original.replace('-', '.')}.") and not (
            site == f"{original}.{ending[-2:]}" and ending != "com.co"
        ):
            return original
        if name == written:
            # A paper often holds its name under .com and under its own country's ending, but not under .ltd.
            is_country = len(ending.rpartition(".")[2]) == 2 and ending != "co"
            if len(name) > 5 and ending not in _USUAL_ENDINGS and not is_country:
                return original
        elif abs(len(name) - len(shape)) <= 2 and len(name) > 2:
            if shape == _shape(name) and (ending == own_ending or len(name) >= _LONG_NAME):
                return original
            if len(name) >= _LONG_NAME and ending == own_ending and _one_slip_apart(written, name):
                return original
    return None
