"""Word, for a terminal, the findings that it does not show in full by other means."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from askance.reply import FindingTone, Reply

_SHOWN_ELSEWHERE = ("publisher", "claim", "writing")
_LONGEST_PASSAGE = 200  # characters


def finding_lines(reply: "Reply", tone: "FindingTone") -> Iterator[tuple[str, list[str]]]:
    """Yield a line for each finding of this tone, with the passages that show it. None is safe to print as it is."""
    for finding in reply["findings"]:
        if finding["tone"] == tone and finding["kind"] not in _SHOWN_ELSEWHERE:
            texts = (passage["text"] for passage in finding["passages"] if passage["text"] not in finding["text"])
            passages = [text if len(text) <= _LONGEST_PASSAGE else f"{text[:_LONGEST_PASSAGE]}…" for text in texts]
            # A genre's sentence already says what its label does.
            yield finding["text"] if finding["genre"] else f"{finding['label']}: {finding['text']}", passages
