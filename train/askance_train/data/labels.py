"""Work out which labels mean unreliable, and ask where that is not obvious."""

import re
import sys
import unicodedata
from collections.abc import Collection

import click

from askance.errors import AskanceError
from askance.language import labels as words
from askance.sanitise import plain
from askance_train.data.columns import Columns

Meanings = dict[str, str]
"""For each label, "reliable" or "unreliable"."""

OBVIOUS_MEANINGS: Meanings = {
    **dict.fromkeys(words.RELIABLE_LABELS, "reliable"),
    **dict.fromkeys(words.UNRELIABLE_LABELS, "unreliable"),
}
_LONGEST_LABEL = 60  # characters
_LABELS_SHOWN = 8
_GAPS = re.compile(r"[\s_]+")
_WHOLE_NUMBER_WITH_ZEROS = re.compile(r"^(-?\d+)[.,]0+$")


def normalise_label(label: object) -> str:
    """Return one spelling for all the ways to write a label: "Pants Fire!" gives "pants-fire", and 1.0 gives "1"."""
    if label is None:
        return ""
    text = unicodedata.normalize("NFKC", plain(str(label), _LONGEST_LABEL)).lower().rstrip(".!")
    return _WHOLE_NUMBER_WITH_ZEROS.sub(r"\1", _GAPS.sub("-", text))


def label_meanings(found: Collection[str], columns: Columns) -> Meanings:
    """Return what each of the normalised labels means. One that is left out means neither.

    Where two labels are in doubt, the user is asked at the terminal. Any other doubt raises `AskanceError`.
    """
    stated = _stated_meanings(found, columns)
    known = _obvious_meanings(found, stated, columns.name("label")) | stated
    unknown = set(found) - known.keys()
    unknown_numbers = {label for label in unknown if label.lstrip("-").isdigit()}
    if not known or (len(unknown_numbers) > 1 and not stated):
        answer = _ask_which_is_unreliable(unknown)
        known[answer] = stated[answer] = "unreliable"
        unknown.remove(answer)

    has_one_meaning = len(set(known.values())) == 1
    if len(unknown) == 1 and stated and (has_one_meaning or unknown <= unknown_numbers):
        # The user named one of a pair, so the other is its opposite.
        known[unknown.pop()] = "reliable" if "unreliable" in stated.values() else "unreliable"
    elif len(unknown) > 1 and has_one_meaning:
        raise AskanceError("labels", f"Say what {listed(unknown)} mean, with --reliable and --unreliable.")
    return known


def listed(labels: Collection[str]) -> str:
    """Return the first few labels in order, in quote marks, for a message."""
    shown = ", ".join(f'"{label}"' for label in sorted(labels)[:_LABELS_SHOWN])
    return f"{shown} and more" if len(labels) > _LABELS_SHOWN else shown


def _stated_meanings(found: Collection[str], columns: Columns) -> Meanings:
    reliable = set(map(normalise_label, columns.reliable))
    unreliable = set(map(normalise_label, columns.unreliable))
    if absent := (reliable | unreliable) - set(found):
        raise AskanceError("labels", f"No row has the label {listed(absent)}. The labels are {listed(found)}.")
    if both := reliable & unreliable:
        raise AskanceError("labels", f"{listed(both)} cannot mean both reliable and unreliable.")
    return dict.fromkeys(reliable, "reliable") | dict.fromkeys(unreliable, "unreliable")


def _obvious_meanings(found: Collection[str], stated: Meanings, column: str) -> Meanings:
    """Under a column called `is_fake`, or if the user says so, "true" does not mean what it seems to."""
    obvious = {label: OBVIOUS_MEANINGS[label] for label in found if label in OBVIOUS_MEANINGS}
    is_contradicted = any(obvious.get(label, meaning) != meaning for label, meaning in stated.items())
    is_flag_for_unreliable = re.search(words.NAMES_THE_UNRELIABLE, column) and obvious.keys() <= words.BOOLEANS
    return {} if is_contradicted or is_flag_for_unreliable else obvious


def _ask_which_is_unreliable(labels: Collection[str]) -> str:
    if len(labels) == 2 and sys.stdin.isatty():
        return str(click.prompt("Which label means unreliable?", type=click.Choice(sorted(labels))))
    example = f"such as --unreliable {max(labels)}"
    raise AskanceError("labels", f"The labels are {listed(labels)}. Say which means unreliable, {example}.")
