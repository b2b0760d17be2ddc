"""Fitting the thresholds for a site, on made-up margins."""

import numpy as np

from askance_train.data.corpus import Article, labelled
from askance_train.evaluate.site_figures import site_figures
from askance_train.fit.margins import MARGINS
from askance_train.fit.site import Samples, collections_unseen_by, fit_sample_calibration


def made_up(means):
    """Return 12 articles from each of 20 publishers for each label, with margins around that label's mean."""
    articles = [
        Article("", "", label, f"{label}{number}", fold=number % 5, by_publisher=True, rating=0.6)
        for label in means
        for number in range(20)
        for _ in range(12)
    ]
    margins = np.random.default_rng(0).normal([means[article.label] for article in articles], 0.3)
    return articles, np.array([(margin, -1, 500, True) for margin in margins], dtype=MARGINS)


def flagged_share(samples, calibration, label):
    return (samples.mean_margins(8)[labelled(samples.publishers, label)] > calibration.unreliable_above).mean()


def test_the_threshold_is_the_stricter_of_those_for_reliable_and_for_mixed_publishers():
    samples = Samples.draw(*made_up({"reliable": -0.5, "mixed": -0.2, "unreliable": -0.1}))
    calibration = fit_sample_calibration(samples, 8)
    assert round(flagged_share(samples, calibration, "mixed"), 2) == 0.15
    without_mixed = fit_sample_calibration(samples.subset(~labelled(samples.publishers, "mixed")), 8)
    assert round(flagged_share(samples, without_mixed, "reliable"), 2) == 0.02
    assert without_mixed.unreliable_above < calibration.unreliable_above
    assert calibration.unreliable_above < fit_sample_calibration(samples, 4).unreliable_above


def test_a_sample_has_different_articles_that_get_a_verdict():
    articles, margins = made_up({"reliable": -0.5})
    margins["judged"][:5] = False
    samples = Samples.draw(articles, margins)
    assert len(samples.publishers) == 19
    assert np.all(np.diff(np.sort(samples.margins["margin"]), axis=-1) > 0)


def test_no_publisher_is_judged_by_a_threshold_that_it_helped_to_set(model):
    articles, margins = made_up({"reliable": -0.5, "unreliable": -0.1})
    margins["margin"][[article.fold == 0 and article.label == "reliable" for article in articles]] += 5
    rows = {name: cells for name, *cells in site_figures(articles, margins, model)}
    assert float(rows["8 articles: reliable"][1].partition("%")[0]) >= 20


def test_the_shipped_weights_are_known_to_lack_the_newer_collections(model):
    assert "nela-repaired" in collections_unseen_by(model)
