"""Read rows from JSON Lines."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache

from askance.errors import AskanceError
from askance.inputs.decoding import require_text
from askance.inputs.files import InputFile
from askance.inputs.row import Fields, Row, unreadable

SUFFIXES = (".jsonl", ".ndjson", ".json")
_ARRAY = re.compile(r"\[\s*(\{|$)")
_WORDS_IN_BRACES = re.compile(r"\{[\w ]+\}")


def looks_like_json(first_line: str) -> bool:
    """Return whether a file that opens with this line is meant as JSON, valid or not."""
    opens_object = first_line.startswith("{") and not _WORDS_IN_BRACES.match(first_line)
    return opens_object or bool(_ARRAY.match(first_line))


def json_rows(file: InputFile) -> Iterator[Row]:
    """Yield a row for each line that is not blank. Raises `AskanceError` if the file is empty or one JSON array."""
    if _ARRAY.match(file.first_line()):
        raise unreadable("It is a JSON array. Askance reads JSON Lines, which has one object on each line.")
    for number, line in enumerate(file.lines(), start=1):
        if not line or line.isspace():
            continue
        try:
            yield Row(number, _parse_object(line))
        except AskanceError as error:
            yield Row(number, error=error)


def _parse_object(line: str) -> Fields:
    require_text(line)
    try:
        parsed = json.loads(line)
    except json.JSONDecodeError as error:
        raise unreadable(f"It is not one JSON object on one line: {error.msg} (column {error.pos + 1}).") from error
    except (ValueError, RecursionError) as error:
        raise unreadable(f"It is not one JSON object on one line: {error}.") from error
    if not isinstance(parsed, dict):
        raise unreadable('It must be one JSON object a line, such as {"title": "...", "text": "..."}.')
    return dict(zip(_column_names(tuple(parsed)), parsed.values(), strict=True))


@lru_cache(maxsize=16)
def _column_names(keys: tuple[str, ...]) -> list[str]:
    return [key.strip().lower() for key in keys]
