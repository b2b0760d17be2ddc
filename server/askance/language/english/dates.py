"""How English writes the date of a story. Patterns are matched without regard to case."""

MONTHS = "January February March April May June July August September October November December".split()

_MONTH = (
    r"(?P<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?"
)
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
WRITTEN_DATES = (rf"\b{_MONTH} {_DAY},? (?P<year>\d{{4}})\b", rf"\b{_DAY} {_MONTH},? (?P<year>\d{{4}})\b")
"""The group `month` holds the first three letters. 03/04/2020 is left out, since countries read it differently."""

PUBLISHED = r"\b(?:published|posted)\b"
UPDATED = r"\b(?:updated?|modified|reviewed|edited|revised)\b"
NOT_ITS_OWN_DATE = r"\b(?:photo|image|picture|file|getty|joined|since|born|died|archived|retrieved|captured|taken)\b"
"""Shows that a line's date is a photograph's, a person's or an archive's."""
BYLINE_OF_A_DATE = (
    r"(?i)(?:^|[|·•–—]|^by .*?)\W*(?:(?:first|originally|last) )?(?:published|posted|updated)\W+"
    r"(?:on )?(?:\w+day,? )?(?:\w+\.? )?\d"
)
"""Tells "Published: 3 May 2019" from a sentence such as "A study published on 3 May 2019 found"."""


def month_and_year(month: int, year: int) -> str:
    """Return a month, counted from 1, as a sentence names it."""
    return f"{MONTHS[month - 1]} {year}"
