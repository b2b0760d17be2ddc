"""Patterns for how English prose sets a claim apart from the writer's own voice. All are matched ignoring case."""

_UNTRUE = (
    r"false|untrue|wrong|incorrect|inaccurate|misleading|baseless|unfounded|bogus|nonsense|fake|fabricated|made up"
    r"|fiction|a (?:myth|hoax|lie|scam|fabrication|misreading|misunderstanding)"
)
_TRUE = r"true|so|right|correct|accurate|real|the case|what happened|how (?:it|\w+) works?"
_REFERENCE = (
    r"it|that|this|they|he|she|all of (?:it|this|that)"
    r"|(?:the|that|this|these|those|such|his|her|their) (?:claims?|story|stories|idea|theory|rumou?rs?|posts?|message"
    r"|statement|allegations?|assertion|advice|quote|belief|figure|number)"
)
_IS = r"(?:['’]s|['’]re| is| are| was| were| turn(?:s|ed) out to be)"
_ADVERBS = r"(?: (?:\w+ly|all|also|just|flat|dead|plain|quite|however,))*"

CORRECTION = (
    rf"\b(?:{_REFERENCE})(?:, however,)?{_IS}{_ADVERBS} (?:(?:{_UNTRUE})\b|not (?:{_TRUE})\b|not[.!])"
    rf"|\b(?:{_REFERENCE}) (?:is|was|are|were|does|do|did|has|have|can|ca|wo)(?:n['’]t|not| not)"
    rf"(?: (?:{_TRUE}|happen|hold up|stand up|add up)\b|[.!,;])"
    r"|\b(?:none|not a word|not one|neither) of (?:it|this|that|these|those|which)\b"
    r"|\bno (?:\w+ )?(?:evidence|proof|basis|truth) (?:for|to|of|in|behind|supports?|backs?)"
    r" (?:it|this|that|any|the claim|the story)\b"
    r"|\bno (?:\w+ )?(?:evidence|proof|such thing)[.!]"
    r"|\b(?:has|have|was|were) (?:\w+ )?(?:been )?(?:\w+ly )?(?:debunked|disproved|disproven|refuted|discredited)\b"
    r"|\b(?:it|that|this) never happened\b|\bso (?:goes|runs|says) (?:the|a)\b|\bor so (?:the|a|it|we|they|says)\b"
    r"|(?:^|(?<=[.!?] ))(?:false|wrong|not true|not so|nope|no|nonsense)[.!]"
    r"|(?:^|(?<=[.!?] ))(?:facts?|reality|verdict|rating|the facts):"
)
"""Says that what came just before is untrue."""

CLAIM_LABEL = (
    r"(?:^|\n|[.!?] )\W*(?:the )?(?:myth|claim|false claim|rumou?r|misconception|hoax)"
    r"\s*(?:no\.|#)?\s*\d*\s*[:.–—-]?\s*[\"“]?\Z"
)
"""A heading or a label, at the very end of a text, that says that a claim follows."""

FACT_CHECK_PHRASES = (
    r"\bwe rate (?:this|it|the|that|his|her|\w+['’]s)\b|\bour (?:ruling|rating|verdict)\b|^\W*fact[- ]?check\b"
    r"|\b(?:verdict|rating): ?(?:mostly |partly )?(?:false|misleading|incorrect|fake)"
)
"""Any one of these shows that an article is a fact-check."""

DEBUNKING = (
    r"\bdebunk\w*|\bfalsely\b|\bfalse (?:claims?|rumou?rs?|stor(?:y|ies)|posts?)\b|\bbaseless\b|\bunfounded\b"
    r"|\bno (?:\w+ )?evidence\b|\bmisconceptions?\b|\bmyths?\b|\bmisinformation\b|\bfact[- ]check\w*"
    r"|\b(?:viral|facebook|instagram|social media) (?:posts?|claims?|messages?|videos?)\b"
    r"|\bthe (?:claim|rumou?r|hoax)\b|\bconspiracy theor\w+|\bretracted\b|\bnot true\b|\bmisleading\b"
)
"""Words that are far more frequent in an article that examines a claim than in one that makes it."""
