"""Measure which saved pages get a verdict, each by a gate that never saw its site."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from askance.checker import Checker, Extras
from askance_train.evaluate.sample import Sample
from askance_train.evaluate.table import Estimate
from askance_train.fit.page_gate import Example, fit_gate, load_examples, site_folds


def page_figures(data: Path, checker: Checker) -> Iterator[tuple[str, Estimate]]:
    """Yield the name and the estimate of each figure, for the saved pages in the data folder."""
    examples: list[Example] = []
    passed: list[bool] = []
    for train, test in site_folds(load_examples(data)):
        gate = fit_gate(train)
        examples += test
        passed += [example.passes(gate) for example in test]

    refused = ~np.array(passed)
    no_verdict = refused | np.array([_model_abstains(checker, example) for example in examples])
    kinds = np.array([example.saved.kind for example in examples])
    english_articles = np.array([example.is_english_article for example in examples])
    sample = Sample([example.saved.site for example in examples])
    yield "Non-articles given no verdict", sample.share(no_verdict, kinds != "article")
    yield "Front pages given no verdict", sample.share(no_verdict, kinds == "front")
    yield "English articles called `not_article`", sample.share(refused, english_articles)


def _model_abstains(checker: Checker, example: Example) -> bool:
    reply = checker.check(example.text, example.title, extras=Extras("none", evidence=False))
    return reply["verdict"] == "none"
