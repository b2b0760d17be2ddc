"""The verdict on the writing, as a finding."""

from askance.assemble import label_and_meaning
from askance.findings.finding import JudgedStory, Rank, finding
from askance.reply import Finding

_RANKS = {"unreliable": Rank.UNRELIABLE_WRITING, "reliable": Rank.RELIABLE_WRITING}


def find(judged: JudgedStory) -> list[Finding]:
    """Return one finding, even where there is no verdict. The reply's highlights are the words behind it."""
    verdict, reason, _ = judged.judgement
    label, meaning = label_and_meaning(verdict, reason, judged.text_kind)
    return [finding("writing", _RANKS.get(verdict, Rank.UNSURE_WRITING), label, meaning)]
