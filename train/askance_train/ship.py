"""Train the shipped model: `python -m askance_train.ship [FOLDER]`."""

from collections.abc import Sequence
from pathlib import Path

import click
from sklearn.metrics import roc_auc_score

from askance import paths
from askance.errors import AskanceError
from askance.model.scorer import Model
from askance.model.storage import save_model
from askance_train.classifiers import CANDIDATES
from askance_train.data.corpus import SCORED_LABELS, Article, data_folder, labelled, load_corpus, publisher_weights
from askance_train.fit.page_gate import fit_gate, load_examples
from askance_train.fit_calibration import fit_calibration
from askance_train.fitting import Margins, fit
from askance_train.held_out import CUTS, WHOLE, held_out_margins


def candidate_aucs(articles: Sequence[Article], margins: Margins) -> dict[str, float]:
    """Return each candidate's AUC, best first."""
    weights = publisher_weights(articles) * labelled(articles, *SCORED_LABELS)
    unreliable = labelled(articles, "unreliable")
    aucs = {name: float(roc_auc_score(unreliable, margins[name], sample_weight=weights)) for name in CANDIDATES}
    return dict(sorted(aucs.items(), key=lambda item: -item[1]))


def train_model(articles: Sequence[Article]) -> Model:
    """Fit the candidate that does best on unseen publishers, and calibrate it on those out-of-fold margins."""
    margins = held_out_margins(fit, articles, "fold", CUTS)
    aucs = candidate_aucs(articles, margins[WHOLE])
    best = next(iter(aucs))
    click.echo("AUC on unseen publishers: " + ", ".join(f"{name} {auc:.4f}" for name, auc in aucs.items()))
    click.echo(f"Fitting {best} on all {len(articles):,} articles.")
    fitted = fit(articles)
    return Model(
        fitted.reader,
        fitted.vocabulary,
        fitted.classifiers[best],
        fitted.classifiers["satire"],
        fit_calibration(articles, margins, best),
        fitted.norms(articles, best),
    )


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), default=paths.MODEL)
def main(folder: Path) -> None:
    """Train on the corpus in ASKANCE_DATA, and write the weights to FOLDER (by default, over the shipped ones)."""
    try:
        data = data_folder()
    except AskanceError as error:
        raise click.ClickException(error.message) from error
    model, gate = train_model(load_corpus(data)), fit_gate(load_examples(data))
    save_model(model, folder)
    gate.save(paths.PAGE_GATE)
    click.echo(f"Wrote {folder}")


if __name__ == "__main__":
    main()
