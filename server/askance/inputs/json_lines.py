"""Read rows from JSON Lines."""

import json
from collections.abc import Iterable, Iterator

from askance.errors import AskanceError
from askance.inputs.lines import Row, as_text, unreadable

SUFFIXES = (".jsonl", ".ndjson", ".json")


def looks_like_json(first: str) -> bool:
    return first == "[" or first.startswith(("{", '[{"'))


def json_rows(first: str, lines: Iterable[str]) -> Iterator[Row]:
    """`first` is the first of `lines` that is not blank."""
    if first == "[" or first.startswith("[{"):
        raise unreadable("It is a JSON array. Askance reads JSON Lines, which has one object on each line.")
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        try:
            fields = json.loads(as_text(line))
            if not isinstance(fields, dict):
                raise unreadable('It must be one JSON object a line, such as {"title": "...", "text": "..."}.')
            yield Row(number, {name.strip().lower(): value for name, value in fields.items()})
        except AskanceError as error:
            yield Row(number, error=error)
        except (ValueError, RecursionError) as error:
            cause = f"{error.msg} (column {error.pos + 1})" if isinstance(error, json.JSONDecodeError) else error
            yield Row(number, error=unreadable(f"It is not one JSON object on one line: {cause}."))
