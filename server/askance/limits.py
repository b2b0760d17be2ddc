"""How much Askance takes in at once."""

from askance.errors import AskanceError

MAX_SIZE = 10 * 1024 * 1024
"""The most bytes in a request or a document, and the most characters in any one string."""
MAX_HEADLINES = 2000
MAX_WORDS, MAX_CHARACTERS = 2000, 40_000
"""How much of an article's body is read."""
MAX_TITLE_CHARACTERS = 400


def require_strings(**strings: object) -> None:
    for name, value in strings.items():
        if not isinstance(value, str):
            raise AskanceError("bad_request", f'"{name}" must be a string, not {type(value).__name__}.')
        if len(value) > MAX_SIZE:
            raise AskanceError("too_large", f'"{name}" is over the limit of 10 MB.')
