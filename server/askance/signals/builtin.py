"""The signals that every article gets, each put beside what is usual in reliable news."""

from functools import cache

from askance import paths, shipped
from askance.limits import MAX_TITLE_CHARACTERS
from askance.messages import say
from askance.model.stem_table import stem_table
from askance.reply import Evidence, Signal, Span, is_warning
from askance.signals.measurer import SignalMeasurer
from askance.signals.norms import Norm, load_norms
from askance.signals.writing_style import Measure
from askance.story import Story


def _signal(name: str, value: float | None, text: str, passages: list[Span], *, notable: bool) -> Signal:
    return {
        "name": name,
        "label": say(f"{name}Signal"),
        "value": None if value is None else round(value, 4),
        "text": text,
        "notable": notable,
        "failed": False,
        "passages": passages,
    }


class BuiltInSignals:
    """Words a story's measures for a reader. `norms` has each signal's by its name."""

    def __init__(self, measurer: SignalMeasurer, norms: dict[str, Norm]) -> None:
        self.measurer = measurer
        self._norms = norms

    def of_article(self, story: Story) -> list[Signal]:
        """Return the signals of the writing and of the headline. There are none if no sentence of the body was read."""
        style = [self._style_signal(story, name, measure) for name, measure in self.measurer.style(story).items()]
        clickbait = self.of_headline(story) if style else []
        agreement = self.measurer.agreement(story) if clickbait else None
        if agreement is None:
            return [*style, *clickbait]
        return [*style, *clickbait, self._headline_signal(story, "headline_agreement", agreement)]

    def of_headline(self, story: Story) -> list[Signal]:
        """Return the clickbait signal, or nothing for a headline that is too short or not English."""
        reading = self.measurer.read_headline(story)
        if not reading:
            return []
        scores = self.measurer.headline_scores
        signal = self._headline_signal(story, "clickbait", scores.clickbait(reading.vector))
        if signal["notable"]:
            places = (reading.tokenised.locate(term, term) for term in scores.bait_terms(reading))
            signal["passages"] = [story.span(*place) for place in places]
        return [signal]

    def _style_signal(self, story: Story, name: str, measure: Measure) -> Signal:
        if not measure.among:
            return _signal(name, None, say("noSpeech"), [], notable=False)
        spans = story.read_by(self.measurer.article_model).tokenised.tagged.spans
        passages = [story.span("text", int(spans[first, 0]), int(spans[last, 1])) for first, last in measure.passages]
        norm = self._norms[name]
        text = say(f"{name}Text", measure.hits, measure.among, round(norm.usual_share * measure.among))
        notable = norm.worth_showing and norm.stands_out(measure.value, measure.hits, measure.among)
        return _signal(name, measure.value, text, passages, notable=notable)

    def _headline_signal(self, story: Story, name: str, value: float) -> Signal:
        norm = self._norms[name]
        notable = norm.worth_showing and norm.stands_out(value)
        text = say(f"{name}Text" if notable else f"{name}Usual")
        whole_headline = story.span("title", 0, min(len(story.title), MAX_TITLE_CHARACTERS))
        return _signal(name, value, text, [whole_headline], notable=notable)


def fact_check_signals(story: Story, evidence: Evidence) -> list[Signal]:
    """Return the count of asserted false claims as a signal, or nothing if none matches and none is downloaded.

    The card shows the fact-checks themselves, so the signal is never notable.
    """
    matches = evidence["fact_checks"]
    if not (matches or (evidence["data"] and evidence["data"]["fact_checks"])):
        return []
    warnings = sum(map(is_warning, matches))
    passages = [story.span(match["field"], match["start"], match["end"]) for match in matches]
    text = say("fact_checksText", len(matches), warnings)
    return [_signal("fact_checks", warnings, text, passages, notable=False)]


@cache
def shipped_signals() -> BuiltInSignals:
    """Return the signals that come with Askance, loaded once."""
    measurer = SignalMeasurer(shipped.article_model(), shipped.headline_model(), stem_table(), paths.SIGNAL_MODELS)
    return BuiltInSignals(measurer, load_norms(paths.SIGNAL_MODELS))
