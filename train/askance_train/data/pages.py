"""Read the saved pages in the data folder."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

from askance.evidence.ratings.address import site_of

_RECIPES = {"4660", "4219d096902dad9fd9d57e881e7928ca66bdf5334c2bc7dfddaa264887777a7a"}
"""Two recipes that their collections count as articles. Askance gives a recipe no verdict."""


@dataclass(frozen=True)
class SavedPage:
    """A page's HTML, with what its collection says about it."""

    html: str
    url: str
    kind: str
    """`article`, `front` or `other`."""
    language: str

    @property
    def site(self) -> str:
        """The registered domain, so that a site's subdomains stay on one side of a split."""
        host = urlsplit(self.url).hostname or ""
        return site_of(host) or host


def saved_pages(data: Path) -> Iterator[SavedPage]:
    """Yield every page of the collections under `data/pages`.

    A collection is a folder of `NAME.html.gz` files, with a `truth.json` that describes each by its name.
    """
    for truth_file in sorted(data.glob("pages/*/truth.json")):
        for name, truth in json.loads(truth_file.read_bytes()).items():
            compressed = (truth_file.parent / f"{name}.html.gz").read_bytes()
            html = gzip.decompress(compressed).decode(errors="replace")
            kind = "other" if name in _RECIPES else truth["kind"]
            yield SavedPage(html, truth["url"] or "", kind, truth["language"])
