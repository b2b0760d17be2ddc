"""Show a reply in a terminal. Whatever came from a file is shown as text, and never obeyed."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from askance.messages import say

if TYPE_CHECKING:
    from askance.reply import Field, Reply

# Control codes, lone surrogates, and the marks that reorder text.
_UNSAFE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069]")
_VERDICT_COLOURS = {"unreliable": "yellow", "reliable": "cyan"}
_LONGEST_TEXT = 20_000


def safe(text: str) -> str:
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], text.replace("\r\n", "\n"))


def _one_line(text: str) -> str:
    return safe(" ".join(text.split()))


def _marked(text: str, weight: float) -> str:
    """The two directions differ by more than colour: one is a filled block, the other underlined."""
    return click.style(text, fg="black", bg="yellow") if weight > 0 else click.style(text, fg="cyan", underline=True)


def _highlighted(reply: "Reply", field: "Field") -> str:
    text, parts, done = reply[field], [], 0
    for highlight in sorted((h for h in reply["highlights"] if h["field"] == field), key=lambda h: h["start"]):
        parts += [safe(text[done : highlight["start"]]), _marked(safe(highlight["text"]), highlight["weight"])]
        done = highlight["end"]
    end = max(done, _LONGEST_TEXT)
    return "".join(parts) + safe(text[done:end]) + (" […]" if end < len(text) else "")


def _words(reply: "Reply", heading: str, sign: int) -> list[str]:
    phrases = dict.fromkeys(_one_line(h["text"]).lower() for h in reply["highlights"] if h["weight"] * sign > 0)
    lines = [", ".join(_marked(phrase, sign) for phrase in phrases)] if phrases else []
    lines += [habit["text"] for habit in reply["habits"] if habit["weight"] * sign > 0]
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []


def _beside(reply: "Reply") -> Iterator[str]:
    yield from (f"{signal['label']}: {signal['text']}" for signal in reply["signals"] if signal["notable"])
    for rating in reply["publisher"]:
        yield f"{rating['author']} on {rating['rated']}, {rating['date']}: {rating['rating']} <{rating['url']}>"
    if reply["site"] and reply["site"]["text"]:
        yield reply["site"]["text"]
    for found in reply["fact_checks"]:
        rated = f"{found['checker']} {found['date']}: {found['rating'] or say('noRating')}"
        yield f"{say('factCheck')}: “{found['claim']}” {rated} {found['url']}"


def describe(reply: "Reply", place: str, *, with_text: bool) -> str:
    """Return the article with its highlights, and then its verdict, so that the verdict stays on screen."""
    lines = [click.style(_one_line(place), dim=True)]
    if reply["title"]:
        lines.append(_highlighted(reply, "title"))
    if with_text and reply["highlights"]:
        lines += ["", _highlighted(reply, "text"), ""]
    lines += [click.style(reply["label"], fg=_VERDICT_COLOURS.get(reply["verdict"]), bold=True), reply["meaning"]]
    if 0 < reply["words_read"] < reply["words"]:
        lines.append(f"Read the first {reply['words_read']:,} of {reply['words']:,} words.")
    if reply["teaser"]:
        lines.append(say("teaser"))
    lines += [*_words(reply, say("leansUnreliable"), 1), *_words(reply, say("leansReliable"), -1)]
    return "\n".join([*lines, *map(_one_line, _beside(reply)), ""])


def complain(message: str) -> None:
    click.echo(f"Error: {safe(message)}", err=True)
