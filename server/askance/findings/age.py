"""A story that is over a year old, by the date that it gives for its own publication."""

import re
from datetime import date, timedelta

from askance.findings.finding import JudgedStory, Rank, finding
from askance.language import dates as english
from askance.messages import say
from askance.reply import Finding
from askance.story_dates import StoryDates, dates_in_bylines, to_date

_YEAR = r"(?P<year>(?:19|20)\d\d)"
_DATES_IN_A_PATH = (
    rf"/{_YEAR}/(?P<month>\d\d?|[a-z]{{3}})/(?P<day>\d\d?)/",
    rf"/{_YEAR}-?(?P<month>\d\d)-?(?P<day>\d\d)/",
    rf"/{_YEAR}/(?P<month>\d\d)/(?P<day>)",
    rf"-{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)/$",
)
"""A year alone, or a date among the words of a slug, may be what the story is about."""
_OPENING_CHARACTERS = 400
_OPENING_LINES = 3
_LONGEST_MONTH = timedelta(days=31)
_LONGEST_BYLINE = 100  # characters


def _last_of_month(first: date) -> date:
    in_next_month = first + _LONGEST_MONTH
    return in_next_month - timedelta(days=in_next_month.day)


def _date_in_address(url: str) -> date | None:
    """Return the date in the original's path. A relay's own date, such as the day of an archive's copy, is not it."""
    if not re.search(_YEAR, url):
        return None
    # Only an address that may hold a date waits for the list of public suffixes.
    from askance.evidence.ratings.address import split_address
    from askance.evidence.ratings.relay_forms import address_in_path
    from askance.evidence.ratings.relays import trace

    originals = trace(url).originals
    if not originals:
        return None
    _, path = split_address(address_in_path(originals[0]) or originals[0])
    for pattern in _DATES_IN_A_PATH:
        match = re.search(pattern, f"{path}/")
        if match and (found := to_date(match["year"], match["month"], match["day"] or "1")):
            # With no day, the month's last keeps a story from seeming older than it is.
            return found if match["day"] else _last_of_month(found)
    return None


def _dates_in_opening(text: str) -> StoryDates:
    """Return the dates in a line such as "Published 3 May 2019", where it was copied along with the story."""
    lines = [line for line in text[:_OPENING_CHARACTERS].splitlines() if line.strip()][:_OPENING_LINES]
    bylines = [line for line in lines if len(line) <= _LONGEST_BYLINE and re.search(english.BYLINE_OF_A_DATE, line)]
    return dates_in_bylines(bylines, must_say_published=True)


def _whole_years(since: date, today: date) -> int:
    """Return how many years a date is more than."""
    return today.year - since.year - ((today.month, today.day) <= (since.month, since.day))


def find(judged: JudgedStory) -> list[Finding]:
    """Return a note on a story that was published over a year ago. A later update is named, and does not renew it."""
    page = judged.page
    if judged.judgement.reason == "not_article":
        return []
    in_text = _dates_in_opening(judged.story.text)
    published = (
        page.dates.published
        or in_text.published
        or _date_in_address(judged.url)
        or _date_in_address(page.canonical_url)
    )
    years = _whole_years(published, date.today()) if published else 0
    if published is None or years < 1:
        return []

    month = english.month_and_year(published.month, published.year)
    sentences = [say("ageOneYear", month) if years == 1 else say("ageYears", month, years)]
    updated = page.dates.updated or in_text.updated
    if updated and published.replace(day=1) < updated.replace(day=1) <= date.today():
        sentences.append(say("ageUpdated", english.month_and_year(updated.month, updated.year)))
    return [finding("age", Rank.OLD_STORY, say("ageLabel"), " ".join([*sentences, say("ageMeaning")]))]
