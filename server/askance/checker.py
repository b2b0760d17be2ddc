"""One check, from text, a page or headlines to the reply. Every interface goes through here.

Each stage of a check takes the story and returns a value. The package `findings` says how to add a kind of finding.
"""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import get_args

from askance import paths, shipped
from askance.assemble import NO_PAGE, PageDetails, assemble_reply, no_evidence
from askance.errors import AskanceError
from askance.explain.explainer import Explainer
from askance.explain.highlights import no_explanation
from askance.explain.term_weights import Method
from askance.findings import evidence_findings, story_findings, writing
from askance.findings.finding import JudgedStory
from askance.limits import MAX_HEADLINES, require_strings
from askance.model.model import Judgement, Model
from askance.model.storage import load_model
from askance.model.tokeniser import Tokenised
from askance.reply import Evidence, Finding, NodeStarts, Reply, Signal
from askance.signals.builtin import fact_check_signals, shipped_signals
from askance.signals.custom.measure import measure_custom_signals
from askance.signals.custom.weights import load_signal_weights
from askance.story import Story

_CHECKERS_KEPT = 4


@dataclass(frozen=True)
class Extras:
    """What a reply holds beside its verdict. A value of the wrong kind raises AskanceError."""

    explain: Method = "lime"
    evidence: bool = True
    """Whether to look up ratings and fact-checks."""
    ask: bool = False
    """Whether to wait for the reader's language model."""

    def __post_init__(self) -> None:
        if self.explain not in get_args(Method):
            raise AskanceError("bad_request", '"explain" must be "lime", "shap" or "none".')
        if not (isinstance(self.evidence, bool) and isinstance(self.ask, bool)):
            raise AskanceError("bad_request", '"evidence" and "ask" must be true or false.')


DEFAULT_EXTRAS = Extras()
VERDICT_ONLY = Extras("none", evidence=False)


