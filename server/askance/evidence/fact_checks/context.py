"""Read what lies around a passage, which may show that the article does not say it in its own voice."""

import re

from askance.arrays import highest
from askance.evidence.fact_checks.article import Article
from askance.evidence.fact_checks.candidates import Candidate
from askance.evidence.fact_checks.stance import CLEAR, LIKELY, Reading, StanceModel
from askance.language import corrections
from askance.limits import MAX_CHARACTERS
from askance.reply import Span, Stance

_CORRECTION = re.compile(corrections.CORRECTION, re.IGNORECASE)
_CLAIM_LABEL = re.compile(corrections.CLAIM_LABEL, re.IGNORECASE)
_FACT_CHECK_PHRASE = re.compile(corrections.FACT_CHECK_PHRASES, re.IGNORECASE | re.MULTILINE)
_DEBUNKING = re.compile(corrections.DEBUNKING, re.IGNORECASE)
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
_OPEN_QUOTATION = re.compile(r"(?:“|(?<!\S)\"(?=\w))[^“”\"]*\Z")
_OPENING_MARKS = ("“", '"')

_LONGEST_QUOTATION = 600  # in characters, like the next two
_LONGEST_LABEL = 40
_REACH_OF_CORRECTION = 220
_SENTENCES_READ_AFTER = 2
_CLOSEST_SENTENCES_READ = 3
_SIGNS_OF_DENIAL = 2
_DEBUNKING_PHRASES = 3
_WORDS_PER_DEBUNKING_PHRASE = 250


def is_quoted(source: str, span: Span) -> bool:
    """Return whether `span` of `source` opens a quotation, or lies in one or under a label such as "Myth"."""
    before = source[max(0, span["start"] - _LONGEST_QUOTATION) : span["start"]]
    paragraph = _PARAGRAPH_BREAK.split(before)[-1]
    if _OPEN_QUOTATION.search(paragraph) or span["text"].startswith(_OPENING_MARKS):
        return True
    return bool(_CLAIM_LABEL.search(before[-_LONGEST_LABEL:]))


def is_corrected(text: str, span: Span) -> bool:
    """Return whether the body, `text`, calls something untrue just after `span`. A headline comes before all of it."""
    start = span["end"] if span["field"] == "text" else 0
    following = " ".join(text[start : start + 2 * _REACH_OF_CORRECTION].split())
    return bool(_CORRECTION.search(following[:_REACH_OF_CORRECTION]))


def examines_claims(title: str, text: str) -> bool:
    """Return whether an article reads as a fact-check or a debunk, which sets out claims in order to test them."""
    article = f"{title[:MAX_CHARACTERS]}\n{' '.join(text[:MAX_CHARACTERS].split())}"
    debunking_phrases = {phrase.lower() for phrase in _DEBUNKING.findall(article)}
    needed = max(_DEBUNKING_PHRASES, article.count(" ") / _WORDS_PER_DEBUNKING_PHRASE)
    return len(debunking_phrases) >= needed or bool(_FACT_CHECK_PHRASE.search(article))


def stance_in_context(article: Article, candidate: Candidate, passage: int, stance_model: StanceModel) -> Stance:
    """Return an article's stance to a claim that one of its passages, read alone, asserts.

    One sign that what follows corrects the claim makes it a mention, and two make it a denial. A denial that comes
    first is no sign, since a writer often sets out the official view in order to dispute it. The claim is also only
    mentioned if it is quoted, or introduced as someone else's.
    """

    def read(first: int, last: int) -> Reading:
        return stance_model.read(" ".join(article.sentence_texts[first : last + 1]), candidate.statement)

    span, own = article.span_of(passage), article.sentence_numbers[passage]
    title, text = article.fields["title"], article.fields["text"]
    if is_corrected(text, span):
        return "denies"

    sentence_count = len(article.sentences)
    following = range(own.stop, min(own.stop + _SENTENCES_READ_AFTER, sentence_count))
    closeness_of_later = candidate.comparison.closeness[own.stop : sentence_count]
    closest_later = (own.stop + highest(closeness_of_later, _CLOSEST_SENTENCES_READ)).tolist()
    later = [read(number, number) for number in {*following, *closest_later}]
    with_following = [read(own.start, last) for last in following]

    denials = sum(reading.denies > CLEAR for reading in later)
    repeats = sum(reading.asserts > LIKELY for reading in later)
    signs = max(denials - repeats, 0) + sum(reading.denies > LIKELY for reading in with_following)
    is_debunk = examines_claims(title, text)
    if signs + is_debunk >= _SIGNS_OF_DENIAL:
        return "denies"
    if signs or is_debunk or is_quoted(article.fields[span["field"]], span):
        return "mentions"
    with_previous = [read(own.start - 1, own.stop - 1)] if own.start > 0 else []
    return "mentions" if any(one.mentions > CLEAR for one in with_following + with_previous) else "asserts"
