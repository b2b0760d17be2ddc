"""Take a label from a file's name, as ISOT's `True.csv` and `Fake.csv` need, where nothing puts it in doubt."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from askance.inputs.row import Fields
from askance.language import labels as words
from askance_train.data.labels import OBVIOUS_MEANINGS, normalise_label

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")  # splits FakeNews and FAKE_news alike
_MOST_LABELS = 12  # a column with more distinct values holds something else
_LONGEST_LABEL = 2  # words


@dataclass(frozen=True)
class FileLabel:
    """The label that a file's name gives to its rows."""

    label: str
    is_paired: bool
    """Whether another file's name gives the opposite label."""


def label_in_name(name: str, all_names: Sequence[str]) -> FileLabel | None:
    """Return the label that the file's name gives, or None if it gives none or may only name a subject.

    The label must end the name, as in `politifact_fake.csv`, or else another of `all_names` must differ from it in
    just that word, as `real_news.csv` does from `fake_news.csv`.
    """
    label, other_words = _split_name(name)
    if not label:
        return None
    opposite_files = [
        rest
        for other_label, rest in map(_split_name, all_names)
        if other_label and OBVIOUS_MEANINGS[other_label] != OBVIOUS_MEANINGS[label]
    ]
    last_word = [word for word in _words_of(_stem(name)) if word not in words.WORDS_FOR_ROWS][-1]
    if last_word == label or other_words in opposite_files:
        return FileLabel(label, is_paired=bool(opposite_files))
    return None


def _stem(name: str) -> str:
    return Path(Path(name).name.removesuffix(".xz")).stem


def _words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def _split_name(name: str) -> tuple[str | None, list[str]]:
    """Return the one label in a file's name, or None, and its other words."""
    name_words = _words_of(_stem(name))
    labels = {word for word in name_words if word in OBVIOUS_MEANINGS}
    if len(labels) != 1 or words.DOUBTING_WORDS.intersection(name_words):
        return None, name_words
    return next(iter(labels)), [word for word in name_words if word not in labels]


class UnusedColumns:
    """Watches the columns of a file that have no role, in case one of them holds the real labels."""

    def __init__(self, used: Collection[str]) -> None:
        self._used = used
        self._values: defaultdict[str, set[str]] = defaultdict(set)

    def add(self, fields: Fields) -> None:
        """Note the values in one row."""
        for name, value in fields.items():
            if name not in self._used and len(self._values[name]) <= _MOST_LABELS:
                self._values[name].add(normalise_label(value))

    def likely_labels(self, file_label: FileLabel | None) -> str | None:
        """Return the name of a column that seems to hold labels other than the file's, or None."""
        for name, values in self._values.items():
            if len(values) <= _MOST_LABELS and _holds_other_labels(name, values - {""}, file_label):
                return name
        return None


def _has_verdict_word(value: str) -> bool:
    """Return whether a value that is as short as a label, such as "non-rumor" or "fake-news", judges its row."""
    value_words = _words_of(value)
    is_verdict = (word in words.VERDICT_WORDS or word in OBVIOUS_MEANINGS for word in value_words)
    return len(value_words) <= _LONGEST_LABEL and any(is_verdict)


def _holds_other_labels(column: str, values: set[str], file_label: FileLabel | None) -> bool:
    file_meaning = OBVIOUS_MEANINGS[file_label.label] if file_label else None
    disagreeing = {value for value in values if not file_meaning or OBVIOUS_MEANINGS.get(value) != file_meaning}
    if not disagreeing:
        return False
    is_named_for_labels = bool(words.LABEL_COLUMN_WORDS.intersection(_words_of(column)))
    if (disagreeing - words.BOOLEANS) & OBVIOUS_MEANINGS.keys():
        return True
    if is_named_for_labels:
        return len(values) > 1 or bool(disagreeing & words.BOOLEANS)
    is_flag = len(values) > 1 and values <= words.FLAG_VALUES
    has_verdicts = len(values) > 1 and any(_has_verdict_word(value) for value in disagreeing)
    return (is_flag or has_verdicts) and not (file_label and file_label.is_paired)
