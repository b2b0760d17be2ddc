"""Measure Askance and both baselines, and write the figures, the plots and the model card."""

from pathlib import Path

import click

from askance import shipped
from askance.checker import Checker
from askance_train.data.corpus import load_corpus
from askance_train.evaluate import table
from askance_train.evaluate.card import model_card
from askance_train.evaluate.figures import Corpus, verdict_figures
from askance_train.evaluate.page_figures import page_figures
from askance_train.evaluate.plots import draw_plots
from askance_train.evaluate.runs import held_out_margins, outside_tests, run_askance, run_plain_svm, run_usual
from askance_train.fit.margins import WHOLE

CARD = "MODEL_CARD.md"


def write_report(data: Path, folder: Path) -> table.Figures:
    folder.mkdir(parents=True, exist_ok=True)
    articles, tests, checker = load_corpus(data), outside_tests(data), Checker()
    click.echo("Measuring Askance, then the two baselines.", err=True)
    ours = run_askance(articles, tests, shipped.article_model())
    runs = {
        "Askance": ours,
        "Plain SVM": run_plain_svm(articles, tests),
        "Usual recipe": run_usual(articles, tests, data),
    }

    corpus = Corpus(articles)
    figures = {name: dict(verdict_figures(corpus, tests, run)) for name, run in runs.items()}
    figures["Askance"].update(page_figures(data, checker))
    by_algorithm = {
        "svm": ours.corpus[WHOLE],
        "blend": held_out_margins(articles, "blend"),
        "pa": held_out_margins(articles, "pa"),
    }
    candidates = {name: dict(corpus.ranking(records["margin"])) for name, records in by_algorithm.items()}

    draw_plots(folder, corpus, runs)
    (folder / CARD).write_text(
        model_card(data, articles, shipped.article_model(), figures, candidates), encoding="utf-8"
    )
    table.save_figures(figures, folder)
    return figures
