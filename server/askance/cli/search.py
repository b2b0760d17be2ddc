"""`askance search`: look a claim or a question up in the fact-checks and myths."""

import json

import click

from askance.cli.terminal import describe_search
from askance.evidence.lookup import look_up, search_claims
from askance.reply import Reply, SearchAnswer

_LONGEST_QUERY_WORDS = 100
"""A longer text with no verdict is a list or a run of quotations, and no one claim."""


def search_for_short_text(reply: Reply) -> SearchAnswer | None:
    """Return the nearest fact-checks to a text that was looked up and is too short for a verdict, or else None."""
    query = f"{reply['title']}\n{reply['text']}".strip()
    is_short = reply["reason"] == "too_short" and not reply["teaser"] and reply["words"] <= _LONGEST_QUERY_WORDS
    return search_claims(query) if query and is_short and reply["data"] else None


def print_search(query: str, *, as_json: bool) -> None:
    """Print the fact-checks that match `query`, and then the merely nearest. `as_json` prints what /v1/search answers.

    Raises AskanceError if the query is blank or too large.
    """
    answer = search_claims(query)
    click.echo(json.dumps(answer) if as_json else describe_search(answer, look_up(text=query)))
