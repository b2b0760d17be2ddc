"""Fit the claim matcher's weights and thresholds, for matching by meaning and by wording alone."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from sklearn.linear_model import LogisticRegression

from askance import paths
from askance.arrays import Floats
from askance.evidence.fact_checks import matcher
from askance.evidence.fact_checks.candidates import Candidate, Retriever
from askance.evidence.fact_checks.index import Claim
from askance.evidence.fact_checks.myths import MythIndex, shipped_myths
from askance.evidence.fact_checks.rating import is_rated_false
from askance.evidence.fact_checks.stance import MODEL_FILE, Relation, StanceModel
from askance.evidence.fact_checks.weights import MODES, LinearTest, Mode, Weights, save_weights
from askance.model.stem_table import load_stem_table
from askance.neural.encoder import Encoder
from askance_train.data import fact_checks
from askance_train.data.claims import claims_in, collection_of, hub_encoder_folder
from askance_train.fit.claims.examples import (
    CROSS_VALIDATED,
    ORDINARY,
    SHORT,
    Example,
    Labelled,
    load_labelled,
    with_candidates,
    wordings_by_id,
)

# Each threshold is set by how much of reliable news may pass it.
_SHORTLISTED_PER_ARTICLE = 1.5
_SHARE_WITH_A_STORY = 0.04
_SHARE_WITH_A_MATCH = 0.025
# This one counts before the context is read, which clears most. Wording alone needs a stricter one to be as precise.
_SHARE_WITH_A_WARNING: dict[Mode, float] = {"meaning": 0.003, "wording": 0.0017}
_INVERSE_PENALTY = 0.1
_MIN_SPREAD = 0.01
_RELATED: tuple[Relation, ...] = ("asserts", "denies", "mentions")


@dataclass(frozen=True)
class Workbench:
    """All that fitting and measuring the matcher share, loaded once."""

    data: Path
    articles: list[fact_checks.Text]
    claims: list[Claim]
    """Those of every table."""
    wordings: dict[str, set[str]]
    """As `wordings_by_id` gives them."""
    retrievers: dict[Mode, Retriever]
    stance_model: StanceModel

    def examples(self, mode: Mode, labelled: Sequence[Labelled] | None = None) -> list[Example]:
        """Return the labelled texts, by default all that the matcher learns from, with one mode's candidates."""
        labelled = labelled or load_labelled(self.data, self.articles, self.wordings)
        with collection_of(self.claims, self.retrievers[mode]) as collection:
            return [with_candidates(one, self.retrievers[mode], collection) for one in labelled]


def load_workbench(data: Path, weights_root: Path) -> Workbench:
    """Read the data folder, and the stem table and the stance model under `weights_root`.

    The shipped stance model serves if none has been built there, since building one needs PyTorch.
    """
    table = load_stem_table(weights_root / paths.STEM_TABLE.name)
    stance_folder = weights_root / paths.STANCE_MODEL.name
    stance_model = StanceModel(stance_folder if (stance_folder / MODEL_FILE).exists() else paths.STANCE_MODEL)
    stance_model.read = cache(stance_model.read)  # type: ignore[method-assign]  # the modes and folds share most pairs
    myths = MythIndex(shipped_myths(), table)
    copies = fact_checks.load_fact_checks(data)
    return Workbench(
        data,
        fact_checks.load_articles(data),
        claims_in(row for rows in copies.values() for row in rows),
        wordings_by_id(copies),
        {"meaning": Retriever(table, myths, Encoder(hub_encoder_folder())), "wording": Retriever(table, myths)},
        stance_model,
    )


class _Row(NamedTuple):
    """One candidate of one example."""

    example: Example
    candidate: Candidate
    features: Floats


