"""Check parsed JSON or TOML against a msgspec Struct, and say what is wrong in a user's words."""

import re
from collections.abc import Mapping
from typing import TypeVar

import msgspec

Shape = TypeVar("Shape", bound=msgspec.Struct)

_FAULTY_FIELD = re.compile(r"(?:at `\$\.|missing required field `)(\w+)[^`]*`$")
"""msgspec names the field at fault only in the text of its error."""


def convert(fields: Mapping[str, object], shape: type[Shape], requirements: Mapping[str, str]) -> Shape:
    """Return `fields` as a `shape`. Unknown names are ignored, and None is the same as leaving a field out.

    `requirements` says in words what each field must be, such as "a string". Raise ValueError with the name of the
    first field that is wrong or missing, and its requirement.
    """
    given = {name: fields[name] for name in shape.__struct_fields__ if fields.get(name) is not None}
    try:
        return msgspec.convert(given, shape)
    except msgspec.ValidationError as error:
        name = _FAULTY_FIELD.findall(str(error))[0]
        raise ValueError(f'"{name}" must be {requirements[name]}') from error
