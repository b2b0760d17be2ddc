"""Read the schema.org description that a page gives of its article, in JSON-LD."""

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

Node = dict[str, Any]

_SCRIPT_TYPE = re.compile(r"application/ld\+json[^<>]{0,200}>")
_MOST_SCRIPTS = 10
_LONGEST_SCRIPT = 200_000  # characters
_ARTICLE_TYPES = ("Article", "Posting", "PressRelease")
"""How the name of a type of article ends."""


def _as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _nodes(source: str) -> Iterator[Node]:
    """Yield the things that the page describes as its own. Those in a list of other stories lie deeper."""
    for opening in islice(_SCRIPT_TYPE.finditer(source), _MOST_SCRIPTS):
        script, _, _ = source[opening.end() : opening.end() + _LONGEST_SCRIPT].partition("</script")
        try:
            described = json.loads(script, strict=False)
        except (ValueError, RecursionError):
            continue
        for node in _as_list(described):
            if isinstance(node, dict):
                inner = [*_as_list(node.get("@graph")), node.get("mainEntity")]
                yield from (found for found in (node, *inner) if isinstance(found, dict))


def strings(node: Node, name: str) -> list[str]:
    """Return a property's values as strings. A value that is a thing gives its name, and any other is left out."""
    values = (value.get("name") if isinstance(value, dict) else value for value in _as_list(node.get(name)))
    return [value for value in values if isinstance(value, str)]


def article_node(source: str) -> Node:
    """Return the first article that a page's HTML describes, or an empty description if there is none."""
    articles = (
        node for node in _nodes(source) if any(name.endswith(_ARTICLE_TYPES) for name in strings(node, "@type"))
    )
    return next(articles, {})
