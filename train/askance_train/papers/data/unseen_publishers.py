"""Test on Askance's corpus, to see how a system does on publishers that its benchmark lacks."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from askance_train.data.corpus import SCORED_LABELS, load_corpus, publisher_weights
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Example, Split
from askance_train.papers.data.splits import fixed_split, sample
from askance_train.papers.errors import UnavailableError


@cache
def _corpus_examples(data: Path) -> list[Example]:
    """Return the reliable and the unreliable articles, weighted by publisher."""
    if not (data / "articles").is_dir():
        raise UnavailableError(f"{data} lacks articles/, which is Askance's corpus.")
    articles = [article for article in load_corpus(data) if article.label in SCORED_LABELS]
    return [
        Example(article.title, article.text, article.label, publisher=article.publisher, weight=weight)
        for article, weight in zip(articles, publisher_weights(articles).tolist(), strict=True)
    ]


def split_with_corpus_as_test(
    train: list[Example], context: Context, sample_size: int | None, *, headlines_only: bool
) -> list[Split]:
    """Return one split, which tests on the corpus, less each publisher and each headline that `train` has.

    Each label has half of the sample, and half of the weight. Raise `UnavailableError` if the corpus is missing.
    """
    seen_publishers = {example.publisher for example in train}
    seen_titles = {example.title.lower() for example in train if example.title}
    unseen = [
        example
        for example in _corpus_examples(context.data)
        if example.publisher not in seen_publishers and example.title.lower() not in seen_titles
    ]
    if headlines_only:
        unseen = [replace(example, text="") for example in unseen if example.title]

    size_per_label = sample_size // len(SCORED_LABELS) if sample_size else None
    test = []
    for label in SCORED_LABELS:
        chosen = sample([example for example in unseen if example.label == label], size_per_label, context)
        total_weight = sum(example.weight for example in chosen)
        test += [replace(example, weight=example.weight / total_weight) for example in chosen]
    return fixed_split(train, test)
