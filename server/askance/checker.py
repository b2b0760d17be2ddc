"""One check, from text or a page to the reply. Every interface goes through here."""

from functools import cache
from pathlib import Path
from typing import get_args

import numpy as np

from askance import paths
from askance.errors import AskanceError
from askance.explain.evidence import Explainer, Method
from askance.model.abstain import reason_to_abstain
from askance.model.calibration import Verdict
from askance.model.storage import load_model
from askance.reply import Reply
from askance.wording import WORDING

MAX_SIZE = 10 * 1024 * 1024
"""The most bytes in a request or a document, and the most characters in any one string."""


def _validate(explain: object, **strings: object) -> None:
    if explain not in get_args(Method):
        raise AskanceError("bad_request", '"explain" must be "lime", "shap" or "none".')
    for name, value in strings.items():
        if not isinstance(value, str):
            raise AskanceError("bad_request", f'"{name}" must be a string, not {type(value).__name__}.')
        if len(value) > MAX_SIZE:
            raise AskanceError("too_large", f'"{name}" is over the limit of 10 MB.')


def _reply(verdict: Verdict, reason: str | None, score: float | None, title: str, text: str) -> Reply:
    label, meaning = WORDING[reason or verdict]
    return {
        "verdict": verdict,
        "reason": reason,
        "score": score,
        "label": label,
        "meaning": meaning,
        "title": title,
        "text": text,
        "words": len(text.split()),
        "words_read": 0,
        "highlights": [],
        "habits": [],
        "explained": None,
        "signals": [],
        "publisher": [],
        "fact_checks": [],
    }


class Checker:
    """Holds a model and nothing of what it checks, so threads can share one."""

    def __init__(self, folder: Path = paths.MODEL, *, reference: bool = False) -> None:
        self.model = load_model(folder)
        self.explainer = Explainer(self.model, through_packages=reference)

    def check(self, text: str, title: str = "", explain: Method = "lime") -> Reply:
        _validate(explain, text=text, title=title)
        model = self.model
        reading = model.reader.read(title, text)
        if reason := reason_to_abstain(model.reader, reading, text):
            return _reply("none", reason, None, title, text)

        vector = model.vector(reading)
        score = float(model.calibration.score(np.asarray(model.unreliable.margin(vector))))
        verdict, reason = model.calibration.verdict(score, model.satire.margin(vector), reading.body_length)
        reply = _reply(verdict, reason, round(score, 4), title, text)
        passage = reading.passage
        reply["words_read"] = len(text[: len(passage.body)].split()) if passage.cut else reply["words"]
        if explain != "none":
            self.explainer.add_evidence(reply, reading, vector, explain)
        return reply

    def check_page(self, page: str, url: str = "", explain: Method = "lime") -> Reply:
        _validate(explain, page=page, url=url)
        # trafilatura takes longer to import than a text takes to check, so only pages wait for it.
        from askance.page.article import read_page
        from askance.page.gate import shipped_gate

        found = read_page(page)
        is_article = shipped_gate().is_article(found, url)
        reply = self.check(found.text, found.title, explain if is_article else "none")
        if not is_article and reply["reason"] != "not_english":
            return _reply("none", "not_article", None, found.title, found.text)
        reply["nodes"] = found.nodes()
        return reply


@cache
def checker_for(folder: Path = paths.MODEL, *, reference: bool = False) -> Checker:
    return Checker(folder, reference=reference)
