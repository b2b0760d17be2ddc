"""English words in the files that people give to Askance: labels, the names of columns and files, and headlines."""

RELIABLE_LABELS = frozenset("real true reliable credible genuine legit mostly-true half-true".split())
UNRELIABLE_LABELS = frozenset(
    "fake false unreliable hoax misinformation disinformation mostly-false barely-true pants-fire pants-on-fire".split()
)
"""Labels whose meaning needs no question, in lower case and with hyphens for spaces."""

BOOLEANS = frozenset({"true", "false"})
FLAG_VALUES = BOOLEANS | {"0", "1", "-1", "2", "yes", "no", "y", "n", "t", "f", "r"}
"""What a column holds that answers a question, whichever question that is."""

NAMES_THE_UNRELIABLE = r"fake|false|hoax|unreliable|misinfo|disinfo|rumou?r|lie"
"""Found in the name of a column under which "true" means unreliable, such as `is_fake`."""

VERDICT_WORDS = frozenset(
    "accurate correct debunked factual inaccurate incorrect legitimate lie misleading rumor rumour satire trustworthy "
    "truth truthful untrue untrustworthy unverified verified".split()
)
"""Words that, like the obvious labels, show that a column holds verdicts."""

LABEL_COLUMN_WORDS = frozenset(
    "class classification credibility fake label labels outcome rating real reliability reliable target truth "
    "unreliable veracity verdict y".split()
)
"""Words in the name of a column that probably holds labels."""

USUAL_COLUMNS = frozenset(
    "author category class date headline id index label link name publisher source subject text title url".split()
)
"""A line of these names alone is a table's header, and not prose."""

WORDS_FOR_ROWS = frozenset("articles claims examples headlines only posts rows stories texts tweets".split())
"""These may follow the label in a file's name. "News" may not, since "fake news" names a subject as often."""

DOUBTING_WORDS = frozenset("and if is it no non not or versus vs whether".split())
"""A file's name that has one of these, such as `not_fake.csv`, does not give its rows' label."""

POLITIFACT_RATINGS = ("pants-fire", "false", "barely-true", "half-true", "mostly-true", "true")
"""From the least true to the most, as LIAR spells them."""
POLITIFACT_SPELLINGS = {"mostly-false": "barely-true", "pants-on-fire": "pants-fire", "pants-on-fire!": "pants-fire"}

SUBJECT_PREFIXES = r"^(?:(?:re|fwd?) ?: ?)+"
"""What a mail program puts before the subject of a reply or a forwarded message."""

BYLINE = r"[Bb][Yy]:? [A-Z]"
NEVER_ENDS_HEADLINE = frozenset("a an and as at by for from in of on or that the to with".split())
