"""Learn how to read: the lexicon, the page furniture, and which words name a topic. No label is used."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from askance.arrays import Ints
from askance.text.lexicon import FIXED, Lexicon
from askance.text.passage import Passage, tokenise
from askance.text.reader import COMMON, ORDINARY, TOPIC, Reader, Reading
from askance_train.data.corpus import Article
from askance_train.fit_furniture import fit_furniture
from askance_train.fit_lexicon import fit_lexicon

_COMMON_SHARE = 0.13
_TOPIC_CLUMPING = 0.75
_NEW_WORD_ARTICLES = 5


def _word_kinds(passages: Sequence[Passage], size: int) -> Ints:
    """A topic word clumps: an article that says "vaccine" once says it again, unlike one that says "shocking"."""
    uses = np.bincount(np.concatenate([passage.words for passage in passages]), minlength=size)
    articles = np.bincount(np.concatenate([np.unique(passage.words) for passage in passages]), minlength=size)
    lengths = np.quantile([len(passage.words) for passage in passages], np.linspace(0.025, 0.975, 20))
    if_scattered = len(passages) * -np.expm1(-np.outer(uses / uses.sum(), lengths)).mean(axis=1)
    clumping = np.log((if_scattered + 3) / (articles + 3))
    kinds = np.select([articles > _COMMON_SHARE * len(passages), clumping > _TOPIC_CLUMPING], [COMMON, TOPIC], ORDINARY)
    kinds[: len(FIXED)] = ORDINARY
    return kinds


def fit_reader(articles: Sequence[Article]) -> tuple[Reader, list[Reading]]:
    """Return the reader, and its reading of each article."""
    lexicon = fit_lexicon(articles)
    passages = [tokenise(article.title, article.text, lexicon) for article in articles]
    furniture = fit_furniture(passages, [article.publisher for article in articles], lexicon)
    reader = Reader(lexicon, furniture, _word_kinds(passages, len(lexicon.words)))
    return reader, [reader.reduce(passage) for passage in passages]


def extend_reader(reader: Reader, articles: Sequence[Article]) -> Reader:
    """Add the words that several of these articles use and the reader lacks, such as a trade's own."""
    apart = [Article("", f"{article.title}\n{article.text}", "", str(at)) for at, article in enumerate(articles)]
    found, known = fit_lexicon(apart, _NEW_WORD_ARTICLES), reader.lexicon
    new = [word for word in found.words if word not in known.ids]
    names = known.names | {name for name in found.names if name.lower() not in known.ids}
    return replace(
        reader,
        lexicon=Lexicon([*known.words, *new], names),
        furniture_weights=np.pad(reader.furniture_weights, (0, len(new))),
        kinds=np.pad(reader.kinds, (0, len(new)), constant_values=ORDINARY),
    )
