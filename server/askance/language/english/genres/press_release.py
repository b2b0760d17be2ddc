"""The wording of a press release: an organisation announces its own news, and ends by describing itself."""

from askance.language.english.genres.cue import Cue, Wording
from askance.language.english.genres.reporting import ATTRIBUTION

_ANNOUNCED = (
    "announced|announces|unveiled|unveils|launched|launches|introduced|released|reported|published|confirmed|issued|"
    "welcomed|opened|named|revealed|signed|approved|called|awarded|filed|celebrated"
)
_PLEASED = "pleased|proud|delighted|excited|thrilled|honored|honoured|grateful"

_ANNOUNCEMENT = f"""
    today {_ANNOUNCED}; announced|announces|unveiled|launched today; is|are {_PLEASED} to announce|unveil|introduce
    is {_PLEASED} to welcome|present|share|report|confirm|launch; issued|released the following statement
    is voluntarily recalling; announces|unveils|appoints
"""
_CONTACTS = """
    media|press|investor contact|contacts|enquiries|inquiries|relations|office|kit; note|notes to|for editors
    contact ~ press|media|communications|pr; available on|upon request
    forward looking statements; safe harbor; trademark|trademarks of
    view source|original version|content; embargoed until|for
    for interviews|media|press; available for interview|interviews|comment; to arrange|schedule|request an? interview
    high resolution images|photos; media|journalists|press|reporters are invited|welcome
"""
_SELF_DESCRIPTION = """
    a|the leading|global|premier|trusted ~ provider|manufacturer|developer|supplier|maker|producer|platform
    a|the global|world|national|recognized|recognised|industry|market? leader in; nasdaq|nyse|tsx|lse|asx|otcqb
    headquartered in; founded|established in # ~ is|has|serves|provides|employs|operates; . founded|established in #
    is a|an ~ nonprofit|charity|company|organization|organisation ~ dedicated|committed|that|serving|focused
    for more|further|additional information|details; to learn more; learn more at; more information is? available|at
    follow us on; is dedicated|committed to; our|its mission; clinical stage
"""
_CORPORATE_VOICE = f"""
    we|were|im|i are|am? so|very|incredibly|truly|extremely? {_PLEASED}; we look forward; i look forward
    our ~ commitment|dedication; commitment to; reflects|underscores|demonstrates|reinforces|reaffirms our|the|its
    significant|major|important|exciting|key milestone|step|chapter; testament to; our customers|clients|mission|team
    said ~ ceo|president|chief|director|founder|chair|vice; state of the art; best in class; industry leading
    next generation; cutting edge; innovative; strategic partnership|acquisition|investment; effective immediately
    will be|is available ~ beginning|starting|from|nationwide|today; customary closing; conference call
    brings ~ years of; open to the public
"""
_OUTSIDE_VOICE = """
    shares ~ fell|rose|dropped|jumped|closed|slid|gained; analyst|analysts|critics|rival|rivals|competitors
    in a|the press|news release; the release said|says|did; didnt|did not? say|disclose|specify; told; reportedly
    we|ive|weve reached|asked|contacted; its|is unclear; according to the|a company|release|statement|press; claims
"""

WORDING = Wording(
    threshold=1,
    cues=(
        Cue(3.5, _ANNOUNCEMENT),
        Cue(4, _CONTACTS),
        Cue(1.5, _SELF_DESCRIPTION),
        Cue(1.5, _CORPORATE_VOICE, counts_in_quotes=True),
        Cue(-1.5, _OUTSIDE_VOICE),
        Cue(-1.5, ATTRIBUTION),
    ),
)
