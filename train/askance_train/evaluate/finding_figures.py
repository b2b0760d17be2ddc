"""Measure the shipped findings: `python -m askance_train.evaluate.finding_figures`, with ASKANCE_DATA set."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

import askance
from askance.evidence.ratings.address import site_of
from askance.evidence.ratings.lists import RATING_LISTS
from askance.evidence.ratings.look_alike import imitated_site
from askance.language import genres
from askance_train.data.corpus import Article, data_folder, genre_texts, load_corpus, sober_texts
from askance_train.data.genre_examples import REPORTING_FOLDS, without_marks
from askance_train.evaluate.table import markdown

Row = tuple[str, str]


def _share(count: int, total: int) -> str:
    return f"{count:,} of {total:,} ({count / max(total, 1):.2%})"


def _genres_of(title: str, text: str) -> set[str]:
    return set(askance.check(text, title, explain="none", evidence=False)["genres"])


def well_rated_look_alikes(data: Path) -> tuple[dict[str, str], int]:
    """Return the well-rated domains that are called look-alikes, with what each imitates, and how many were tried.

    A domain is well rated if any list rates it high. Its own site's ratings are hidden while it is tried.
    """
    well_rated, well_known = set(), set()
    for rating_list in RATING_LISTS.values():
        with (data / rating_list.mirror_path).open("rb") as file:
            for entry in rating_list.read(file):
                if entry.address and rating_list.describe(entry.values).tone == "high":
                    well_rated.add(entry.address.partition("/")[0])
                if entry.is_well_known:
                    well_known.add(entry.address)
    sites = {address: site_of(address.partition("/")[0]) for address in well_known}
    called = {}
    for host in sorted(well_rated):
        own_site = site_of(host)
        if imitated := imitated_site(host, (address for address, site in sites.items() if site != own_site)):
            called[host] = imitated
    return called, len(well_rated)


def _corpus_rows(articles: Sequence[Article]) -> Iterator[Row]:
    named = [(article, _genres_of(article.title, article.text)) for article in articles]
    reliable = [found for article, found in named if article.label == "reliable"]
    accused = sum(bool(found & {"scam", "chain_message", "sponsored"}) for found in reliable)
    yield "Reliable articles called a scam, a chain message or sponsored", _share(accused, len(reliable))
    counts = Counter(genre for found in reliable for genre in found)
    for genre in genres.WORDINGS:
        yield f"Reliable articles called `{genre}`", _share(counts[genre], len(reliable))

    unmarked = list(map(without_marks, articles))
    for genre in ("opinion", "press_release", "satire"):
        stories = [example.story for example in unmarked if example.genre == genre]
        recognised = sum(genre in _genres_of(story.title, story.text) for story in stories)
        yield f"The corpus's `{genre}`, named without its marks", _share(recognised, len(stories))


def _probe_rows() -> Iterator[Row]:
    for genre, texts in genre_texts().items():
        named = [_genres_of(title, text) for title, text in texts]
        if genre == "none":
            yield "Near misses given any genre", _share(sum(map(bool, named)), len(named))
            warned = sum(bool(found & {"scam", "chain_message"}) for found in named)
            yield "Near misses given a warning", _share(warned, len(named))
        else:
            yield f"`{genre}` named rightly", _share(sum(genre in found for found in named), len(named))
    sober = [_genres_of(article.title, article.text) - {"opinion"} for article in sober_texts()]
    yield (
        "Sober explainers, debunks, notices and columns given any genre but `opinion`",
        _share(sum(map(bool, sober)), len(sober)),
    )


def main() -> None:
    """Print the figures as a Markdown table."""
    data = data_folder()
    called, tried = well_rated_look_alikes(data)
    held_out = [article for article in load_corpus(data) if article.fold in REPORTING_FOLDS]
    rows = [
        ("Well-rated domains called look-alikes", _share(len(called), tried)),
        *_corpus_rows(held_out),
        *_probe_rows(),
    ]
    click.echo(markdown(["Figure", "Result"], rows))
    click.echo("\n".join(f"{host} is said to look like {imitated}" for host, imitated in called.items()))


if __name__ == "__main__":
    main()
