"""Read the dates that a page gives for its story."""

import re
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from askance.language import dates as english

_EARLIEST_YEAR = 1980
"""An earlier date is taken for a placeholder, such as 0001-01-01 or 1970-01-01."""
_MONTH_NUMBERS = {name[:3].lower(): number for number, name in enumerate(english.MONTHS, start=1)}
_YEAR_FIRST = r"(?<![\d/.-])(?P<year>\d{4})[-/]?(?P<month>\d\d)[-/]?(?P<day>\d\d)(?!\d)"


class StoryDates(NamedTuple):
    """When a story was first published, and last changed. Either is None where it is not given."""

    published: date | None = None
    updated: date | None = None


NO_DATES = StoryDates()


def to_date(year: str, month: str, day: str) -> date | None:
    """Return the date, or None if there is no such day. `month` is a number, or the first three letters of a name."""
    try:
        found = date(int(year), _MONTH_NUMBERS.get(month.lower()) or int(month), int(day))
    except ValueError:
        return None
    return found if found.year >= _EARLIEST_YEAR else None


def _dates_in(text: str) -> list[tuple[int, int, date]]:
    """Return the start, the end and the value of each date in a text, in order."""
    patterns = (_YEAR_FIRST, *english.WRITTEN_DATES)
    matches = (match for pattern in patterns for match in re.finditer(pattern, text, re.IGNORECASE))
    values = ((match, to_date(match["year"], match["month"], match["day"])) for match in matches)
    return sorted((*match.span(), value) for match, value in values if value)


def first_date(values: Iterable[str]) -> date | None:
    """Return the first date that any of these strings holds, in ISO form or with its month in words."""
    return next((found for value in values for _, _, found in _dates_in(value)), None)


def dates_in_bylines(lines: Iterable[str], *, must_say_published: bool = False) -> StoryDates:
    """Return the dates in lines such as "By Ann Lee | Published 3 May 2019 | Updated 4 May 2019".

    A date is an update's if the words before it say so. With `must_say_published`, a bare date is passed over.
    """
    published = updated = None
    for line in lines:
        if re.search(english.NOT_ITS_OWN_DATE, line, re.IGNORECASE):
            continue
        position = 0
        for start, end, found in _dates_in(line):
            words_before, position = line[position:start], end
            if re.search(english.UPDATED, words_before, re.IGNORECASE):
                updated = updated or found
            elif not must_say_published or re.search(english.PUBLISHED, words_before, re.IGNORECASE):
                published = published or found
    return StoryDates(published, updated)
