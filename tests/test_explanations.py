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
from askance.explain.game import Game
from askance.language.english.tokens import NOISE
from askance.model import features
from askance.text.lexicon import ID
from askance_train.fit_vocabulary import fit_vocabulary, matrix
from support import ALARMING, SOBER, SOBER_TEXTS

with warnings.catch_warnings(action="ignore"):  # it warns of its own dependencies
    import shap


def game_of(model, title, text):
    return Game(model.vector(model.reader.read(title, text)), model.unreliable)


def test_the_features_are_scikit_learns_tf_idf(model):
    readings = [model.reader.read(row["title"], row["text"]) for row in SOBER_TEXTS]
    keys = [features.keys_of(reading) for reading in readings]
    vocabulary = fit_vocabulary(keys, [str(index) for index in range(len(keys))])
    ours = matrix([vocabulary.vector(own) for own in keys], vocabulary)

    def grams(terms, size):
        return [" ".join(map(str, terms[start : start + size])) for start in range(len(terms) - size + 1)]

    views = [
        lambda r: grams(r.terms, 1),
        lambda r: grams(r.terms, 2),
        lambda r: grams(r.terms, 3),
        lambda r: [gram for size in (1, 2) for gram in grams(r.terms[: r.title_length], size)],
        lambda r: [gram for size in (1, 2) for gram in grams(r.terms[r.title_length :], size)[: features.LEAD_TERMS]],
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
    reading, game = model.reader.read(**article), game_of(model, **article)
    mask = np.random.default_rng(0).random((len(game.terms), 21)) <= np.linspace(0, 1, 21)
    expected = []
    for kept in mask.T:
        with_gaps = np.where(np.isin(reading.terms, game.terms[~kept]), ID[NOISE], reading.terms)
        expected.append(model.unreliable.margin(model.vector(replace(reading, terms=with_gaps))))
    np.testing.assert_allclose(game.margins(mask), expected, atol=1e-5)
    assert model.calibration.score(game.margins(mask))[-1] == pytest.approx(askance.check(**article)["score"], abs=1e-4)


@pytest.mark.parametrize("article", [SOBER, SOBER_TEXTS[0]], ids=["report", "explainer"])
def test_given_limes_samples_and_outputs_our_weights_are_limes(model, article):
    game = game_of(model, article["title"], article["text"])
    seen = {}

    def predict(mask):
        seen.update(mask=mask, outputs=model.calibration.score(game.margins(mask)))
        return seen["outputs"]

    theirs = reference.lime_weights(len(game.terms), predict)
    ours = lime.surrogate(seen["mask"], seen["outputs"], lime.kernel(seen["mask"].mean(axis=0)))
    assert np.abs(theirs).max() > 0.01
    np.testing.assert_allclose(ours, theirs, atol=1e-4)
    assert np.corrcoef(lime.lime_weights(len(game.terms), predict), theirs)[0, 1] > 0.95


def test_shapley_values_match_brute_force_and_shap_and_add_up(model):
    game = game_of(model, "Shocking truth!", "The media said the truth, the truth.")
    players = len(game.terms)
    coalitions = np.array(list(product((False, True), repeat=players)))

    def worth(rows):
        return game.contributions @ game.present(rows.T > 0)

    brute_force = []
    for player in range(players):
        lacking = coalitions[~coalitions[:, player]]
        odds = [1 / (players * math.comb(players - 1, size)) for size in lacking.sum(axis=1)]
        brute_force.append(odds @ (worth(lacking | (np.arange(players) == player)) - worth(lacking)))
    np.testing.assert_allclose(game.shapley_values, brute_force, atol=1e-7)
    exact = shap.ExactExplainer(worth, np.zeros((1, players)))(np.ones((1, players)), silent=True)
    np.testing.assert_allclose(game.shapley_values, exact.values[0], atol=1e-6)

    whole = game_of(model, **ALARMING)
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
