"""Measure which saved pages get a verdict, each by a gate that never saw its site."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from askance.checker import Checker, Extras
from askance_train.evaluate.sample import Sample
from askance_train.evaluate.table import Estimate
from askance_train.fit.page_gate import fit_gate, load_examples, site_folds


def page_figures(data: Path, checker: Checker) -> Iterator[tuple[str, Estimate]]:
    gated = [(fit_gate(train), test) for train, test in site_folds(load_examples(data))]
    examples = [example for _, test in gated for example in test]
    refused = np.array([not gate.is_article(e.page, e.url) for gate, test in gated for e in test])
    abstained = np.array(
        [
            checker.check(e.page.text, e.page.title, extras=Extras("none", evidence=False))["verdict"] == "none"
            for e in examples
        ]
    )
    kinds, english = np.array([e.kind for e in examples]), np.array([e.english for e in examples])
    share = Sample([example.site for example in examples]).share
    yield "Non-articles given no verdict", share(refused | abstained, kinds != "article")
    yield "Front pages given no verdict", share(refused | abstained, kinds == "front")
    yield "English articles called `not_article`", share(refused, (kinds == "article") & english)
