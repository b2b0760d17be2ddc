"""Spot an address that is made to be mistaken for a well-known one."""

import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from difflib import SequenceMatcher

from askance.evidence.ratings.address import COUNTRY_CODE_LENGTH, is_institution, is_odd_suffix, is_platform, site_of
from askance.evidence.ratings.borrowed_names import borrowed_name
from askance.evidence.ratings.outlets import OUTLETS, is_an_outlets_own

_HOMOGLYPHS = str.maketrans("01i35аеорсхуіјѕԁοαν", "ollesaeopcxyljsdoav", "-")
"""Maps digits, and Cyrillic and Greek letters, to the Latin letters that they resemble. It drops hyphens."""

# Short names are often ordinary words, or a letter apart by chance, so the looser rules need longer names.
_SHORTEST_FOR_HOMOGLYPHS = 3
_SHORTEST_FOR_ODD_SUFFIX = 6
_SHORTEST_FOR_TYPOS = 9
_MOST_LENGTH_DIFFERENCE = 2


def _skeleton(name: str) -> str:
    """Return a form of `name` that is the same for all names that look alike at a glance."""
    with suppress(UnicodeError):
        name = name.encode().decode("idna")
    unaccented = "".join(letter for letter in unicodedata.normalize("NFKD", name) if not unicodedata.combining(letter))
    return unaccented.translate(_HOMOGLYPHS).replace("rn", "m").replace("vv", "w")


def _is_typo_of(name: str, original: str) -> bool:
    """Return whether one letter is added, dropped or moved. A changed letter or a plural usually makes another name."""
    if abs(len(name) - len(original)) > 1 or name[0] != original[0]:
        return False
    has_changed_letter = len(name) == len(original) and sorted(name) != sorted(original)
    is_plural = name.rstrip("s") == original.rstrip("s")
    if has_changed_letter or is_plural:
        return False
    shared_letters = sum(block.size for block in SequenceMatcher(None, name, original).get_matching_blocks())
    return shared_letters == max(len(name), len(original)) - 1


def _starts_with(host: str, site: str, original: str) -> bool:
    """Return whether the host opens with the whole of `original`, as bbc.com.example.org and bbc-com.net do."""
    if not f"{host.replace('-', '.').removeprefix('www.')}.".startswith(f"{original.replace('-', '.')}."):
        return False
    # example.com.au is a national edition. Colombia's com.co is sold to anyone, and impostors favour it.
    is_national_edition = site == f"{original}.{site[-COUNTRY_CODE_LENGTH:]}" and not site.endswith(".com.co")
    return not is_national_edition


def _resembles(site: str, skeleton: str, original: str) -> bool:
    """Return whether a site's name, whose skeleton is given, could be mistaken for the original's."""
    name, _, suffix = site.partition(".")
    original_name, _, original_suffix = original.partition(".")
    length = len(original_name)
    differs_by_hyphens_at_most = name.replace("-", "") == original_name.replace("-", "")
    if differs_by_hyphens_at_most and suffix != original_suffix:
        return length >= _SHORTEST_FOR_ODD_SUFFIX and is_odd_suffix(suffix)
    if length < _SHORTEST_FOR_HOMOGLYPHS or abs(length - len(skeleton)) > _MOST_LENGTH_DIFFERENCE:
        return False
    has_same_suffix = suffix == original_suffix
    is_long = length >= _SHORTEST_FOR_TYPOS
    if skeleton == _skeleton(original_name) and (has_same_suffix or is_long):
        return True
    return has_same_suffix and is_long and _is_typo_of(name, original_name)


def imitated_site(host: str, well_known: Iterable[str]) -> str | None:
    """Return an outlet's address, or one in `well_known`, that this host looks like and is not part of, or None."""
    site = site_of(host) or host
    originals = sorted({address for address in well_known if "/" not in address and not is_platform(address)})
    is_itself_well_known = any(original == site or original.endswith(f".{site}") for original in originals)
    if is_itself_well_known or is_an_outlets_own(host) or is_institution(host):
        return None
    skeleton = _skeleton(site.partition(".")[0])
    for original in (*(outlet.address for outlet in OUTLETS), *originals):
        if _starts_with(host, site, original) or _resembles(site, skeleton, original):
            return original
    return borrowed_name(host, originals)
