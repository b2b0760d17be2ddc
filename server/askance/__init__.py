"""Askance says what kind of source an article's writing resembles, and which words make it so."""

from pathlib import Path
from typing import TYPE_CHECKING

from askance import paths
from askance.errors import AskanceError

if TYPE_CHECKING:
    from askance.checker import Checker
    from askance.explain.evidence import Method
    from askance.reply import Reply

__all__ = ["AskanceError", "check", "check_page"]


def _checker(model: str | Path | None) -> "Checker":
    # Imported late, so that the command line can set up NumPy's threads first, and answer --help at once.
    from askance.checker import checker_for

    return checker_for(Path(model).absolute() if model else paths.MODEL)


def check(text: str, title: str = "", *, explain: "Method" = "lime", model: str | Path | None = None) -> "Reply":
    """Return the reply that `POST /v1/check` gives for this article, as a dict. Bad input raises AskanceError."""
    return _checker(model).check(text, title, explain)


def check_page(page: str, url: str = "", *, explain: "Method" = "lime", model: str | Path | None = None) -> "Reply":
    """Like `check`, for the article in a page's HTML. The address helps to tell whether it is an article."""
    return _checker(model).check_page(page, url, explain)
