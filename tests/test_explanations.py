"""Our arrays against scikit-learn, lime, shap and brute force."""

import math
import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from threadpoolctl import threadpool_info, threadpool_limits

import askance
from askance.explain import lime, reference
from askance.explain.masking import MaskedScorer
from askance.model import features
from askance.text.symbols import ID, NOISE
from askance_train.fit.vocabulary import feature_matrix, fit_vocabulary
from support import ALARMING, SOBER, SOBER_TEXTS

with warnings.catch_warnings(action="ignore"):  # it warns of its own dependencies
    import shap


def scorer_for(model, title, text):
    return MaskedScorer(model.read(title, text).vector, model.unreliable)


def test_the_features_are_scikit_learns_tf_idf(model):
    readings = [model.tokeniser.tokenise(row["title"], row["text"]) for row in SOBER_TEXTS]
    keys = [features.feature_keys(reading) for reading in readings]
    vocabulary = fit_vocabulary(keys, [str(index) for index in range(len(keys))], min_texts=8)
    ours = feature_matrix([vocabulary.vectorise(own) for own in keys], vocabulary)

    def grams(terms, size):
        return [" ".join(map(str, terms[start : start + size])) for start in range(len(terms) - size + 1)]

    views = [
        lambda r: grams(r.ids, 1),
        lambda r: grams(r.ids, 2),
        lambda r: grams(r.ids, 3),
        lambda r: [gram for size in (1, 2) for gram in grams(r.ids[: r.title_length], size)],
        lambda r: [gram for size in (1, 2) for gram in grams(r.ids[r.title_length :], size)[: features.OPENING_TERMS]],
    ]
    for view, analyzer in enumerate(views):
        theirs = TfidfVectorizer(analyzer=analyzer, binary=True, min_df=8)
        expected = theirs.fit_transform(readings).toarray()
        columns = np.flatnonzero(features.views_of(vocabulary.keys) == view)
        names = [" ".join(map(str, gram[gram >= 0])) for gram in features.terms_of(vocabulary.keys[columns]).T]
        assert sorted(names) == list(theirs.get_feature_names_out())
        order = [theirs.vocabulary_[name] for name in names]
        np.testing.assert_allclose(
            ours[:, columns].toarray(), features.VIEW_LENGTHS[view] * expected[:, order], atol=1e-5
        )


@pytest.mark.parametrize("article", [ALARMING, SOBER], ids=["alarming", "sober"])
def test_masked_samples_score_as_the_real_path_scores_text_with_gaps(model, article):
    reading, scorer = model.tokeniser.tokenise(**article), scorer_for(model, **article)
    mask = np.random.default_rng(0).random((len(scorer.terms), 21)) <= np.linspace(0, 1, 21)
    expected = []
    for kept in mask.T:
        with_gaps = np.where(np.isin(reading.ids, scorer.terms[~kept]), ID[NOISE], reading.ids)
        expected.append(model.unreliable.margin(model.vectorise(replace(reading, ids=with_gaps))))
    np.testing.assert_allclose(scorer.margins(mask), expected, atol=1e-5)
    assert model.calibration.score(scorer.margins(mask))[-1] == pytest.approx(
        askance.check(**article)["score"], abs=1e-4
    )


@pytest.mark.parametrize("article", [SOBER, SOBER_TEXTS[0]], ids=["report", "explainer"])
def test_given_limes_samples_and_outputs_our_weights_are_limes(model, article):
    scorer = scorer_for(model, article["title"], article["text"])
    seen = {}

    def predict(mask):
        seen.update(mask=mask, outputs=model.calibration.score(scorer.margins(mask)))
        return seen["outputs"]

    theirs = reference.lime_weights(len(scorer.terms), predict)
    ours = lime.surrogate(seen["mask"], seen["outputs"], lime.kernel(seen["mask"].mean(axis=0)))
    assert np.abs(theirs).max() > 0.01
    np.testing.assert_allclose(ours, theirs, atol=1e-4)
    assert np.corrcoef(lime.lime_weights(len(scorer.terms), predict), theirs)[0, 1] > 0.95


def test_shapley_values_match_brute_force_and_shap_and_add_up(model):
    scorer = scorer_for(model, "Shocking truth!", "The media said the truth, the truth.")
    players = len(scorer.terms)
    coalitions = np.array(list(product((False, True), repeat=players)))

    def worth(rows):
        return scorer.contributions @ scorer.present(rows.T > 0)

    brute_force = []
    for player in range(players):
        lacking = coalitions[~coalitions[:, player]]
        odds = [1 / (players * math.comb(players - 1, size)) for size in lacking.sum(axis=1)]
        brute_force.append(odds @ (worth(lacking | (np.arange(players) == player)) - worth(lacking)))
    np.testing.assert_allclose(scorer.shapley_values, brute_force, atol=1e-7)
    exact = shap.ExactExplainer(worth, np.zeros((1, players)))(np.ones((1, players)), silent=True)
    np.testing.assert_allclose(scorer.shapley_values, exact.values[0], atol=1e-6)

    whole = scorer_for(model, **ALARMING)
    margin = whole.margins(np.ones((len(whole.terms), 1), dtype=bool))[0]
    assert whole.shapley_values.sum() + model.unreliable.intercept == pytest.approx(margin, abs=1e-5)


@pytest.mark.parametrize("method", ["lime", "shap"])
def test_a_reader_sees_a_few_real_phrases_each_with_a_reason(method):
    for row in SOBER_TEXTS:
        reply = askance.check(row["text"], row["title"], explain=method)
        phrases = {highlight["text"].lower().replace("-", " ") for highlight in reply["highlights"]}
        assert len(phrases) <= 12
        assert not phrases & {"the", "said", "of", "and", "a"}
        for highlight in reply["highlights"]:
            assert ("common in unreliable" in highlight["reason"]) == (highlight["weight"] > 0)
        assert reply["verdict"] == "none" or 0 < reply["explained"] < 1


def test_deleting_the_highlights_moves_the_score_their_way():
    for article, sign in ((ALARMING, 1), (SOBER, -1)):
        reply = askance.check(**article)
        rest = dict(article)
        for highlight in sorted(reply["highlights"], key=lambda highlight: -highlight["start"]):
            text = rest[highlight["field"]]
            rest[highlight["field"]] = text[: highlight["start"]] + text[highlight["end"] :]
        before, after = (
            math.log(score / (1 - score)) for score in (min(reply["score"], 0.9999), askance.check(**rest)["score"])
        )
        assert sign * (before - after) > 0.3


def test_a_habit_is_named_only_when_the_text_has_it():
    def habits(text):
        return {habit["text"]: habit["weight"] for habit in askance.check(text)["habits"]}

    assert habits(ALARMING["text"])["Uses exclamation marks"] > 0
    assert "Uses exclamation marks" not in habits(ALARMING["text"].replace("!", "."))
    assert habits(SOBER["text"])["Often says who said what"] < 0


def test_a_check_leaves_the_callers_blas_threads_as_they_were():
    with threadpool_limits(3, "blas"), ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda _: askance.check(**ALARMING), range(20)))
        assert {found["num_threads"] for found in threadpool_info() if found["user_api"] == "blas"} == {3}
