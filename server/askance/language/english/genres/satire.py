"""The stock phrases of news satire. They add to the satire classifier's margin, and seldom decide alone."""

from askance.language.english.genres.cue import Cue, Wording

_SOMEONE = "man|woman|dad|mom|mum|father|mother|couple|dog|cat|teen|toddler|child|boy|girl|resident|grandmother|idiot"

_DISCLOSURES = """
    this article|story|piece|post is a? work? of? satire|satirical|parody; this is a? work? of? satire|satirical|parody
"""
_STOCK_PHRASES = f"""
    at press time; as of press time; area {_SOMEONE}; sources confirmed|reported; nations ~ dads|moms|dogs|cats|men
    at publishing time; at the? time of going to press
"""
_DEADPAN = f"""
    local {_SOMEONE}; reportedly; visibly; confirmed monday|tuesday|wednesday|thursday|friday|today|yesterday
    sources close to; sources said|say; was last seen; in what ~ calling|described|call; announced ~ he|she would|will
    told reporters; honestly|frankly|literally; study finds|confirms|reveals; it has emerged|been; bravely|heroically
    could not be reached ~ as|because; unavailable for comment ~ as|because; the # year old; who asked not; admitted
    absolutely no|nothing; no idea; whatsoever; just kind|sort of; or something|whatever; once again; adding that
"""

WORDING = Wording(
    threshold=2.5,
    disclosures=_DISCLOSURES,
    cues=(Cue(4, _STOCK_PHRASES), Cue(1, _DEADPAN, counts_in_quotes=True)),
)
