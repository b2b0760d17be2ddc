"""Measure the claim matcher on texts that it was not fitted on."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from askance import paths
from askance.evidence.fact_checks.finder import ClaimFinder
from askance.evidence.fact_checks.matcher import Matcher
from askance.evidence.fact_checks.stemmed_text import letters_and_digits
from askance.evidence.fact_checks.weights import MODES, Mode, load_weights
from askance.reply import is_warning
from askance_train.data import fact_checks
from askance_train.data.claims import Collection, claims_in_feed_sample, collection_of
from askance_train.data.fact_checks import Text
from askance_train.fit.claims import TEST_YEAR
from askance_train.fit.claims.examples import CROSS_VALIDATED, Example
from askance_train.fit.claims.matcher import Workbench, fit_weights

COLUMNS = ("Meaning, all tables", "Wording, all tables", "Meaning, myths and feed", "Wording, myths and feed")
_FOLDS = 5
_MAX_RELIABLE_ARTICLES = 1000
_MAX_UNRELIABLE_ARTICLES = 2000
_MAX_PAIRED_TEXTS = 300  # of each table
_PAIRED_TABLES = ("veritas", "checkthat2025-posts", "politifact-tweets")
_RANKS_SCORED = 5


def _share(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes) / len(outcomes):.1%} of {len(outcomes):,}" if outcomes else ""


def _is_gold(workbench: Workbench, text: Text, claim: str) -> bool:
    """Copies of one fact-check can have different ids, so a claim is told by its wording."""
    return any(letters_and_digits(claim) in workbench.wordings[gold] for gold in text.gold)


def reporting_sets(workbench: Workbench) -> dict[str, list[Text]]:
    """Return the texts on which warnings are counted, under each set's name."""
    kept = [article for article in workbench.articles if article.is_for_reporting]
    reliable = [one for one in kept if one.is_recent and one.kind == "reliable"]
    unreliable = [one for one in kept if one.is_recent and one.kind == "unreliable"]
    return {
        "Reliable articles of 2020 and later": reliable[:_MAX_RELIABLE_ARTICLES],
        f"Reliable articles of {TEST_YEAR}": [one for one in reliable if one.year == TEST_YEAR],
        "Unreliable articles of 2020 and later": unreliable[:_MAX_UNRELIABLE_ARTICLES],
        "Fact-checkers' articles": [one for one in kept if one.kind == "debunk"],
        "Model-written debunks": fact_checks.load_probes("debunks"),
        "Model-written retellings of myths": fact_checks.load_probes("retellings"),
    }


def cross_validated_recall(
    workbench: Workbench, mode: Mode, examples: Sequence[Example], collection: Collection
) -> str:
    """Return the share of MisInfoText's articles that are shown their fact-check, by weights fitted without them."""
    outcomes = []
    for fold in range(_FOLDS):

        def is_held_out(example: Example, fold: int = fold) -> bool:
            text = example.labelled.text
            return example.labelled.source == CROSS_VALIDATED and fact_checks.share_of(text.gold[0], _FOLDS) == fold

        weights = fit_weights([one for one in examples if not is_held_out(one)], workbench.stance_model, mode)
        finder = ClaimFinder(workbench.retrievers[mode], Matcher(weights, workbench.stance_model))
        for text in (example.labelled.text for example in examples if is_held_out(example)):
            found = finder.fact_checks(text.title, text.text, *collection)
            outcomes.append(any(_is_gold(workbench, text, one["claim"]) for one in found))
    return _share(outcomes)


def average_precision(hits: Sequence[bool], answers: int) -> float:
    """Return the average precision of a ranking's first five, for a query that has this many right answers."""
    ranks = [rank for rank, is_hit in enumerate(hits[:_RANKS_SCORED], start=1) if is_hit]
    return sum(found / rank for found, rank in enumerate(ranks[:answers], start=1)) / answers


def paired_figures(workbench: Workbench, finder: ClaimFinder, collection: Collection) -> Iterator[tuple[str, str]]:
    """Yield how often each table's texts are shown their fact-check, and how well a search ranks it."""
    for table in _PAIRED_TABLES:
        texts = sorted(fact_checks.load_queries(workbench.data, table), key=fact_checks.shuffled)[:_MAX_PAIRED_TEXTS]
        found = (finder.fact_checks(text.title, text.text, *collection) for text in texts)
        shown = [
            any(_is_gold(workbench, text, one["claim"]) for one in own) for text, own in zip(texts, found, strict=True)
        ]
        yield f"Shown their fact-check: {table}", _share(shown)

    precisions = []
    for post in fact_checks.load_queries(workbench.data, "checkthat2022", "test2022"):
        hits = [_is_gold(workbench, post, one["claim"]) for one in finder.nearest(post.text, *collection)]
        precisions.append(average_precision(hits, len(post.gold)))
    yield "Search: MAP@5 on CheckThat! test2022", f"{sum(precisions) / len(precisions):.3f}"


def warning_figures(workbench: Workbench, finder: ClaimFinder, collection: Collection) -> Iterator[tuple[str, str]]:
    """Yield the share of each reporting set that gets a warning."""
    for name, texts in reporting_sets(workbench).items():
        warned = [any(map(is_warning, finder.fact_checks(text.title, text.text, *collection))) for text in texts]
        yield f"Warned: {name}", _share(warned)


def claim_figures(workbench: Workbench, weights_root: Path) -> list[list[str]]:
    """Return a row for each figure of the matcher under `weights_root`: its name, and a cell for each of `COLUMNS`."""
    weights = load_weights(weights_root / paths.CLAIM_MATCHER.name)
    columns: list[dict[str, str]] = []
    for claims in (workbench.claims, claims_in_feed_sample(workbench.data)):
        for mode in MODES:
            finder = ClaimFinder(workbench.retrievers[mode], Matcher(weights[mode], workbench.stance_model))
            with collection_of(claims, finder.retriever) as collection:
                column = dict(warning_figures(workbench, finder, collection))
                if claims is workbench.claims:
                    recall = cross_validated_recall(workbench, mode, workbench.examples(mode), collection)
                    column[f"Shown their fact-check: {CROSS_VALIDATED}"] = recall
                    column |= paired_figures(workbench, finder, collection)
            columns.append(column)
    return [[name, *(column.get(name, "") for column in columns)] for name in columns[0]]
