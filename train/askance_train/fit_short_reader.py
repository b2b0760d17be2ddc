"""Make a reader for short texts. With no capitals to go by, it needs to know names of two words. No label is used."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise

from askance.short.reader import ShortReader
from askance.text.lexicon import FIXED
from askance.text.reader import TOPIC, Reader
from askance_train.data.corpus import Article

_CAPITALISED_RUN = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+(?: [A-Z][a-z]+)+")
_WORD_OR_MARK = re.compile(r"\w+|[^\w ]")
_CHARACTERS = 8000
_MIN_PUBLISHERS = 4


def fit_name_pairs(articles: Sequence[Article]) -> set[str]:
    """Return the pairs of words that are capitalised in most of their uses in the middle of a sentence."""
    publishers: defaultdict[tuple[str, str], set[str]] = defaultdict(set)
    balance: Counter[tuple[str, str]] = Counter()
    for article in articles:
        for run in _CAPITALISED_RUN.findall(article.text[:_CHARACTERS]):
            for pair in pairwise(run.lower().split()):
                publishers[pair].add(article.publisher)
                balance[pair] += 1
    found = {pair for pair, used in publishers.items() if len(used) >= _MIN_PUBLISHERS and pair[0] != "the"}
    plain: Counter[tuple[str, str]] = Counter()
    for article in articles:
        plain.update(filter(found.__contains__, pairwise(_WORD_OR_MARK.findall(article.text[:_CHARACTERS]))))
    return {" ".join(pair) for pair in found if balance[pair] > 2 * plain[pair]}


def short_reader(reader: Reader, name_pairs: Iterable[str]) -> ShortReader:
    names = reader.lexicon.names
    kinds = {
        word: kind
        for word, kind in zip(reader.lexicon.words[len(FIXED) :], reader.kinds[len(FIXED) :], strict=True)
        if word[0].isalpha() and word.capitalize() not in names
    }
    return ShortReader(
        ["'s", *(word for word, kind in kinds.items() if kind != TOPIC)],
        [word for word, kind in kinds.items() if kind == TOPIC],
        [name for name in names if name.isupper() and name.lower() in kinds],
        [pair for pair in name_pairs if any(word in kinds for word in pair.split())],
    )
