"""Make a tokeniser for short texts from one for articles. No label is used.

It has no capitals to go by, so it also needs to know the names that are made of ordinary words, such as "white house".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import cast

from askance import shipped
from askance.language import tokens
from askance.model.article.tokeniser import TOPIC, ArticleTokeniser
from askance.model.short_tokeniser import ShortTextTokeniser
from askance.text.symbols import FIRST_WORD_ID
from askance_train.data.corpus import Article
from askance_train.fit.tokenisers.article import extend_shipped_tokeniser, fit_article_tokeniser

_CAPITALISED_IN_MID_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_WORD_OR_MARK = re.compile(r"\w+|[^\w ]")
_CHARACTERS_READ = 8000
_MIN_PUBLISHERS = 4

_Pair = tuple[str, str]


def _fit_name_pairs(articles: Sequence[Article]) -> set[str]:
    """Return the pairs of words that are capitalised in most of their uses in the middle of a sentence."""
    publishers: defaultdict[_Pair, set[str]] = defaultdict(set)
    capitalised_uses: Counter[_Pair] = Counter()
    for article in articles:
        for name in _CAPITALISED_IN_MID_SENTENCE.findall(article.text[:_CHARACTERS_READ]):
            for pair in pairwise(name.lower().split()):
                publishers[pair].add(article.publisher)
                capitalised_uses[pair] += 1
    widespread = {pair for pair, users in publishers.items() if len(users) >= _MIN_PUBLISHERS}
    candidates = {pair for pair in widespread if pair[0] != tokens.ARTICLE}

    lower_case_uses: Counter[_Pair] = Counter()
    for article in articles:
        pairs = pairwise(_WORD_OR_MARK.findall(article.text[:_CHARACTERS_READ]))
        lower_case_uses.update(filter(candidates.__contains__, pairs))
    return {" ".join(pair) for pair in candidates if capitalised_uses[pair] > 2 * lower_case_uses[pair]}


def _from_article_tokeniser(source: ArticleTokeniser, name_pairs: Iterable[str]) -> ShortTextTokeniser:
    names = source.lexicon.proper_names
    words = zip(source.terms[FIRST_WORD_ID:], source.word_kinds[FIRST_WORD_ID:], strict=True)
    kind_of = {word: kind for word, kind in words if word[0].isalpha() and word.capitalize() not in names}
    return ShortTextTokeniser(
        words=[tokens.POSSESSIVE, *(word for word, kind in kind_of.items() if kind != TOPIC)],
        topics=[word for word, kind in kind_of.items() if kind == TOPIC],
        acronyms=[name for name in names if name.isupper() and name.lower() in kind_of],
        name_pairs=[pair for pair in name_pairs if any(word in kind_of for word in pair.split())],
    )


def fit_short_tokeniser(articles: Sequence[Article]) -> ShortTextTokeniser:
    """Return a tokeniser that is learnt from the bodies of `articles` alone."""
    return _from_article_tokeniser(fit_article_tokeniser(articles), _fit_name_pairs(articles))


def extend_shipped_short_tokeniser(texts: Sequence[Article]) -> ShortTextTokeniser:
    """Return a tokeniser with the shipped ones' words and names, and the words that several of `texts` add."""
    name_pairs = cast("ShortTextTokeniser", shipped.headline_model().tokeniser).name_pairs
    return _from_article_tokeniser(extend_shipped_tokeniser(texts), name_pairs)
