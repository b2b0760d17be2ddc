"""Read the files given to `askance check`, as a stream of documents."""

from collections.abc import Iterator
from dataclasses import dataclass

from askance.errors import AskanceError
from askance.inputs.decoding import decode_html, decode_text, require_text
from askance.inputs.files import STANDARD_INPUT, InputFile, open_input
from askance.inputs.formats import Format, format_of
from askance.inputs.headline import split_headline
from askance.inputs.row import Row, unreadable
from askance.inputs.row_files import read_rows
from askance.limits import MAX_SIZE

_MOST_BYTES_PER_CHARACTER = 4
_LARGEST_MESSAGE = 100 * 1024 * 1024  # bytes, with its pictures and attachments


@dataclass(frozen=True)
class Document:
    """An article, a page, or the error that stands in for one that could not be read."""

    source: str
    """The name of its file."""
    row: int | None = None
    title: str = ""
    text: str = ""
    url: str = ""
    is_page: bool = False
    """Whether `text` is HTML. A page has a `title` only if it is the body of an e-mail, which gives its subject."""
    error: AskanceError | None = None


def read_documents(name: str) -> Iterator[Document]:
    """Yield each article in a file, or in standard input for `-`, as it arrives.

    This raises nothing: a file or a row that cannot be read is yielded with its error, in its place.
    """
    source = "standard input" if name == STANDARD_INPUT else name
    try:
        with open_input(name) as file:
            yield from _documents(source, file)
    except AskanceError as error:
        yield Document(source, error=error)


def text_document(source: str, content: str) -> Document:
    """Return the article in a plain text, with its headline if it opens with one."""
    title, text = split_headline(content)
    return Document(source, title=title, text=text)


def _documents(source: str, file: InputFile) -> Iterator[Document]:
    match format_of(file):
        case Format.ROWS:
            for row in read_rows(file, any_of=["text"], used=["title", "text"]):
                yield _row_document(source, row)
        case Format.MIME:
            yield _mime_document(source, file)
        case Format.PAGE:
            page = decode_html(file.read(MAX_SIZE * _MOST_BYTES_PER_CHARACTER))
            yield Document(source, text=require_text(page), is_page=True)
        case Format.TEXT:
            pieces = decode_text([file.read(MAX_SIZE * _MOST_BYTES_PER_CHARACTER)])
            yield text_document(source, require_text("".join(pieces)))


def _row_document(source: str, row: Row) -> Document:
    if row.error:
        return Document(source, row.number, error=row.error)
    title, text, url = (row.fields.get(name) for name in ("title", "text", "url"))
    if text is None or (isinstance(text, str) and not text.strip()):
        return Document(source, row.number, error=unreadable('It has no "text".'))
    if not isinstance(text, str) or not isinstance(title, str | None):
        return Document(source, row.number, error=unreadable('"title" and "text" must be strings.'))
    return Document(source, row.number, title or "", text, url if isinstance(url, str) else "")


def _mime_document(source: str, file: InputFile) -> Document:
    from askance.inputs.mime import read_mime  # the email package is slow to import

    content = file.read(_LARGEST_MESSAGE)
    if len(content) > _LARGEST_MESSAGE:
        raise AskanceError("too_large", "It is over the limit of 100 MB for an e-mail or a saved page.")
    message = read_mime(content)
    body = require_text(message.body)
    if message.is_saved_page:
        return Document(source, text=body, url=message.url, is_page=True)
    if not message.subject and not message.is_html:
        return text_document(source, body)
    return Document(source, title=message.subject, text=body, is_page=message.is_html)
