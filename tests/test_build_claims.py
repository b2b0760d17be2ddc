"""The stem table is built into any folder, and the claim matcher learns from nothing that it is measured on."""

from dataclasses import replace
from pathlib import Path

import huggingface_hub
import numpy as np
import pytest

import made_up_claims
from askance import AskanceError
from askance.evidence.fact_checks.stance import RELATIONS
from askance.model.stem_table import load_stem_table
from askance_train.data import fact_checks
from askance_train.data.corpus import rows
from askance_train.fit import word_vectors
from askance_train.fit.claims import TEST_YEAR
from askance_train.fit.claims.figures import average_precision
from askance_train.fit.claims.matcher import load_workbench
from askance_train.fit.claims.stem_table import build_stem_table
from askance_train.fit.stance.examples import load_examples
from support import DATA, needs_data

ARTICLES = made_up_claims.articles()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Return the data folder and the weights' root."""
    data, weights = tmp_path_factory.mktemp("data"), tmp_path_factory.mktemp("weights")
    made_up_claims.write_fact_checks(data)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(word_vectors, "encode_words", made_up_claims.encode_words)
        build_stem_table([*ARTICLES, replace(ARTICLES[0], text="Zeppelins.", year=TEST_YEAR)], weights / "stems")
    return data, weights


def test_the_stem_table_ranks_stems_by_idf_and_leaves_out_the_test_year(built):
    table = load_stem_table(built[1] / "stems")
    rows = table.look_up(["weather", "otter", "zeppelin"])
    everywhere, sometimes, unlisted = table.idf[rows]
    assert 0 < everywhere < sometimes < unlisted
    assert np.linalg.norm(table.unit_vectors(rows), axis=1) == pytest.approx([1, 1, 0], abs=0.02)


def test_the_matcher_is_never_built_on_the_shipped_stem_table(built, tmp_path):
    with pytest.raises(AskanceError, match="stems"):
        load_workbench(built[0], tmp_path)


def test_average_precision_counts_ranks_and_missed_answers():
    assert average_precision([False, True, False, True], answers=4) == pytest.approx((1 / 2 + 2 / 4) / 4)
    assert average_precision([False] * 5 + [True], answers=1) == 0


@needs_data
def test_no_labelled_passage_is_from_an_article_that_is_kept_for_reporting():
    articles = {article.id: article for article in fact_checks.load_articles(Path(DATA))}
    labels = fact_checks.load_labelled_passages()
    assert len(labels) > 1000
    assert [
        one for one in labels if articles[one.article].is_for_reporting or not one.words_in(articles[one.article])
    ] == []


@needs_data
def test_the_stance_models_examples_hold_every_relation_and_no_measured_claim():
    examples = load_examples(Path(DATA), articles=[])
    gold = {one for text in fact_checks.load_queries(Path(DATA), "misinfotext-pairs") for one in text.gold}
    measured = {row["claim"] for row in rows(Path(DATA, "factchecks/misinfotext-pairs.jsonl.xz")) if row["id"] in gold}
    assert {example.relation for example in examples} == set(RELATIONS)
    assert measured.isdisjoint(example.claim for example in examples)


@pytest.mark.skipif(
    not huggingface_hub.try_to_load_from_cache(word_vectors.ENCODER, "onnx/model.onnx"),
    reason="the encoder has not been downloaded",
)
def test_the_real_encoder_puts_synonyms_together_and_ignores_padding(monkeypatch):
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    doctor, physician, harbour, _ = word_vectors.encode_words(["doctor", "physician", "harbour", "unputdownable"])
    assert doctor @ physician > 1.5 * doctor @ harbour
    assert word_vectors.encode_words(["doctor"])[0] == pytest.approx(doctor, abs=1e-4)
