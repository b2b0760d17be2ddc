"""Split an article into tokens, and tag each with its term, its case and its sentence."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from askance.arrays import Bools, Ints
from askance.language import sentences, tokens
from askance.model.article.lexicon import ALL_CAPITALS, CAPITALISED, PROPER, Lexicon
from askance.model.article.trimming import Body, trim_body, trim_title
from askance.text import symbols
from askance.text.symbols import FIRST_WORD_ID, ID, SYMBOLS
from askance.text.tokens import Tokens

HEADLINE_SENTENCE = 0
_MOST_CAPITALISED = 0.8  # of the known words: past this, a capital is the text's style and shows no name
_NO_SPAN = np.zeros((1, 2), dtype=np.intp)


def _symbol_table(wanted: Collection[str]) -> Bools:
    """Return whether each symbol is one of `wanted`. One more entry, False, stands for every word."""
    return np.array([*(symbol in wanted for symbol in SYMBOLS), False])


_ENDS_SENTENCE = _symbol_table(sentences.SENTENCE_ENDS)
_COMES_BEFORE_A_CAPITAL = _symbol_table(sentences.BEFORE_A_CAPITAL)


@dataclass(frozen=True)
class TaggedTokens:
    """An article's tokens in reading order: the headline's, a break, the body's, and a last break.

    Stray symbols are left out. Each array has one entry for each of the other tokens.
    """

    body: Body
    title_tokens: Tokens
    body_tokens: Tokens
    written: list[str]
    """Every token as it is written, stray symbols included."""
    written_index: Ints
    """Where the token is in `written`."""
    term_ids: Ints
    """The token's term, with names replaced."""
    literal_ids: Ints
    """The same, with "Privacy Policy" still read as two ordinary words."""
    in_capitals: Bools
    sentence_numbers: Ints
    """The headline, with its break, is HEADLINE_SENTENCE, and the body's sentences count on from there."""

    @cached_property
    def spans(self) -> Ints:
        """A row for each token, with its start and its end in the headline or in the body."""
        every_span = np.concatenate((self.title_tokens.spans(), _NO_SPAN, self.body_tokens.spans(), _NO_SPAN))
        return np.asarray(every_span[self.written_index])

    def count_words(self, chosen: Bools) -> int:
        """Return how many words, as spaces divide them, are in the body's `chosen` tokens."""
        # The headline's tokens are never chosen, so wherever the mask changes, a run starts or stops by turns.
        changes = np.flatnonzero(chosen[1:] != chosen[:-1]) + 1
        before_body = len(self.title_tokens.written) + 1
        bounds = [*(self.written_index[changes] - before_body).tolist(), len(self.body_tokens.written)]
        runs = map(self.body_tokens.text, bounds[::2], bounds[1::2])
        return len(" ".join(runs).split())


def _capitalises_every_word(term_ids: Ints, cases: Ints) -> bool:
    known_words = np.count_nonzero(term_ids >= FIRST_WORD_ID)
    return bool(np.count_nonzero(cases == CAPITALISED) > _MOST_CAPITALISED * known_words)


def tag_tokens(title: str, text: str, lexicon: Lexicon, rules: int) -> TaggedTokens:
    """Return the tokens of every sentence that is within the limits, page furniture included."""
    splitter = tokens.article_splitter(any_open_quotation=rules == 1)
    body = trim_body(title, text, lexicon, rules)
    title_tokens, body_tokens = Tokens(trim_title(title, lexicon, rules), splitter), Tokens(body.text, splitter)
    written = [*title_tokens.written, "\n", *body_tokens.written, "\n"]

    # Names are found by their capitals, so a text that has none, or one on every word, gets the likely ones.
    literal_ids, cases = lexicon.look_up(written)
    if rules > 1 and (body.text.islower() or _capitalises_every_word(literal_ids, cases)):
        literal_ids, cases = lexicon.look_up(list(map(lexicon.with_likely_capital, written)))
    written_index = np.flatnonzero(literal_ids != ID[symbols.NOISE])
    literal_ids, cases = literal_ids[written_index], cases[written_index]

    # These two are about each token but the first, and the token before it.
    in_body = written_index[1:] > len(title_tokens.written)
    previous_symbol = np.minimum(literal_ids[:-1], FIRST_WORD_ID)

    # A capital in mid-sentence makes a name, but not in the headline, which is often in Title Case.
    is_name = cases == PROPER
    is_name[1:] |= (cases[1:] == CAPITALISED) & in_body & ~_COMES_BEFORE_A_CAPITAL[previous_symbol]

    opens_sentence = np.zeros(len(literal_ids), dtype=bool)
    opens_sentence[1:] = _ENDS_SENTENCE[previous_symbol] & in_body
    return TaggedTokens(
        body=body,
        title_tokens=title_tokens,
        body_tokens=body_tokens,
        written=written,
        written_index=written_index,
        term_ids=np.where(is_name, ID[symbols.NAME], literal_ids),
        literal_ids=literal_ids,
        in_capitals=cases == ALL_CAPITALS,
        sentence_numbers=np.cumsum(opens_sentence),
    )
