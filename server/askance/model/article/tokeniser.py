"""The tokeniser for articles. It leaves a model the writing, without who wrote it, where, or what about."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from askance.arrays import Arrays, Bools, Floats, Ints, require_size
from askance.model.article import furniture
from askance.model.article.abstention import reason_to_abstain
from askance.model.article.lexicon import Lexicon
from askance.model.article.tagging import HEADLINE_SENTENCE, TaggedTokens, tag_tokens
from askance.model.tokeniser import RULES, TextKind, Tokenised
from askance.reply import Field
from askance.text import symbols
from askance.text.symbols import FIRST_WORD_ID, ID, SYMBOLS

# The kinds of word. A large share of all articles have a COMMON one. A TOPIC one tells what a text is about.
ORDINARY, COMMON, TOPIC = range(3)


@dataclass(frozen=True)
class TokenisedArticle(Tokenised):
    """An article's terms, with the tokens that they came from."""

    tagged: TaggedTokens
    token_indexes: Ints
    """For each term, the token of `tagged` that it stands for."""
    is_furniture: Bools
    """For each token of `tagged`, whether its sentence was left out."""
    prose: Ints
    """The tokens of `tagged` that are in the body and were read."""

    def locate(self, first: int, last: int) -> tuple[Field, int, int]:
        """Return the field, the start and the end of the text behind the terms at indexes `first` to `last`."""
        spans = self.tagged.spans
        start, end = spans[self.token_indexes[first], 0], spans[self.token_indexes[last], 1]
        return "title" if first < self.title_length else "text", int(start), int(end)

    def count_words_read(self) -> int:
        """Return how many of the body's words are within the limits, and in no dateline or furniture."""
        return max(self.tagged.body.word_count - self.tagged.count_words(self.is_furniture), 0)


class ArticleTokeniser:
    """Drops page furniture, and masks names, figures, quotations, rare words and topic words.

    `furniture_weights` are those of `furniture.is_furniture`, and `word_kinds` has the kind of each of the lexicon's
    terms.
    """

    kind: TextKind = "article"

    def __init__(self, lexicon: Lexicon, furniture_weights: Floats, word_kinds: Ints, rules: int = RULES) -> None:
        self.lexicon = lexicon
        self.furniture_weights = furniture_weights
        self.word_kinds = word_kinds
        self.rules = rules
        self.terms = lexicon.terms
        self.is_common: Bools = word_kinds == COMMON
        self._with_topics_masked = np.where(word_kinds == TOPIC, ID[symbols.TOPIC], np.arange(len(word_kinds)))

    def tokenise(self, title: str, text: str) -> TokenisedArticle:
        """Return the terms of the headline, and of the body's first MAX_WORDS words."""
        tagged = tag_tokens(title, text, self.lexicon, self.rules)
        is_furniture = furniture.is_furniture(tagged, self.furniture_weights, self.rules)
        in_headline = tagged.sentence_numbers == HEADLINE_SENTENCE
        is_prose = ~(is_furniture | in_headline) & (tagged.term_ids != ID[symbols.BREAK])
        kept = np.flatnonzero(in_headline | is_prose)
        kept_ids = tagged.term_ids[kept]

        # A word in capitals gives two terms: <capitals>, then the word. "Joe Biden" gives one name, as "Biden" does.
        is_name = kept_ids == ID[symbols.NAME]
        terms_per_token = 1 + tagged.in_capitals[kept]
        terms_per_token[1:] -= is_name[1:] & is_name[:-1]
        term_ids = np.repeat(self._with_topics_masked[kept_ids], terms_per_token)
        first_of_two = np.cumsum(terms_per_token)[terms_per_token == 2] - 2
        term_ids[first_of_two] = ID[symbols.CAPITALS]

        title_length = int(np.argmax(term_ids == ID[symbols.BREAK])) + 1
        return TokenisedArticle(
            ids=term_ids,
            title_length=title_length,
            abstention=reason_to_abstain(
                text, tagged, term_ids, len(term_ids) - title_length, self.is_common, self.rules
            ),
            tagged=tagged,
            token_indexes=np.repeat(kept, terms_per_token),
            is_furniture=is_furniture,
            prose=np.flatnonzero(is_prose),
        )

    def stored(self) -> tuple[dict[str, Any], Arrays]:
        """Return the fields and the arrays that `from_stored` takes."""
        fields = {"words": " ".join(self.terms[FIRST_WORD_ID:]), "names": " ".join(sorted(self.lexicon.proper_names))}
        return fields, {
            "furniture": self.furniture_weights.astype(np.float32),
            "kinds": self.word_kinds.astype(np.int8),
        }

    @classmethod
    def from_stored(cls, fields: dict[str, Any], arrays: Arrays) -> Self:
        """Make the tokeniser again. Raise ValueError or KeyError if the parts do not fit together."""
        terms = [*SYMBOLS, *fields["words"].split()]
        require_size(arrays, len(terms), "kinds")
        require_size(arrays, furniture.LENGTH_FEATURES + len(terms), "furniture")
        return cls(Lexicon(terms, fields["names"].split()), arrays["furniture"], arrays["kinds"], fields["rules"])
