"""Askance says what kind of source an article's writing resembles, and which words make it so."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from askance import paths
from askance.errors import AskanceError

if TYPE_CHECKING:
    from askance.checker import Checker, Extras
    from askance.explain.term_weights import Method
    from askance.reply import Reply

__all__ = ["AskanceError", "check", "check_headlines", "check_page"]

_Folder = str | Path | None


# These two import late, so that the command line can answer --help without loading NumPy.
def _checker(model: _Folder) -> "Checker":
    from askance.checker import checker_for

    return checker_for(Path(model).absolute() if model else paths.MODEL)


def _extras(explain: "Method", evidence: bool, ask: bool) -> "Extras":
    from askance.checker import Extras

    return Extras(explain, evidence, ask)


def check(
    text: str,
    title: str = "",
    *,
    url: str = "",
    explain: "Method" = "lime",
    evidence: bool = True,
    ask: bool = False,
    model: _Folder = None,
) -> "Reply":
    """Return the reply that `POST /v1/check` gives for this article, as a dict. Bad input raises AskanceError.

    `url` is the article's address, for its publisher's ratings. `explain` says how to find the highlights, `evidence`
    whether to look up ratings and fact-checks, and `ask` whether to wait for your language model. `model` is the
    folder of a model of your own.
    """
    return _checker(model).check(text, title, url, _extras(explain, evidence, ask))


def check_page(
    page: str,
    url: str = "",
    *,
    explain: "Method" = "lime",
    evidence: bool = True,
    ask: bool = False,
    model: _Folder = None,
) -> "Reply":
    """Like `check`, for the article in a page's HTML. The address also helps to tell whether it is an article."""
    return _checker(model).check_page(page, url, _extras(explain, evidence, ask))


def check_headlines(headlines: Iterable[str], *, explain: "Method" = "lime", model: _Folder = None) -> "list[Reply]":
    """Return a reply for each headline, in order, as `POST /v1/headlines` does. Only a flagged one has highlights."""
    return _checker(model).check_headlines(headlines if isinstance(headlines, str) else list(headlines), explain)
