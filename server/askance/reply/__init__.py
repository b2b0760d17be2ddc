"""The shape of the reply to a check, which is the same through HTTP, the command line and Python.

tools/generate_api.py writes docs/openapi.json and reply.d.ts from this package's classes and their docstrings.
"""

from askance.reply.check import Reason, Reply, Verdict
from askance.reply.evidence import (
    CheckedClaim,
    Data,
    Evidence,
    FactCheck,
    MeaningState,
    OutsideSearch,
    Rating,
    SearchAnswer,
    Site,
    Stance,
    Tone,
    is_warning,
)
from askance.reply.findings import CitedSite, Finding, FindingKind, FindingTone, Genre, Link
from askance.reply.routes import AskAnswer, Cause, Error, EvidenceAnswer, HeadlinesAnswer, HealthAnswer
from askance.reply.text import Field, Habit, Highlight, NodeStarts, Signal, Span

__all__ = [
    "AskAnswer",
    "Cause",
    "CheckedClaim",
    "CitedSite",
    "Data",
    "Error",
    "Evidence",
    "EvidenceAnswer",
    "FactCheck",
    "Field",
    "Finding",
    "FindingKind",
    "FindingTone",
    "Genre",
    "Habit",
    "HeadlinesAnswer",
    "HealthAnswer",
    "Highlight",
    "Link",
    "MeaningState",
    "NodeStarts",
    "OutsideSearch",
    "Rating",
    "Reason",
    "Reply",
    "SearchAnswer",
    "Signal",
    "Site",
    "Span",
    "Stance",
    "Tone",
    "Verdict",
    "is_warning",
]
