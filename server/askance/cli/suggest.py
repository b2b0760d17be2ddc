"""`askance suggest`: what the reader's language model finds suspicious in an article, as a signal to keep."""

from dataclasses import replace

import click

from askance.cli.batch import email_text
from askance.cli.terminal import safe
from askance.errors import AskanceError
from askance.extract.article import read_page
from askance.inputs.documents import read_documents
from askance.signals.custom.file import add_question, load_signals, question_as_toml, signals_file
from askance.signals.custom.questions import suggest


def suggest_signal(file: str, *, add: bool) -> None:
    """Print a suggestion for the first article in `file`. With `add`, put it in the reader's signals file too."""
    document = next(read_documents(file), None)
    if not document or document.error:
        raise AskanceError("bad_input", f"{file}: {document.error if document else 'It holds no article.'}")
    if document.is_page and document.title:  # an e-mail in HTML, with its subject
        document = replace(document, text=email_text(document.text), is_page=False)
    article = read_page(document.text) if document.is_page else document
    suggestion = suggest(load_signals(), article.title, article.text)
    click.echo(safe(f"Your language model says: {suggestion.suspicious}\n\n{question_as_toml(suggestion.signal)}"))
    if add:
        add_question(suggestion.signal)
        click.echo(f"Added to {signals_file()}.")
    else:
        click.echo(f"To keep this signal, paste it into {signals_file()}, or run this again with --add.")
