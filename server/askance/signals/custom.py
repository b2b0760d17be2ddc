"""The reader's own signals, from a TOML file: each is a list of phrases, or a question for a local language model."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from askance import paths
from askance.errors import AskanceError
from askance.limits import MAX_CHARACTERS
from askance.messages import say
from askance.reply import Field, Signal, Span

FORMAT = 1
MAX_BYTES, MAX_SIGNALS, MAX_PHRASES = 100_000, 50, 500
_MOST_PASSAGES = 10


@dataclass(frozen=True)
class Llm:
    url: str
    model: str


@dataclass(frozen=True)
class OwnSignal:
    name: str
    phrases: tuple[str, ...]
    question: str

    @property
    def key(self) -> str:
        """Its name in a reply."""
        return f"own:{self.name}"

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        longest_first = sorted(self.phrases, key=len, reverse=True)
        options = (
            r"\s+".join(re.sub("['’]", "['’]", re.escape(word)) for word in one.split()) for one in longest_first
        )
        return re.compile(rf"(?<!\w)(?:{'|'.join(options)})(?!\w)", re.IGNORECASE)

    def found_in(self, title: str, text: str) -> Signal:
        """The value is how often the phrases occur."""
        fields: dict[Field, str] = {"title": title, "text": text}
        found: list[Span] = [
            {"field": field, "start": match.start(), "end": match.end(), "text": match[0]}
            for field, content in fields.items()
            for match in islice(self._pattern.finditer(content, 0, MAX_CHARACTERS), 1000)
        ]
        return self.reply(len(found), say("ownPhrases", len(found)), bool(found), found[:_MOST_PASSAGES])

    def reply(self, value: float | None, text: str, notable: bool, passages: list[Span]) -> Signal:
        return {
            "name": self.key,
            "label": self.name,
            "value": value,
            "text": text,
            "notable": notable,
            "failed": False,
            "passages": passages,
        }


@dataclass(frozen=True)
class OwnSignals:
    signals: tuple[OwnSignal, ...] = ()
    llm: Llm | None = None
    """With none, no question is ever asked."""

    @property
    def questions(self) -> list[OwnSignal]:
        return [signal for signal in self.signals if signal.question] if self.llm else []


def signals_file() -> Path:
    return paths.home() / "signals.toml"


def _table(value: object, where: str, *keys: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise ValueError(f"{where} must be a table")
    table = {key.lower(): content for key, content in value.items()}
    if unknown := sorted(table.keys() - set(keys)):
        raise ValueError(f'{where} has "{unknown[0]}", and takes only {", ".join(keys)}')
    return table


def _text(value: object, what: str, longest: int) -> str:
    if not isinstance(value, str) or not 0 < len(value.strip()) <= longest:
        raise ValueError(f"{what} must be text in quote marks, of 1 to {longest} characters")
    return value.strip()


def _signal(number: int, value: object) -> OwnSignal:
    where = f"signal {number}"
    table = _table(value, where, "name", "phrases", "question")
    name, phrases = _text(table.get("name"), f"the name of {where}", 60), table.get("phrases")
    if ("phrases" in table) == ("question" in table):
        raise ValueError(f"{where} needs either phrases or a question")
    if "question" in table:
        return OwnSignal(name, (), _text(table["question"], f"the question of {where}", 500))
    if not isinstance(phrases, list) or not 0 < len(phrases) <= MAX_PHRASES:
        raise ValueError(f'the phrases of {where} must be a list of 1 to {MAX_PHRASES}, such as ["miracle cure"]')
    return OwnSignal(name, tuple(_text(phrase, f"each phrase of {where}", 200) for phrase in phrases), "")


def parse_signals(content: Mapping[str, object]) -> OwnSignals:
    """Raise ValueError with the cause."""
    top = _table(content, "the file", "format", "llm", "signal")
    if top.get("format", FORMAT) != FORMAT:
        raise ValueError(f"it has format {top['format']}, and this version of Askance reads format {FORMAT}")
    listed = top.get("signal", [])
    if not isinstance(listed, list) or len(listed) > MAX_SIGNALS:
        raise ValueError(f"each signal starts with [[signal]], and there can be {MAX_SIGNALS}")
    signals = tuple(_signal(number, value) for number, value in enumerate(listed, 1))
    if len({signal.name for signal in signals}) < len(signals):
        raise ValueError("two signals have the same name")
    if "llm" not in top:
        return OwnSignals(signals)
    llm = _table(top["llm"], "[llm]", "url", "model")
    url = _text(llm.get("url", "http://127.0.0.1:11434/v1"), "the url in [llm]", 200)
    return OwnSignals(signals, Llm(url, _text(llm.get("model"), "the model in [llm]", 200)))


@lru_cache(2)
def parse_toml(content: bytes) -> OwnSignals:
    if len(content) > MAX_BYTES:
        raise ValueError(f"it is over the limit of {MAX_BYTES // 1000} kB")
    return parse_signals(tomllib.loads(content.decode("utf-8-sig")))


def load_signals(path: Path | None = None) -> OwnSignals:
    """The file is read each time, so an edit applies to the next check. The reader's own need not exist."""
    file = path or signals_file()
    try:
        with file.open("rb") as opened:
            return parse_toml(opened.read(MAX_BYTES + 1))
    except (OSError, ValueError, RecursionError) as error:
        if path is None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return OwnSignals()
        cause = "it is not saved as UTF-8" if isinstance(error, UnicodeError) else getattr(error, "strerror", error)
        raise AskanceError("bad_signals", f"Cannot use {file}: {cause}.") from error
