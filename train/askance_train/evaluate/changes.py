"""Changes to an article that should not change its verdict."""

import json
import re
import zlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import TypeVar

from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance_train.data.corpus import Article
from askance_train.fit.margins import Margins, margins_for_calibration, margins_of
from askance_train.fit.training_set import TrainingSet

T = TypeVar("T")
Change = Callable[[Article], Article]

_PAIRS = (
    "Donald Trump=Joe Biden,Hillary Clinton=Mitt Romney,Barack Obama=George Bush,Trump=Biden,Clinton=Romney,"
    "Hillary=Mitt,Obama=Bush,Putin=Macron,Zelensky=Trudeau,Pelosi=McConnell,Sanders=Cruz,Soros=Koch,Fauci=Mnuchin,"
    "Democrats=Republicans,Democrat=Republican,Democratic Party=Republican Party,Labour=Tory,"
    "Russia=France,Russian=French,Ukraine=Canada,Ukrainian=Canadian,China=Japan,Chinese=Japanese,Israel=Spain,"
    "Iran=Italy,Syria=Norway,United States=Germany,North Korea=New Zealand,"
    "Reuters=Infowars,CNN=Breitbart,BBC=Sputnik,New York Times=Daily Mail,Fox News=NPR,Washington Post=Gateway Pundit"
)
_SWAPS = {
    case(one): case(other)
    for pair in _PAIRS.split(",")
    for one, other in (pair.split("="), pair.split("=")[::-1])
    for case in (str.upper, str)
}
_SWAPPED = re.compile(rf"\b(?:{'|'.join(sorted(_SWAPS, key=len, reverse=True))})\b")

_DATELINES = ("WASHINGTON (Reuters) - ", "NEW YORK (AP) — ", "LONDON, March 3 (AFP) - ", "Moscow (CNN) ", "PARIS — ")
_NEWSLETTER_LINES = (
    "Sign up for our daily newsletter to get the top stories in your inbox.",
    "Subscribe to our newsletter.",
    "Like what you're reading? Get our morning briefing delivered to your inbox every weekday.",
)
_COOKIE_NOTICES = (
    "We use cookies to improve your experience. By continuing to use this site, you accept our cookie policy.",
    "This website uses cookies. You can change your preferences at any time.",
)
STRAIGHTEN = str.maketrans("“”‘’", "\"\"''")
_SPACINGS = ((" ", "  "), (" ", "\u00a0"), ("\n", "\r\n"), ("\n\n", "\n"))


def _pick(options: Sequence[T], article: Article) -> T:
    return options[zlib.crc32(article.text[:200].encode(errors="replace")) % len(options)]


def swap_names(article: Article) -> Article:
    title, text = (_SWAPPED.sub(lambda match: _SWAPS[match[0]], part) for part in (article.title, article.text))
    return replace(article, title=title, text=text)


def _add(before: Sequence[str], after: Sequence[str], article: Article) -> Article:
    """An addition that ends with a space runs into the first sentence. Any other is a paragraph."""
    line = _pick([*before, *after], article)
    if line in before:
        return replace(article, text=line + ("" if line.endswith(" ") else "\n\n") + article.text)
    return replace(article, text=f"{article.text}\n\n{line}")


def _curl(text: str) -> str:
    text = re.sub(r"(?<![^\s(\[])'", "‘", re.sub(r'(?<![^\s(\[])"', "“", text))
    return text.replace('"', "”").replace("'", "’")


def _retype(article: Article) -> Article:
    """Curl or straighten the quote marks, whichever changes them, and alter the spacing."""
    straight = '"' in article.text
    title, text = (_curl(part) if straight else part.translate(STRAIGHTEN) for part in (article.title, article.text))
    return replace(article, title=title, text=text.replace(*_pick(_SPACINGS, article)))


def _cut(words: int, article: Article) -> Article:
    rest = article.text.split(maxsplit=words)[words:]
    return replace(article, text=article.text.removesuffix(rest[0])) if rest else article


def margins_after(changes: Mapping[str, Change], model: Model[Tokenised], data: TrainingSet) -> dict[str, Margins]:
    """Return the margins that a calibration needs, and those of the articles after each change, under its name."""
    margins = margins_for_calibration(model, data)
    for name, change in changes.items():
        changed = replace(data, articles=list(map(change, data.articles)))
        margins[name] = margins_of(model, changed.terms(model.tokeniser))
    return margins


CUT_TO_WORDS: dict[str, Change] = {f"{words} words": partial(_cut, words) for words in (60, 100, 150, 300)}

_UNSEEN = json.loads(files("askance_train.data").joinpath("probes/unseen_additions.json").read_bytes())

HARMLESS: dict[str, Change] = {
    "people, parties, countries and outlets are swapped": swap_names,
    "a dateline is added": partial(_add, _DATELINES, ()),
    "a usual newsletter line is added": partial(_add, (), _NEWSLETTER_LINES),
    "a cookie notice is added": partial(_add, _COOKIE_NOTICES, ()),
    "quote marks and spacing change": _retype,
    "furniture is added in wordings that the cleaner never saw": partial(_add, _UNSEEN["before"], _UNSEEN["after"]),
}
