"""Learn which words are in common use, and which written forms are names."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from askance.language import tokens
from askance.limits import MAX_CHARACTERS
from askance.text.lexicon import FIXED, Lexicon
from askance_train.data.corpus import Article

MIN_PUBLISHERS = 6
# Shares of a word's uses in the middle of a sentence.
_LOWER_CASE_SHARE = 0.1  # under this, the word is a name however it is written
_NAME_SHARE = 0.4  # over this, its capitalised form is a name
_ACRONYM_SHARE = 0.02  # over this, a short word in capitals is a name: "US", "WHO"


def fit_lexicon(articles: Sequence[Article], min_publishers: int = MIN_PUBLISHERS) -> Lexicon:
    mid_sentence: Counter[str] = Counter()
    by_publisher: defaultdict[str, set[str]] = defaultdict(set)
    for article in articles:
        written = tokens.split(article.text[:MAX_CHARACTERS].replace("’", "'"))
        mid_sentence.update(token for before, token in pairwise(written) if before.islower() and before.isalpha())
        by_publisher[article.publisher].update(written)

    publishers = Counter(token for used in by_publisher.values() for token in used)
    words, names = [*FIXED, "i", "i'm", "i've", "i'll", "i'd"], []
    for word in sorted(publishers.keys() - set(words)):
        if publishers[word] < min_publishers or tokens.symbol(word) != word:
            continue
        capitalised, capitals = word.capitalize(), word.upper()
        uses = sum(mid_sentence[form] for form in {word, capitalised, capitals})
        if mid_sentence[word] < _LOWER_CASE_SHARE * uses:
            continue
        words.append(word)
        if mid_sentence[capitalised] > _NAME_SHARE * uses:
            names += [capitalised, capitals]
        elif 1 < len(word) <= 4 and mid_sentence[capitals] > _ACRONYM_SHARE * uses:
            names.append(capitals)
    return Lexicon(words, names)
