"""The signals that every article gets, each put beside what is usual in reliable news."""

import json
import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from askance import paths, shipped
from askance.assemble import span
from askance.limits import MAX_TITLE_CHARACTERS
from askance.messages import say
from askance.model.features import Vector
from askance.model.stem_table import stem_table
from askance.reply import Reply, Signal, Span
from askance.short.model import ShortModel
from askance.short.reader import ShortReading
from askance.signals.headline import agreement_measures, load_headline_scores
from askance.signals.manner import Manner, Measured, load_word_scores
from askance.text.reader import Reader, Reading

FORMAT, FILE = 1, "norms.json"
_FEWEST = 3  # sentences or words: a trait that shows less often than this is chance


@dataclass(frozen=True)
class Norm:
    usual: float
    """The median share of a reliable article's sentences or words that have the trait."""
    direction: int
    limit: float
    """Few reliable articles have a value past this, in `direction`."""
    tells: bool
    """Whether being past the limit is worth a reader's attention."""

    def stands_out(self, value: float, count: float = math.inf, among: float = 0) -> bool:
        return (value - self.limit) * self.direction >= 0 and abs(count - round(self.usual * among)) >= _FEWEST


def signal(name: str, value: float | None, text: str, notable: bool, passages: list[Span]) -> Signal:
    value = None if value is None else round(value, 4)
    return {
        "name": name,
        "label": say(f"{name}Signal"),
        "value": value,
        "text": text,
        "notable": notable,
        "failed": False,
        "passages": passages,
    }


class Measurer:
    """Gives the raw values, from which the norms are learnt."""

    def __init__(self, reader: Reader, headlines: ShortModel, folder: Path) -> None:
        self._headlines, self._stems = headlines, stem_table()
        self.manner = Manner(load_word_scores(folder, reader.lexicon), reader.lexicon)
        self.headline = load_headline_scores(folder, len(headlines.vocabulary.keys))

    def read_headline(self, title: str) -> tuple[ShortReading, Vector] | None:
        reading = self._headlines.reader.read(title)
        return None if reading.reason_to_abstain else (reading, self._headlines.vector(reading))

    def agreement(self, title: str, text: str) -> float | None:
        measures = agreement_measures(title, text, self._stems)
        return self.headline.agreement(measures) if measures else None


class Signals:
    def __init__(self, measurer: Measurer, norms: dict[str, Norm]) -> None:
        self.measurer, self._norms = measurer, norms

    def _of_manner(self, reply: Reply, reading: Reading, name: str, found: Measured) -> Signal:
        if not found.among:
            return signal(name, None, say("noSpeech"), False, [])
        norm, spans = self._norms[name], reading.passage.spans
        passages = [span(reply, "text", int(spans[first, 0]), int(spans[last, 1])) for first, last in found.passages]
        usual = round(norm.usual * found.among)
        notable = norm.tells and norm.stands_out(found.value, found.hits, found.among)
        return signal(name, found.value, say(f"{name}Text", found.hits, found.among, usual), notable, passages)

    def _of_headline(self, reply: Reply, name: str, value: float) -> Signal:
        notable = self._norms[name].tells and self._norms[name].stands_out(value)
        headline = span(reply, "title", 0, min(len(reply["title"]), MAX_TITLE_CHARACTERS))
        return signal(name, value, say(f"{name}{'Text' if notable else 'Usual'}"), notable, [headline])

    def clickbait(self, reply: Reply, read: tuple[ShortReading, Vector] | None = None) -> list[Signal]:
        """There is none for a title that gets no verdict. `read` saves reading it again."""
        read = read or self.measurer.read_headline(reply["title"])
        if not read:
            return []
        (reading, vector), scores = read, self.measurer.headline
        found = self._of_headline(reply, "clickbait", scores.clickbait(vector))
        if found["notable"]:
            found["passages"] = [span(reply, "title", *place) for place in scores.bait_words(reading, vector)]
        return [found]

    def of_article(self, reply: Reply, reading: Reading) -> list[Signal]:
        """`reading` is the shipped reader's."""
        manner = [self._of_manner(reply, reading, *found) for found in self.measurer.manner.measure(reading)]
        bait = self.clickbait(reply)
        agreement = self.measurer.agreement(reply["title"], reply["text"]) if bait else None
        return [
            *manner,
            *bait,
            *([] if agreement is None else [self._of_headline(reply, "headline_agreement", agreement)]),
        ]


def fact_check_signal(reply: Reply) -> Signal:
    """The card shows the fact-checks themselves, so this is never notable."""
    found = reply["fact_checks"]
    false = sum(match["rated_false"] for match in found)
    passages = [span(reply, match["field"], match["start"], match["end"]) for match in found]
    return signal("fact_checks", false, say("fact_checksText", len(found), false), False, passages)


@cache
def shipped_signals() -> Signals:
    measurer = Measurer(shipped.article_model().reader, shipped.headline_model(), paths.SIGNAL_MODELS)
    norms = json.loads((paths.SIGNAL_MODELS / FILE).read_bytes())["norms"]
    return Signals(measurer, {name: Norm(**norm) for name, norm in norms.items()})
