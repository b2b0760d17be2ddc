"""Turn what the systems said into figures, each with an interval from resampling publishers."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import numpy as np

from askance.arrays import Bools, Floats
from askance_train.data.corpus import SCORED_LABELS, Article, labelled, publisher_weights
from askance_train.evaluate.changes import CUT_TO_WORDS, HARMLESS
from askance_train.evaluate.runs import COLLECTION, Run
from askance_train.evaluate.sample import Sample, auc, calibration_error, caught
from askance_train.evaluate.table import Estimate
from askance_train.fit.margins import WHOLE

_SLICE_ARTICLES, _SLICE_PUBLISHERS = 300, 10
_LENGTHS = (0, 300, 600, 1200)
_OPINION = re.compile(
    r"\b(opinion|op-ed|editorial|commentary|column|letters?)\s*[:|]|[-–—|]\s*opinion\b", re.IGNORECASE
)


def _length_band(article: Article) -> str:
    band = int(np.searchsorted(_LENGTHS, len(article.text.split()), side="right"))
    return f"{_LENGTHS[band - 1]} to {_LENGTHS[band]} words" if band < len(_LENGTHS) else f"over {_LENGTHS[-1]} words"


class Corpus:
    """The corpus's labels, weights and slices, by the evaluation protocol."""

    def __init__(self, articles: Sequence[Article]) -> None:
        self.articles = articles
        self.sample = Sample([article.publisher for article in articles], publisher_weights(articles))
        self.reliable, self.unreliable = (labelled(articles, label) for label in SCORED_LABELS)
        self.scored = self.reliable | self.unreliable
        self.by_publisher = self.where(lambda article: article.by_publisher)
        self.changed = {name: np.array([change(a) != a for a in articles]) for name, change in HARMLESS.items()}
        self.slices = dict(self._slices())

    def where(self, test: Callable[[Article], object]) -> Bools:
        return np.array([bool(test(article)) for article in self.articles])

    def _slices(self) -> Iterator[tuple[str, Bools]]:
        publishers = np.array([article.publisher for article in self.articles])
        for kind in ("lean", "topic", "year", "length"):
            values = np.array([_length_band(a) if kind == "length" else getattr(a, kind) or "" for a in self.articles])
            for value in np.unique(values[values != ""]):
                members = (values == value) & self.reliable & self.by_publisher
                if members.sum() >= _SLICE_ARTICLES and len(set(publishers[members])) >= _SLICE_PUBLISHERS:
                    yield f"{kind}: {value}", members

    def ranking(self, margin: Floats) -> Iterator[tuple[str, Estimate]]:
        for name, measure in (("AUC", auc), ("Unreliable articles caught at 2% false alarms", caught)):
            yield (
                name,
                self.sample.estimate(partial(measure, self.unreliable, self.scored, margin), percent=name != "AUC"),
            )

    def slice_alarms(self, run: Run) -> dict[str, Estimate]:
        flagged = run.corpus[WHOLE]["verdict"] == "unreliable"
        return {name: self.sample.share(flagged, members) for name, members in self.slices.items()}


def verdict_figures(corpus: Corpus, tests: Mapping[str, list[Article]], run: Run) -> Iterator[tuple[str, Estimate]]:
    share, estimate = corpus.sample.share, corpus.sample.estimate
    reliable, unreliable, whole = corpus.reliable, corpus.unreliable, run.corpus[WHOLE]
    flagged = {name: results["verdict"] == "unreliable" for name, results in (run.corpus | run.outside).items()}

    yield from corpus.ranking(whole["margin"])
    oslo, said = tests["oslo"], run.outside["oslo"]
    for which, among in (("", labelled(oslo, *SCORED_LABELS)), (" that get a score", said["verdict"] != "none")):
        oslo_auc = partial(auc, labelled(oslo, "unreliable"), among, said["margin"])
        yield f"AUC on the Oslo articles{which}", Sample([article.publisher for article in oslo]).estimate(oslo_auc)
    if COLLECTION in run.corpus:
        margin = run.corpus[COLLECTION]["margin"]
        yield "Whole collections held out: AUC", estimate(partial(auc, unreliable, corpus.scored, margin))
        yield "Whole collections held out: false alarms", share(flagged[COLLECTION], reliable)
    judged = corpus.scored & (whole["verdict"] != "none")
    yield "Expected calibration error", estimate(partial(calibration_error, unreliable, judged, whole["score"]))

    yield "Unreliable articles called `unreliable`", share(flagged[WHOLE], unreliable)
    yield "Unreliable articles called `reliable`", share(whole["verdict"] == "reliable", unreliable)
    yield "Reliable articles called `unsure`", share(whole["verdict"] == "unsure", reliable)
    yield "Satire called `unreliable`", share(flagged[WHOLE], labelled(corpus.articles, "satire"))

    yield "False alarms: all reliable articles", share(flagged[WHOLE], reliable)
    yield "False alarms: publisher-labelled", share(flagged[WHOLE], reliable & corpus.by_publisher)
    yield "False alarms: worst slice of those", max(corpus.slice_alarms(run).values(), key=lambda e: e["value"])
    yield "False alarms: found true one by one", share(flagged[WHOLE], reliable & ~corpus.by_publisher)
    yield (
        "False alarms: opinion pieces",
        share(flagged[WHOLE], reliable & corpus.where(lambda a: _OPINION.search(a.title))),
    )
    for name in CUT_TO_WORDS:
        yield f"False alarms: cut to {name}", share(flagged[name], reliable & (run.corpus[name]["verdict"] != "none"))
    for name, title in (("sober", "60 sober texts"), ("f3", "F3's true articles")):
        yield f"False alarms: {title}", Sample(range(len(tests[name]))).share(flagged[name])

    for name, changed in corpus.changed.items():
        yield f"Flips when {name}", share(flagged[name] != flagged[WHOLE], reliable & changed, unreliable & changed)
    mixed, leans = labelled(corpus.articles, "mixed"), np.array([article.lean for article in corpus.articles])
    for lean in ("left", "left-centre", "centre", "right-centre", "right"):
        yield f"`mixed` publishers flagged: {lean}", share(flagged[WHOLE], mixed & (leans == lean))
