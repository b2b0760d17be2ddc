"""Spot a well-known outlet's name inside another address, as in bbc-news-finance.top."""

import re
from collections.abc import Iterable
from functools import cache

from askance.evidence.ratings.address import is_odd_suffix, is_platform, site_of
from askance.evidence.ratings.outlets import OUTLETS
from askance.language import outlets as english

_LONGEST_INITIALS = 4
_SHORTEST_LISTED_NAME = 8
"""A list's name that is shorter is too often an ordinary word."""
_SHORTEST_UNMISTAKABLE_NAME = 13
_CHANNEL_NUMBER = re.compile(r"(?!24)\d\d?")
"""A network's local station adds its channel to the name, as in abcnews4.com."""
_LONGEST_PADDING_WORD = max(map(len, english.PADDING))


def _is_padding(letters: str) -> bool:
    """Return whether a string is made of nothing but padding words, figures and hyphens."""
    for run in re.findall("[a-z]+", letters):
        word_starts = {0}
        for end in range(1, len(run) + 1):
            starts = word_starts.intersection(range(end - _LONGEST_PADDING_WORD, end))
            if any(run[start:end] in english.PADDING for start in starts):
                word_starts.add(end)
        if len(run) not in word_starts:
            return False
    return True


@cache
def _with_any_hyphens(form: str) -> re.Pattern[str]:
    return re.compile("-?".join(form))


def _around(form: str, label: str) -> tuple[str, str] | None:
    """Return what comes before and after a name in one label of a host, or None if the name is not in it."""
    found = _with_any_hyphens(form).search(label) if form in label.replace("-", "") else None
    return (label[: found.start()], label[found.end() :]) if found else None


def _is_padded(before: str, after: str) -> bool:
    """Return whether words are added to a name, and all of them are padding. "The" makes no other name."""
    return before.strip("-") + after not in ("", english.ARTICLE) and _is_padding(f"{before}-{after}")


def _borrows_distinctive(form: str, label: str, is_suspect: bool) -> bool:
    """`is_suspect` is whether the rest of the host already gives cause for doubt."""
    around = _around(form, label)
    if around is None:
        return False
    before, after = around
    if not (before or after):
        _, hyphen, last_word = label.rpartition("-")
        return is_suspect or bool(hyphen and last_word in english.PADDING)  # as in fox-news.com
    if not before and _CHANNEL_NUMBER.fullmatch(after):
        return is_suspect
    is_set_apart = before[-1:] in ("", "-") and after[:1] in ("", "-")
    # Initials stand for other things too, so beside other words they need one that suggests news.
    is_meant = len(form) > _LONGEST_INITIALS or not english.PADDING.isdisjoint(label.split("-"))
    return _is_padded(before, after) or (is_set_apart and (is_meant or is_suspect))


def _borrows_shared(form: str, label: str) -> bool:
    around = _around(form, label)
    return around is not None and _is_padded(*around) and (len(form) > _LONGEST_INITIALS or form in label.split("-"))


def borrowed_name(host: str, well_known: Iterable[str]) -> str | None:
    """Return the address of the outlet, or the one in `well_known`, whose name is inside this host. Otherwise None.

    The host is taken not to be the outlet's own. The more ordinary a name is, the more else must be suspect.
    """
    site = site_of(host)
    if site is None:
        return None
    name, _, suffix = site.partition(".")
    subdomains = host.removesuffix(site).split(".")[:-1]
    has_odd_suffix = is_odd_suffix(suffix)
    # Businesses give each client a subdomain, as in reuters.example.com, so a bare name there is not enough.
    is_suspect_host = (has_odd_suffix and not is_platform(site)) or _is_padding(name)

    for outlet in OUTLETS:
        for form in outlet.distinctive_forms:
            in_subdomain = any(_borrows_distinctive(form, label, is_suspect_host) for label in subdomains)
            if in_subdomain or _borrows_distinctive(form, name, has_odd_suffix):
                return outlet.address
        if has_odd_suffix and any(_borrows_shared(form, name) for form in outlet.shared_forms):
            return outlet.address

    for address in well_known:
        listed_name = address.partition(".")[0].replace("-", "")
        is_unmistakable = "-" in name and (len(listed_name) >= _SHORTEST_UNMISTAKABLE_NAME or "-" in address)
        is_suspect = is_unmistakable or (has_odd_suffix and len(listed_name) >= _SHORTEST_LISTED_NAME)
        if is_suspect and _borrows_shared(listed_name, name) and site_of(address) == address:
            return address
    return None
