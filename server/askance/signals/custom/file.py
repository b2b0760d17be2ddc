"""The reader's own signals, from a TOML file: each is a list of phrases, or a question for a local language model."""

import tomllib
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from askance import paths
from askance.errors import AskanceError
from askance.signals.custom.definition import CustomSignal, CustomSignals, LlmSettings

FORMAT = 1
MAX_BYTES, MAX_SIGNALS, MAX_PHRASES = 100_000, 50, 500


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


def _signal(number: int, value: object) -> CustomSignal:
    where = f"signal {number}"
    table = _table(value, where, "name", "phrases", "question")
    name, phrases = _text(table.get("name"), f"the name of {where}", 60), table.get("phrases")
    if ("phrases" in table) == ("question" in table):
        raise ValueError(f"{where} needs either phrases or a question")
    if "question" in table:
        return CustomSignal(name, (), _text(table["question"], f"the question of {where}", 500))
    if not isinstance(phrases, list) or not 0 < len(phrases) <= MAX_PHRASES:
        raise ValueError(f'the phrases of {where} must be a list of 1 to {MAX_PHRASES}, such as ["miracle cure"]')
    return CustomSignal(name, tuple(_text(phrase, f"each phrase of {where}", 200) for phrase in phrases), "")


def parse_signals(content: Mapping[str, object]) -> CustomSignals:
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
        return CustomSignals(signals)
    llm = _table(top["llm"], "[llm]", "url", "model")
    url = _text(llm.get("url", "http://127.0.0.1:11434/v1"), "the url in [llm]", 200)
    return CustomSignals(signals, LlmSettings(url, _text(llm.get("model"), "the model in [llm]", 200)))


@lru_cache(2)
def parse_toml(content: bytes) -> CustomSignals:
    if len(content) > MAX_BYTES:
        raise ValueError(f"it is over the limit of {MAX_BYTES // 1000} kB")
    return parse_signals(tomllib.loads(content.decode("utf-8-sig")))


def load_signals(path: Path | None = None) -> CustomSignals:
    """The file is read each time, so an edit applies to the next check. The reader's own need not exist."""
    file = path or signals_file()
    try:
        with file.open("rb") as opened:
            return parse_toml(opened.read(MAX_BYTES + 1))
    except (OSError, ValueError, RecursionError) as error:
        if path is None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return CustomSignals()
        cause = "it is not saved as UTF-8" if isinstance(error, UnicodeError) else getattr(error, "strerror", error)
        raise AskanceError("bad_signals", f"Cannot use {file}: {cause}.") from error
