"""What a signals file may hold, and the messages for a file that holds something else."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from askance.signals.custom.definition import DEFAULT_LLM_URL, CustomSignal, CustomSignals, LlmSettings
from askance.validation import Shape, convert

FORMAT = 1
_MAX_SIGNALS = 50
_MAX_PHRASES = 500
_MAX_NAME_LENGTH = 60
_MAX_QUESTION_LENGTH = 500
_MAX_TEXT_LENGTH = 200

_Name = Annotated[str, Meta(min_length=1, max_length=_MAX_NAME_LENGTH)]
_Question = Annotated[str, Meta(min_length=1, max_length=_MAX_QUESTION_LENGTH)]
_Text = Annotated[str, Meta(min_length=1, max_length=_MAX_TEXT_LENGTH)]
_Table = dict[str, Any]


class _FileTable(Struct):
    format: int = FORMAT
    llm: _Table | None = None
    signal: Annotated[tuple[_Table, ...], Meta(max_length=_MAX_SIGNALS)] = ()


class _SignalTable(Struct):
    name: _Name
    phrases: Annotated[tuple[_Text, ...], Meta(min_length=1, max_length=_MAX_PHRASES)] = ()
    question: _Question = ""


class _LlmTable(Struct):
    model: _Text
    url: _Text = DEFAULT_LLM_URL


def _quoted_text(max_length: int) -> str:
    return f"text in quote marks, of 1 to {max_length} characters"


_REQUIREMENTS = {
    "format": f"the number {FORMAT}",
    "llm": "a table that starts with [llm]",
    "signal": f"up to {_MAX_SIGNALS} tables that each start with [[signal]]",
    "name": _quoted_text(_MAX_NAME_LENGTH),
    "phrases": (
        f'a list of 1 to {_MAX_PHRASES}, such as ["miracle cure"], and each phrase {_quoted_text(_MAX_TEXT_LENGTH)}'
    ),
    "question": _quoted_text(_MAX_QUESTION_LENGTH),
    "model": _quoted_text(_MAX_TEXT_LENGTH),
    "url": _quoted_text(_MAX_TEXT_LENGTH),
}


def _trimmed(value: object) -> object:
    """Remove white space around a string, or around each string in a list."""
    if isinstance(value, list):
        return [_trimmed(item) for item in value]
    return value.strip() if isinstance(value, str) else value


def _read_table(table: Mapping[str, object], shape: type[Shape], place: str) -> Shape:
    """Keys may be in any letter case. An unknown key is refused, since it is likely to be a misspelling."""
    fields = {key.lower(): _trimmed(value) for key, value in table.items()}
    known = shape.__struct_fields__
    if unknown := sorted(fields.keys() - set(known)):
        raise ValueError(f'{place} has "{unknown[0]}", and takes only {", ".join(known)}')
    try:
        return convert(fields, shape, _REQUIREMENTS)
    except ValueError as error:
        raise ValueError(f"in {place}, {error}") from error


def _read_signal(table: _Table, place: str) -> CustomSignal:
    signal = _read_table(table, _SignalTable, place)
    if bool(signal.phrases) == bool(signal.question):
        raise ValueError(f"{place} needs either phrases or a question")
    return CustomSignal(signal.name, signal.phrases, signal.question)


def parse_signals(content: Mapping[str, object]) -> CustomSignals:
    """Return the signals in a parsed file. Raise ValueError with the cause, worded to follow a colon."""
    file = _read_table(content, _FileTable, "the file")
    if file.format != FORMAT:
        raise ValueError(f"it has format {file.format}, and this version of Askance reads format {FORMAT}")
    signals = tuple(_read_signal(table, f"signal {number}") for number, table in enumerate(file.signal, 1))
    if len({signal.name for signal in signals}) < len(signals):
        raise ValueError("two signals have the same name")
    if file.llm is None:
        return CustomSignals(signals)
    llm = _read_table(file.llm, _LlmTable, "[llm]")
    return CustomSignals(signals, LlmSettings(llm.url, llm.model))
