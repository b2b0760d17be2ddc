"""`askance check`: stream documents through the checker, on every core once there are many."""

import io
import json
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path

import click

from askance.checker import Extras, checker_for
from askance.cli import terminal
from askance.errors import AskanceError
from askance.inputs.documents import Document, read_documents

_ALONE_FOR = 0.25  # seconds: a job that ends sooner is not worth starting workers for
_CHUNK = 50

Result = tuple[str, str | None]
"""What to print for a document, and the complaint if it could not be checked."""


@dataclass(frozen=True)
class Options:
    model: Path
    extras: Extras
    url: str
    """For documents that give no address of their own."""
    reference: bool
    as_json: bool


def _check(document: Document, options: Options) -> Result:
    checker = checker_for(options.model, reference=options.reference)
    place = document.source if document.row is None else f"{document.source}, row {document.row}"
    try:
        if document.error:
            raise document.error
        if document.is_page:
            reply = checker.check_page(document.text, options.url, options.extras)
        else:
            reply = checker.check(document.text, document.title, document.url or options.url, options.extras)
    except AskanceError as error:
        located = AskanceError(error.code, f"{place}: {error.message}")
        return json.dumps(located.reply() | {"row": document.row}) if options.as_json else "", located.message
    if options.as_json:
        return json.dumps(reply), None
    return terminal.describe(reply, place, with_text=document.row is None), None


def _check_chunk(documents: list[Document], options: Options) -> list[Result]:
    return [_check(document, options) for document in documents]


def _on_every_core(documents: Iterator[Document], options: Options) -> Iterator[Result]:
    from joblib import Parallel, cpu_count, delayed
    from tqdm import tqdm

    chunks = iter(lambda: list(islice(documents, _CHUNK)), [])
    # A window of chunks at a time, or results would pile up in memory behind a slow reader.
    windows = iter(lambda: list(islice(chunks, 20 * cpu_count())), [])
    with Parallel(-1, return_as="generator", batch_size=1, pre_dispatch="all") as workers:
        done = (workers(delayed(_check_chunk)(chunk, options) for chunk in window) for window in windows)
        results = chain.from_iterable(chain.from_iterable(done))
        # Results that scroll past on the terminal are their own progress.
        yield from tqdm(results, "Checked", unit=" articles", leave=False, disable=sys.stdout.isatty() or None)


def _results(documents: Iterable[Document], options: Options) -> Iterator[Result]:
    documents = iter(documents)
    deadline = time.monotonic() + _ALONE_FOR
    for done, document in enumerate(documents):
        if done >= _CHUNK and not options.extras.ask and time.monotonic() > deadline:
            yield from _on_every_core(chain([document], documents), options)
        else:
            yield _check(document, options)


def check_files(files: Sequence[str], options: Options) -> bool:
    """Print each document's result in input order, and return whether all could be checked."""
    checker_for(options.model, reference=options.reference)  # a bad model is one error, not one for each row
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    all_checked = True
    for output, complaint in _results(chain.from_iterable(map(read_documents, files)), options):
        if output:
            click.echo(output, color=options.as_json or None)  # JSON holds no styles for click to search for
        if complaint:
            terminal.complain(complaint)
            all_checked = False
    return all_checked
