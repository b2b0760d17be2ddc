"""The phrases of a writer who argues a case. They add to the opinion classifier's margin."""

from askance.language.english.genres.cue import Cue, Wording

_DISCLOSURES = """
    views|opinions expressed ~ are ~ own|author|authors|writer|writers|his|hers|her|theirs|solely
    this is an opinion piece|column|article; this column|commentary does not necessarily reflect
"""
_OWN_VIEW = """
    i think|believe|suspect|argue|submit|doubt|disagree|concede|confess|admit|propose|urge|fear|grant|understand
    in my view|opinion|experience|judgment|judgement; i would|id argue|suggest|rather; i am|im not against|saying|naive
    this newspaper|page|board|column|paper has|believes|supports|endorses; we endorse|urge|believe|disagree
    dont get me wrong; hear me out; spare me; forgive me; call me; seems to me; let me be; lets be honest|clear|frank
    let us be|stop|not; make no mistake; to the editor; your article|editorial|correspondent|report; dear editor|sir
"""
_DEMAND = """
    we should|must|ought|cannot|owe|deserve|need; it|its is? high|past|long? time to|for|we|the; ought to
    council|government|congress|lawmakers|legislators|legislature|ministers|voters|board|city|state should|must|needs
    should be ashamed|scrapped|abolished|banned|allowed|ashamed|embarrassed; should stop|resign|vote|reject|pass|say
    deserve|deserves better; enough is enough; vote yes|no; the least we|they; can and should|must; stop pretending
    they|it|he|she should|must
"""
_ARGUMENT = """
    critics|opponents|supporters|defenders|sceptics|skeptics|some|you will say|argue|object|tell|call|complain
    they|he|she|it are|is wrong|right|mistaken; misses|miss the point; the truth|point|answer|trouble is; fair enough
    nonsense|absurd|disgrace|shameful|indefensible|cowardice|folly|scandalous|outrageous; is a mistake; so be it
    we are|were told; of course; to be fair|sure; that|this is not a|an ~ . it is; . yes; . consider; . but so
"""

WORDING = Wording(
    threshold=1,
    disclosures=_DISCLOSURES,
    cues=(Cue(1.5, _OWN_VIEW), Cue(1.5, _DEMAND), Cue(1, _ARGUMENT)),
)
