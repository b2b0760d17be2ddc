"""Build the stem table: count stems in the corpus's sentences, and give the commonest a vector. No label is used."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from askance.language import sentences, stems
from askance.model.stem_table import VECTOR_SCALE, StemTable
from askance_train.data.corpus import Article
from askance_train.fit.claims import TEST_YEAR
from askance_train.fit.word_vectors import word_vectors

_MAX_STEMS = 28_000
_VECTOR_SIZE = 96
_CHARACTERS_PER_ARTICLE = 5000
_COUNT_SMOOTHING = 10  # added to each count, which caps the IDF of rare and unlisted stems


def build_stem_table(articles: Sequence[Article], out_folder: Path) -> None:
    """Fit a stem table on those `articles` that are not of the test year, and save it in `out_folder`."""
    fit_stem_table([article for article in articles if article.year != TEST_YEAR]).save(out_folder)


def fit_stem_table(articles: Sequence[Article]) -> StemTable:
    """Return the commonest stems of `articles`, each with its IDF and the vector of its commonest word."""
    word_counts, sentence_count = _count_sentences_by_word(articles)
    words = [word for word, _ in word_counts.most_common()]
    stem_counts: Counter[str] = Counter()
    commonest_word: dict[str, str] = {}
    for word, stem in zip(words, stems.stem_words(words), strict=True):
        stem_counts[stem] += word_counts[word]
        commonest_word.setdefault(stem, word)
    listed = [stem for stem, _ in stem_counts.most_common(_MAX_STEMS)]

    # The last row is for unlisted stems, which have a count of zero and no vector.
    counts = np.array([*(stem_counts[stem] for stem in listed), 0])
    idf = np.log(sentence_count / (counts + _COUNT_SMOOTHING)).clip(min=0)
    listed_vectors = word_vectors([commonest_word[stem] for stem in listed], _VECTOR_SIZE)
    vectors = np.vstack([listed_vectors, np.zeros(_VECTOR_SIZE)])
    rows = {stem: row for row, stem in enumerate(listed)}
    return StemTable(rows, idf, (VECTOR_SCALE * vectors).round().astype(np.int8))


def _count_sentences_by_word(articles: Sequence[Article]) -> tuple[Counter[str], int]:
    """Return how many sentences hold each content word, and how many sentences there are."""
    word_counts: Counter[str] = Counter()
    sentence_count = 0
    for article in articles:
        text = article.text[:_CHARACTERS_PER_ARTICLE]
        for start, end in sentences.sentence_spans(text):
            # Unlike a set, this keeps the words in order, so that ties in the counts fall alike in every run.
            distinct_words = dict.fromkeys(stems.content_words(text[start:end]))
            word_counts.update(distinct_words.keys())
            sentence_count += 1
    return word_counts, sentence_count
