"""Measure Askance and both baselines, and write the figures, the plots and the model card."""

from pathlib import Path

import click

from askance import shipped
from askance.checker import Checker
from askance_train.data.corpus import load_corpus
from askance_train.evaluate.card import model_card
from askance_train.evaluate.figures import ranking_figures, verdict_figures
from askance_train.evaluate.page_figures import page_figures
from askance_train.evaluate.plots import draw_plots
from askance_train.evaluate.runs import Run, held_out_margins, outside_tests, run_askance, run_plain_svm, run_usual
from askance_train.evaluate.slices import SlicedCorpus
from askance_train.evaluate.table import Figures, save_figures
from askance_train.fit.margins import WHOLE

CARD = "MODEL_CARD.md"


def _figures_by_algorithm(corpus: SlicedCorpus, askance_run: Run) -> Figures:
    """Compare the shipped algorithm, which `askance_run` used, with the same recipe under the other two."""
    margins = {
        "svm": askance_run.corpus[WHOLE],
        "blend": held_out_margins(corpus.articles, "blend"),
        "pa": held_out_margins(corpus.articles, "pa"),
    }
    return {algorithm: ranking_figures(corpus, records["margin"]) for algorithm, records in margins.items()}


def write_report(data: Path, folder: Path) -> Figures:
    """Measure on the data folder `data`, write the card with its figures and plots into `folder`, and return them.

    Every system is fitted again for each fold, so this is slow. It changes no weights.
    """
    folder.mkdir(parents=True, exist_ok=True)
    articles, tests = load_corpus(data), outside_tests(data)
    model, checker = shipped.article_model(), Checker()
    click.echo("Measuring Askance, then the two baselines.", err=True)
    runs = {
        "Askance": run_askance(articles, tests, model),
        "Plain SVM": run_plain_svm(articles, tests),
        "Usual recipe": run_usual(articles, tests, data),
    }

    corpus = SlicedCorpus(articles)
    figures = {name: verdict_figures(corpus, tests, run) for name, run in runs.items()}
    figures["Askance"].update(page_figures(data, checker))
    by_algorithm = _figures_by_algorithm(corpus, runs["Askance"])

    draw_plots(folder, corpus, runs)
    (folder / CARD).write_text(model_card(data, articles, model, figures, by_algorithm), encoding="utf-8")
    save_figures(figures, folder)
    return figures
