"""A fact-checker's rating is read as the checker meant it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from askance.evidence.fact_checks.rating import is_rated_false

FALSE_LABELS = (
    "False|FALSE|mostly-false|mostlyfalse|MostlyFalse|Partly false|Pants on Fire!|pants-fire|pantsonfire|barely-true|"
    "Four Pinocchios|Misleading|Missing context|MISSING_CONTEXT|Lacks context|AI-generated|A.I. generated image|"
    "Altered photo|Digitally altered video|Fake news|Hoax!|scam|miscaptioned|misattributed|Incorrect attribution|"
    "labeled-satire|Originated as satire|unfounded|No evidence|Not accurate|Not true|Not correct|Not legit|"
    "Not a real quote|Not at all true|No|faux|Verdict: false|❌ False|False/Misleading|Fake, not real|"
    "Not the case|Synthetic"
).split("|")
FALSE_SENTENCES = [
    "This isn’t true. The bridge opened in 1998.",
    "That's not the case.",
    "False. The photo is genuine, and shows another town.",
    "False: the photo is genuine but old",
    "Wrong, the real figure is nearer to forty.",
    "The clip dates from an older storm. The caption is simply wrong.",
    "There is no evidence that seawater cures baldness.",
    "No evidence that the mayor ever met the builder.",
    "This picture has been digitally altered to add a shark.",
    "The mayor never said this and the quote is made up.",
    "It is not only false but dangerous.",
    "None of this is true.",
    "No, the ferry has not been sold.",
    "False claim about the new harbour dues",
    "We rate this claim false.",
    "This video was created with AI.",
]
OTHER_LABELS = (
    "|True|mostly-true|halftrue|Half-True|Half false|mixture|Mixture of true and false|unproven|Unverified|outdated|"
    "legend|correct-attribution|research-in-progress|Full Flop|No Flip|Two Pinocchios|Not a hoax|Not fake|Not false|"
    "Unaltered|Unmanipulated|Not altered|Not AI-generated|Not a scam|Not satire|Not misleading|Not incorrect|No hoax|"
    "Non-fiction|Not fake or altered|Neither true nor false|Not entirely true|Not quite right|Not entirely false|"
    "Not proven true|Not yet debunked|Possibly fake|Fake?|True, but misleading|Real, not fake|Unfalsifiable|pas faux|"
    "true (but not for the reason you think)|Participants agree|Scampi|Un-altered|Anything but fake"
).split("|")
OTHER_SENTENCES = [
    "Correct. An earlier version of the story was false.",
    "It's true that scam calls have doubled.",
    "The new law bans fake reviews.",
    "Scam calls have doubled since last spring.",
    "Fake reviews are illegal.",
    "There is no evidence that the video is fake.",
    "No evidence of manipulation",
    "We found no evidence of any manipulation in the recording.",
    "The picture hasn't been altered.",
    "No, this is not a hoax.",
    "Some called it fake, but the letter is genuine.",
    "We can't say that this is false.",
    "It is unclear whether the quote is fabricated.",
    "This may be misleading.",
    "Nothing here is wrong.",
    "Yes, the leaflet was a fake.",
    "The village lies on the coast.",
    "There was fraud in two of the wards, as the mayor said.",
    "Turning left is not a right that drivers have.",
]


@pytest.mark.parametrize("rating", FALSE_LABELS + FALSE_SENTENCES)
def test_a_rating_that_says_false_or_misleading_counts_as_false(rating):
    assert is_rated_false(rating)


@pytest.mark.parametrize("rating", OTHER_LABELS + OTHER_SENTENCES)
def test_a_true_mixed_or_doubtful_rating_does_not(rating):
    assert not is_rated_false(rating)


@given(
    st.sampled_from(["{}", "This is {}.", "The photo was {}, as the archive shows."]),
    st.sampled_from(["false", "fake", "a hoax", "altered", "AI-generated", "misleading", "missing context"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_a_negation_undoes_any_word_for_false(frame, word, change_case):
    assert is_rated_false(change_case(frame.format(word)))
    assert not is_rated_false(change_case(frame.format(f"not {word}")))
