"""How English news credits its place and its outlet: "PARIS (Reuters) -" before a story, "| BBC News" after a title.

These say who wrote a text and not how, so a model does not read them. "BREAKING: SHOCKING TRUTH:" has the same shape,
and is the writer's own. What tells them apart is that a credit holds only names and the stock words listed here.
"""

import re
from collections.abc import Callable

IsName = Callable[[str], bool]
"""Says whether a word, as it is written, is a name, a date or a figure."""

_CAPITALISED_WORD = r"[A-Z0-9][\w.'’]*+(?>(?:-\w++)*)"
_DASH = r"(?:[—–―:]|--++|-(?=\s))"

DATELINE_PART = re.compile(
    rf"""
        [^\S\n]*+
        (?>(?: {_CAPITALISED_WORD} (?>(?:[,/]|[^\S\n])*) ){{0,8}})          # a place, and perhaps a date
        (?: \([^()\n]{{1,50}}\) [^\S\n]*+ {_DASH}? | {_DASH} )              # an agency in brackets, or a dash, or both
    """,
    re.VERBOSE,
)
"""What has the shape of a dateline. A paragraph can start with several in a row."""

SUFFIX_PART = re.compile(rf"\s(?:\|[^|]{{1,40}}|[-–—](?:\s++{_CAPITALISED_WORD}){{1,3}})")
SUFFIX = re.compile(rf"(?:{SUFFIX_PART.pattern}){{1,3}}\s*$")
"""What has the shape of an outlet's name, at the end of a headline."""

_WORD = re.compile(r"[\w@][\w.'’]*")
_AFTER_PLACE = re.compile(r"[,(]")
_SHOUTED = re.compile(r"[A-Z]{5}")  # too long for an abbreviation, as in "WAKE UP, AMERICA"
_NO_STATE = re.compile(r"[A-Z]{3,}|\d+")  # as in "WAKE UP, USA" and "TREASON, 2020"

_PLACE_WORDS = """
    new old north south east west northern southern central upper lower city town village county state island islands
    fort port saint st mount lake lakes bay beach harbor harbour river rapids falls springs valley hill hills heights
    park creek cape grand great little long big salt rock green white red palm santa san las los el la de del da al
    united nations house station base air force vatican kingdom republic bank strip near aboard the of and
"""
_LABEL_WORDS = """
    file photo photos photograph photographer image images picture caption credit credits source sources via by byline
    host read see also more related previous next listen to article story headline summary note editor's editors editor
    update updated published posted correction advertisement sponsored trending recommended tags topics share a q am pm
"""
_OUTLET_WORDS = """
    the a of and for on in daily weekly morning evening sunday national international world global local business
    financial new news newswire times post press report reports reporter review wire radio tv television network online
    live today now magazine media channel broadcasting public star sun mail mirror express standard independent nation
    week state hill verge beast caller insider intelligencer signal blaze slate salon variety deadline space science
    health sport sports politics money tech technology entertainment culture film music books education environment
    opinion editorial editorials commentary column columns letter letters analysis editor's recommended home english
"""
_MASTHEADS = """
    advertiser bugle bulletin chronicle courier dispatch enquirer examiner gazette globe guardian herald inquirer
    journal ledger magazine monitor observer record register sentinel spectator telegraph times tribune
"""
# A lexicon takes these for names, since they are so often written in capitals.
_EXCLAMATIONS = frozenset("boom busted lmao lol omfg omg oops ouch smh whoa woah wow wtf wth yikes".split())
_IN_DATELINES = frozenset((_PLACE_WORDS + _LABEL_WORDS).split())
_IN_OUTLET_NAMES = frozenset((_OUTLET_WORDS + _MASTHEADS + _PLACE_WORDS).split())
_ENDS_OUTLET_NAMES = frozenset(_MASTHEADS.split())


def _is_credit(word: str, is_name: IsName) -> bool:
    return is_name(word) and word.lower() not in _EXCLAMATIONS


def _other_words(words: list[str], stock_words: frozenset[str], is_name: IsName) -> list[str]:
    bare = (word.rstrip(".").replace("’", "'") for word in words)
    return [word for word in bare if word.lower() not in stock_words and not _is_credit(word, is_name)]


def is_dateline(part: str, following: str, is_name: IsName) -> bool:
    """Say whether a match of DATELINE_PART is surely a place, an agency, a speaker or a label.

    `following` is the text after it.
    """
    if part.rstrip().endswith(")") and following.lstrip()[:1].islower():
        return False  # the subject of a sentence: "The National Health Service (NHS) said"
    words = _WORD.findall(part)
    if not _other_words(words, _IN_DATELINES, is_name):
        return True
    # A town can be called anything, and then its state or the agency shows it: "TRUTH OR CONSEQUENCES, N.M. (AP)".
    _, *after_place = _AFTER_PLACE.split(part)
    if not after_place or part.endswith(":"):
        return False
    words_after = _WORD.findall(after_place[-1])
    if "(" not in part and len(after_place) == 1:
        words_after = [word for word in words_after if not _NO_STATE.fullmatch(word)]
    return any(_is_credit(word, is_name) and not _SHOUTED.search(word) for word in words_after)


def is_outlet_name(part: str, is_name: IsName) -> bool:
    """Say whether the end of a headline, from its dash or bar on, is surely the name of an outlet or a section."""
    words = _WORD.findall(part)
    other_words = _other_words(words, _IN_OUTLET_NAMES, is_name)
    if not other_words:
        return True
    if any(word.isupper() for word in other_words):
        return False
    is_name_after_bar = part.lstrip().startswith("|") and len(words) == 2 and is_name(words[0])  # "| Yahoo Finance"
    return is_name_after_bar or words[-1].lower() in _ENDS_OUTLET_NAMES
