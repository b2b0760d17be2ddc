"""Count stems in the corpus's sentences, and give the commonest a vector. No label is used."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from askance.language.english.sentences import sentence_spans
from askance.language.english.stems import content_words, stem_words
from askance.model.stem_table import StemTable
from askance_train.data.corpus import Article
from askance_train.fit.word_vectors import word_vectors

_STEMS, _SIZE = 28_000, 96


def fit_stems(articles: Sequence[Article]) -> StemTable:
    uses: Counter[str] = Counter()
    sentences = 0
    for article in articles:
        text = article.text[:5000]
        for start, end in sentence_spans(text):
            uses.update(set(content_words(text[start:end])))
            sentences += 1
    counts: Counter[str] = Counter()
    spelling: dict[str, str] = {}
    words = [word for word, _ in uses.most_common()]
    for word, stem in zip(words, stem_words(words), strict=True):
        counts[stem] += uses[word]
        spelling.setdefault(stem, word)
    kept = [stem for stem, _ in counts.most_common(_STEMS)]
    rarity = np.log(sentences / (10 + np.array([*(counts[stem] for stem in kept), 0])))
    vectors = np.pad(word_vectors([spelling[stem] for stem in kept], _SIZE), ((0, 1), (0, 0)))
    return StemTable({stem: row for row, stem in enumerate(kept)}, rarity, (127 * vectors).round().astype(np.int8))
