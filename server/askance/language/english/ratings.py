"""English words for fact-checkers' ratings.

Each pattern is matched against whole words, in lower case, with single spaces in place of hyphens.
"""

FALSE = (
    r"false(?:hood)?|untrue|incorrect|inaccurate|wrong|bogus|nonsense|fiction(?:al)?|myth|lies?|"
    r"fake[ds]?|hoax(?:es)?|scams?|fraud(?:ulent)?|(?:mis|dis)information|debunked|refuted|disprove[dn]|"
    r"baseless|unfounded|groundless|synthetic|"
    r"mislead(?:s|ing)?|deceptive|distort(?:s|ed|ion)|misrepresent(?:s|ed|ation)|"
    r"miscaptioned|misattribut(?:ed|ion)|misquoted|mislabell?ed|"
    r"(?:missing|lacks|lacking|needs|needs more|out of|without) context|context (?:is )?missing|"
    r"fabricat(?:ed|ion)|made up|altered|manipulat(?:ed|ion)|doctored|edited|tampered|photoshopped|"
    r"staged|forged|forgery|deep ?fake|ai (?:generated|created|made)|(?:generated|created|made) (?:by|with|using) ai|"
    r"satir(?:e|ical)|parody|pants (?:on )?fire|barely true|(?:three|four|3|4|bottomless) pinocchios?"
)
"""Says that the claim is false, or misleads. Words that only withhold judgement, such as "unproven", are not here."""

NO_EVIDENCE = r"(?:no|without) (?:\w+ )?(?:evidence|basis|proof)|no truth"
"""Says that the claim is baseless, wherever in a sentence it stands."""

TRUE = r"true|correct|accurate|(?<!a )right|real|genuine|authentic|legit(?:imate)?|factual|unaltered|the case"
"""Says that the claim is true, or with a negation before it, that it is false."""

NO, YES = "no", "yes"
"""Verdicts only where they are a whole clause."""

FALSE_IN_OTHER_LANGUAGES = frozenset("faux falso falsa falsch fałsz onwaar nepravda yanlış hoaks".split())
"""A checker may rate an English claim in their own language. These count only as the whole rating."""

NEGATION = r"not(?! only| just| merely)|no|never|neither|nor|nothing|none|non|without|far from|hardly"
PLAIN_NEGATION = r"(?:not|never|far from|(?:none|nothing) (?:\w+ ){0,2}is)(?: (?:an?|at all|even|remotely|factually))*"
"""A negation that reverses the next word outright, as "not quite" and "not proven" do not."""

DOUBT = (
    r"may|maybe|might|could|cannot|can not|possibl[ey]|perhaps|unclear|uncertain|unknown|whether|if|either|"
    r"alleged(?:ly)?|suspected|unlikely|half|mix(?:ed|ture)"
)
"""Leaves open whatever verdict follows it in the clause."""

LINKING_VERB = (
    r"(?<!there )(?:is|are|was|were)|be|been|appears?|seems?|looks?|contains?|"
    r"rated?(?: th\w+ \w+)?"
)
"""Comes before a verdict in a sentence, as in "the quote is fake" and "we rate this claim false" alike."""

QUALIFIER = r"an?|the|not|never|also|all|at|very|just|quite|far|from|this|it|as|\w+ly"
"""What may stand between a linking verb and its verdict, as in "is not really a hoax"."""

AFTER_A_LABEL = r"claims?|that|about|because|as|since|to|of|for|on|in|from|by|and|or"
"""What follows a verdict that opens a longer clause, as in "false claim about"."""

CLAUSE_BREAK = r"and|but|though|although|however|while|because|so"

SPELLED_OUT = {
    r"n't\b": " not",
    r"\b(it|that|this|there)'s\b": r"\1 is",
    r"\bun-": "un",
    r"\banything but\b": "not",
    r"\ba\.i\.": "ai",
    r"\b(mostly|partly|half|barely|not)(?=true|false)": r"\1 ",
    r"\bpants(?:on)?fire\b": "pants on fire",
}
"""Contractions, idioms, and labels that some tables write as one word, with what replaces each."""
