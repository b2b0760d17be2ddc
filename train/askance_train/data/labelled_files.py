"""Turn files into distinct labelled articles, and account for every row that is left out."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from askance.errors import AskanceError
from askance.evidence.ratings.address import host_of, is_platform, site_of
from askance.inputs.files import InputFile, open_input
from askance.inputs.row import Row, unreadable
from askance.inputs.row_files import read_rows
from askance.limits import MAX_CHARACTERS
from askance.sanitise import plain
from askance_train.data.columns import ROLES, Columns
from askance_train.data.corpus import Article
from askance_train.data.file_labels import FileLabel, UnusedColumns, label_in_name
from askance_train.data.labels import label_meanings, normalise_label
from askance_train.data.ledger import Ledger
from askance_train.data.liar import is_liar, liar_rows

_NOT_WORDS = re.compile(r"\W+")
_PLACE_IN_LINE = re.compile(r" \(column \d+\)|, over \d+ lines")
_COLUMNS_SHOWN = 20
_LONGEST_PUBLISHER, _LONGEST_URL = 200, 2000  # characters
_LONG_TEXT = 300  # characters: from here on, a text is the same story under any headline
_CHARACTERS_COMPARED = 3000
_LIAR_ROLES = {"label": "rating", "text": "statement", "publisher": "speaker"}


def read_labelled(files: Sequence[str], columns: Columns, *, last_wins: bool = False) -> tuple[list[Article], Ledger]:
    """Return the distinct articles, each labelled "reliable" or "unreliable", and the account of every row.

    An article's `collection` is its place in the files. Copies that have both labels are all dropped, unless
    `last_wins`, when the last one corrects the others. Raises `AskanceError` if a file cannot be read, a column is
    missing, the labels are in doubt, or no row can be used.
    """
    ledger = Ledger()
    articles: list[Article] = []
    for name in files:
        try:
            articles += _read_file(name, columns, label_in_name(name, files), ledger)
        except AskanceError as error:
            raise AskanceError(error.code, f"{name}: {error.message}") from error
    if not articles:
        raise AskanceError("bad_input", "\n".join(["No row can be used.", *ledger.row_lines()]))
    ledger.meanings = label_meanings({article.label for article in articles}, columns)
    return _distinct(_with_meanings(articles, ledger), ledger, last_wins), ledger


def _read_file(name: str, columns: Columns, file_label: FileLabel | None, ledger: Ledger) -> Iterator[Article]:
    """Yield the file's articles, with their labels as it has them."""
    found_columns: set[str] = set()
    unused = UnusedColumns(used=[columns.name(role) for role in ROLES])
    with open_input(name) as file:
        for row in tqdm(_rows(file, columns), f"Reading {Path(name).name}", unit=" rows", leave=False, disable=None):
            ledger.read += 1
            found_columns.update(row.fields)
            if columns.name("label") not in row.fields:
                unused.add(row.fields)
            place = f"{name}, row {row.number}"
            try:
                article = _article(row, columns, file_label, place)
            except AskanceError as error:
                ledger.drop(_PLACE_IN_LINE.sub("", error.message), place)  # so that like faults are counted together
                continue
            yield article
    if found_columns:
        _require_columns(found_columns, columns, file_label, unused)


def _rows(file: InputFile, columns: Columns) -> Iterator[Row]:
    if not is_liar(file):
        any_of = [columns.name("text"), columns.name("title")]
        yield from read_rows(file, any_of, used=[columns.name(role) for role in ROLES])
        return
    for row in liar_rows(file):
        fields = {columns.name(role): row.fields[name] for role, name in _LIAR_ROLES.items() if name in row.fields}
        yield replace(row, fields=fields)


def _require_columns(found: set[str], columns: Columns, file_label: FileLabel | None, unused: UnusedColumns) -> None:
    """Raise `AskanceError` if a column that the user named is missing, or nothing surely gives the labels."""
    it_has = f"It has: {', '.join(sorted(found)[:_COLUMNS_SHOWN])}."
    for role in ROLES:
        if columns.is_named(role) and columns.name(role) not in found:
            raise unreadable(f'No column is called "{columns.name(role)}". Name one with --{role}. {it_has}')
    if columns.name("label") in found:
        return
    missing = f'No column is called "label". Name one with --label. {it_has}'
    if likely := unused.likely_labels(file_label):
        raise unreadable(f'{missing} "{likely}" seems to hold labels: if so, add --label "{likely}".')
    if not file_label:
        raise unreadable(f"{missing} If all its rows have one label, end its name with it, as in news_fake.csv.")


def _article(row: Row, columns: Columns, file_label: FileLabel | None, place: str) -> Article:
    if row.error:
        raise row.error
    cells = {role: row.fields.get(columns.name(role)) for role in ROLES}
    title, text = _as_text(cells["title"]), _as_text(cells["text"])
    label = normalise_label(cells["label"])
    if file_label and columns.name("label") not in row.fields:
        label = file_label.label
    if not label:
        raise unreadable("It has no label.")
    if not (title or text):
        raise unreadable("It has no title or text.")
    publisher_name = plain(str(cells["publisher"] or ""), _LONGEST_PUBLISHER)
    publisher = _publisher(publisher_name, plain(cells["url"], _LONGEST_URL))
    return Article(title, text, label, publisher, collection=place)


def _as_text(cell: object) -> str:
    if isinstance(cell, list | dict):
        raise unreadable("Its title or text is not a string.")
    return "" if cell is None else str(cell).strip()[:MAX_CHARACTERS]


def _publisher(name: str, url: str) -> str:
    """Return one name for a publisher's rows. A site's sections are one publisher; a platform's blogs are many."""
    name_is_address = "." in name and " " not in name
    if name and not name_is_address:
        return name.lower()
    host = host_of(name or url)
    site = site_of(host) if host else None
    if not site:
        return name.lower() or host
    return host if is_platform(site) else site


def _with_meanings(articles: Iterable[Article], ledger: Ledger) -> Iterator[Article]:
    for article in articles:
        if meaning := ledger.meanings.get(article.label):
            yield replace(article, label=meaning)
        else:
            ledger.drop("Its label means neither reliable nor unreliable.", f'{article.collection}, "{article.label}"')


def _distinct(articles: Iterable[Article], ledger: Ledger, last_wins: bool) -> list[Article]:
    stories: dict[bytes, list[Article]] = {}
    for article in articles:
        stories.setdefault(_fingerprint(article), []).append(article)
    distinct = []
    for copies in stories.values():
        if last_wins or len({copy.label for copy in copies}) == 1:
            distinct.append(copies.pop(-1 if last_wins else 0))
            reason = "It repeats another row."
        else:
            reason = "Its copies have both labels."
        for copy in copies:
            ledger.drop(reason, copy.collection)
    return distinct


def _fingerprint(article: Article) -> bytes:
    """Return a hash that is the same for copies of a story, whatever their case, spacing and punctuation."""
    content = article.text if len(article.text) > _LONG_TEXT else f"{article.title} {article.text}"
    letters = _NOT_WORDS.sub("", content[:_CHARACTERS_COMPARED].lower())
    return hashlib.blake2b(letters.encode(errors="replace"), digest_size=12).digest()
