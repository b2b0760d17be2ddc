"""Turn the margins of a site's articles into one score and one verdict."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, Self

import msgspec

from askance import paths, shipped
from askance.arrays import sigmoid
from askance.errors import AskanceError
from askance.model.model import Model
from askance.model.tokeniser import Tokenised
from askance.reply import Verdict
from askance.reply.site import SiteReason, TypicalScores
from askance.signals.fingerprint import fingerprint
from askance.storage.weights import read_description, reporting_damage, write_description

FORMAT = 1
FILE = "site.json"
FEWEST_ARTICLES = 4


def model_fingerprint(model: Model[Tokenised]) -> str:
    """Return a short string that changes whenever the weights behind a loaded model's margins do."""
    return fingerprint(model.unreliable.weights.astype("<f2").tobytes())


class ArticleResult(NamedTuple):
    """What the article model made of one article."""

    margin: float
    reads_like: str
    """Its verdict, or "satire" where that is why it is `unsure`."""


class SiteJudgement(NamedTuple):
    """What a sample of articles says of its site."""

    verdict: Verdict
    reason: SiteReason | None
    score: float | None


@dataclass(frozen=True)
class SampleCalibration:
    """The sigmoid and the thresholds on the mean margin, for samples of one size."""

    slope: float
    offset: float
    unreliable_above: float
    reliable_below: float

    def judge(self, articles: Sequence[ArticleResult]) -> SiteJudgement:
        """Return the verdict on a sample. It is never `reliable` if the articles' own verdicts would belie that."""
        margin = fmean(article.margin for article in articles)
        score = round(float(sigmoid(self.slope * margin + self.offset)), 4)
        counts = Counter(article.reads_like for article in articles)
        half = len(articles) / 2
        if counts["satire"] >= half:
            return SiteJudgement("unsure", "satire", score)
        if margin > self.unreliable_above:
            return SiteJudgement("unreliable", None, score)
        if margin < self.reliable_below and counts["reliable"] >= half and not counts["unreliable"]:
            return SiteJudgement("reliable", None, score)
        return SiteJudgement("unsure", None, score)


@dataclass(frozen=True)
class SiteCalibration:
    """All that a site's verdict needs beside the article model."""

    article_model: str
    """The `model_fingerprint` of the model whose margins it fits."""
    by_size: dict[int, SampleCalibration]
    """For each number of articles, from FEWEST_ARTICLES up."""
    typical: TypicalScores

    def judge(self, articles: Sequence[ArticleResult]) -> SiteJudgement:
        """Return the verdict on different articles of one site. More than any calibrated number count as the most."""
        if len(articles) < FEWEST_ARTICLES:
            return SiteJudgement("none", "too_few", None)
        return self.by_size[min(len(articles), max(self.by_size))].judge(articles)

    def save(self, folder: Path) -> None:
        """Write the calibration into a folder, and make the folder if need be."""
        write_description(folder / FILE, FORMAT, asdict(self))

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Read the calibration in a folder. Raise AskanceError, "bad_model", if it is damaged or of another format."""
        stored = read_description(folder / FILE, FORMAT)
        with reporting_damage(folder / FILE):
            return msgspec.convert(stored, cls, str_keys=True)


@cache
def shipped_site_calibration() -> SiteCalibration:
    """Return the calibration that comes with Askance. Raise AskanceError, "bad_model", if it is another model's."""
    calibration = SiteCalibration.load(paths.SITE_CALIBRATION)
    if calibration.article_model != model_fingerprint(shipped.article_model()):
        raise AskanceError("bad_model", "The site calibration is for another article model. Run `askance build site`.")
    return calibration
