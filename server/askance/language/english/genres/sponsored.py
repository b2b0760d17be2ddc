"""The wording of sponsored content: a disclosure, or an article that praises a product and then sells it."""

from askance.language.english.genres.cue import Cue, Wording
from askance.language.english.genres.reporting import ATTRIBUTION, EXPOSURE

_PIECE = "article|post|content|story|feature|piece|guide|page|series|review|recipe|report|video|column|message"
_MADE = "produced|created|written|published|presented|developed|made|prepared|provided|supplied"

_DISCLOSURES = f"""
    this {_PIECE} is|was|has been? kindly|proudly? sponsored|paid; this {_PIECE} is|was brought to you
    this is a|an sponsored|paid|advertorial|advertisement|advertising|promoted; this sponsored|paid|advertorial {_PIECE}
    this {_PIECE} is|was|has been? {_MADE} ~ paid|commercial|advertiser|sponsor|advertising|brand
    this {_PIECE} is|was|has been? {_MADE} on behalf of; paid for and|by posted|presented|produced
    paid partnership|collaboration with; for sponsoring this|todays; this *? {_PIECE} is|was paid for by
    newsroom|editorial|news ~ not|no involved|role|involvement|part in ~ creation|production|preparation|this|its
    i was|am compensated for|by; a message from our advertiser|sponsor
    this {_PIECE} is|was|has been? {_MADE} in association with
"""
_PARTNERSHIP = f"""
    {_MADE} in partnership|association|collaboration with; brought to you by; ive|i have? partnered|teamed up? with
    weve|we have? partnered|teamed up? with; our partner|partners|friends at; brand|content studio; sponsored by
    opinions are my own; sent me; gifted; presented by; . in partnership|association|collaboration with
"""
_OFFER = """
    use|enter|using|with|quote|mention the|my? promo|discount|coupon|offer? code; promo|discount code; at checkout
    readers ~ get|save|receive|enjoy|claim|take|try; exclusive ~ offer|discount|readers; for a limited time
    % off your|their|all|any|the|with|for|when|a; $ off your|their|any|with|when; your first order|box|month|purchase
    first month|box|week|lesson|visit|consultation|class|session is? free; new customers|members|subscribers|clients
    free no? obligation? quote|consultation|trial|assessment|estimate|demo|shipping|delivery|returns|survey|brochure
    # day|night free|risk|money|home? trial|guarantee|back|free; no obligation; cancel anytime|any; money back guarantee
    terms and? conditions? apply; cs apply; offer ends|valid|expires; subject to status|approval|availability|credit
    member fdic; capital is? at risk; results may? vary; no hidden fees|charges|costs; introductory offer|rate|price
"""
_INVITATION = """
    visit|at|to www? .? * . com|co|io|example|net|org; to learn|find|discover out? more ~ visit|go|head|call
    learn|find|discover out? more at|today|about; book|schedule|request|claim|start|get|order a|your|yours ~ today|now
    book|schedule|request|claim|start|get a|your free|complimentary; shop|explore|browse|discover the ~ range|collection
    sign up today|now|at|online; download the ~ app; get started; see for yourself; try it|them|* free|today|risk
    ready to ~ your|switch|try|start|upgrade; visit ~ today|showroom|website|branch; call ~ today; head to|over
    find out how|why|if|whether ~ you|your; see how|why|if|what ~ you|your; why not try|give|book; make the switch
    speak|talk to a|an|one|your ~ adviser|advisor|specialist|team|expert; order online|now|today; apply online|today
"""
_PITCH = """
    thats|this is? where ~ comes|come|steps in; enter * the|a; thats|that is? why ~ created|designed|developed|built
    thats|that is? exactly? the idea|thinking|problem|gap ~ behind|solve|fill; set out to change|fix|solve
    takes|take the guesswork|hassle|stress|worry; peace of mind; game changer; hassle free; look no further
    makes|make|making it easy|simple|easier|effortless; never been easier|simpler; the best part; best of all
    delivered|straight|right ~ your door|doorstep; tailored|personalised|personalized to|for your; fraction of the
    whether youre|you; you deserve; your needs|lifestyle|budget|goals|schedule; in just? a? few? minutes|clicks|taps
    thousands|millions of ~ customers|homeowners|families|users|switched|switching|trust; five|# star reviews|rating
    award winning; effortless|effortlessly|seamless|seamlessly; designed to|for|with; no wonder; luckily|fortunately
    plans|prices|packages|rates|memberships start|starting|from; starts|starting at|from just|only? $; year warranty
    unlike traditional|other|most|ordinary|conventional; customers|users|members love|say|rave|report; thanks to its
"""
_INDEPENDENCE = """
    may earn|receive ~ commission; affiliate link|links|commission; independently; we tested; our tests|testing|review
    downside|downsides|drawback|drawbacks|cons|disappointing|flaws; on sale for; all time low; record low; best deals
    not sponsored; sign up for ~ newsletter; subscribe to; black friday; prime day; on amazon; at amazon
"""

WORDING = Wording(
    threshold=0,
    long_text_doubt=1.5,
    no_cue_doubt=1.5,
    disclosures=_DISCLOSURES,
    cues=(
        Cue(3, _PARTNERSHIP),
        Cue(2.5, _OFFER),
        Cue(2, _INVITATION),
        Cue(1.5, _PITCH, counts_in_quotes=True),
        Cue(-2, _INDEPENDENCE),
        Cue(-2, EXPOSURE),
        Cue(-1.5, ATTRIBUTION),
    ),
)
