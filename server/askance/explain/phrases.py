"""Choose the few phrases that a reader sees, from the weight of every term."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from askance.arrays import Bools, Floats, Ints
from askance.explain.game import Game
from askance.model.features import PAIRS, TRIPLES, WORDS, terms_of, views_of
from askance.model.scorer import Model
from askance.text.lexicon import FIXED, ID
from askance.text.reader import COMMON, Reading

_TELLING = math.log(1.4)  # how much commoner on its own side a phrase must be
_SMALL_WORD_RATE = 0.001  # a word with this share of all text cannot start or end a phrase
_WEAKEST_SHARE = 0.2  # of the strongest phrase's weight


@dataclass(frozen=True)
class Phrase:
    player: int
    """The term whose weight this is."""
    weight: float
    log_ratio: float
    length: int
    starts: Ints
    """Where it stands in the reading's terms."""


def _occurrences(terms: Ints, gram: Ints) -> Ints:
    starts = np.flatnonzero(terms[: len(terms) - len(gram) + 1] == gram[0])
    for offset in range(1, len(gram)):
        starts = starts[terms[starts + offset] == gram[offset]]
    return starts


def _candidates(model: Model, reading: Reading, game: Game, weights: Floats, free: Bools) -> Iterator[Phrase]:
    """Yield a phrase for each term that has a telling one, strongest term first."""
    grams, views = terms_of(game.vector.keys), views_of(game.vector.keys)
    ratios = model.norms.log_ratios[game.vector.columns].astype(float)
    is_word = game.terms >= len(FIXED)
    spelt_out = np.array([model.reader.lexicon.words[term].isalpha() for term in game.terms.tolist()])  # not "they'll"
    is_edge = spelt_out & (model.norms.rates[game.terms] < _SMALL_WORD_RATE)
    first, middle, last = game.players
    whole = np.select(
        [views == WORDS, views == PAIRS, views == TRIPLES],
        [
            model.reader.kinds[grams[2]] != COMMON,
            is_edge[middle],
            is_edge[first] & (is_word[middle] | (grams[1] == ID["-"])),
        ],
        default=False,
    )
    usable = np.flatnonzero(whole & is_edge[last] & (np.abs(ratios) >= _TELLING) & (ratios * game.contributions > 0))
    usable = usable[np.argsort(-np.abs(ratios[usable]), kind="stable")]
    players = game.players[:, usable]
    agrees = ratios[usable] * weights[players] > 0
    anchors = np.unique(players[agrees & (free & is_edge)[players]])

    for player in anchors[np.argsort(-np.abs(weights[anchors]), kind="stable")].tolist():
        options = []
        for feature in usable[((players == player) & agrees).any(axis=0)]:
            gram = grams[:, feature][grams[:, feature] >= 0]
            starts = _occurrences(reading.terms, gram)
            options.append(Phrase(player, float(weights[player]), float(ratios[feature]), len(gram), starts))
        # The most telling wording among those that cover the most uses of the term.
        yield max(options, key=lambda phrase: len(phrase.starts))


def choose_phrases(
    model: Model, reading: Reading, game: Game, weights: Floats, free: Bools, quotas: tuple[int, int]
) -> list[Phrase]:
    """Return phrases that do not overlap, strongest first.

    `free` says which terms may carry one. `quotas` caps those that push toward reliable, and toward unreliable.
    """
    left = list(quotas)
    taken = np.zeros(len(reading.terms), dtype=bool)
    chosen: list[Phrase] = []
    wanted = free & np.where(weights > 0, quotas[1] > 0, quotas[0] > 0)
    for phrase in _candidates(model, reading, game, weights, wanted):
        if not any(left) or (chosen and abs(phrase.weight) < _WEAKEST_SHARE * abs(chosen[0].weight)):
            break
        covered = phrase.starts[:, None] + np.arange(phrase.length)
        if left[phrase.weight > 0] and not taken[covered].any() and (np.diff(phrase.starts) >= phrase.length).all():
            left[phrase.weight > 0] -= 1
            taken[covered] = True
            chosen.append(phrase)
    return chosen
