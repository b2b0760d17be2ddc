"""Read a fact-checker's rating, which is free text: a label such as "Not a hoax", or a few sentences."""

import re
from collections.abc import Iterator
from typing import Literal

from askance.language import ratings

_Reading = Literal["false", "true", "doubtful"]

_LONGEST_LABEL = 4  # in words

_SENTENCE_BREAK = re.compile(r"[.!:;]+(?:\s|$)|\s[-–—]\s|[—(]")
_CLAUSE_BREAK = re.compile(rf"[,/]|\b(?:{ratings.CLAUSE_BREAK})\b")
_WORD = re.compile(r"[^\W_]+")
_VERDICT = re.compile(rf"\b(?:(?P<baseless>{ratings.NO_EVIDENCE})|{ratings.FALSE}|(?P<true>{ratings.TRUE}))\b")
_DOUBT = re.compile(rf"\b(?:{ratings.DOUBT})\b")
_NEGATION = re.compile(rf"\b(?:{ratings.NEGATION})\b")
_ENDS_IN_PLAIN_NEGATION = re.compile(rf"\b(?:{ratings.PLAIN_NEGATION}) $")
_LINKING_VERB = re.compile(rf"\b(?:{ratings.LINKING_VERB})\b")
_ENDS_IN_LINKING_VERB = re.compile(rf"\b(?:{ratings.LINKING_VERB}) (?:(?:{ratings.QUALIFIER}) )*$")
_ONLY_QUALIFIERS = re.compile(rf"(?:(?:{ratings.QUALIFIER}) )*")
_AFTER_A_LABEL = re.compile(rf" (?:{ratings.AFTER_A_LABEL})\b")


def is_rated_false(rating: str) -> bool:
    """Return whether `rating` plainly says that the claim is false or misleading.

    The first sentence that gives a verdict decides, since the rest explains it. A rating that is mixed, hedged or not
    understood is not called false: the reader still sees it, in the checker's own words.
    """
    rating = rating.lower().replace("’", "'")
    if rating.strip(" .!") in ratings.FALSE_IN_OTHER_LANGUAGES:
        return True
    for short_form, long_form in ratings.SPELLED_OUT.items():
        rating = re.sub(short_form, long_form, rating)

    for sentence in _SENTENCE_BREAK.split(rating):
        clauses = [" ".join(_WORD.findall(clause)) for clause in _CLAUSE_BREAK.split(sentence)]
        readings = {reading for clause in clauses for reading in _read_clause(clause)}
        if readings:
            return readings == {"false"} and "?" not in sentence
    return False


def _read_clause(clause: str) -> Iterator[_Reading]:
    """Yield what each verdict in `clause` says of the claim, once negations and hedges are allowed for."""
    if clause == ratings.NO:
        yield "false"
    if clause == ratings.YES:
        yield "true"
    for verdict in _VERDICT.finditer(clause):
        before, after = clause[: verdict.start()], clause[verdict.end() :]
        negations = len(_NEGATION.findall(before))
        if negations and not verdict["true"]:
            yield "doubtful"  # "not a hoax", "no evidence of any manipulation"
        elif not (verdict["baseless"] or _stands_as_verdict(before, after)):
            continue
        elif _DOUBT.search(before):
            yield "doubtful"
        elif negations == 0:
            yield "true" if verdict["true"] else "false"
        elif negations == 1 and _ENDS_IN_PLAIN_NEGATION.search(before):
            yield "false"
        else:
            yield "doubtful"  # "not entirely true", "not proven true"


def _stands_as_verdict(before: str, after: str) -> bool:
    """Return whether a word such as "fake", between `before` and `after`, judges the claim and is not just a topic.

    It does in "Fake photo", "This is a fake" and "Fake claim about the tax", but not in "The law bans fake reviews".
    """
    if _ENDS_IN_LINKING_VERB.search(before):
        return True
    if _ONLY_QUALIFIERS.fullmatch(before) and _AFTER_A_LABEL.match(after):
        return True
    other_words = f"{before} {after}"
    return len(other_words.split()) < _LONGEST_LABEL and not _LINKING_VERB.search(other_words)
