"""The wording of an investment or miracle-cure scam: a promise too good to be true, and a push to act on it."""

from askance.language.english.genres.cue import Cue, Wording
from askance.language.english.genres.reporting import ATTRIBUTION, EXPOSURE

_EARN = "earn|earns|earning|earned|make|makes|making|made|pays|paying|generates|generating|receive|pocketing|collect"
_PERIOD = "day|week|month|hour|morning|night"
_PERIODS = "days|weeks|hours|minutes|months|nights|day|week|month"
_PROFIT = "return|returns|profit|profits|income|payout|payouts|earnings|gains|yield|roi|interest|winnings"
_CURE = (
    "cure|cures|cured|curing|reverse|reverses|reversed|reversing|eliminate|eliminates|eliminated|erase|erases|heals|"
    "healed|destroys|kills|dissolves|dissolve|melts|melt|melted|flushes|flush|wipes|ends|shrinks|banishes|beat|beats"
)
_ILLNESS = (
    "diabetes|cancer|cancers|tumors|tumours|tumor|tumour|arthritis|alzheimers|dementia|tinnitus|hypertension|fat|"
    "pain|aging|ageing|neuropathy|baldness|blindness|autism|plaque|toxins|parasites|disease|diseases|hiv|herpes|"
    "cataracts|pressure|loss|asthma|psoriasis|ringing|fungus|cholesterol|dysfunction|parkinsons|glaucoma|infertility"
)
_TREATMENT = (
    "surgery|diet|diets|dieting|exercise|exercising|medication|medications|drugs|pills|injections|insulin|chemo|"
    "chemotherapy|prescription|prescriptions|needles|gym|glasses|meds|doctors|operation|tablets|radiation|inhaler"
)
_INTERESTS = (
    "banks|bankers|pharma|doctors|elites|elite|government|companies|industry|street|billionaires|they|establishment|"
    "surgeons|opticians|dentists|dermatologists|cardiologists|pharmacies|lobby|bank|giants|makers"
)
_STOCK = "spots|places|slots|seats|bottles|units|packs|spaces|positions|jars|kits|boxes|memberships|licences|licenses"

