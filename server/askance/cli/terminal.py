"""Show a reply in a terminal. Whatever came from a file is shown as text, and never obeyed."""

import io
import re
import sys
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

import click

from askance.cli import claim_lines
from askance.cli.finding_lines import finding_lines
from askance.messages import say

if TYPE_CHECKING:
    from askance.reply import Evidence, Field, FindingTone, Reply, SearchAnswer

_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
"""Control codes but for tab and line feed, lone surrogates, and the marks that reorder text."""
_VERDICT_COLOURS = {"unreliable": "yellow", "reliable": "cyan"}
_MAX_CHARACTERS_SHOWN = 20_000
_TOWARD_UNRELIABLE = 1
_TOWARD_RELIABLE = -1


def escape_unprintable_output() -> None:
    """Make a character that the output's encoding lacks print as an escape, where it would end the command."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def safe(text: str) -> str:
    """Return `text` with each character that a terminal might obey written as its escape, such as \\x1b."""
    return _UNSAFE.sub(lambda match: ascii(match[0]).strip("'"), text.replace("\r\n", "\n"))


def complain(message: str) -> None:
    """Print an error on standard error."""
    click.echo(f"Error: {safe(message)}", err=True)


def _one_line(text: str) -> str:
    return safe(" ".join(text.split()))


def _style_highlight(text: str, weight: float) -> str:
    """The two directions differ by more than colour: one is a filled block, the other underlined."""
    if weight > 0:
        return click.style(text, fg="black", bg="yellow")
    return click.style(text, fg="cyan", underline=True)


def _with_highlights(reply: "Reply", field: "Field") -> str:
    """Return the title or the text. A long text is cut, but never before its last highlight."""
    text = reply[field]
    highlights = [highlight for highlight in reply["highlights"] if highlight["field"] == field]
    parts = []
    position = 0
    for highlight in sorted(highlights, key=lambda highlight: highlight["start"]):
        parts.append(safe(text[position : highlight["start"]]))
        parts.append(_style_highlight(safe(highlight["text"]), highlight["weight"]))
        position = highlight["end"]
    end = max(position, _MAX_CHARACTERS_SHOWN)
    parts.append(safe(text[position:end]))
    if end < len(text):
        parts.append(" […]")
    return "".join(parts)


def _leaning_lines(reply: "Reply", heading: str, direction: int) -> Iterator[str]:
    """Yield a heading, then the phrases and habits that lean in `direction`. Yield nothing if none do."""
    highlights = [highlight for highlight in reply["highlights"] if highlight["weight"] * direction > 0]
    phrases = dict.fromkeys(_one_line(highlight["text"]).lower() for highlight in highlights)
    habits = [habit["text"] for habit in reply["habits"] if habit["weight"] * direction > 0]
    if phrases or habits:
        yield f"{heading}:"
    if phrases:
        yield "  " + ", ".join(_style_highlight(phrase, direction) for phrase in phrases)
    for habit in habits:
        yield f"  {habit}"


def _lines_of_tone(reply: "Reply", tone: "FindingTone") -> Iterator[str]:
    for line, passages in finding_lines(reply, tone):
        yield click.style(_one_line(line), fg="yellow", bold=True) if tone == "warning" else _one_line(line)
        yield from (f"  “{_one_line(passage)}”" for passage in passages)


def _finding_lines(reply: "Reply") -> Iterator[str]:
    """Yield the notable signals and the publisher's ratings."""
    for signal in reply["signals"]:
        if signal["notable"]:
            yield f"{signal['label']}: {signal['text']}"
    for rating in reply["publisher"]:
        yield f"{rating['author']} on {rating['rated']}, {rating['date']}: {rating['rating']} <{rating['url']}>"
    if reply["site"] and reply["site"]["text"]:
        yield reply["site"]["text"]


def _block_lines(blocks: Iterable[claim_lines.Block]) -> Iterator[str]:
    """Yield each heading with its lines indented under it. Only a warning has a colour."""
    for heading, lines, is_warning in blocks:
        yield click.style(_one_line(heading), fg="yellow", bold=True) if is_warning else _one_line(heading)
        yield from (f"  {_one_line(line)}" for line in lines)


def describe_search(search: "SearchAnswer", evidence: "Evidence") -> str:
    """Return a query's matches and its nearest fact-checks as styled lines, with any file that could not be read."""
    damaged = evidence["data"]["damaged"] if evidence["data"] else []
    lines = _block_lines(claim_lines.blocks(evidence["fact_checks"], search))
    return "\n".join([*lines, *map(_failure_line, damaged)])


def _failure_line(failure: str) -> str:
    return f"{click.style('Failed:', fg='red')} {_one_line(failure)}"


def _failure_lines(reply: "Reply") -> Iterator[str]:
    """Yield what could not be measured or read, marked so that it cannot pass for a finding."""
    failures = [f"{signal['label']}: {signal['text']}" for signal in reply["signals"] if signal["failed"]]
    if reply["data"]:
        failures += reply["data"]["damaged"]
    yield from map(_failure_line, failures)


def describe(reply: "Reply", place: str, *, with_text: bool, search: "SearchAnswer | None" = None) -> str:
    """Return a reply as styled lines, under `place`, which says where the article came from.

    With `with_text`, the highlighted article comes before the verdict, so that the verdict stays on screen. `search`
    holds the nearest fact-checks to a short text, which take the verdict's place.
    """
    lines = [click.style(_one_line(place), dim=True)]
    if reply["title"]:
        lines.append(_with_highlights(reply, "title"))
    if with_text and reply["highlights"]:
        lines += ["", _with_highlights(reply, "text"), ""]
    claim_blocks = list(claim_lines.blocks(reply["fact_checks"], search))
    lines += _lines_of_tone(reply, "warning")
    lines += _block_lines(block for block in claim_blocks if block.is_warning)
    if search:
        lines.append(say("queryNotJudged"))
    else:
        lines.append(click.style(reply["label"], fg=_VERDICT_COLOURS.get(reply["verdict"]), bold=True))
        lines.append(reply["meaning"])
    if 0 < reply["words_read"] < reply["words"]:
        lines.append(f"Read {reply['words_read']:,} of {reply['words']:,} words.")
    if reply["teaser"]:
        lines.append(say("teaser"))
    lines += _leaning_lines(reply, say("leansUnreliable"), _TOWARD_UNRELIABLE)
    lines += _leaning_lines(reply, say("leansReliable"), _TOWARD_RELIABLE)
    lines += _lines_of_tone(reply, "note")
    lines += map(_one_line, _finding_lines(reply))
    lines += _block_lines(block for block in claim_blocks if not block.is_warning)
    lines += _failure_lines(reply)
    return "\n".join(lines) + "\n"
