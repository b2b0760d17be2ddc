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

_DAMAGE = (OSError, ValueError, TypeError, AttributeError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


@dataclass(frozen=True)
class Stored:
    description_file: str
    arrays_file: str
    format: int

    def is_in(self, folder: Path) -> bool:
        return (folder / self.description_file).is_file()

    def save(self, folder: Path, description: Mapping[str, object], arrays: Arrays) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(folder / self.arrays_file, **dict[str, Any](arrays))
        text = json.dumps({"format": self.format, **description}, indent=1)
        (folder / self.description_file).write_text(text + "\n", encoding="utf-8")

    @contextmanager
    def opened(self, folder: Path) -> Iterator[tuple[dict[str, Any], Arrays]]:
        """Yield the description and the arrays. Whatever is wrong with them, inside the block too, is one error."""
        try:
            description = json.loads((folder / self.description_file).read_bytes())
            if description["format"] != self.format:
                found = description["format"]
                raise ValueError(f"it has format {found}, and this version of Askance reads format {self.format}")
            with (folder / self.arrays_file).open("rb") as file:
                arrays = dict(np.load(file, allow_pickle=False))
            for name, array in arrays.items():
                if array.dtype.kind not in "iuf" or not np.isfinite(array).all():
                    raise ValueError(f"{name} holds something other than numbers")
            yield description, arrays
        except KeyError as error:
            raise AskanceError("bad_model", f"Cannot load the model in {folder}: it lacks {error}.") from error
        except _DAMAGE as error:
            raise AskanceError("bad_model", f"Cannot load the model in {folder}: {error}.") from error

    def check_sizes(self, arrays: Arrays, size: int, *names: str) -> None:
        for name in names:
            if arrays[name].shape != (size,) or not size:
                raise ValueError(f"{self.arrays_file} and {self.description_file} disagree: {name} has the wrong size")
