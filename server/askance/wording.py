"""What each verdict is called, and what it means, for every interface."""

from askance.model.abstain import MIN_WORDS

WORDING = {
    "unreliable": (
        "Reads like unreliable sources",
        "The writing resembles that of sources with a poor record. Honest opinion writing can read this way too, "
        "and the facts were not checked.",
    ),
    "unsure": (
        "Can't tell from the writing",
        "Reliable and unreliable sources both write like this. The facts were not checked.",
    ),
    "satire": (
        "May be satire",
        "The writing resembles that of satire sites, and made-up stories can read the same way. "
        "See how the site describes itself.",
    ),
    "reliable": (
        "No warning signs in the writing",
        "The writing resembles that of reliable sources. The facts were not checked, and a calm story can be false.",
    ),
    "not_article": (
        "This doesn't look like an article",
        "Askance judges one article at a time, not front pages, shops, forums or forms. Open a story and try again.",
    ),
    "too_short": (
        "Too little to judge",
        f"Askance needs at least {MIN_WORDS} words, in full sentences that are mostly the writer's own.",
    ),
    "not_english": (
        "This doesn't look like English",
        "Askance has learnt from English prose only, so it would just be guessing.",
    ),
}
"""A label and a sentence for each reason, and for each verdict that has no reason."""
