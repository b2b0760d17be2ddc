"""Turn files into distinct labelled articles, and account for every row that is left out."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tqdm import tqdm

from askance.errors import AskanceError
from askance.evidence.ratings.address import host_of, is_platform, site_of
from askance.inputs.lines import Row, unreadable
from askance.limits import MAX_CHARACTERS
from askance.sanitise import plain
from askance_train.data.columns import ROLES, Columns, read_rows
from askance_train.data.corpus import Article
from askance_train.data.labels import label_in_name, meanings, tidy

_NOT_WORDS = re.compile(r"\W+")
_PLACES_SHOWN = 3


@dataclass
class Ledger:
    read: int = 0
    meanings: dict[str, str] = field(default_factory=dict)
    dropped: dict[str, list[str]] = field(default_factory=dict)
    """For each reason, the place of every row."""

    def drop(self, reason: str, place: str) -> None:
        self.dropped.setdefault(reason, []).append(place)

    def lines(self) -> Iterator[str]:
        total = sum(map(len, self.dropped.values()))
        yield f"Read {self.read:,} rows, and dropped {total:,}."
        for reason, places in self.dropped.items():
            more = " and more" if len(places) > _PLACES_SHOWN else ""
            yield f"  {len(places):,} dropped: {reason} ({'; '.join(places[:_PLACES_SHOWN])}{more})"
        yield "Labels: " + ", ".join(f"{label} is {meaning}" for label, meaning in sorted(self.meanings.items())) + "."


def _publisher(name: str, url: str) -> str:
    """A site's sections are one publisher, and a platform's blogs are many."""
    host = host_of(name if "." in name and " " not in name else "" if name else url)
    site = site_of(host) if host else None
    return (host if is_platform(site) else site) if site else name.lower() or host


def _article(row: Row, columns: Columns, file_label: str | None) -> Article:
    """Its `collection` is left for the caller, and its `label` is as the file has it."""
    if row.error:
        raise row.error
    title, text, label, publisher, url = (row.fields.get(columns.name(role)) for role in ROLES)
    if isinstance(title, list | dict) or isinstance(text, list | dict):
        raise unreadable("Its title or text is not a string.")
    title, text = ("" if cell is None else str(cell).strip()[:MAX_CHARACTERS] for cell in (title, text))
    label = tidy(label if columns.name("label") in row.fields else file_label)
    if not label:
        raise unreadable("It has no label.")
    if not (title or text):
        raise unreadable("It has no title or text.")
    return Article(title, text, label, _publisher(plain(str(publisher or ""), 200), plain(url, 2000)))


def _read_file(name: str, columns: Columns, ledger: Ledger) -> Iterator[Article]:
    file_label = label_in_name(Path(name).stem)
    names: set[str] = set()
    try:
        for row in tqdm(
            read_rows(name, columns), f"Reading {Path(name).name}", unit=" rows", leave=False, disable=None
        ):
            ledger.read += 1
            names.update(row.fields)
            place = f"{name}, row {row.number}"
            try:
                yield replace(_article(row, columns, file_label), collection=place)
            except AskanceError as error:
                ledger.drop(re.sub(r" \(column \d+\)", "", error.message), place)
                if not names and "Two columns" in error.message:
                    raise
        for role in ROLES:
            if (
                names
                and columns.name(role) not in names
                and (getattr(columns, role) or (role == "label" and not file_label))
            ):
                listed = ", ".join(sorted(names)[:20])
                raise unreadable(
                    f'No column is called "{columns.name(role)}". Name one with --{role}. It has: {listed}.'
                )
    except AskanceError as error:
        raise AskanceError(error.code, f"{name}: {error.message}") from error


def _fingerprint(article: Article) -> bytes:
    """A long text is the same story under any headline."""
    content = article.text if len(article.text) > 300 else f"{article.title} {article.text}"
    return hashlib.blake2b(_NOT_WORDS.sub("", content[:3000].lower()).encode(errors="replace"), digest_size=12).digest()


def read_labelled(files: Sequence[str], columns: Columns, *, last_wins: bool = False) -> tuple[list[Article], Ledger]:
    """Each article's `collection` is its place in the files. With `last_wins`, a later copy corrects an earlier one."""
    ledger = Ledger()
    articles = [article for name in files for article in _read_file(name, columns, ledger)]
    if not articles:
        raise AskanceError("bad_input", "\n".join(["No row can be used.", *list(ledger.lines())[:-1]]))
    ledger.meanings = meanings(Counter(article.label for article in articles), columns)
    copies: dict[bytes, list[Article]] = {}
    for article in articles:
        if meaning := ledger.meanings.get(article.label):
            copies.setdefault(_fingerprint(article), []).append(replace(article, label=meaning))
        else:
            ledger.drop("Its label means neither reliable nor unreliable.", f'{article.collection}, "{article.label}"')
    distinct = []
    for same in copies.values():
        agree = last_wins or len({article.label for article in same}) == 1
        if agree:
            distinct.append(same.pop(-1 if last_wins else 0))
        for article in same:
            ledger.drop("It repeats another row." if agree else "Its copies have both labels.", article.collection)
    return distinct, ledger
