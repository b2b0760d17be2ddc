"""One check, from text, a page or headlines to the reply. Every interface goes through here."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

import numpy as np

from askance import paths, shipped
from askance.assemble import new_reply
from askance.errors import AskanceError
from askance.evidence.lookup import look_up
from askance.explain.explainer import Explainer, Method
from askance.limits import MAX_HEADLINES, require_strings
from askance.model.abstain import reason_to_abstain
from askance.model.features import keys_of
from askance.model.scorer import Model
from askance.model.storage import load_model
from askance.reply import Reply
from askance.short import model as short
from askance.short.judge import judge_short
from askance.signals.builtin import fact_check_signal, shipped_signals
from askance.signals.custom.measure import measure_custom_signals
from askance.signals.custom.weights import load_signal_weights


@dataclass(frozen=True)
class Extras:
    """What a reply holds beside its verdict."""

    explain: Method = "lime"
    evidence: bool = True
    ask: bool = False
    """Whether to wait for the reader's language model."""

    def __post_init__(self) -> None:
        if self.explain not in get_args(Method):
            raise AskanceError("bad_request", '"explain" must be "lime", "shap" or "none".')
        if not (isinstance(self.evidence, bool) and isinstance(self.ask, bool)):
            raise AskanceError("bad_request", '"evidence" and "ask" must be true or false.')


USUAL = Extras()


def load_any_model(folder: Path) -> Model | short.ShortModel:
    if folder == paths.MODEL:
        return shipped.article_model()
    return short.load_short_model(folder) if short.FILES.is_in(folder) else load_model(folder)


class Checker:
    """Holds a model and nothing of what it checks, so threads can share one."""

    def __init__(self, folder: Path = paths.MODEL, *, reference: bool = False) -> None:
        self.model = load_any_model(folder)
        self.signal_weights = load_signal_weights(folder)
        self._reference = reference
        self._explainer = Explainer(self.model, through_packages=reference) if isinstance(self.model, Model) else None

    def _judge(self, model: Model, title: str, text: str, explain: Method, shift: float) -> Reply:
        reading = model.reader.read(title, text)
        if reason := reason_to_abstain(model.reader, reading, text):
            return new_reply("none", reason, None, title, text)

        vector = model.vector(reading)
        score = float(model.calibration.score(np.asarray(model.unreliable.margin(vector) + shift)))
        verdict, reason = model.calibration.verdict(score, model.satire.margin(vector), reading.body_length)
        reply = new_reply(verdict, reason, score, title, text)
        passage = reading.passage
        reply["words_read"] = len(text[: len(passage.body)].split()) if passage.cut else reply["words"]
        if explain != "none" and self._explainer:
            self._explainer.explain(reply, reading, vector, explain)
            usual = shipped.article_model()
            reading = reading if model is usual else usual.reader.read(title, text)
            reply["signals"] = shipped_signals().of_article(reply, reading) if len(reading.own_body) else []
        return reply

    def margin(self, text: str, title: str) -> float:
        """Return the raw margin, even for a text that gets no verdict."""
        model = self.model
        reading = model.reader.read(title, text) if isinstance(model, Model) else model.reader.read_both(title, text)
        shift = self.signal_weights.shift(self.signal_weights.custom.find_phrases(title, text))
        return model.unreliable.margin(model.vocabulary.vector(keys_of(reading))) + shift

    def check(
        self, text: str, title: str = "", url: str = "", extras: Extras = USUAL, canonical_url: str = ""
    ) -> Reply:
        require_strings(text=text, title=title, url=url)
        custom = measure_custom_signals(self.signal_weights.custom, title, text, ask=extras.ask)
        shift = self.signal_weights.shift(custom)
        if isinstance(self.model, Model):
            reply = self._judge(self.model, title, text, extras.explain, shift)
        else:
            reply, _ = judge_short(self.model, title, text, extras.explain, shift, through_packages=self._reference)
        if extras.evidence:
            reply.update(look_up(title, text, url, canonical_url))  # type: ignore[typeddict-item]
            if reply["data"] and reply["data"]["fact_checks"]:
                reply["signals"].append(fact_check_signal(reply))
        reply["signals"] += custom
        reply["canonical_url"] = canonical_url
        return reply

    def check_page(self, page: str, url: str = "", extras: Extras = USUAL, *, whole: bool = False) -> Reply:
        """With `whole`, as for a selection, all the page's text is checked, and no article is picked from it."""
        require_strings(page=page, url=url)
        # trafilatura takes longer to import than a text takes to check, so only pages wait for it.
        from askance.extract.article import read_page, read_whole
        from askance.extract.gate import shipped_gate

        found = read_whole(page) if whole else read_page(page)
        if whole or shipped_gate().is_article(found, url):
            reply = self.check(found.text, found.title, url, extras, found.canonical_url)
            reply["nodes"], reply["teaser"] = found.nodes(), found.teaser
            return reply
        foreign = self.check(found.text, found.title, extras=Extras("none", evidence=False))["reason"] == "not_english"
        reply = new_reply("none", "not_english" if foreign else "not_article", None, found.title, found.text)
        reply["canonical_url"] = found.canonical_url
        if extras.evidence:
            reply.update(look_up(url=url, canonical_url=found.canonical_url))  # type: ignore[typeddict-item]
        return reply

    def check_headlines(self, headlines: object, explain: Method = "lime") -> list[Reply]:
        """A model for articles cannot judge these, so the shipped headline model stands in for one."""
        Extras(explain)
        if not isinstance(headlines, list) or not all(isinstance(headline, str) for headline in headlines):
            raise AskanceError("bad_request", '"headlines" must be a list of strings.')
        if len(headlines) > MAX_HEADLINES:
            raise AskanceError("too_large", f"There are more than {MAX_HEADLINES:,} headlines. Send them in parts.")
        usual, replies = shipped.headline_model(), []
        model = self.model if isinstance(self.model, short.ShortModel) else usual
        for headline in headlines:
            reply, read = judge_short(model, headline, "", explain, as_headline=True)
            if read:
                reply["signals"] = shipped_signals().clickbait(reply, read if model is usual else None)
            replies.append(reply)
        return replies


@cache
def checker_for(folder: Path = paths.MODEL, *, reference: bool = False) -> Checker:
    return Checker(folder, reference=reference)
