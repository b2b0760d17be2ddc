"""The wording of a chain message: it asks to be passed on, with an alarm, a reward or a threat as the reason."""

from askance.language.english.genres.cue import Cue, Wording
from askance.language.english.genres.reporting import ATTRIBUTION, DEBUNKING

_PASS = "forward|send|share|pass|repost|circulate|resend|fwd|spread|broadcast"
_PASSED = "forwarded|shared|sent|passed|reposted|forwards|shares|forwarding|sharing|sends"
_PEOPLE = "people|friends|contacts|groups|others|women|persons|chats|moms|mums|sisters|angels|souls|family"
_FEW = "#|three|five|six|seven|eight|nine|ten|eleven|twelve|fifteen|twenty"
_RELATIVE = (
    "cousin|cousins|friend|friends|sister|sisters|brother|brothers|neighbour|neighbours|neighbor|neighbors|aunt|uncle|"
    "colleague|colleagues|coworker|niece|nephew|husband|husbands|wife|wifes|daughter|daughters|son|sons|mate"
)

_TO_MANY = f"""
    {_PASS} ~ to|with|in at? least? {_FEW} ~ {_PEOPLE}; {_PASS} ~ to|with as many; {_PASS} ~ to|with everyone|everybody
    {_PASS} ~ to|with|in all|every your|ur|the|of|my|family|group|groups|contact|parent|woman|mother|driver|friend
    tell|warn|alert|inform everyone|everybody|all ~ know|contacts|list|groups|love|friends
    copy and? paste this|it|to|onto|on|into; copy and? paste and|dont|do; copy and|this repost|post|share|send|forward
    copy this|it ~ status|wall|timeline|profile|page|feed; post|paste|put this ~ status|wall|timeline|profile|page|story
    break the|this chain; keep the|this|it chain|candle|prayer|message? going|moving|circulating|burning
    give|get|mail it|this to {_FEW}|every|as|everyone|all; tag {_FEW} {_PEOPLE}; make {_FEW} copies; copy dont|not share
    forwarded as received; forwarded many times; hold your finger; make this|it go? viral; dont|not share copy
    {_PASS} ~ before ~ deleted|removed|delete|remove|taken|take; {_PASS} ~ within|in the? next? {_FEW} minutes|hours
"""
_PASS_IT_ON = f"""
    please|pls|plz|kindly ~ {_PASS}|copy; pass this|it message|warning? on|along|around; spread the|this word|message
    forward|repost|circulate|resend this|it; share|send this message|warning|post|prayer|now|immediately|with|to|on
    {_PASS} ~ widely|urgently|everywhere|asap; {_PASS} ~ to|with your|ur {_PEOPLE}|loved; share share
    dont|not keep this ~ yourself; tell|warn your|ur {_PEOPLE}|loved|kids|children|parents; let everyone know
    {_PASS} ~ far and wide; {_PASS} this|it as fast|quickly|soon; sharing is caring; let your ~ know
    keep sharing|forwarding; type amen; send it back to me; including me; like and share; share if you
"""
_CONSEQUENCE = f"""
    if you dont|do not? {_PASS}|copy; if you ignore|delete|break|scroll; bad luck; good luck|news|fortune will|within
    ignored|deleted|broke this|it|the ~ and|chain|message; will receive|get|have ~ miracle|blessing|luck|surprise|money
    something good|wonderful|bad|terrible|amazing will; wish will; will be blessed|cursed; god will|has|is; amen
    could|may|might|can|will save a|someones|many|somebodys? life|lives; save lives
    for each|every ~ {_PASSED}|share|forward|person; every|each time ~ {_PASSED}; will donate|pay|give ~ $|cents|#
    account|whatsapp|facebook|profile|number will ~ deleted|deactivated|closed|charged|blocked|chargeable|suspended
    start|starts|begin charging; logo|icon will turn|change; stay|remain|remains|stays free; become|becomes public
    not give ~ permission; new facebook|meta|instagram|whatsapp rule|policy|algorithm; free ~ voucher|data|recharge|gift
    phone|device will be? hacked|wiped|formatted; hack|hacks|wipe|wipes|format|formats|erase|destroy|burns your
"""
_HEARSAY = f"""
    my|a|her|our {_RELATIVE} ~ works|working|who; friend of a|my|mine; just got|received|heard this|word|from|a
    from a ~ nurse|doctor|officer|policeman|friend|lawyer|source; this happened to; true story
    was|been|just announced|confirmed|shown on|by ~ news|radio|tv|cnn|bbc|police|microsoft|nasa|snopes|channel
    this is not? a? joke|real|true|serious|fake|hoax; not a joke; it really? works; i checked; it worked for
    media|news wont|isnt|is not? report|reporting|tell|telling|show|covering; better safe than; just in case
"""
_ALARM = """
    urgent|urgently; warning|attention|alert to? all|everyone|parents|ladies; very important|serious|urgent; beware
    dont|not open|answer|accept|click|drink|eat|pick|stop|touch|flash|ignore|delete; please read; must read; fwd|fw
    tonight|tomorrow at|from|between|is; starting|from tomorrow|tonight|midnight; dear all|friends|family
    everyone|everybody you know|love|care; all your contacts|friends|groups; loved ones; only takes|take a|#
"""
_PUBLIC_APPEAL = """
    anyone with information; last seen
    missing since; reference number|#; book an|your appointment; until further notice
    might|may|would be interested; volunteers|volunteer|volunteering|rsvp|agenda|newsletter|subscribe|petition|vacancy
"""
_ANY_REQUEST = f"""
    {_PASS}|copy|copies|paste|sharing|forwarding|forwarded|fw|tag|reshare|retweet; post|put|give|get|mail it|this
    tell|warn|inform|alert everyone|everybody|all|your|others; let ~ know; keep it|this going
"""

WORDING = Wording(
    threshold=0.5,
    needs=(_ANY_REQUEST,),
    cues=(
        Cue(5, _TO_MANY),
        Cue(3, _PASS_IT_ON),
        Cue(2.5, _CONSEQUENCE),
        Cue(2, _HEARSAY),
        Cue(1.5, _ALARM),
        Cue(-3.5, DEBUNKING, counts_in_quotes=True),
        Cue(-4, _PUBLIC_APPEAL),
        Cue(-1.5, ATTRIBUTION),
    ),
)
