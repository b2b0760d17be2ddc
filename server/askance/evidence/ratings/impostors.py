"""Spot the impostors that need no download: an address like a well-known outlet's, and a page that takes its name."""

import re
from collections.abc import Sequence

from askance.evidence.ratings.address import host_of, is_institution, is_odd_suffix, site_of
from askance.evidence.ratings.look_alike import imitated_site
from askance.evidence.ratings.outlets import OUTLETS, Outlet, is_an_outlets_own
from askance.evidence.ratings.relays import trace
from askance.language import outlets as english
from askance.messages import say
from askance.reply import Evidence, Site

_MOST_NAMES = 10
_LONGEST_NAME = 120  # characters


def _plain_name(name: str) -> str:
    """Return a name in lower case, without its punctuation, an article or a final ".com"."""
    words = re.findall(r"\w+", name[:_LONGEST_NAME].lower().removesuffix(".com"))
    return " ".join(words).removeprefix(f"{english.ARTICLE} ")


_OUTLET_NAMED = {_plain_name(name): outlet for outlet in OUTLETS for name in (*outlet.names, *outlet.distinctive_forms)}


def _may_have_the_name(site: str, plain_name: str) -> bool:
    """Return whether a site may be a national edition, as forbes.fr is, or another paper of the same name."""
    registered_name, _, suffix = site.partition(".")
    if is_odd_suffix(suffix):
        return False
    if plain_name in english.SHARED_NAMES:
        return plain_name.replace(" ", "") in registered_name
    return registered_name == plain_name.replace(" ", "") and suffix not in ("com", "org", "net", "com.co")


def _name_taken(host: str, site_names: Sequence[str]) -> tuple[str, Outlet] | None:
    """Return the name that a page has taken from an outlet, and that outlet. Otherwise None."""
    site = site_of(host)
    if site is None or is_an_outlets_own(host) or is_institution(host):
        return None
    for name in site_names[:_MOST_NAMES]:
        outlet = _OUTLET_NAMED.get(_plain_name(name))
        if outlet and not _may_have_the_name(site, _plain_name(name)):
            return outlet.names[0], outlet
    return None


def _is_vouched_for(evidence: Evidence, host: str) -> bool:
    """Return whether a list rates the host itself, and well enough to be taken as genuine."""
    site = site_of(host) or host
    tones = {rating["tone"] for rating in evidence["publisher"] if f".{host_of(rating['rated'])}".endswith(f".{site}")}
    return "high" in tones or tones == {"middling"}


def with_impostor_named(evidence: Evidence, url: str, site_names: Sequence[str]) -> Evidence:
    """Return the evidence, with `site` naming the outlet that the page at `url` passes for, if it does.

    `site_names` are what the page calls its site. Behind a relay, the original's address is the one judged.
    """
    originals, site = trace(url).originals, evidence["site"]
    if not originals or (site and site["looks_like"]):
        return evidence
    host = site["host"] if site and site["host"] in map(host_of, originals) else host_of(originals[0])
    if _is_vouched_for(evidence, host):
        return evidence

    # Where there are lists, the address has been compared already.
    if site is None and (looks_like := imitated_site(host, ())):
        warning = say("siteLooksLike", host, looks_like)
    elif taken := _name_taken(host, site_names):
        name, outlet = taken
        looks_like, warning = outlet.address, say("siteCallsItself", name, outlet.address, host)
    else:
        return evidence
    said_already = site["text"].replace(say("siteNotRated", host), "") if site else ""
    text = " ".join(f"{said_already} {warning}".split())
    lists_disagree = bool(site and site["lists_disagree"])
    return {**evidence, "site": Site(host=host, text=text, lists_disagree=lists_disagree, looks_like=looks_like)}
