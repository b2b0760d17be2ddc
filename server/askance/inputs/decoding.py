"""Turn bytes into text."""

import codecs
from collections.abc import Iterable, Iterator

import webencodings

from askance.errors import AskanceError
from askance.inputs.row import unreadable
from askance.limits import MAX_SIZE

_AS_WINDOWS_1252 = "askance.as_windows_1252"


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


# Detectors choose one encoding from a sample. They cannot stream, and one stray byte makes them garble all of a UTF-8
# file: chardet, charset-normalizer, ftfy and UnicodeDammit each did so to 239 of 239 news texts.
codecs.register_error(_AS_WINDOWS_1252, _as_windows_1252)


def decode_text(chunks: Iterable[bytes], charset: str = "utf-8") -> Iterator[str]:
    """Yield the text of each chunk as it arrives.

    A byte-order mark, for UTF-8 or UTF-16, overrules `charset`. Bytes that the encoding does not allow are read as
    Windows-1252. Raises `LookupError` if `charset` is not one that browsers know.
    """
    pieces: Iterator[str]
    pieces, _encoding = webencodings.iter_decode(chunks, charset, errors=_AS_WINDOWS_1252)
    return pieces


def decode_html(content: bytes, content_type: str | None = None) -> str:
    """Return a page's text as a browser decodes it. `content_type` is the header that came with it, if any."""
    from w3lib.encoding import html_to_unicode

    _encoding, page = html_to_unicode(content_type, content)
    return page


def require_text(text: str) -> str:
    """Return `text`, or raise `AskanceError` if it is too large for one article or came from a binary file."""
    if len(text) > MAX_SIZE:
        raise AskanceError("too_large", "It is over the limit of 10 MB for one article.")
    if "\0" in text:
        raise unreadable("It holds NUL bytes, so it is not text that Askance can read. Save it as UTF-8 text.")
    return text
