"""Weights on disk: a JSON description beside plain arrays, so that loading runs no code."""

import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from askance.arrays import Arrays
from askance.errors import AskanceError

_DAMAGE_ERRORS = (
    OSError,
    ValueError,
    TypeError,
    AttributeError,
    IndexError,
    EOFError,
    RuntimeError,
    zipfile.BadZipFile,
    zlib.error,
)
"""What reading a damaged file, or building a model from its content, can raise."""
_NUMERIC_KINDS = "iuf"
"""NumPy's codes for signed integers, unsigned integers and floats."""


@contextmanager
def reporting_damage(location: Path) -> Iterator[None]:
    """Turn what a damaged file raises in the block into one AskanceError, "bad_model", that names `location`."""
    try:
        yield
    except AskanceError:
        raise
    except KeyError as error:
        raise AskanceError("bad_model", f"Cannot load the model in {location}: it lacks {error}.") from error
    except _DAMAGE_ERRORS as error:
        raise AskanceError("bad_model", f"Cannot load the model in {location}: {error}.") from error


def read_description(path: Path, format: int) -> dict[str, Any]:
    """Return the fields of a versioned JSON file, "format" among them.

    Raise AskanceError, "bad_model", if the file is missing or damaged, or its version is not `format`.
    """
    with reporting_damage(path):
        fields: dict[str, Any] = json.loads(path.read_bytes())
        if fields["format"] != format:
            raise ValueError(f"it has format {fields['format']}, and this version of Askance reads format {format}")
    return fields


def write_description(path: Path, format: int, fields: Mapping[str, object]) -> None:
    """Write `fields` as a JSON file of version `format`, and make its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    text = json.dumps({"format": format, **fields}, indent=1)
    path.write_text(text + "\n", encoding="utf-8")


def _read_arrays(path: Path) -> Arrays:
    with path.open("rb") as file:
        arrays = dict(np.load(file, allow_pickle=False))
    for name, array in arrays.items():
        if array.dtype.kind not in _NUMERIC_KINDS or not np.isfinite(array).all():
            raise ValueError(f"{name} holds something other than numbers")
    return arrays


@dataclass(frozen=True)
class Stored:
    """How one kind of model is stored in a folder: the names of its two files, and their version."""

    description_file: str
    arrays_file: str
    format: int

    def is_in(self, folder: Path) -> bool:
        """Return whether `folder` holds a model of this kind, sound or not."""
        return (folder / self.description_file).is_file()

    def save(self, folder: Path, description: Mapping[str, object], arrays: Arrays) -> None:
        """Write both files into `folder`, and make it if need be."""
        write_description(folder / self.description_file, self.format, description)
        np.savez_compressed(folder / self.arrays_file, **dict[str, Any](arrays))

    @contextmanager
    def opened(self, folder: Path) -> Iterator[tuple[dict[str, Any], Arrays]]:
        """Yield the description and the arrays that are in `folder`.

        Raise AskanceError, "bad_model", if either is damaged. A missing field or a ValueError inside the block counts
        as damage too, so build the model there.
        """
        description = read_description(folder / self.description_file, self.format)
        with reporting_damage(folder):
            yield description, _read_arrays(folder / self.arrays_file)

    def check_sizes(self, arrays: Arrays, size: int, *names: str) -> None:
        """Raise ValueError unless each named array is a vector of `size` numbers, and `size` is above 0."""
        for name in names:
            if arrays[name].shape != (size,) or not size:
                raise ValueError(f"{self.arrays_file} and {self.description_file} disagree: {name} has the wrong size")
