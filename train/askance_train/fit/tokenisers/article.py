"""Learn an article tokeniser: its lexicon, the page furniture, and which words name a topic. No label is used."""

from collections.abc import Sequence
from typing import cast

import numpy as np

from askance import shipped
from askance.arrays import Ints
from askance.model.article.lexicon import Lexicon
from askance.model.article.tagging import TaggedTokens, tag_tokens
from askance.model.article.tokeniser import COMMON, ORDINARY, TOPIC, ArticleTokeniser
from askance.model.tokeniser import RULES
from askance.text.symbols import FIRST_WORD_ID
from askance_train.data.corpus import Article
from askance_train.fit.tokenisers.furniture import fit_furniture
from askance_train.fit.tokenisers.lexicon import fit_lexicon

_COMMON_SHARE = 0.13  # of the articles
_TOPIC_CLUMPING = 0.75
_NEW_WORD_ARTICLES = 5


def _word_kinds(articles: Sequence[TaggedTokens], term_count: int) -> Ints:
    """A topic word clumps: an article that says "vaccine" once says it again, unlike one that says "shocking"."""
    uses = np.bincount(np.concatenate([tagged.term_ids for tagged in articles]), minlength=term_count)
    articles_with = np.bincount(np.concatenate([np.unique(one.term_ids) for one in articles]), minlength=term_count)

    # How many articles would have the word if its uses fell at random, as in a Poisson process.
    typical_lengths = np.quantile([len(tagged.term_ids) for tagged in articles], np.linspace(0.025, 0.975, 20))
    expected_uses = np.outer(uses / uses.sum(), typical_lengths)
    articles_if_scattered = len(articles) * -np.expm1(-expected_uses).mean(axis=1)
    clumping = np.log((articles_if_scattered + 3) / (articles_with + 3))

    is_common = articles_with > _COMMON_SHARE * len(articles)
    kinds = np.select([is_common, clumping > _TOPIC_CLUMPING], [COMMON, TOPIC], ORDINARY)
    kinds[:FIRST_WORD_ID] = ORDINARY
    return kinds


def fit_article_tokeniser(articles: Sequence[Article]) -> ArticleTokeniser:
    """Return a tokeniser that is learnt from `articles` alone. It needs thousands, from many publishers."""
    lexicon = fit_lexicon(articles)
    tagged = [tag_tokens(article.title, article.text, lexicon, RULES) for article in articles]
    furniture_weights = fit_furniture(tagged, [article.publisher for article in articles], lexicon)
    return ArticleTokeniser(lexicon, furniture_weights, _word_kinds(tagged, len(lexicon.terms)))


def extend_shipped_tokeniser(articles: Sequence[Article]) -> ArticleTokeniser:
    """Return the shipped tokeniser, with the words that several of `articles` use and it lacks, such as a trade's."""
    base = cast("ArticleTokeniser", shipped.article_model().tokeniser)
    # Each article counts as a publisher of its own.
    apart = [Article("", f"{one.title}\n{one.text}", "", publisher=str(index)) for index, one in enumerate(articles)]
    found, known = fit_lexicon(apart, _NEW_WORD_ARTICLES), base.lexicon
    new_words = [word for word in found.terms if word not in known.ids]
    new_names = {name for name in found.proper_names if name.lower() not in known.ids}
    return ArticleTokeniser(
        Lexicon([*known.terms, *new_words], known.proper_names | new_names),
        furniture_weights=np.pad(base.furniture_weights, (0, len(new_words))),
        word_kinds=np.pad(base.word_kinds, (0, len(new_words)), constant_values=ORDINARY),
    )