def _fit_linear(rows: Sequence[_Row], positive_relations: Collection[Relation]) -> Floats:
    """Return the weights of a logistic regression on the rows whose relation is known."""
    known = [(row.features, relation) for row in rows if (relation := row.example.relation(row.candidate))]
    features = np.array([row_features for row_features, _ in known])
    labels = [relation in positive_relations for _, relation in known]
    spread = np.maximum(features.std(axis=0), _MIN_SPREAD)
    standardised = (features - features.mean(axis=0)) / spread
    return np.asarray(LogisticRegression(C=_INVERSE_PENALTY, max_iter=1000).fit(standardised, labels).coef_[0] / spread)


def _threshold(scores: Iterable[float], passing: float) -> float:
    """Return the threshold that about `passing` of `scores` exceed, or the lowest of them if there are too few."""
    highest_first = sorted(scores, reverse=True)
    return float(highest_first[min(round(passing), len(highest_first) - 1)])


def _article_test(rows: Sequence[_Row], weights: Floats, passing: float) -> LinearTest:
    """Return the test that about `passing` of the ordinary articles pass, with at least one of their rows."""
    best_scores: dict[str, float] = {}
    for example, _, features in rows:
        if example.is_ordinary:
            article_id = example.labelled.text.id
            best_scores[article_id] = max(float(features @ weights), best_scores.get(article_id, -np.inf))
    return LinearTest(weights, _threshold(best_scores.values(), passing))


def _fit_first_tests(examples: Sequence[Example]) -> tuple[LinearTest, LinearTest]:
    """Return the tests of a story and of the shortlist, which need no stance model."""
    candidates = ((example, one) for example in examples for one in example.candidates if matcher.is_whole_claim(one))
    rows = [_Row(example, one, matcher.similarity_features(one)) for example, one in candidates]
    ordinary_count = sum(example.is_ordinary for example in examples)

    def teaches_stories(row: _Row) -> bool:
        if row.example.labelled.source in (ORDINARY, SHORT):
            return row.example.relation(row.candidate) == "unrelated"
        return row.example.labelled.source == CROSS_VALIDATED

    story_rows = [row for row in rows if not row.candidate.myth and teaches_stories(row)]
    story = _article_test(story_rows, _fit_linear(story_rows, _RELATED), _SHARE_WITH_A_STORY * ordinary_count)

    weights = _fit_linear(rows, _RELATED)
    ordinary_scores = [float(row.features @ weights) for row in rows if row.example.is_ordinary]
    return story, LinearTest(weights, _threshold(ordinary_scores, _SHORTLISTED_PER_ARTICLE * ordinary_count))


def fit_weights(examples: Sequence[Example], stance_model: StanceModel, mode: Mode) -> Weights:
    """Return the tests for `mode`, which must be the one that found the candidates in `examples`."""
    story, shortlist = _fit_first_tests(examples)
    unseen = [example for example in examples if example.labelled.is_new_to_stance_model]
    rows, asserted_rows = [], []
    for example in unseen:
        for candidate in matcher.shortlist(example.candidates, story, shortlist):
            readings = matcher.read_closest(example.article, candidate, stance_model)
            rows.append(_Row(example, candidate, matcher.stance_features(candidate, readings)))
            if matcher.is_asserted_in(readings):
                asserted_rows.append(rows[-1])

    ordinary_count = sum(example.is_ordinary for example in unseen)
    match = _article_test(rows, _fit_linear(rows, _RELATED), _SHARE_WITH_A_MATCH * ordinary_count)
    # The context says whether a claim is then quoted or corrected, so this test asks only if it is the same claim.
    weights = _fit_linear(asserted_rows, _RELATED)
    false_rows = [row for row in asserted_rows if row.candidate.myth or is_rated_false(row.candidate.claim.rating)]
    assertion = _article_test(false_rows, weights, _SHARE_WITH_A_WARNING[mode] * ordinary_count)
    return Weights(story, shortlist, match, assertion)


def build_claim_matcher(workbench: Workbench, weights_root: Path) -> None:
    """Fit both modes' weights, and write them into their folder under `weights_root`."""
    weights = {mode: fit_weights(workbench.examples(mode), workbench.stance_model, mode) for mode in MODES}
    save_weights(weights, weights_root / paths.CLAIM_MATCHER.name)
