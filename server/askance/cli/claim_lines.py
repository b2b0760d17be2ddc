"""Word fact-checks and myths for a terminal, as the card does. The lines are plain, and not yet safe to print."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from askance.messages import say

if TYPE_CHECKING:
    from askance.reply import CheckedClaim, FactCheck, SearchAnswer

_NEAREST_SHOWN = 3
_STANCE_MESSAGES = {"asserts": "sentenceAsserts", "denies": "sentenceDenies", "mentions": "sentenceMentions"}


class Block(NamedTuple):
    """A heading, and the lines that go under it."""

    heading: str
    lines: list[str]
    is_warning: bool = False


def _claim_lines(checked: "CheckedClaim") -> Iterator[str]:
    """Yield a claim with its rating. A myth's wording is Askance's, so its checker is only further reading."""
    if checked["myth"]:
        yield f"{say('myth')}: “{checked['claim']}”"
        yield f"{say('mythKnown')}: {checked['known']}"
        yield f"{say('mythReading', checked['checker'])} {checked['url']}"
    else:
        yield f"{say('checkedClaim')}: “{checked['claim']}”"
        yield say("rated", checked["rating"] or say("noRating"))
        yield " ".join(filter(None, (checked["checker"], checked["date"], checked["url"])))


def _match_block(match: "FactCheck") -> Block:
    from askance.reply import is_warning  # every command loads this module, and few have a match to show

    sentence = f"{say(_STANCE_MESSAGES[match['stance']])}: “{match['text']}”"
    lines = [sentence, *_claim_lines(match)]
    if is_warning(match):
        return Block(say("repeatsMyth" if match["myth"] else "repeatsClaim"), lines, is_warning=True)
    if match["rated_false"] and match["stance"] == "denies":
        return Block(say("mayDenyMyth") if match["myth"] else say("mayDenyClaim", match["checker"]), lines)
    return Block(say("factCheck"), lines)


def blocks(matches: Sequence["FactCheck"], search: "SearchAnswer | None") -> Iterator[Block]:
    """Yield a block for each match, with the text's sentence over the checked claim.

    With `search`, there follow how many claims were searched if none matches, the nearest others, and a search to open.
    """
    yield from map(_match_block, matches)
    if search is None:
        return
    if not matches:
        yield Block(say("unmatchedLabel"), [say("unmatchedMeaning", f"{search['searched']:,}")])
    matched = {match["claim"] for match in matches}
    unmatched = [checked for checked in search["results"] if checked["claim"] not in matched]
    for checked in unmatched[:_NEAREST_SHOWN]:
        yield Block(say("perhapsUnrelated"), list(_claim_lines(checked)))
    if search["explorer"]:
        yield Block(say("explorerSearch", search["explorer"]["words"]), [search["explorer"]["url"]])
