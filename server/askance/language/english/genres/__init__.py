"""The English that shows what kind of page a text is. `cue.py` explains the notation."""

from askance.language.english.genres import chain_message, marks, opinion, press_release, satire, scam, sponsored
from askance.language.english.genres.cue import Cue, Wording

__all__ = ["WORDINGS", "Cue", "Wording", "marks"]

WORDINGS = {
    "scam": scam.WORDING,
    "chain_message": chain_message.WORDING,
    "sponsored": sponsored.WORDING,
    "press_release": press_release.WORDING,
    "satire": satire.WORDING,
    "opinion": opinion.WORDING,
}
