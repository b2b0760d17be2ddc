"""Work out which labels mean unreliable, and ask where that is not obvious."""

import re
import sys
import unicodedata
from collections.abc import Collection

import click

from askance.errors import AskanceError
from askance.sanitise import plain
from askance_train.data.columns import Columns

_OBVIOUS = {
    **dict.fromkeys("real true reliable credible genuine legit mostly-true half-true".split(), "reliable"),
    **dict.fromkeys("fake false unreliable hoax misinformation disinformation".split(), "unreliable"),
    **dict.fromkeys("mostly-false barely-true pants-fire pants-on-fire".split(), "unreliable"),
}
_NAMES_THE_BAD = re.compile(r"fake|false|hoax|unreliable|misinfo|disinfo|rumou?r|lie")


def tidy(label: object) -> str:
    """A spreadsheet turns 1 into 1.0, and people vary their case and spacing."""
    text = re.sub(r"[\s_]+", "-", unicodedata.normalize("NFKC", plain(str(label), 60)).lower().rstrip(".!"))
    return "" if label is None else re.sub(r"^(-?\d+)[.,]0+$", r"\1", text)


def label_in_name(stem: str) -> str | None:
    """ISOT keeps each label in its own file: True.csv and Fake.csv."""
    found = {word for word in re.findall(r"[a-z]+", stem.lower()) if word in _OBVIOUS}
    return found.pop() if len(found) == 1 else None


def _listed(labels: Collection[str]) -> str:
    return ", ".join(f'"{label}"' for label in sorted(labels)[:8]) + (" and more" if len(labels) > 8 else "")


def _ask(labels: Collection[str]) -> str:
    if len(labels) == 2 and sys.stdin.isatty():
        return str(click.prompt("Which label means unreliable?", type=click.Choice(sorted(labels))))
    example = f"such as --unreliable {max(labels)}"
    raise AskanceError("labels", f"The labels are {_listed(labels)}. Say which means unreliable, {example}.")


def meanings(found: Collection[str], columns: Columns) -> dict[str, str]:
    """Return what each label means. One that is left out means neither."""
    told = {tidy(label): meaning for meaning in ("reliable", "unreliable") for label in getattr(columns, meaning)}
    if absent := told.keys() - set(found):
        raise AskanceError("labels", f"No row has the label {_listed(absent)}. The labels are {_listed(found)}.")
    if both := set(map(tidy, columns.reliable)) & set(map(tidy, columns.unreliable)):
        raise AskanceError("labels", f"{_listed(both)} cannot mean both reliable and unreliable.")
    obvious = {label: _OBVIOUS[label] for label in found if label in _OBVIOUS}
    # Under a column called is_fake, or if the user says so, "true" does not mean what it seems to.
    upside_down = any(obvious.get(label, meaning) != meaning for label, meaning in told.items())
    if upside_down or (_NAMES_THE_BAD.search(columns.name("label")) and obvious.keys() <= {"true", "false"}):
        obvious = {}
    known = obvious | told
    numbers = {label for label in found if label.lstrip("-").isdigit()} - known.keys()
    if not known or (len(numbers) > 1 and not told):
        unknown = set(found) - known.keys()
        known[_ask(unknown)] = "unreliable"
        told = known
    rest, stated = set(found) - known.keys(), set(told.values())
    if len(rest) == 1 and told and (len(set(known.values())) == 1 or rest <= numbers):
        known[rest.pop()] = "reliable" if "unreliable" in stated else "unreliable"
    elif len(rest) > 1 and len(set(known.values())) == 1:
        raise AskanceError("labels", f"Say what {_listed(rest)} mean, with --reliable and --unreliable.")
    return known
