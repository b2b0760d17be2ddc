"""Read and add to signals.toml, where a reader keeps their custom signals."""

import json
import tomllib
from functools import lru_cache
from pathlib import Path

from askance import paths
from askance.errors import AskanceError
from askance.signals.custom.definition import CustomSignal, CustomSignals
from askance.storage.atomic import write_whole

_MAX_KILOBYTES = 100
_MAX_BYTES = _MAX_KILOBYTES * 1000


def signals_file() -> Path:
    """Return the path of the reader's file, which need not exist."""
    return paths.home() / "signals.toml"


def _decode(content: bytes) -> str:
    """Notepad may have saved the file as UTF-16 or Windows-1252, though TOML asks for UTF-8."""
    from askance.inputs.decoding import decode_text

    return "".join(decode_text([content]))


@lru_cache(maxsize=2)
def parse_toml(content: bytes) -> CustomSignals:
    """Return the signals in a file's bytes. Raise ValueError with the cause.

    The result is cached, so that an unchanged file's phrases are compiled once.
    """
    # Most readers have no signals file, and their checks do not wait for the imports that read one.
    from askance.signals.custom.schema import parse_signals

    if len(content) > _MAX_BYTES:
        raise ValueError(f"it is over the limit of {_MAX_KILOBYTES} kB")
    return parse_signals(tomllib.loads(_decode(content)))


def load_signals(path: Path | None = None) -> CustomSignals:
    """Return the signals at `path`, or else in the reader's file. A reader with no file has no signals.

    The file is read each time, so an edit applies to the next check. Raise AskanceError, "bad_signals", with the cause.
    """
    file = path or signals_file()
    try:
        with file.open("rb") as opened:
            return parse_toml(opened.read(_MAX_BYTES + 1))
    except OSError as error:
        if path is None and isinstance(error, FileNotFoundError | NotADirectoryError):
            return CustomSignals()
        raise AskanceError("bad_signals", f"Cannot use {file}: {error.strerror}.") from error
    except (ValueError, RecursionError) as error:
        raise AskanceError("bad_signals", f"Cannot use {file}: {error}.") from error


def question_as_toml(signal: CustomSignal) -> str:
    """Return the lines that define a question signal. Its name and question must hold no control characters."""
    # Such a JSON string is a TOML string too.
    name = json.dumps(signal.name, ensure_ascii=False)
    question = json.dumps(signal.question, ensure_ascii=False)
    return f"[[signal]]\nname = {name}\nquestion = {question}\n"


def add_question(signal: CustomSignal) -> None:
    """Add a question signal to the end of the reader's file, which is saved as UTF-8 with the rest of its text kept.

    Raise AskanceError, "bad_signals", and leave the file as it is, if it could not be used afterwards.
    """
    file = signals_file().resolve()  # a link to the file stays a link
    content = f"{_decode(file.read_bytes())}\n{question_as_toml(signal)}".encode()
    try:
        parse_toml(content)
    except ValueError as error:
        raise AskanceError("bad_signals", f"The signal was not added: {error}.") from error
    write_whole(file, content)
