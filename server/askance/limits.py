"""How much Askance takes in at once, and how much of that it reads."""

from askance.errors import AskanceError

MAX_SIZE = 10 * 1024 * 1024
"""The most bytes in a request or a document, and the most characters in any one string."""
MAX_HEADLINES = 2000
"""The most headlines in one request."""
MAX_LINKS = 200
"""How many of a story's links are looked up."""

MIN_WORDS = 50
"""The fewest words in an article that gets a verdict."""
MAX_WORDS = 2000
MAX_CHARACTERS = 40_000
"""An article's body is read up to whichever of these two limits comes first."""
MAX_TITLE_CHARACTERS = 400
"""How much of an article's headline is read."""
MAX_SHORT_CHARACTERS = 600
"""How much a model for short texts reads."""


def require_strings(**strings: object) -> None:
    """Raise AskanceError, naming the argument, unless each is a string of at most MAX_SIZE characters."""
    for name, value in strings.items():
        if not isinstance(value, str):
            raise AskanceError("bad_request", f'"{name}" must be a string, not {type(value).__name__}.')
        if len(value) > MAX_SIZE:
            raise AskanceError("too_large", f'"{name}" is over the limit of 10 MB.')
