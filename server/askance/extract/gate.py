"""Tell an article's page from front pages, shops, forums and forms, with a small linear model."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from askance import paths
from askance.extract.article import Page
from askance.extract.blocks import BLOCK_SEPARATOR
from askance.extract.gate_features import page_features
from askance.extract.listings import is_listing
from askance.extract.markup_features import Features
from askance.extract.recipes import is_recipe
from askance.storage.weights import read_description, reporting_damage, write_description

FORMAT = 1
FILE = "page_gate.json"


@dataclass(frozen=True)
class Gate:
    """A weight for each of `page_features`, and the weighted sum at which a page counts as an article."""

    weights: dict[str, float]
    threshold: float

    def margin(self, features: Features) -> float:
        """Return how far a page with these features is above the threshold. It is negative for no article."""
        return sum(self.weights.get(name, 0) * value for name, value in features.items()) - self.threshold

    def is_article(self, page: Page, url: str) -> bool:
        """Return whether a page's text should be judged. `url` may be empty."""
        settled = settled_by_rule(page)
        return self.margin(page_features(page, url)) >= 0 if settled is None else settled

    def save(self, folder: Path) -> None:
        """Write the gate into a folder, and make the folder if need be."""
        write_description(folder / FILE, FORMAT, {"threshold": self.threshold, "weights": self.weights})

    @classmethod
    def load(cls, folder: Path) -> "Gate":
        """Read the gate in a folder. Raises `AskanceError` (`bad_model`) if it is damaged or of another format."""
        stored = read_description(folder / FILE, FORMAT)
        with reporting_damage(folder / FILE):
            return cls({name: float(weight) for name, weight in stored["weights"].items()}, float(stored["threshold"]))


@cache
def shipped_gate() -> Gate:
    """Return the gate that comes with Askance."""
    return Gate.load(paths.PAGE_GATE)


def settled_by_rule(page: Page) -> bool | None:
    """Return whether a page is an article, for the kinds that are too rare for the model to learn, or else None."""
    if not page.body or is_recipe(page):
        return False
    if page.headline and (page.live or page.teaser):
        return True
    return False if is_listing(page) else None


def language_sample(page: Page) -> str:
    """Return the text from which to tell the language of a page that is no article. It may be empty.

    Lists and labels have too few common words to look like any language, and so has a recipe's method.
    """
    if is_recipe(page):
        return ""
    return BLOCK_SEPARATOR.join(block.text for block in page.blocks if block.is_prose or block.is_linked_headline)
