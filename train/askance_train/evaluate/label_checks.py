"""Find what is wrong with a user's labels: the two swapped, or given away by something such as "(Reuters)"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scipy.stats import mannwhitneyu

from askance import shipped
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.sanitise import plain
from askance_train.data.corpus import SCORED_LABELS, Article

_SAMPLE_FOR_LEAKS = 5000
_CHARACTERS_AT_EACH_END = 600
_COMMON_SHARE = 0.2  # of one label's rows have a word that leaks it
_TIMES_AS_COMMON = 20
_MOST_SHOWN = 5

_SAMPLE_FOR_REVERSAL = 500
_REVERSED_AUC = 0.42
_SIGNIFICANCE = 0.01


def _sample(articles: Sequence[Article], label: str, size: int) -> Sequence[Article]:
    with_label = [article for article in articles if article.label == label]
    return with_label[:: 1 + len(with_label) // size]


def _shipped_score(article: Article) -> float | None:
    """Return the article model's score, or the headline model's for a text that is too short for that."""
    models: list[Model[Tokenised]] = [shipped.article_model(), shipped.headline_model()]
    for model in models:
        score = model.judge(model.read(article.title, article.text)).score
        if score is not None:
            return score
    return None


def reversed_labels(articles: Sequence[Article]) -> Iterator[str]:
    """Yield a warning if the rows labelled reliable read clearly worse, to the shipped models, than the others."""
    samples = (map(_shipped_score, _sample(articles, label, _SAMPLE_FOR_REVERSAL)) for label in SCORED_LABELS)
    reliable, unreliable = ([score for score in scores if score is not None] for scores in samples)
    if not (reliable and unreliable):
        return
    test = mannwhitneyu(unreliable, reliable, alternative="less")
    auc = test.statistic / (len(reliable) * len(unreliable))
    if auc < _REVERSED_AUC and test.pvalue < _SIGNIFICANCE:
        yield (
            "The two labels may be reversed, the wrong way round. To the shipped model, the rows labelled reliable "
            f"read less reliable than the others (AUC {auc:.2f}). Read a few rows of each label, and say which is "
            "which with --unreliable and --reliable."
        )


def _word_shares(articles: Sequence[Article]) -> dict[str, float]:
    """Return the share of the articles that have each word in the headline or at either end, where credits lie."""
    counts: Counter[str] = Counter()
    for article in articles:
        ends = f"{article.title} {article.text[:_CHARACTERS_AT_EACH_END]} {article.text[-_CHARACTERS_AT_EACH_END:]}"
        counts.update(set(ends.split()))
    return {word: count / len(articles) for word, count in counts.items()}


def label_leaks(articles: Sequence[Article]) -> Iterator[str]:
    """Yield a warning for each thing that gives a label away and says nothing of reliability."""
    for label in SCORED_LABELS:
        publishers = {article.publisher for article in articles if article.label == label}
        if len(publishers) == 1 and "" not in publishers:
            yield f"Every {label} row is from {publishers.pop()}, so a model can learn that publisher's style alone."

    shares = {label: _word_shares(_sample(articles, label, _SAMPLE_FOR_LEAKS)) for label in SCORED_LABELS}
    leaks = []
    for label, other_label in (SCORED_LABELS, SCORED_LABELS[::-1]):
        for word, share in shares[label].items():
            elsewhere = shares[other_label].get(word, 0)
            if share >= max(_COMMON_SHARE, _TIMES_AS_COMMON * elsewhere):
                leaks.append((share, word, label, elsewhere))
    described = [
        f'"{plain(word, 40)}" is in {share:.0%} of {label} rows and {elsewhere:.0%} of the others'
        for share, word, label, elsewhere in sorted(leaks, reverse=True)[:_MOST_SHOWN]
    ]
    if described:
        yield (
            f"Some words give the label away: {'; '.join(described)}. "
            "Askance hides names and datelines, but all else that those rows share can flatter the figures."
        )
