"""The placeholders and punctuation marks that every model knows, in any language.

A model never sees a name, a figure or a quotation. It sees a placeholder that says that one stood there.
"""

BREAK = "<break>"
"""The end of the headline, or of a paragraph."""
NOISE = "<noise>"
"""A stray symbol, such as a bullet. It is dropped."""

NAME, HONORIFIC, HANDLE, LINK = "<name>", "<honorific>", "<handle>", "<link>"
RARE = "<rare>"
"""A lower-case word that is not in the model's lexicon."""
TOPIC = "<topic>"
"""A word that tells what a text is about, and not how it is written."""
CAPITALS = "<capitals>"
"""Stands before a word that is written in capitals."""

NUMBER, MONEY, PERCENTAGE = FIGURES = "<number>", "<money>", "<percentage>"
WEEKDAY, MONTH, YEAR = DATES = "<weekday>", "<month>", "<year>"

# A short quotation has three words at most. The two that end in a full stop also end their sentence.
QUOTE, QUOTE_END, SHORT_QUOTE, SHORT_QUOTE_END = QUOTES = "<quote>", "<quote>.", "<short quote>", "<short quote>."

DASH, ELLIPSIS = "—", "…"
MARKS = (".", "!", "?", ",", ":", ";", "(", ")", "[", "]", "-", "/", "&", DASH, ELLIPSIS)

SYMBOLS = (BREAK, NOISE, NAME, HONORIFIC, HANDLE, LINK, RARE, TOPIC, CAPITALS, *FIGURES, *DATES, *QUOTES, *MARKS)
"""Every model's list of terms starts with these. Stored weights rely on their order."""
ID = {symbol: term_id for term_id, symbol in enumerate(SYMBOLS)}
"""Each symbol's term id."""
FIRST_WORD_ID = len(SYMBOLS)
"""A term id from this one on is a real word."""
