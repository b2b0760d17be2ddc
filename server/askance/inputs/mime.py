"""Read an e-mail, or a page that a browser saved as MHTML. Both are MIME messages."""

import codecs
import email
import email.policy
import re
from dataclasses import dataclass
from email.message import EmailMessage, MIMEPart
from typing import cast

from askance.inputs.decoding import decode_html, decode_text
from askance.inputs.row import unreadable
from askance.language import labels

_SUBJECT_PREFIXES = re.compile(labels.SUBJECT_PREFIXES, re.IGNORECASE)
_QUOTING = re.compile(r"^(?:> ?)+", re.MULTILINE)
_UNSTATED = ("us-ascii", "unknown-8bit")  # what a mail program says of bytes that it has not looked into


@dataclass(frozen=True)
class MimeContent:
    """What a mail program or a browser would show of a message."""

    subject: str
    body: str
    is_html: bool
    is_saved_page: bool
    url: str
    """The address from which a page was saved, or ""."""


def read_mime(content: bytes) -> MimeContent:
    """Return a message's subject and body. If it forwards another as an attachment, return that one's.

    Raises `AskanceError` if it has no text, or is in an unknown charset.
    """
    # Editors and mail relays add spaces to the ends of lines, and the email package would take them for content.
    lines = content.removeprefix(codecs.BOM_UTF8).lstrip().splitlines()
    trimmed = b"".join(line.rstrip() + b"\n" for line in lines)
    try:
        message = email.message_from_bytes(trimmed, policy=email.policy.default)
        return _shown(_innermost(message))
    except (LookupError, RecursionError) as error:
        raise unreadable(f"It cannot be read as an e-mail or a saved page: {error}.") from error


def _innermost(message: EmailMessage) -> EmailMessage:
    for part in message.iter_attachments():
        if part.get_content_type() == "message/rfc822":
            return _innermost(cast(EmailMessage, part.get_content()))
    return message


def _shown(message: EmailMessage) -> MimeContent:
    # The plain part of a newsletter is often only a note that points to the HTML.
    part = message.get_body(preferencelist=("html", "plain"))
    if part is None:
        raise unreadable("It holds no text and no page. Save an attachment as a file of its own to check it.")
    subject = _SUBJECT_PREFIXES.sub("", " ".join(str(message["subject"] or "").split()))
    payload = cast(bytes, part.get_payload(decode=True))
    if part.get_content_subtype() != "html":
        return MimeContent(subject, _plain_text(part, payload), is_html=False, is_saved_page=False, url="")

    location = str(message["snapshot-content-location"] or part["content-location"] or "").strip()
    # A browser gives its own name as the sender, as in "<Saved by Blink>", with no address.
    is_from_a_person = any("@" in value for name, value in message.raw_items() if name.lower() == "from")
    is_saved_page = bool(location) or (message.get_content_subtype() == "related" and not is_from_a_person)
    url = location if location.startswith(("http://", "https://")) else ""
    page = decode_html(payload, part["content-type"])
    return MimeContent(subject, page, is_html=True, is_saved_page=is_saved_page, url=url)


def _plain_text(part: MIMEPart, payload: bytes) -> str:
    charset = part.get_content_charset("utf-8")
    text = "".join(decode_text([payload], "utf-8" if charset in _UNSTATED else charset)).replace("\r\n", "\n")
    return _QUOTING.sub("", text).strip()
