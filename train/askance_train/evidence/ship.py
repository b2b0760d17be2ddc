"""Train and measure the headline model, the signals and the claim matcher: `python -m askance_train.evidence.ship`.

They read with the shipped article model's lexicon, so run this after that is trained again.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from askance import paths, shipped
from askance.errors import AskanceError
from askance.short.model import save_short_model
from askance.signals.builtin import Measurer
from askance_train.data.corpus import Article, data_folder, load_corpus
from askance_train.evaluate.table import markdown
from askance_train.evidence import fit_headline_scores, fit_norms, fit_words
from askance_train.evidence.headline_figures import headline_figures
from askance_train.fit.claims.figures import claim_figures
from askance_train.fit.claims.matcher import build_claim_matcher
from askance_train.fit.claims.stem_table import build_stem_table
from askance_train.fit_headlines import fit_headlines, hold_out
from askance_train.signal_table import measure_all


def _show(name: str, figures: Iterable[Sequence[str]], *columns: str) -> None:
    click.echo(f"{markdown([name, *(columns or ['Result'])], figures)}\n")


def ship_headlines(data: Path, articles: Sequence[Article]) -> None:
    held_out = hold_out(articles)
    save_short_model(fit_headlines(held_out, shipped.article_model().reader), paths.HEADLINE_MODEL)
    _show("Headlines", headline_figures(held_out))


def ship_stems(data: Path, articles: Sequence[Article]) -> None:
    build_stem_table(articles, paths.STEM_TABLE)


def ship_signals(data: Path, articles: Sequence[Article]) -> None:
    reader, headlines, folder = shipped.article_model().reader, shipped.headline_model(), paths.SIGNAL_MODELS
    words = fit_words.describe_words(reader.lexicon)
    word_scores = fit_words.fit_word_scores(data, words)
    headline_scores = fit_headline_scores.fit_headline_scores(data, headlines)
    word_scores.save(folder)
    headline_scores.save(folder)
    table = measure_all(reader, Measurer(reader, headlines, folder), articles)
    norms = fit_norms.fit_signal_norms(articles, table)
    fit_norms.save_norms(norms, folder)
    of_headlines = fit_headline_scores.headline_score_figures(data, headlines, headline_scores)
    _show("Against labels", (*fit_words.word_figures(data, words, word_scores), *of_headlines))
    columns = ("AUC", "Reliable that stand out", "Unreliable that do", "On the card")
    _show("Signal", fit_norms.separation(articles, table, norms), *columns)


def ship_claims(data: Path, articles: Sequence[Article]) -> None:
    build_claim_matcher(data, articles, paths.WEIGHTS)
    _show("Fact-checks", claim_figures(data, articles, paths.WEIGHTS))


_PARTS = {"headlines": ship_headlines, "stems": ship_stems, "signals": ship_signals, "claims": ship_claims}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
def main(parts: tuple[str, ...]) -> None:
    """Write over the shipped weights of these PARTS, or of all. Each part builds on those before it."""
    try:
        data = data_folder()
    except AskanceError as error:
        raise click.ClickException(error.message) from error
    articles = load_corpus(data)
    for name, ship in _PARTS.items():
        if name in parts or not parts:
            ship(data, articles)


if __name__ == "__main__":
    main()
