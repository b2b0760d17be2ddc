"""What the routes other than /v1/check answer."""

from typing import Literal, TypedDict

from askance.reply.check import Reply
from askance.reply.evidence import Evidence
from askance.reply.findings import Finding
from askance.reply.text import Signal


class HealthAnswer(TypedDict):
    """Says that the server is Askance, and which API it speaks."""

    name: Literal["askance"]
    api: Literal[1]
    version: str


class HeadlinesAnswer(TypedDict):
    """A reply for each headline, in order."""

    results: list[Reply]


class EvidenceAnswer(Evidence):
    """Ratings and fact-checks, with no verdict."""

    findings: list[Finding]
    """Those of a check's findings that need downloads."""
    questions: int
    """How many questions /v1/ask would answer."""


class AskAnswer(TypedDict):
    """A signal for each of the reader's questions."""

    signals: list[Signal]


class Cause(TypedDict):
    """Why a request failed."""

    code: str
    """A stable name, for programs."""
    message: str


class Error(TypedDict):
    """What any route answers when it fails."""

    error: Cause
