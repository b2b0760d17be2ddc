"""Cut an article into the sentences in which claims are looked for."""

import re
from collections.abc import Iterator
from itertools import islice

from askance import language
from askance.limits import MAX_CHARACTERS, MAX_TITLE_CHARACTERS
from askance.model.stem_table import StemTable
from askance.reply import Field, Span
from askance.text.characters import FILLER
from askance.text.unwrap import rejoin_hyphenated

MAX_SENTENCES = 200
_MAX_WORDS = 70
_WORD = r"\S{1,40}+"
_PIECE = re.compile(rf"{_WORD}(?:\s*+{_WORD}){{0,{_MAX_WORDS - 1}}}")


def _pieces(field: Field, source: str, start: int, end: int) -> Iterator[Span]:
    """Yield a sentence whole, or in pieces if it is very long, as in a text that has lost its full stops."""
    for piece in _PIECE.finditer(source, start, end):
        yield Span(field=field, start=piece.start(), end=piece.end(), text=piece[0])


def _all_sentences(title: str, text: str) -> Iterator[Span]:
    yield from _pieces("title", title, 0, MAX_TITLE_CHARACTERS)
    for start, end in language.sentences.sentence_spans(text[:MAX_CHARACTERS]):
        yield from _pieces("text", text, start, end)


def split_sentences(title: str, text: str) -> list[Span]:
    """Return the headline, if there is one, and then the body's sentences, up to `MAX_SENTENCES` in all."""
    return list(islice(_all_sentences(title, text), MAX_SENTENCES))


def on_one_line(sentence: str, table: StemTable) -> str:
    """Return `sentence` as it was before any wrapping: with single spaces, and with words such as "ordi-nary" whole."""

    def is_word(word: str) -> bool:
        return language.stems.stem_words([word])[0] in table.rows

    if "\n" in sentence:
        sentence = sentence.replace("\r\n", "\n")
        sentence = rejoin_hyphenated(sentence, sentence, is_word).replace(FILLER, "")
    return " ".join(sentence.split())
