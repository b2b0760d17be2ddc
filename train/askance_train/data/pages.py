"""Read the saved pages in the data folder."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit


@dataclass(frozen=True)
class SavedPage:
    html: str
    url: str
    kind: str
    """`article`, `front` or `other`."""
    language: str

    @property
    def site(self) -> str:
        """The host's last labels, so that a site's subdomains stay on one side of a split."""
        labels = (urlsplit(self.url).hostname or "").split(".")
        return ".".join(labels[-3:] if len(labels) > 2 and labels[-2] in ("co", "com", "org") else labels[-2:])


def saved_pages(data: Path) -> Iterator[SavedPage]:
    for path in sorted(data.glob("pages/*/truth.json")):
        for name, truth in json.loads(path.read_bytes()).items():
            html = gzip.decompress((path.parent / f"{name}.html.gz").read_bytes()).decode(errors="replace")
            yield SavedPage(html, truth["url"] or "", truth["kind"], truth["language"])
