"""`askance check`: stream documents through the checker, and print each result."""

import io
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cache, partial
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import click

from askance.checker import Checker, Extras, checker_for
from askance.cli import terminal
from askance.cli.search import search_for_short_text
from askance.cli.workers import map_in_order
from askance.errors import AskanceError
from askance.inputs.documents import Document, read_documents
from askance.reply import Reply

_RESULTS_BEFORE_PROGRESS = 200


@dataclass(frozen=True)
class Options:
    """How every document of one command is checked and printed."""

    model: Path
    extras: Extras
    url: str
    """For documents that give no address of their own."""
    reference: bool
    as_json: bool


class _Result(NamedTuple):
    output: str
    complaint: str = ""
    """Why the document could not be checked, for standard error."""


def check_files(files: Sequence[str], options: Options) -> bool:
    """Print each document's result in input order, as soon as it is known, and return whether all could be checked.

    Raises `AskanceError` if the model cannot be loaded.
    """
    _checker(options)  # a bad model is one error, not one for each row
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    documents = chain.from_iterable(map(read_documents, files))
    check = partial(_result, options=options)
    if options.extras.ask:  # the language model answers one question at a time
        return _print(map(check, documents), options)
    with closing(map_in_order(check, documents)) as results:
        return _print(results, options)


@cache
def _checker(options: Options) -> Checker:
    """Load the model once in each process, so that a model retrained meanwhile does not take over mid-file."""
    return checker_for(options.model, reference=options.reference)


def _print(results: Iterator[_Result], options: Options) -> bool:
    all_checked = True
    for result in _with_progress(results):
        if result.output:
            click.echo(result.output, color=options.as_json or None)  # JSON holds no styles for click to strip
        if result.complaint:
            terminal.complain(result.complaint)
            all_checked = False
    return all_checked


def _with_progress(results: Iterator[_Result]) -> Iterator[_Result]:
    """Count a long job's results on the terminal, unless they are themselves scrolling past on it."""
    yield from islice(results, _RESULTS_BEFORE_PROGRESS)
    if sys.stdout.isatty() or not sys.stderr.isatty():
        yield from results
    elif following := next(results, None):
        from tqdm import tqdm

        rest = chain([following], results)
        yield from tqdm(rest, "Checked", unit=" articles", initial=_RESULTS_BEFORE_PROGRESS, leave=False)


def _result(document: Document, options: Options) -> _Result:
    place = document.source if document.row is None else f"{document.source}, row {document.row}"
    try:
        reply = _reply(document, options)
    except AskanceError as error:
        located = AskanceError(error.code, f"{place}: {error.message}")
        output = json.dumps(located.reply() | {"row": document.row}) if options.as_json else ""
        return _Result(output, complaint=located.message)
    if options.as_json:
        return _Result(json.dumps(reply))
    is_whole_file = document.row is None
    search = search_for_short_text(reply) if is_whole_file else None
    return _Result(terminal.describe(reply, place, with_text=is_whole_file, search=search))


def _reply(document: Document, options: Options) -> Reply:
    if document.error:
        raise document.error
    checker = _checker(options)
    url = document.url or options.url
    if not document.is_page:
        return checker.check(document.text, document.title, url, options.extras)
    if not document.title:
        return checker.check_page(document.text, url, options.extras)
    return checker.check(email_text(document.text), document.title, url, options.extras)


def email_text(html: str) -> str:
    """Return the article in the HTML body of an e-mail, or all its text if no article makes up most of it."""
    from askance.extract.article import read_page, read_whole

    article, whole = read_page(html).text, read_whole(html).text
    return article if 2 * len(article) > len(whole) else whole
