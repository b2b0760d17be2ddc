"""Read the four rating lists, each in its own terms."""

import json
from collections.abc import Iterator
from typing import IO, NamedTuple

from askance.evidence.ratings.address import split_address, web_link
from askance.inputs.lines import all_or_nothing, decoded, head_of
from askance.inputs.tables import table_rows
from askance.messages import say
from askance.reply import Tone
from askance.sanitise import plain


class Row(NamedTuple):
    rated: str
    rating: str
    tone: Tone
    date: str = ""
    """Empty where the list gives none."""
    url: str = ""
    known: bool = False
    """Whether it is rated well and widely read, so that an impostor might copy its address."""


def _name(address: object) -> str:
    return "".join(split_address(address)) if isinstance(address, str) else ""


def _table(file: IO[bytes], *columns: str) -> Iterator[list[str]]:
    """Yield these columns of each row."""
    with decoded(file) as lines:
        for fields in all_or_nothing(table_rows(head_of(lines)[0], lines, ["domain"], columns), *columns):
            yield [str(fields[name]).strip() for name in columns]


def read_lin(file: IO[bytes]) -> Iterator[Row]:
    for domain, written in _table(file, "domain", "pc1"):
        score = float(written.replace(",", "."))
        if not 0 <= score <= 1:
            raise ValueError(f"a score is {score}, and they run from 0 to 1")
        tone: Tone = "high" if score >= 0.7 else "low" if score <= 0.3 else "middling"
        yield Row(_name(domain), say("linRating", f"{score:.2f}"), tone, "2023")


def read_cred(file: IO[bytes]) -> Iterator[Row]:
    tones: dict[str, Tone] = {"reliable": "high", "mixed": "middling", "satire": "satire"}
    tones |= dict.fromkeys(("unreliable", "fake", "conspiracy", "rumor"), "low")
    for domain, category in _table(file, "domain", "category"):
        if category.lower() in tones:
            yield Row(_name(domain), say("credRating", category.lower()), tones[category.lower()])


def read_wikipedia(file: IO[bytes]) -> Iterator[Row]:
    """A script joined these entries to domains, so each shows the name that the editors really judged."""
    tones: dict[str, Tone] = {"gr": "high", "nc": "middling", "gu": "low", "d": "low", "b": "low"}
    for domain, status, source in _table(file, "domain", "status", "source_name"):
        if tone := tones.get(status.lower()):
            rating = say(f"wikipedia_{status.lower()}", plain(source.partition(" (")[0], 80))
            yield Row(_name(domain), rating, tone, known=tone == "high")


def read_mbfc(file: IO[bytes]) -> Iterator[Row]:
    listed = json.load(file)
    day, rows = plain(listed["date"], 40)[:10], {}
    for source in listed["sources"]:
        reporting, bias = plain(source.get("reporting"), 40), source["bias"]
        doubt = {"fake-news": "mbfcQuestionable", "conspiracy-pseudoscience": "mbfcConspiracy"}.get(bias)
        low = doubt or reporting.endswith("low")
        tone: Tone = "satire" if bias == "satire" else "low" if low else "high" if "high" in reporting else "middling"
        if reporting or bias == "satire":
            rating = say("mbfcSatire") if bias == "satire" else say(doubt or "mbfcRating", reporting.replace("-", " "))
            known = tone == "high" or (reporting == "mostly-factual" and not low)
            known = known and source.get("traffic") == "high-traffic"
            name = _name(source["domain"])
            rows[name] = Row(name, rating, tone, day, web_link(source.get("url")), known)
    yield from rows.values()
    for alias, name in listed.get("aliases", {}).items():
        if name in rows:
            yield rows[name]._replace(rated=_name(alias))