class Checker:
    """Checks texts with the model in `folder`. It keeps nothing of what it checks, so threads can share one.

    With `reference`, the lime and shap packages do the explaining. A damaged model raises AskanceError, "bad_model".
    """

    def __init__(self, folder: Path = paths.MODEL, *, reference: bool = False) -> None:
        self.model: Model[Tokenised] = shipped.article_model() if folder == paths.MODEL else load_model(folder)
        self.signal_weights = load_signal_weights(folder)
        self._explainer = Explainer(self.model, through_packages=reference)

    def check(
        self, text: str, title: str = "", url: str = "", extras: Extras = DEFAULT_EXTRAS, page: PageDetails = NO_PAGE
    ) -> Reply:
        """Return the reply for a body and its headline, published at `url`. Raise AskanceError for bad input."""
        require_strings(text=text, title=title, url=url)
        story = Story(title, text)
        custom_signals = measure_custom_signals(self.signal_weights.custom, title, text, ask=extras.ask)
        judgement = self.model.judge(story.read_by(self.model), self.signal_weights.shift(custom_signals))
        explanation = self._explainer.explain(story, judgement, extras.explain)
        evidence, findings = _look_up(story, url, page, extras)
        findings += story_findings(JudgedStory(story, judgement, self.model.tokeniser.kind, url, page))
        signals = [
            *self._writing_signals(story, judgement, extras),
            *fact_check_signals(story, evidence),
            *custom_signals,
        ]
        return assemble_reply(story, self.model, judgement, explanation, signals, evidence, findings, page)

    def _writing_signals(self, story: Story, judgement: Judgement, extras: Extras) -> list[Signal]:
        is_explained_article = self.model.tokeniser.kind == "article" and extras.explain != "none"
        return shipped_signals().of_article(story) if is_explained_article and judgement.score is not None else []

    def check_page(self, page: str, url: str = "", extras: Extras = DEFAULT_EXTRAS, *, whole: bool = False) -> Reply:
        """Like `check`, for the article in a page's HTML. A page that has none still gets its publisher's ratings.

        With `whole`, as for a selection, all the page's text is checked, and no article is picked from it.
        """
        require_strings(page=page, url=url)
        # trafilatura takes longer to import than a text takes to check, so only pages wait for it.
        from askance.extract.article import read_page, read_whole
        from askance.extract.gate import language_sample, shipped_gate
        from askance.extract.links import story_links
        from askance.extract.self_description import describe

        found = read_whole(page) if whole else read_page(page)
        stated = describe(found, page)
        if whole or shipped_gate().is_article(found, url):
            nodes = found.nodes()
            details = PageDetails(
                teaser=found.teaser,
                canonical_url=found.canonical_url,
                nodes=NodeStarts(title=nodes["title"], text=nodes["text"]),
                links=story_links(found, url),
                site_names=stated.site_names,
                labels=stated.labels,
                bylines=stated.bylines,
                dates=stated.dates,
            )
            return self.check(found.text, found.title, url, extras, details)

        is_foreign = shipped.article_model().tokeniser.tokenise("", language_sample(found)).abstention == "not_english"
        judgement = Judgement("none", "not_english" if is_foreign else "not_article", None)
        story = Story(found.title, found.text)
        details = PageDetails(canonical_url=found.canonical_url, site_names=stated.site_names)
        evidence, findings = _look_up(Story("", ""), url, details, extras)
        findings += story_findings(JudgedStory(story, judgement, self.model.tokeniser.kind, url, details))
        return assemble_reply(story, self.model, judgement, no_explanation(), [], evidence, findings, details)

    def check_headlines(self, headlines: object, explain: Method = "lime") -> list[Reply]:
        """Return a reply for each of a list of headlines. Raise AskanceError for anything else, or for too many.

        Only a flagged headline is explained. A model for articles cannot judge one, so the shipped headline model
        stands in for it.
        """
        extras = Extras(explain)
        if not isinstance(headlines, list) or not all(isinstance(headline, str) for headline in headlines):
            raise AskanceError("bad_request", '"headlines" must be a list of strings.')
        if len(headlines) > MAX_HEADLINES:
            raise AskanceError("too_large", f"There are more than {MAX_HEADLINES:,} headlines. Send them in parts.")
        is_for_short_texts = self.model.tokeniser.kind == "short"
        model = self.model if is_for_short_texts else shipped.headline_model()
        explainer, built_in, replies = Explainer(model), shipped_signals(), []
        for headline in headlines:
            story = Story(headline, "")
            judgement = model.judge(story.read_by(model), self._phrase_shift(story) if is_for_short_texts else 0)
            explanation = explainer.explain(
                story, judgement, extras.explain if judgement.verdict == "unreliable" else "none"
            )
            signals = [] if judgement.score is None else built_in.of_headline(story)
            findings = writing.find(JudgedStory(story, judgement, model.tokeniser.kind, "", NO_PAGE))
            replies.append(assemble_reply(story, model, judgement, explanation, signals, no_evidence(), findings))
        return replies

    def margin(self, text: str, title: str) -> float:
        """Return the margin behind the score, even for a text that gets no verdict."""
        story = Story(title, text)
        return self.model.unreliable.margin(story.read_by(self.model).vector) + self._phrase_shift(story)

    def _phrase_shift(self, story: Story) -> float:
        """Return how far the model's custom signals move the margin, when no question is asked."""
        return self.signal_weights.shift(self.signal_weights.custom.find_phrases(story.title, story.text))


def _look_up(story: Story, url: str, page: PageDetails, extras: Extras) -> tuple[Evidence, list[Finding]]:
    """Return the evidence on a story and the findings in it, or none of either if `extras` asks for none."""
    if not extras.evidence:
        return no_evidence(), []
    return evidence_findings(story.title, story.text, url, page.canonical_url, page.links, page.site_names)


def _file_stamps(folder: Path) -> frozenset[tuple[str, int, int, int]]:
    """Return something that changes whenever a file in `folder` does."""
    try:
        stats = {path.name: path.stat() for path in folder.iterdir()}
    except OSError:
        return frozenset()  # loading the model will say what is wrong
    return frozenset((name, stat.st_ino, stat.st_size, stat.st_mtime_ns) for name, stat in stats.items())


@lru_cache(_CHECKERS_KEPT)
def _cached_checker(folder: Path, reference: bool, file_stamps: object) -> Checker:
    return Checker(folder, reference=reference)


def checker_for(folder: Path = paths.MODEL, *, reference: bool = False) -> Checker:
    """Return a shared `Checker` for the model in `folder`. It is loaded again once its files have changed."""
    return _cached_checker(folder, reference, None if folder == paths.MODEL else _file_stamps(folder))
