"""The models that come with Askance, each loaded once."""

from functools import cache
from typing import cast

from askance import paths
from askance.model.article.tokeniser import TokenisedArticle
from askance.model.model import Model
from askance.model.short_tokeniser import TokenisedShortText
from askance.model.storage import load_model


@cache
def article_model() -> Model[TokenisedArticle]:
    """Return the model that judges articles, unless the reader names another."""
    return cast("Model[TokenisedArticle]", load_model(paths.MODEL))


@cache
def headline_model() -> Model[TokenisedShortText]:
    """Return the model that judges the headlines of a front page."""
    return cast("Model[TokenisedShortText]", load_model(paths.HEADLINE_MODEL))
