"""Learn which words are in common use, and which written forms are names."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from askance.language import tokens
from askance.limits import MAX_CHARACTERS
from askance.model.article.lexicon import Lexicon
from askance.text.characters import repair_characters
from askance.text.symbols import SYMBOLS
from askance.text.tokens import Tokens
from askance.text.unwrap import unwrap
from askance_train.data.corpus import Article

MIN_PUBLISHERS = 6
# Shares of a word's uses in the middle of a sentence:
_LOWER_CASE_SHARE = 0.1  # under this in lower case, the word is a name however it is written
_NAME_SHARE = 0.4  # over this with a capital, its capitalised form is a name: "Bush"
_ACRONYM_SHARE = 0.02  # over this in capitals, a short word in capitals is a name: "US", "WHO"
_ACRONYM_LENGTHS = range(2, 5)


def _count_tokens(articles: Sequence[Article]) -> tuple[Counter[str], Counter[str]]:
    """Return how many publishers use each token, and how often it follows a lower-case word."""
    mid_sentence_uses: Counter[str] = Counter()
    tokens_by_publisher: defaultdict[str, set[str]] = defaultdict(set)
    for article in articles:
        text = unwrap(repair_characters(article.text[:MAX_CHARACTERS])).replace("’", "'")
        written = Tokens(text, tokens.article_splitter()).written
        mid_sentence_uses.update(token for before, token in pairwise(written) if before.islower() and before.isalpha())
        tokens_by_publisher[article.publisher].update(written)
    return Counter(token for used in tokens_by_publisher.values() for token in used), mid_sentence_uses


def fit_lexicon(articles: Sequence[Article], min_publishers: int = MIN_PUBLISHERS) -> Lexicon:
    """Return a lexicon of the words that at least `min_publishers` publishers write in lower case."""
    publishers, uses = _count_tokens(articles)
    terms, proper_names = [*SYMBOLS, *tokens.ALWAYS_CAPITALISED], []
    for word in sorted(publishers.keys() - set(terms)):
        if publishers[word] < min_publishers or tokens.read_token(word) != word:
            continue
        capitalised, in_capitals = word.capitalize(), word.upper()
        all_uses = sum(uses[form] for form in {word, capitalised, in_capitals})
        if uses[word] < _LOWER_CASE_SHARE * all_uses:
            continue
        terms.append(word)
        if uses[capitalised] > _NAME_SHARE * all_uses:
            proper_names += [capitalised, in_capitals]
        elif len(word) in _ACRONYM_LENGTHS and uses[in_capitals] > _ACRONYM_SHARE * all_uses:
            proper_names.append(in_capitals)
    return Lexicon(terms, proper_names)
