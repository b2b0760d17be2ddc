"""How the wording of a genre is written down.

A cue is a list of phrases, with a semicolon or a line break between them. A phrase is a row of words in lower case and
without apostrophes, in which:

    a|b    is either word              #    is any number                  *    is any one word
    a?     may be left out             $    is any sum of money            ~    is up to five words, or none
    .      is . or ! or ?              %    is the per cent sign

Other punctuation is passed over, so "risk free" matches "risk-free". A phrase starts with a word that must be there,
and neither * nor ~ passes the end of a sentence.
"""

from typing import NamedTuple


class Cue(NamedTuple):
    """One sign of a genre, with the phrases that show it."""

    weight: float
    """The points that its first phrase adds. They are negative for a sign that the text is something else."""
    phrases: str
    counts_in_quotes: bool = False
    """Whether it counts inside quotation marks, where the words are someone else's."""


class Wording(NamedTuple):
    """What shows a genre, beside its classifier."""

    threshold: float
    """What the classifier's margin and the cues must reach together."""
    cues: tuple[Cue, ...]
    long_text_doubt: float = 0
    """What is added to the threshold for a text that is too long to be read whole, and so has more chance matches."""
    no_cue_doubt: float = 0
    """What is added to it for a text that has none of the cues in favour."""
    needs: tuple[str, ...] = ()
    """Lists of phrases. Whatever its score, a text needs a phrase from each, outside quotation marks."""
    disclosures: str = ""
    """Phrases with which a text says outright that it is of this genre."""
