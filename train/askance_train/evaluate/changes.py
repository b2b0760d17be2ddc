"""Changes to an article that should not change its verdict, such as other names or a cookie notice."""

import json
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import TypeVar

from askance.language import evaluation
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import Article
from askance_train.fit.margins import Margins, margins_for_calibration, margins_of
from askance_train.fit.training_set import TrainingSet

Change = Callable[[Article], Article]
"""Returns a changed copy, which is always the same for the same article."""
_Option = TypeVar("_Option")

_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")
_BEFORE_A_WORD = r"(?<![^\s(\[])"  # at the start of the text, or after a space or an opening bracket
_RESPACINGS = ((" ", "  "), (" ", "\u00a0"), ("\n", "\r\n"), ("\n\n", "\n"))
"""What is replaced, and with what."""
_CHARACTERS_IN_SEED = 200


def _name_replacements() -> dict[str, str]:
    """Return what takes each name's place, in both directions and in capitals too."""
    replacements = {}
    for first, second in evaluation.SWAPPED_NAMES.items():
        for name, other in ((first, second), (second, first)):
            replacements[name.upper()] = other.upper()
            replacements[name] = other  # last, since "CNN" is no shout
    return replacements


_REPLACEMENTS = _name_replacements()
_LONGEST_NAME_FIRST = sorted(_REPLACEMENTS, key=len, reverse=True)
_NAME = re.compile(rf"\b(?:{'|'.join(_LONGEST_NAME_FIRST)})\b")


def _choose(options: Sequence[_Option], article: Article) -> _Option:
    """Choose as if at random, but always the same option for the same article."""
    seed = zlib.crc32(article.text[:_CHARACTERS_IN_SEED].encode(errors="replace"))
    return options[seed % len(options)]


def swap_names(article: Article) -> Article:
    """Return the article with well-known people, parties, countries and outlets swapped for others."""

    def swapped(text: str) -> str:
        return _NAME.sub(lambda name: _REPLACEMENTS[name[0]], text)

    return replace(article, title=swapped(article.title), text=swapped(article.text))


def _add_line(article: Article, before: Sequence[str] = (), after: Sequence[str] = ()) -> Article:
    """Add one line, which is one of those that go `before` the body or one of those that go `after` it."""
    line = _choose([*before, *after], article)
    if line not in before:
        return replace(article, text=f"{article.text}\n\n{line}")
    runs_into_first_sentence = line.endswith(" ")
    separator = "" if runs_into_first_sentence else "\n\n"
    return replace(article, text=line + separator + article.text)


def straighten_quotes(text: str) -> str:
    """Return `text` with straight quote marks and apostrophes in place of curly ones."""
    return text.translate(_STRAIGHT_QUOTES)


def _curl_quotes(text: str) -> str:
    text = re.sub(f'{_BEFORE_A_WORD}"', "“", text)
    text = re.sub(f"{_BEFORE_A_WORD}'", "‘", text)
    return text.replace('"', "”").replace("'", "’")


def _change_typography(article: Article) -> Article:
    """Curl the quote marks if they are straight, or else straighten them, and alter the spacing."""
    change_quotes = _curl_quotes if '"' in article.text else straighten_quotes
    old_spacing, new_spacing = _choose(_RESPACINGS, article)
    text = change_quotes(article.text).replace(old_spacing, new_spacing)
    return replace(article, title=change_quotes(article.title), text=text)


def _keep_first_words(article: Article, count: int) -> Article:
    words_then_rest = article.text.split(maxsplit=count)
    if len(words_then_rest) <= count:
        return article
    return replace(article, text=article.text.removesuffix(words_then_rest[-1]))


def margins_after(changes: Mapping[str, Change], model: Model[Tokenised], data: TrainingSet) -> dict[str, Margins]:
    """Return the margins that a calibration needs, and those of the articles after each change, under its name."""
    margins = margins_for_calibration(model, data)
    for name, change in changes.items():
        changed = replace(data, articles=[change(article) for article in data.articles])
        margins[name] = margins_of(model, changed.terms(model.tokeniser))
    return margins


CUT_TO_WORDS: dict[str, Change] = {
    f"{count} words": partial(_keep_first_words, count=count) for count in (60, 100, 150, 300)
}
"""The changes that shorten the body, by the name that the model card gives each."""

_NEVER_TRAINED_ON = json.loads(files("askance_train.data").joinpath("probes/unseen_additions.json").read_bytes())

HARMLESS: dict[str, Change] = {
    "people, parties, countries and outlets are swapped": swap_names,
    "a dateline is added": partial(_add_line, before=evaluation.DATELINES),
    "a usual newsletter line is added": partial(_add_line, after=evaluation.NEWSLETTER_LINES),
    "a cookie notice is added": partial(_add_line, before=evaluation.COOKIE_NOTICES),
    "quote marks and spacing change": _change_typography,
    "furniture is added in wordings that the cleaner never saw": partial(
        _add_line, before=_NEVER_TRAINED_ON["before"], after=_NEVER_TRAINED_ON["after"]
    ),
}
"""The changes that leave the writing as it was. In the model card, each name follows "Flips when"."""
