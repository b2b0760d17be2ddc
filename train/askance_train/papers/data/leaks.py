"""Close a benchmark's leaks: whatever lets a system score well without reading, such as repeated stories."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import radius_neighbors_graph

from askance_train.papers.data.examples import Example

SOURCE_MARKS_NOTE = (
    "Datelines, outlets' names, picture credits, links, tags such as [VIDEO], quote marks and repeated rows are taken "
    "out. All the reliable rows are still from Reuters."
)
HOUSE_STYLE_NOTE = f"{SOURCE_MARKS_NOTE} Capitals and punctuation are taken out too."

_NEAR_COPY_SIMILARITY = 0.4  # the cosine between two TF-IDF vectors
_ISOT_SOURCE_MARKS = (
    r"^.{0,80}?\(Reuters\)",  # a dateline
    r"(featured )?(image|photo)s?( via| by| credit|:).{0,120}$",  # a picture credit at the end
    r"(read more|via:).{0,200}$",  # a pointer to the original, at the end
    r"reuters|getty images|21st century wire( says)?|21wire\S*",  # outlets
    r"https?://\S+|pic\.twitter\.com\S+",  # links
    r"[\[(][^\])]{0,20}(video|image|tweet|screenshot|detail|audio|photo)s?[\])]",  # tags
)
_SOURCE_MARK = re.compile("|".join(_ISOT_SOURCE_MARKS), re.IGNORECASE)
_QUOTE_MARK = re.compile("[\"'“”‘’]")
_LETTERS_AND_DIGITS = re.compile(r"[^\W_]+")


def grouped_by_story(examples: Sequence[Example]) -> list[Example]:
    """Return the examples in groups, so that any two that a chain of near-copies joins are in the same one."""
    if not examples:
        return []
    vectoriser = TfidfVectorizer(stop_words="english", sublinear_tf=True)
    vectors = vectoriser.fit_transform([example.content for example in examples])
    near_copies = radius_neighbors_graph(vectors, radius=1 - _NEAR_COPY_SIMILARITY, metric="cosine")
    _count, stories = connected_components(near_copies)
    return [replace(example, group=f"story {story}") for example, story in zip(examples, stories, strict=True)]


def _cleaned(examples: Iterable[Example], clean: Callable[[str], str]) -> list[Example]:
    """Clean each title and text. Then drop what is empty, and keep one of any that have become the same."""
    cleaned = (replace(example, title=clean(example.title), text=clean(example.text)) for example in examples)
    distinct = {example.text or example.title: example for example in cleaned if example.content}
    return list(distinct.values())


def _remove_source_marks(text: str) -> str:
    text = _SOURCE_MARK.sub(" ", text)
    text = _QUOTE_MARK.sub(" ", text)  # most of ISOT's unreliable bodies lost theirs, so all the rest must too
    return " ".join(text.split())


def _remove_capitals_and_punctuation(text: str) -> str:
    return " ".join(_LETTERS_AND_DIGITS.findall(text.lower()))


def without_source_marks(examples: Iterable[Example]) -> list[Example]:
    """Return ISOT's examples without what names their source, as SOURCE_MARKS_NOTE lists it."""
    return _cleaned(examples, _remove_source_marks)


def without_house_style(examples: Iterable[Example]) -> list[Example]:
    """Like `without_source_marks`, and also in lower case, with no punctuation."""
    return _cleaned(without_source_marks(examples), _remove_capitals_and_punctuation)
