"""The stem table and the claim matcher are built into any folder, here from made-up data."""

from dataclasses import replace

import huggingface_hub
import numpy as np
import pytest

import made_up_claims
from askance import AskanceError
from askance.evidence.fact_checks.lookup import related_fact_checks
from askance.evidence.fact_checks.matcher import load_claim_matcher
from askance.model.stem_table import load_stem_table
from askance_train.data.claims import Pairs, indexed
from askance_train.fit import word_vectors
from askance_train.fit.claims import TEST_YEAR
from askance_train.fit.claims.figures import claim_figures, mean_average_precision
from askance_train.fit.claims.matcher import build_claim_matcher
from askance_train.fit.claims.stem_table import build_stem_table

ARTICLES = made_up_claims.articles()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Return the data folder and the weights' root."""
    data, weights = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("weights")
    made_up_claims.write_fact_checks(data)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_vectors, "encode_words", made_up_claims.encode_words)
        build_stem_table([*ARTICLES, replace(ARTICLES[0], text="Zeppelins.", year=TEST_YEAR)], weights / "stems")
    build_claim_matcher(data, ARTICLES, weights)
    return data, weights


def test_the_stem_table_ranks_stems_by_idf_and_leaves_out_the_test_year(built):
    table = load_stem_table(built[1] / "stems")
    rows = table.look_up(["weather", "otter", "zeppelin"])
    everywhere, sometimes, unlisted = table.idf[rows]
    assert 0 < everywhere < sometimes < unlisted
    assert np.linalg.norm(table.unit_vectors(rows), axis=1) == pytest.approx([1, 1, 0], abs=0.02)


def test_the_built_matcher_finds_a_claim_and_not_its_topic(built):
    matcher = load_claim_matcher(built[1] / "claims", load_stem_table(built[1] / "stems"))
    claim = made_up_claims.CLAIMS[0]["claim"]
    with indexed(made_up_claims.CLAIMS, matcher.table) as downloads:
        matches = related_fact_checks("Otters like the lighthouse in Ambley", claim, downloads, matcher)
    assert [(match["text"], match["claim"]) for match in matches] == [(claim, claim)]


def test_the_figures_are_those_of_the_built_weights(built):
    figures = dict(claim_figures(built[0], ARTICLES, built[1]))
    assert figures["MAP@5 on CheckThat! test2022"] == "1.000"
    assert figures["Known-lie: queries with a right match, and matches that are right (by id)"] == "100.0%, 100.0%"
    assert float(figures["Reliable articles that match a claim rated false, of 90"].rstrip("%")) < 3
    assert figures["Unreliable articles that match a claim rated false, of 30"] == "66.7%"


def test_the_matcher_is_never_built_on_the_shipped_stem_table(built, tmp_path):
    with pytest.raises(AskanceError, match="stems"):
        build_claim_matcher(built[0], ARTICLES, tmp_path)


def test_mean_average_precision_counts_ranks_and_missed_answers():
    is_gold = np.array([False, True, True, False])
    pairs = Pairs(np.array([0, 0, 1, 1]), np.zeros(4), is_gold, is_gold, gold_counts=np.array([1, 4]))
    assert mean_average_precision(pairs, np.array([2.0, 1.0, 2.0, 1.0])) == pytest.approx((1 / 2 + 1 / 4) / 2)


@pytest.mark.skipif(
    not huggingface_hub.try_to_load_from_cache(word_vectors.ENCODER, "onnx/model.onnx"),
    reason="the encoder has not been downloaded",
)
def test_the_real_encoder_puts_synonyms_together_and_ignores_padding(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    doctor, physician, harbour, _ = word_vectors.encode_words(["doctor", "physician", "harbour", "unputdownable"])
    assert doctor @ physician > 1.5 * doctor @ harbour
    assert word_vectors.encode_words(["doctor"])[0] == pytest.approx(doctor, abs=1e-4)
