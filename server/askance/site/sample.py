"""A sample of one site's articles, and the answer that it gives. Nothing here touches the network."""

from collections import Counter

from askance import paths
from askance.checker import Extras, checker_for
from askance.evidence.lookup import look_up
from askance.messages import say
from askance.reply import Reply
from askance.reply.site import LeftOut, SampledPage, SiteAnswer
from askance.site.calibration import FEWEST_ARTICLES, ArticleResult, SiteJudgement, shipped_site_calibration
from askance.site.repeats import SeenTexts
from askance.site.scope import SiteScope

_EVEN_SCORE = 0.5


def _reads_like(reply: Reply) -> str:
    return reply["reason"] or reply["verdict"]


def warning_label(replies: list[Reply]) -> str:
    """Return the sentence that counts the articles behind a warning, which several that only lean can bring."""
    flagged = sum(reply["verdict"] == "unreliable" for reply in replies)
    leaning = sum(reply["verdict"] == "unsure" and (reply["score"] or 0) > _EVEN_SCORE for reply in replies)
    if not flagged:
        return say("sampleLeaningLabel", leaning, len(replies))
    if flagged < leaning:
        return say("sampleMoreLeaningLabel", flagged, len(replies), leaning)
    return say("sampleUnreliableLabel", flagged, len(replies))


def _label_and_meaning(judgement: SiteJudgement, replies: list[Reply]) -> tuple[str, str]:
    """Return how many of the articles read the way that the verdict speaks of, and what that means."""
    counts, total = Counter(map(_reads_like, replies)), len(replies)
    match judgement.reason or judgement.verdict:
        case "too_few":
            return say("sampleTooFewLabel"), say("sampleTooFewMeaning", total, FEWEST_ARTICLES)
        case "satire":
            return say("sampleSatireLabel", counts["satire"], total), say("sampleSatireMeaning")
        case "unreliable":
            return warning_label(replies), say("sampleUnreliableMeaning")
        case "reliable":
            return say("sampleReliableLabel", counts["reliable"], total), say("sampleReliableMeaning")
    return say("sampleUnreliableLabel", counts["unreliable"], total), say("sampleUnsureMeaning")


class Sample:
    """Articles of the site in `scope`, each checked as it is added: with `evidence`, against fact-checks too.

    The shipped model checks them, whichever model the reader uses, since the site's thresholds fit its margins alone.
    """

    def __init__(self, scope: SiteScope, *, evidence: bool) -> None:
        self._extras = Extras("none", evidence)
        self._scope = scope
        self._checker = checker_for(paths.MODEL)
        self._seen = SeenTexts()
        self._replies: list[Reply] = []
        self._pages: list[SampledPage] = []
        self.counted: list[Reply] = []
        """The articles that count toward the verdict."""
        self._results: list[ArticleResult] = []

    def add_text(self, title: str, text: str, url: str = "") -> None:
        """Add an article. One with no `url` is taken to be the site's. Raise AskanceError for bad input."""
        self._add(self._checker.check(text, title, url, self._extras), url)

    def add_page(self, page: str, url: str = "") -> None:
        """Like `add_text`, for the article in a page's HTML."""
        self._add(self._checker.check_page(page, url, self._extras), url)

    def _add(self, reply: Reply, url: str) -> None:
        left_out: LeftOut | None = None
        if url and not self._scope.contains(url):
            left_out = "other_site"
        elif reply["score"] is None:
            left_out = "not_judged"
        elif not self._seen.add(reply["text"]):
            left_out = "repeat"
        else:
            self.counted.append(reply)
            margin = self._checker.margin(reply["text"], reply["title"])
            self._results.append(ArticleResult(margin, _reads_like(reply)))
        self._replies.append(reply)
        self._pages.append({"url": url, "left_out": left_out})

    def answer(self) -> SiteAnswer:
        """Return the verdict on the articles so far, with the site's ratings."""
        calibration = shipped_site_calibration()
        judgement = calibration.judge(self._results)
        label, meaning = _label_and_meaning(judgement, self.counted)
        ratings = look_up(url=self._scope.front_page)["publisher"]
        return {
            "name": self._scope.name,
            "verdict": judgement.verdict,
            "reason": judgement.reason,
            "score": judgement.score,
            "label": label,
            "meaning": meaning,
            "tone": "warning" if judgement.verdict == "unreliable" and not ratings else "note",
            "publisher": ratings,
            "articles": self._replies,
            "pages": self._pages,
            "typical": calibration.typical,
        }