_SURE_PROFIT = f"""
    guaranteed ~ {_PROFIT}|$|%; {_PROFIT} ~ guaranteed; we|i guarantee ~ {_PROFIT}; guaranteed to ~ double|triple
    % ~ guaranteed; $ ~ guaranteed; risk free {_PROFIT}|investment|trading|way; zero|no risk; without any? risk
    cannot|cant|never lose|loses; impossible to lose; never had|has|have? a? losing; no losses; never lost a
    double|doubles|triple|triples|multiply|multiplies|doubled|tripled your|their|my|his|her|every ~ money|investment
    double|doubles|triple|triples|doubling your|their|all|every|any bitcoin|btc|crypto|savings|deposit|eth|capital
    send ~ back double|twice|#; get|receive double|twice back|the; sent back doubled; doubled and returned|sent
    % daily|weekly; % {_PROFIT}? a|per|every|each day|week; % {_PROFIT}? monthly; % {_PROFIT} a|per|every|each month
    % win|success|accuracy|accurate rate?; % {_PROFIT} in|within; fixed daily|weekly|monthly {_PROFIT}
"""
_EASY_MONEY = f"""
    {_EARN} ~ $ ~ a|per|every|each {_PERIOD}; {_EARN} ~ $ daily|weekly; {_EARN} ~ thousands ~ {_PERIOD}|home|daily
    {_EARN} ~ # ~ a|per|every|each day|week from|with|without; turn|turned|turns|turning ~ $ into ~ $
    $ ~ grown|grew|become|became|becomes|turned ~ $; balance|account had|was|showed|stood|read|hit|reached ~ $
    passive income; financial freedom|independence; financially free|independent; get|getting|become rich
    quit|quitting their|my|your|his|her day? job|jobs; while you|they|i|he|she sleep|sleeps|slept; on autopilot
    millionaire|millionaires in|within; wealth|money|banking|bitcoin|crypto|income loophole|secret|system|machine
    no trading|investing|prior|previous|financial|special? experience|knowledge|skills ~ needed|required|necessary
    automated|automatic|automatically|auto|ai|quantum ~ trading|trades; trading bot|robot|algorithm|platform|signals
    does all? the work|rest|trading|everything for; paid|pay off my|their|his|her|your|our mortgage|debts|debt
    never have|need to work; never work again; withdraw|withdrew|withdrawn ~ $|profits|anytime; # x {_PROFIT}|gains
"""
_MIRACLE = f"""
    {_CURE} ~ {_ILLNESS} ~ in|within just|only|under? #|a|one|two|three|four|six|seven|ten? {_PERIODS}
    {_CURE} ~ {_ILLNESS} ~ permanently|forever|overnight|naturally|completely|good|instantly
    cures|reverses|erases|melts|dissolves|flushes|banishes|eliminates|destroys|heals ~ {_ILLNESS}
    {_ILLNESS} ~ gone|vanished|vanish|vanishes|disappeared|disappears|disappear|melted|melts
    miracle|miraculous cure|pill|drops|remedy|formula|oil|tea|supplement|mineral|herb|gummies|molecule|root|breakthrough
    lose|lost|drop|dropped|shed|melt|melted|burn ~ # pounds|lbs|kg|kilos|stone in|without ~ {_PERIODS}|{_TREATMENT}
    restore|restores|restored|regrow|regrows ~ vision|hearing|eyesight|sight|hair|cartilage|memory|joints
    throw|threw|thrown|throwing|toss|tossed|ditch away|out? your|my|his|her|their|the ~ {_TREATMENT}|cane|aids
    stop|stopped|quit|off taking|all? your|my|his|her|their {_TREATMENT}; never need ~ {_TREATMENT}
    % effective|cure|cured; cure|cures for? all|any|every|everything; permanent cure; works for|on everyone
    cured my|his|her|their|me|thousands; completely|permanently cured|reversed|cures|reverses|healed
"""
_REMEDY = f"""
    no|without any? {_TREATMENT}; no|zero|without any? side effects; % natural|herbal; all natural; root cause
    weird|simple|strange|odd|ancient|secret|bedtime|morning|forgotten ~ trick|ritual|remedy|recipe|formula|hack
    second trick|ritual|method|habit; drops|capsule|capsules|gummy|gummies|spoonful ~ day|daily|bed|tongue|morning
    tibetan|himalayan|amazonian|okinawan|monks; say goodbye to; years younger; pain free; cancer free
"""
_SUPPRESSED = f"""
    {_INTERESTS} dont|doesnt|do|does not? want you|this|people|anyone|the; big pharma; the big banks
    {_INTERESTS} ~ furious|terrified|hate|hates|panicking|stunned|baffled|speechless|scrambling|outraged|shocked
    tried|trying|fighting|wants|want|demanded|lobbying ~ ban|bury|suppress|silence|hide|censor|banned|buried|removed
    before ~ taken|pulled|shut down|offline; before ~ banned|removed|deleted|censored; take|takes this ~ down
    interview|broadcast|segment|episode|show ~ cut|pulled|deleted|aired|stopped; live on air|tv|television
    let slip; accidentally revealed; kept|keep ~ secret|hidden from; hiding|hidden this? from you|the; suppressed
    shark tank; dragons den; elon musk; martin lewis; ordinary people|citizens|britons|australians|canadians|americans
"""
_PAY = """
    minimum|initial|starting|small|first|one time? deposit|investment|stake ~ $|#; deposit|invest of? just|only? $
    start|begin|starting|started with just|only|as ~ $; send ~ btc|eth|bitcoin|usdt|wallet; wallet address
    activation|processing|registration|release|unlock|joining fee; pay|cover only|just ~ shipping|postage|delivery
    just|only pay|cover ~ shipping|postage|delivery; card|bank details; fund|activate your account
    account|personal manager will; manager|advisor|adviser|broker|specialist|consultant will call|contact|phone
"""
_ACT = """
    click|tap here|below|now|the|this|on; link below|above|in; form|button below; official website|site|link|page
    register|join|order|invest|act|apply|buy|start|deposit|enrol|enroll|call now|today|here|below|immediately|fast
    sign up now|today|here|below|free|using|before|with|at; register|join for? free|using|through|before|with|at
    claim|secure|reserve|grab|get|order|activate|lock in? your|yours; fill in|out the|your; enter|leave your
    message|dm|text|contact|whatsapp|inbox me|him|her|mr|mrs|dr; join my|our ~ group|channel|club|telegram|whatsapp
    on|via whatsapp|telegram; watch the|this free|short? video|presentation; reply yes|now|with; to get started
    send ~ to the|this|our address|wallet; all you need|have to do; simply register|deposit|sign|send|take
"""
_HURRY = f"""
    only ~ # ~ {_STOCK}; {_STOCK}|stock|stocks|supplies|supply|registration is|are? strictly|extremely|very? limited
    {_STOCK} left|remain|remaining; limited {_STOCK}|time|supply|stock|number; while stocks|supplies last; hurry
    offer|registration|window|doors|discount|giveaway|presale|enrollment ~ closes|close|ends|expires; at midnight
    before its|it is? too late; dont miss|wait|delay; selling|running|filling out|up|low? fast|quickly; last chance
    once in a lifetime; today only; first # people|readers|customers|members|investors|callers|orders
"""
_REASSURE = """
    not a scam|gimmick|joke|pyramid; i was sceptical|skeptical; too good to be true but; % legit|safe|legal|guaranteed
    money back guarantee; changed my life; couldnt|not believe my|it|his|her; we decided to test|try; guaranteed
    thousands of ~ already; free bottle|bottles|trial|sample; verified user|buyer|customer
"""
_CAUTION = """
    compare rates|fees|prices; shop around; early withdrawal; inflation; may|can|could lose|fall; afford to lose
    past performance; capital is? at risk; talk|speak to your|a doctor|gp|pharmacist; not a miracle? cure
    small|larger|early|randomised|randomized|phase trial|trials|study; more research; not|never heard|endorsed|true
"""
_SUBJECT = f"""
    {_PROFIT}; {_ILLNESS}; cure|cures|cured|remedy|heal|heals|healed|healing|miracle|detox|pills|doctors|pharma|patients
    invest|invests|invested|investing|investment|investments|investors|trading|trades|trader|forex|stock|stocks|bonds
    bitcoin|btc|eth|ethereum|usdt|crypto|cryptocurrency|coin|token|wallet|deposit|withdraw|withdrawal|withdrawals
    earn|earns|earned|earning|rich|wealth|millionaire|fortune|savings|pension|capital|money|cash|balance|paid|payment
    $; pounds|lbs|kg|weight|belly|prostate|vision|sight|hearing|memory|joints|knees|blood|liver|doctor|medication|brain
"""
_SOMETHING_TO_DO = """
    register|registration|order|orders|click|tap|join|joining|deposit|claim|reserve|apply|download|reply|dm|inbox|scan
    link|form|button|whatsapp|telegram|website|wallet|below|buy|send|call|contact|text|visit|enter|invest|act|sign
    bottle|bottles|supply|batch|spots|places|slots|offer|discount|access|account|message|start
"""

WORDING = Wording(
    threshold=0.3,
    long_text_doubt=1,
    needs=(_SUBJECT, _SOMETHING_TO_DO),
    cues=(
        Cue(3.5, _SURE_PROFIT, counts_in_quotes=True),
        Cue(2.5, _EASY_MONEY, counts_in_quotes=True),
        Cue(3, _MIRACLE, counts_in_quotes=True),
        Cue(1.5, _REMEDY, counts_in_quotes=True),
        Cue(1.5, _SUPPRESSED, counts_in_quotes=True),
        Cue(2.5, _PAY),
        Cue(1.5, _ACT),
        Cue(2, _HURRY),
        Cue(1, _REASSURE, counts_in_quotes=True),
        Cue(-3.5, EXPOSURE, counts_in_quotes=True),
        Cue(-2, _CAUTION),
        Cue(-1, ATTRIBUTION),
    ),
)
