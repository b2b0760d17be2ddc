"""Find what gives the label away without saying anything of reliability, such as "(Reuters)"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from askance.sanitise import plain
from askance_train.data.corpus import SCORED_LABELS, Article

_SAMPLE, _ENDS = 5000, 600
_COMMON, _LOPSIDED = 0.2, 20
_MOST_SHOWN = 5


def _marks(article: Article) -> set[str]:
    """Bylines and credits lie at a text's two ends."""
    return set(f"{article.title} {article.text[:_ENDS]} {article.text[-_ENDS:]}".split())


def give_aways(articles: Sequence[Article]) -> Iterator[str]:
    shares = {}
    for label in SCORED_LABELS:
        own = [article for article in articles if article.label == label]
        sample = own[:: 1 + len(own) // _SAMPLE]
        counts = Counter(mark for article in sample for mark in _marks(article))
        shares[label] = {mark: count / len(sample) for mark, count in counts.items()}
        if len(publishers := {article.publisher for article in own}) == 1 and "" not in publishers:
            yield f"Every {label} row is from {publishers.pop()}, so a model can learn that publisher's style alone."
    found = [
        (share, mark, label, shares[other].get(mark, 0))
        for label, other in (SCORED_LABELS, SCORED_LABELS[::-1])
        for mark, share in shares[label].items()
        if share >= max(_COMMON, _LOPSIDED * shares[other].get(mark, 0))
    ]
    listed = [
        f'"{plain(mark, 40)}" is in {share:.0%} of {label} rows and {elsewhere:.0%} of the others'
        for share, mark, label, elsewhere in sorted(found, reverse=True)[:_MOST_SHOWN]
    ]
    if listed:
        yield (
            f"Some words give the label away: {'; '.join(listed)}. "
            "Askance hides names and datelines, but all else that those rows share can flatter the figures."
        )
