"""Give a short text its verdict, and point at the few terms behind it."""

import numpy as np

from askance.arrays import Floats
from askance.assemble import new_reply, span
from askance.explain.explainer import Method, highlight, term_weights
from askance.explain.game import Game
from askance.language import tokens
from askance.model.features import Vector
from askance.reply import Highlight, Reply
from askance.short.model import ShortModel
from askance.short.reader import MAX_CHARACTERS, ShortReading
from askance.text.lexicon import FIXED, ID

_MOST_TERMS, _WEAKEST_SHARE = 4, 0.25
_SHOWN_SYMBOLS = [ID[symbol] for symbol in ("!", "?", tokens.CAPITALS, tokens.ELLIPSIS)]


def _highlights(reply: Reply, model: ShortModel, reading: ShortReading, game: Game, weights: Floats) -> list[Highlight]:
    side = 1 if (reply["score"] or 0) > 0.5 else -1
    # A term's reason is that of its most telling n-gram, and a term with no such reason is not shown.
    ratios = np.zeros(len(game.terms))
    np.maximum.at(
        ratios, game.players, np.broadcast_to(side * model.log_ratios[game.vector.columns], game.players.shape)
    )
    strength = side * weights * ((game.terms >= len(FIXED)) | np.isin(game.terms, _SHOWN_SYMBOLS)) * (ratios > 0.1)
    found: dict[tuple[int, int], Highlight] = {}
    text_starts = len(reply["title"]) + 1
    for player in np.argsort(-strength, kind="stable")[:_MOST_TERMS].tolist():
        if strength[player] > _WEAKEST_SHARE * strength.max():
            for at in np.flatnonzero(reading.terms == game.terms[player]).tolist():
                start, end = reading.spans[at]
                if start >= text_starts:
                    place = span(reply, "text", start - text_starts, end - text_starts)
                else:
                    place = span(reply, "title", start, min(end, text_starts - 1))
                found.setdefault((start, end), highlight(place, float(weights[player]), ratios[player]))
    return list(found.values())


def judge_short(
    model: ShortModel,
    title: str,
    text: str,
    method: Method,
    shift: float = 0,
    *,
    as_headline: bool = False,
    through_packages: bool = False,
) -> tuple[Reply, tuple[ShortReading, Vector] | None]:
    """Return the reply, and what was read if there is a verdict. Only a flagged headline is explained."""
    reading = model.reader.read_both(title, text)
    if reason := reading.reason_to_abstain:
        return new_reply("none", reason, None, title, text, "too_few_words" if reason == "too_short" else ""), None
    vector = model.vector(reading)
    score = float(model.calibration.score(np.asarray(model.unreliable.margin(vector) + shift)))
    verdict, _ = model.calibration.verdict(score, 0, 0)
    reply = new_reply(verdict, None, score, title, text)
    reply["words_read"] = len(text[: max(MAX_CHARACTERS - len(title) - 1, 0)].split())
    if method != "none" and (verdict == "unreliable" or not as_headline):
        game = Game(vector, model.unreliable)
        weights = term_weights(game, model.calibration, method, through_packages=through_packages)
        reply["highlights"] = _highlights(reply, model, reading, game, weights)
    return reply, (reading, vector)
