"""Recognise a recipe, whose way of writing says nothing of a publisher's reliability."""

import re
from itertools import groupby

from askance.extract.article import Page
from askance.extract.blocks import Block
from askance.language import pages as english

_INGREDIENT = re.compile(english.INGREDIENT)
_RECIPE_HEADING = re.compile(english.RECIPE_HEADING)
_RECIPE_TITLE = re.compile(english.RECIPE_TITLE)
_SPEECH = re.compile(english.SPEECH)

_MOST_WORDS_IN_AN_INGREDIENT = 25
_FEWEST_INGREDIENTS = 3
_FEWEST_INGREDIENTS_UNANNOUNCED = 5
_SPEECH_WORDS_IN_A_REPORT = 4


def is_recipe(page: Page) -> bool:
    """Return whether a page is built around a list of ingredients. A report that ends with a recipe is not."""
    is_ingredient = [_is_ingredient(block) for block in page.blocks]
    if sum(is_ingredient) < _FEWEST_INGREDIENTS or len(_SPEECH.findall(page.text)) >= _SPEECH_WORDS_IN_A_REPORT:
        return False
    longest_list = max(len(list(run)) for matches, run in groupby(is_ingredient) if matches)
    return longest_list >= _FEWEST_INGREDIENTS_UNANNOUNCED or _announces_a_recipe(page)


def _is_ingredient(block: Block) -> bool:
    return block.words <= _MOST_WORDS_IN_AN_INGREDIENT and _INGREDIENT.match(block.text) is not None


def _announces_a_recipe(page: Page) -> bool:
    return bool(_RECIPE_TITLE.search(page.title)) or any(_RECIPE_HEADING.match(block.text) for block in page.blocks)
