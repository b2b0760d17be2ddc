"""Take out what lets a system score well without reading: repeated stories, and marks of the source."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from scipy.sparse.csgraph import connected_components
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import radius_neighbors_graph

from askance_train.papers.lab import Row

WITHOUT_SOURCE_MARKS = (
    "Datelines, outlets' names, picture credits, links, tags such as [VIDEO], quote marks and repeated rows are taken "
    "out. All the reliable rows are still from Reuters."
)
WITHOUT_HOUSE_STYLE = f"{WITHOUT_SOURCE_MARKS} Capitals and punctuation are taken out too."
_QUOTE_MARKS = re.compile("[\"'“”‘’]")
_SAME_STORY = 0.4  # cosine similarity
_SOURCE_MARKS = re.compile(
    r"^.{0,80}?\(Reuters\)|(featured )?(image|photo)s?( via| by| credit|:).{0,120}$|(read more|via:).{0,200}$"
    r"|reuters|getty images|21st century wire( says)?|21wire\S*|https?://\S+|pic\.twitter\.com\S+"
    r"|[\[(][^\])]{0,20}(video|image|tweet|screenshot|detail|audio|photo)s?[\])]",
    re.IGNORECASE,
)


def by_story(rows: Sequence[Row]) -> list[Row]:
    """Group the rows that are joined by a chain of near-copies."""
    if not rows:
        return []
    vectors = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit_transform([row.content for row in rows])
    _, stories = connected_components(radius_neighbors_graph(vectors, 1 - _SAME_STORY, metric="cosine"))
    return [replace(row, group=f"story {story}") for row, story in zip(rows, stories, strict=True)]


def _distinct(rows: Iterable[Row]) -> list[Row]:
    return list({row.text or row.title: row for row in rows if row.content}.values())


def without_source_marks(rows: Iterable[Row]) -> list[Row]:
    def unmarked(text: str) -> str:
        # Most of ISOT's unreliable bodies lost their quote marks, so all the rest must lose them too.
        return " ".join(_QUOTE_MARKS.sub(" ", _SOURCE_MARKS.sub(" ", text)).split())

    return _distinct(replace(row, title=unmarked(row.title), text=unmarked(row.text)) for row in rows)


def without_house_style(rows: Iterable[Row]) -> list[Row]:
    def bare(text: str) -> str:
        return " ".join(re.findall(r"[^\W_]+", text.lower()))

    return _distinct(replace(row, title=bare(row.title), text=bare(row.text)) for row in without_source_marks(rows))
