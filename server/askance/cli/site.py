"""`askance site`: fetch a sample of a site's articles, and say how they read."""

import json
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from askance.cli import claim_lines
from askance.cli.terminal import safe
from askance.messages import say

if TYPE_CHECKING:
    from askance.reply import Reply
    from askance.reply.site import SiteAnswer
    from askance.site.crawl import Unread

_PLOT_WIDTH = 40


def _one_line(text: str) -> str:
    return safe(" ".join(text.split()))


def _verdict_lines(answer: "SiteAnswer") -> Iterator[str]:
    """Yield the site's ratings, which lead where there are any, and then the verdict."""
    for rating in answer["publisher"]:
        yield click.style(_one_line(say("sampleRated", rating["author"], rating["rating"])), bold=True)
    if answer["publisher"]:
        yield say("sampleRatingLeads") + "\n"
    colour = "yellow" if answer["tone"] == "warning" else None
    yield click.style(answer["label"], fg=colour, bold=not answer["publisher"])
    yield answer["meaning"]


def _plot_lines(answer: "SiteAnswer", counted: list["Reply"]) -> Iterator[str]:
    """Yield three rows along one scale of scores: the two typical ranges, and the site's articles between them."""

    def column(score: float) -> int:
        return min(int(score * _PLOT_WIDTH), _PLOT_WIDTH - 1)

    def band(low: float, high: float) -> str:
        return " " * column(low) + "=" * (column(high) - column(low) + 1)

    columns = [column(reply["score"] or 0) for reply in counted]
    dots = "".join({0: " ", 1: "o"}.get(count, str(count)) for count in map(columns.count, range(_PLOT_WIDTH)))
    rows = {
        say("samplePlotReliable"): band(*answer["typical"]["reliable"]),
        say("samplePlotTheirs"): dots,
        say("samplePlotUnreliable"): band(*answer["typical"]["unreliable"]),
    }
    for name, row in rows.items():
        yield f"|{row:{_PLOT_WIDTH}}| {name}"


def _article_lines(reply: "Reply", url: str) -> Iterator[str]:
    yield _one_line(reply["title"] or say("noHeadline"))
    yield f"  {reply['label']} <{_one_line(url)}>"
    for heading, lines, is_warning in claim_lines.blocks(reply["fact_checks"], search=None):
        if is_warning:
            yield "  " + click.style(heading, fg="yellow")
            yield from (f"    {_one_line(line)}" for line in lines)


def _omission_lines(answer: "SiteAnswer", unread: list["Unread"]) -> Iterator[str]:
    """Yield each page that did not count, with the reason, and whether claims went unchecked."""
    for reply, page in zip(answer["articles"], answer["pages"], strict=True):
        if page["left_out"]:
            reason = "it repeats another article" if page["left_out"] == "repeat" else reply["label"]
            yield _one_line(f"Left out {page['url']}: {reason}.")
    for url, reason in unread:
        yield _one_line(f"Could not read {url}: {reason}.")
    states = [reply["data"] for reply in answer["articles"]]
    if any(not state or state["damaged"] or not state["fact_checks"] for state in states):
        yield say("sampleClaimsNotLookedUp")


def describe_site(answer: "SiteAnswer", unread: list["Unread"]) -> str:
    """Return a site's verdict, its plot and its articles, as styled lines."""
    articles = zip(answer["articles"], answer["pages"], strict=True)
    counted = [(reply, page["url"]) for reply, page in articles if not page["left_out"]]
    paragraphs = [[click.style(_one_line(answer["name"]), dim=True), *_verdict_lines(answer)]]
    if answer["score"] is not None:
        paragraphs.append(list(_plot_lines(answer, [reply for reply, _ in counted])))
    paragraphs.append([line for reply, url in counted for line in _article_lines(reply, url)])
    paragraphs.append(list(_omission_lines(answer, unread)))
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


@click.command()
@click.argument("url")
@click.option("--json", "as_json", is_flag=True, help="Print the answer as one line of JSON.")
@click.option("--evidence/--no-evidence", default=True, help="Look up each article's fact-checks, if they are fetched.")
def site(url: str, as_json: bool, evidence: bool) -> None:
    """Fetch about eight of a site's articles, and say how they read. URL is any page of the site, or its feed."""
    from askance.site.crawl import gather
    from askance.site.links import ARTICLES_WANTED
    from askance.site.sample import Sample
    from askance.site.scope import scope_of

    scope = scope_of(url)
    sample = Sample(scope, evidence=evidence)

    def show_progress() -> None:
        if sys.stderr.isatty():
            click.echo(f"\r{say('sampleProgress', len(sample.counted), ARTICLES_WANTED)}", nl=False, err=True)

    show_progress()
    try:
        unread = gather(sample, scope, url, show_progress)
    finally:
        if sys.stderr.isatty():
            click.echo(err=True)
    answer = sample.answer()
    if as_json:
        click.echo(json.dumps({**answer, "unread": [page._asdict() for page in unread]}))
    else:
        click.echo(describe_site(answer, unread))
