"""`askance build`: fit every shipped weight from the data folder, and print what each part measures."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import click

from askance import paths
from askance.model.article.tokeniser import ArticleTokeniser, TokenisedArticle
from askance.model.model import Model
from askance.model.short_tokeniser import TokenisedShortText
from askance.model.stem_table import load_stem_table
from askance.model.storage import load_model, save_model
from askance.signals.measurer import SignalMeasurer
from askance.signals.norms import save_norms
from askance_train.data.corpus import Article, load_corpus
from askance_train.data.genre_examples import genre_examples
from askance_train.evaluate.headline_figures import headline_figures, headline_margins
from askance_train.evaluate.predictions import Predictions
from askance_train.evaluate.site_figures import SITE_COLUMNS, site_figures
from askance_train.evaluate.table import figure_table, markdown
from askance_train.fit.claims.figures import COLUMNS as CLAIM_COLUMNS
from askance_train.fit.claims.figures import claim_figures
from askance_train.fit.claims.matcher import build_claim_matcher, load_workbench
from askance_train.fit.claims.stem_table import build_stem_table
from askance_train.fit.folds import corpus_folds
from askance_train.fit.genres import fit_genre_classifier
from askance_train.fit.page_gate import fit_gate, load_examples
from askance_train.fit.recipes import SHIPPED_ARTICLES, SHIPPED_HEADLINES
from askance_train.fit.signals import headline_scores, norms, word_scores
from askance_train.fit.signals.table import measure_all
from askance_train.fit.site import collections_unseen_by, fit_site_calibration, held_out_margins
from askance_train.fit.train import train
from askance_train.fit.training_set import TrainingSet


@dataclass(frozen=True)
class _Build:
    data: Path
    corpus: Sequence[Article]
    out: Path

    def folder(self, shipped_folder: Path) -> Path:
        """Return where this build keeps the weights that ship in `shipped_folder`."""
        return self.out / shipped_folder.name


def _show(heading: str, rows: Iterable[Sequence[str]], columns: Sequence[str] = ("Result",)) -> None:
    click.echo(f"{markdown([heading, *columns], rows)}\n")


def _article_model(build: _Build) -> None:
    trained = train(SHIPPED_ARTICLES, TrainingSet(build.corpus), corpus_folds(build.corpus))
    save_model(trained.model, build.folder(paths.MODEL))
    click.echo(f"{figure_table({'Unseen publishers': Predictions.held_out(trained).figures()})}\n")


def _headline_model(build: _Build) -> None:
    titled = TrainingSet([article for article in build.corpus if article.title], headlines_only=True)
    folds = corpus_folds(titled.articles)
    trained = train(SHIPPED_HEADLINES, titled, folds, measure=headline_margins)
    save_model(trained.model, build.folder(paths.HEADLINE_MODEL))
    _show("Headlines", headline_figures(trained))


def _page_gate(build: _Build) -> None:
    build.folder(paths.PAGE_GATE).mkdir(parents=True, exist_ok=True)
    fit_gate(load_examples(build.data)).save(build.folder(paths.PAGE_GATE))


def _stem_table(build: _Build) -> None:
    build_stem_table(build.corpus, build.folder(paths.STEM_TABLE))


def _signals(build: _Build) -> None:
    article_model = cast("Model[TokenisedArticle]", load_model(build.folder(paths.MODEL)))
    headline_model = cast("Model[TokenisedShortText]", load_model(build.folder(paths.HEADLINE_MODEL)))
    stem_table, folder = load_stem_table(build.folder(paths.STEM_TABLE)), build.folder(paths.SIGNAL_MODELS)

    words = word_scores.describe_words(cast("ArticleTokeniser", article_model.tokeniser).lexicon)
    for_words = word_scores.fit_word_scores(build.data, words)
    for_words.save(folder)
    _show("Words, against labels", word_scores.word_figures(build.data, words, for_words))

    for_headlines = headline_scores.fit_headline_scores(build.data, headline_model, stem_table)
    for_headlines.save(folder)
    figures = headline_scores.headline_score_figures(build.data, headline_model, stem_table, for_headlines)
    _show("Headlines, against labels", figures)

    table = measure_all(SignalMeasurer(article_model, headline_model, stem_table, folder), build.corpus)
    fitted_norms = norms.fit_signal_norms(build.corpus, table)
    save_norms(fitted_norms, folder)
    columns = ("AUC", "Reliable that stand out", "Unreliable that do", "On the card")
    _show("Signal", norms.separation(build.corpus, table, fitted_norms), columns)


def _genres(build: _Build) -> None:
    stem_table = load_stem_table(build.folder(paths.STEM_TABLE))
    fit_genre_classifier(genre_examples(build.corpus), stem_table).save(build.folder(paths.GENRE_MODELS))


def _stance_model(build: _Build) -> None:
    from askance_train.fit.stance.train import build_stance_model  # this imports PyTorch

    build_stance_model(build.data, build.folder(paths.STANCE_MODEL))


def _claim_matcher(build: _Build) -> None:
    workbench = load_workbench(build.data, build.out)
    build_claim_matcher(workbench, build.out)
    _show("Fact-checks", claim_figures(workbench, build.out), CLAIM_COLUMNS)


def _site_calibration(build: _Build) -> None:
    article_model = load_model(build.folder(paths.MODEL))
    margins = held_out_margins(build.corpus, collections_unseen_by(article_model))
    fit_site_calibration(build.corpus, margins, article_model).save(build.folder(paths.SITE_CALIBRATION))
    _show("Sites", site_figures(build.corpus, margins, article_model), SITE_COLUMNS)


_PARTS: dict[Path, Callable[[_Build], None]] = {
    paths.MODEL: _article_model,
    paths.HEADLINE_MODEL: _headline_model,
    paths.PAGE_GATE: _page_gate,
    paths.STEM_TABLE: _stem_table,
    paths.SIGNAL_MODELS: _signals,
    paths.GENRE_MODELS: _genres,
    paths.STANCE_MODEL: _stance_model,
    paths.CLAIM_MATCHER: _claim_matcher,
    paths.SITE_CALIBRATION: _site_calibration,
}


def build_weights(data: Path, out: Path, parts: Collection[str]) -> None:
    """Fit the named parts, each into its own folder under `out`.

    If none is named, that is all but the stance model, which needs PyTorch. The signals and the parts after them
    build on the earlier parts that they find under `out`.
    """
    build = _Build(data, load_corpus(data), out)
    for shipped_folder, build_part in _PARTS.items():
        if shipped_folder.name in parts or not (parts or shipped_folder == paths.STANCE_MODEL):
            click.echo(f"Building {build.folder(shipped_folder)}", err=True)
            build_part(build)
