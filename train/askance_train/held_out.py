"""Score each article with a model that never saw its group: its publisher's fold, or its collection."""

import warnings
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np
from joblib import Parallel, cpu_count, delayed
from tqdm import tqdm

from askance_train.data.corpus import Article
from askance_train.fitting import MARGINS, Margins, Scores

Change = Callable[[Article], Article]
Fitter = Callable[[Sequence[Article]], Scores]
WHOLE = "whole"
WORKERS = min(cpu_count(), 4)  # each holds its own copy of the tokenised corpus


@contextmanager
def growing_workers() -> Iterator[None]:
    """joblib takes a worker that has grown for one that leaks, replaces it, and warns. No work is lost."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "A worker stopped")
        yield


def _cut(words: int, article: Article) -> Article:
    rest = article.text.split(maxsplit=words)[words:]
    return replace(article, text=article.text.removesuffix(rest[0])) if rest else article


CUTS: dict[str, Change] = {f"{words} words": partial(_cut, words) for words in (60, 100, 150, 300)}


def _score_group(
    fit: Fitter, train: list[Article], test: list[Article], changes: Mapping[str, Change]
) -> dict[str, Margins]:
    fitted = fit(train)
    return {WHOLE: fitted.margins(test)} | {name: fitted.margins(map(change, test)) for name, change in changes.items()}


def held_out_margins(
    fit: Fitter, articles: Sequence[Article], group: str, changes: Mapping[str, Change]
) -> dict[str, Margins]:
    """Return the margins as they are, under WHOLE, and after each change. `group` is "fold" or "collection"."""
    groups = [getattr(article, group) for article in articles]
    held = [np.array(groups) == one for one in dict.fromkeys(groups)]
    jobs = (
        delayed(_score_group)(fit, *(list(compress(articles, side)) for side in (~test, test)), changes)
        for test in held
    )
    workers = Parallel(WORKERS, return_as="generator", pre_dispatch="n_jobs")
    results = tqdm(workers(jobs), f"Holding out each {group}", total=len(held), unit="fit", disable=None)
    margins = {name: np.zeros(len(articles), dtype=MARGINS) for name in (WHOLE, *changes)}
    with growing_workers():
        for result, test in zip(results, held, strict=True):
            for name, part in result.items():
                margins[name][test] = part
    return margins
