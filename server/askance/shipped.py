"""The models that come with Askance, each loaded once."""

from functools import cache

from askance import paths
from askance.model.scorer import Model
from askance.model.storage import load_model
from askance.short.model import ShortModel, load_short_model


@cache
def article_model() -> Model:
    return load_model(paths.MODEL)


@cache
def headline_model() -> ShortModel:
    return load_short_model(paths.HEADLINE_MODEL)
