"""`askance suggest`: what the reader's language model finds suspicious in an article, as a signal to keep."""

import json

import click

from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.extract.article import read_page
from askance.inputs.documents import read_documents
from askance.signals.custom.file import load_signals, parse_toml, signals_file
from askance.signals.custom.questions import suggest
from askance.storage.atomic import write_whole


def suggest_signal(file: str, *, add: bool) -> None:
    document = next(read_documents(file), None)
    if not document or document.error:
        raise AskanceError("bad_input", f"{file}: {document.error if document else 'It holds no article.'}")
    article = read_page(document.text) if document.is_page else document
    found = suggest(load_signals(), article.title, article.text)
    # A JSON string with no control characters is a TOML string too.
    name, question = (json.dumps(text, ensure_ascii=False) for text in (found.signal.name, found.signal.question))
    entry = f"\n[[signal]]\nname = {name}\nquestion = {question}\n"
    click.echo(safe(f"Your language model says: {found.suspicious}\n{entry}"))
    if not add:
        click.echo(f"To keep this signal, paste it into {signals_file()}, or run this again with --add.")
        return
    content = signals_file().read_bytes() + entry.encode()
    try:
        parse_toml(content)
    except ValueError as error:
        raise AskanceError("bad_signals", f"The signal was not added: {error}.") from error
    write_whole(signals_file().resolve(), content)
    click.echo(f"Added to {signals_file()}.")
