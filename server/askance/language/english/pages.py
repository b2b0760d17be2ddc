"""English words for the kinds of page, and the parts of a page that are not its story.

Each constant is the source of a regular expression. Those for the names of classes and ids are not here, since
developers write them in English whatever the page's language.
"""

# Cookie walls and paywalls. These are matched in lower case.

COOKIE_CONSENT = r"cookies|consent|your privacy|our partners"

PAYWALL_HINT = r"subscri|read|unlock|member|limit|account|regist|sign|log"
"""Every paywall's prompt has one of these, and they are quicker to look for."""

PAYWALL_PROMPT = "|".join(
    [
        # "Subscribe now to continue reading"
        r"\b(?:subscribe|sign (?:in|up)|log ?in|register|become a \w+|create (?:an?|your)(?: free)? account|upgrade)\b"
        r"[^.!?]{0,50}\bto "
        r"(?:(?:continue|keep|finish|carry on)(?: reading|\W*$)|read (?:on|more|the (?:rest|full|whole))|unlock th)",
        # "To keep reading, log in"
        r"\b(?:to|and) (?:(?:continue|keep) reading|read (?:the|this) (?:rest|full|whole|entire))\b"
        r"[^.!?]{0,60}\b(?:subscri|sign|log|regist|member)",
        # "Continue reading with a free trial"
        r"\b(?:continue|keep) reading (?:with|for|by|this|your)\b[^.!?]{0,40}\b(?:subscri|trial|account|member)",
        # "This story is for subscribers"
        r"\bthis (?:\w+ )?(?:article|story|post) is\b[^.!?]{0,30}"
        r"\b(?:for|to) (?:our |paid |paying |premium )*(?:subscribers|members)\b",
        r"\breached (?:your|the)\b[^.!?]{0,30}\b(?:article|story) limit",
        r"\bunlock this (?:article|story)",
    ]
)

PAYWALL_LEAD_IN = (
    r"(?:want )?to (?:(?:continue|keep) reading|read (?:on|more|the (?:rest|full|whole|entire)))\b[^.!]{0,30}$"
)
"""The first half of a prompt whose second half is a button."""

PAYWALL_BUTTON = r"(?:subscribe|sign (?:in|up)|log ?in|register|join|become a)\b"

# Lines that stand among a story's paragraphs and are no part of it.

POINTER = (
    r"\W{0,3}(?i:read (?:more|next|also|this)|(?:also|must)[ -](?:read|see)|see (?:more|also)|related(?: \w+)?|"
    r"more(?: (?:on|from) [\w ]{1,30})?|recommended|don['’]t miss|watch(?: \w+)?|read|listen|trending|up next|"
    r"previously|you (?:may|might) (?:also )?like)\s?[:|»>]|(?:READ (?:MORE|NEXT)|DON['’]T MISS|RELATED|CLICK HERE)\b"
)
"""How a pointer to another story starts."""

ADVERT_LABEL = (
    r"(?i)\W*(?:advertisement|sponsored(?: content)?|loading|(?:story|article|content) continues(?: below| after)?"
    r"(?: (?:this |the )?ad\w*)?|scroll to continue\b.{0,20}|continue reading(?: below)?)(?:\W+|$)"
)
"""One phrase of a line that only labels an advertisement."""

_JOB = (
    r"(?:writer|reporter|editor|journalist|correspondent|columnist|contributor|author|producer|critic|blogger|"
    r"commentator|freelancer?|fellow|professor|intern|host|founder|publisher|analyst)"
)
_NAME = r"(?:[A-Z][\w.'’-]*,? ){1,5}(?:\([^)]{1,40}\) )?"

_CAREER = "|".join(
    [
        rf"is (?:an?|the|[A-Z][\w.'’]*|senior|chief|\w+ing)\b[^.]{{0,60}}?\b(?i:{_JOB})\b",
        r"(?:covers|writes (?:about|on|for)|reports (?:on|from|for)|has (?:covered|written (?:about|for)|reported))\b",
        rf"(?:joined|has (?:been|worked|spent))\b[^.]{{0,60}}"
        rf"\b(?:an? [^.]{{0,30}}{_JOB}|covering|journalism|newsroom)\b",
    ]
)

BIOGRAPHY = rf"\W?(?:{_NAME}(?:{_CAREER})|The (?:writer|author) is\b|(?i:about the (?:author|writer)))"
"""How a note about the writer starts."""

BIOGRAPHY_CONTINUED = r"(?:He|She|His|Her|Before|Previously|Prior)\b"
"""How a later paragraph of a biography starts."""

BYLINE = r"(?i:(?:written |story |words )?by):? ([A-Z][\w.'’-]+ (?:[A-Z]\. )?[A-Z][\w'’-]+)"
"""A line that names the writer. Its group is the name."""

ADDRESSING_THE_READER = r"\b(?:[Ww]e|[Oo]ur|[Yy]our?|us)\b"

SPEECH = r"\b(?:said|told|testified|alleged|arrested|accused|charged|killed|died)\b"
"""Words of a report, which a note about its writer or its publisher would not have."""

PUBLISHER_NOTE = "|".join(
    [
        # Credits
        r"^\W?(?:additional )?(?:reporting|writing|editing|edited|compiled|translated|research) by\b",
        r"\bcontributed (?:to th(?:is|e) (?:report|story|article)|reporting)\b",
        r"^\W?our standards:",
        r"\b(?:created|generated) this (?:story|article)\b",
        r"^\W?this (?:is a (?:developing|breaking)|copy is for)\b",
        r"^\W?(?:(?:a version of )?this|the) (?:\w+ )?(?:article|story|report|post|piece|column)\b[^.]{0,80}"
        r"\b(?:first|originally|appeared|republished|produced|updated|amended|"
        r"supported|funded|paid for|made possible)\b",
        r"^\W?(?:editor['’]?s['’]? note|disclaimer|disclosure)\b",
        r"\b(?:views|opinions) expressed\b",
        r"^\W?(?:copyright|©)\W{0,4}(?:\d{4}|.{1,40}$)|\ball rights reserved\b",
        # Funding
        r"\b(?:coverage|reporting|journalism|newsroom|desk|series)\b[^.]{0,60}"
        r"\b(?:receives? [\w ]{0,20}(?:support|funding)|"
        r"(?:is|was) (?:\w+ )?(?:supported|funded|paid for|made possible))\b",
        r"^\W?(?:support|funding) for this\b|\bsolely responsible for (?:all|its|the content)\b",
        r"\bno (?:say|control|influence) (?:in|over) our\b",
        r"\b(?:affiliate links?|(?:earn|receive) an? (?:\w+ )?commission)\b",
        # Ways to reach the writer
        r"\b(?:can|may) be (?:reached|contacted) (?:at|on|by|via)\b",
        r"(?:^|[.?!] )\W?(?:you can )?(?:follow|contact|e-?mail|reach|like) [^.]{0,60}"
        r"(?:\b(?:twitter|facebook|instagram|on x|https?)\b|@\w)",
        r"^\W?(?:have|got|do you have) a (?:news |story )?(?:tip|story)\b|\bsend (?:us )?(?:your )?tips\b",
        r"^\W?(?:like|enjoy(?:ed)?) this (?:story|article|post)\b|^share this\b",
    ]
)
"""Credits, funding and contact details, in lower case. A story's own middle can hold such words too."""

APPEAL = "|".join(
    [
        # Newsletters
        r"(?:^|[.?!] )\W?(?:please |click here to |you can )?(?:sign[ -]?up|subscribe|get|join|receive)\b"
        r"[^.]{0,120}\b(?:newsletters?|inbox|mailing list|e-?mails?|alerts|briefing|our app)\b",
        r"\b(?:to|in|into) your inbox\b|\bour (?:\w+ ){0,3}newsletters?\b",
        # Money
        r"\b(?:support|fund|sustain|back|funds|supporting) (?:our|independent|local|quality|fearless|this) "
        r"(?:\w+ ){0,2}(?:journalism|reporting|newsroom|reporters|journalists)\b",
        r"(?:^|[.?!] |\bplease |\b(?:will|can|would) you )"
        r"(?:donate|chip in|support us|(?:make|give) an? (?:[\w-]+ ){0,3}(?:donation|contribution|gift)|"
        r"become an? (?:\w+ )?(?:member|supporter|subscriber|patron))\b",
        r"(?:^|[.?!] |\bplease |\byou )consider (?:donating|subscribing|chipping in|supporting (?:us|our)|"
        r"(?:making |giving )?an? (?:[\w-]+ ){0,3}(?:donation|contribution|gift)|becoming an?)\b",
        r"^dear readers?\b.*\b(?:subscri|donat|support)|\breaders like you\b",
        r"\b(?:favou?r to ask|reader[- ](?:funded|supported))\b",
        r"\b(?:we|our \w+) (?:\w+ )?(?:rel(?:y|ies)|depends?) on (?:\w+ ){0,3}(?:readers|donations|your|members)\b",
        r"\byour (?:\w+ )?(?:donation|contribution|support|gift|subscription)s? (?:\w+ )?"
        r"(?:helps?|keeps?|makes?|funds?|allows?|pays?|powers?|goes|means)\b",
        # Cookies
        r"\b(?:we|this (?:web)?site|our (?:web)?site)\b[^.]{0,40}\b(?:uses?|stores?|sets?)\b[^.]{0,40}\bcookies\b",
    ]
)
"""What a publisher asks of the reader, in lower case."""

PUBLISHER_SPEAKING = r"\b(?:[Ww]e|[Oo]ur|us)\b"
MONEY = r"(?i)\b(?:support|donat|subscri|member|fund|contribut|gift|paywall|a month)"
"""An appeal that is worded in some other way still says "we", and has one of these."""

APPEAL_HINT = r"you|\bour\b|\bwe\b|\bus\b|sign|subscri|newsletter|donat|support|cookies|becom|reader"
"""Nearly every appeal has one of these, and they are quicker to look for."""

# What the gate counts to tell an article from other pages.

NEWS_PATH = r"\b(news|articles?|story|stories|blogs?|posts?|opinion|politics|world|20\d\d)\b"
OTHER_PATH = (
    r"\b(docs?|documentation|reference|api|manual|wiki|lectures?|courses?|forums?|community|discuss\w*|threads?|topics?|"
    r"t|questions|products?|collections?|shop|store|services?|solutions?|category|tags?|search|"
    r"log-?in|sign-?\w\w|account|contact)\b"
)
TEACHING_TITLE = r"\b(lecture|lesson|chapter|notes|tutorial|documentation|docs|reference|manual|faq)\b"

REPORTING_WORDS = frozenset("said says told according was were had he she his her".split())
SELLING_WORDS = frozenset("you your our we".split())
FIRST_PERSON_WORDS = frozenset("i my thanks".split())
TEACHING_WORDS = frozenset(
    "= consider suppose let example examples exercise exercises note notes define defined function functions value "
    "values equation equations variable variables parameter parameters constant constants method methods object "
    "objects returns following above below therefore section sections chapter chapters lecture lectures".split()
)
SHOPPING_WORDS = frozenset("$ £ € shop buy cart shipping price prices sale order orders products".split())
DAY_WORDS = frozenset("monday tuesday wednesday thursday friday saturday sunday yesterday week".split())

# Words of the labels and buttons beside a page's text.
FORUM_LABELS = frozenset(
    "quote joined posts member members thread threads replies messages reputation upvote answer answers forum forums "
    "moderator registered offline".split()
)
SELLING_LABELS = frozenset("cart basket stock quantity checkout sku warranty shipping estimate quote book call".split())
ARTICLE_LABELS = frozenset("published updated posted written author min tweet blog".split())

_MEASURE = (
    r"(?:tea|table)spoons?|tsps?|tbsps?|cups?|oz|ounces?|lbs?|pounds?|g|kg|grams?|ml|cloves?|cans?|tins?|sticks?|"
    r"pinch|large|medium|small"
)
INGREDIENT = rf"(?i)\W{{0,2}}[\d¼½¾⅓⅔⅛][\d¼½¾⅓⅔⅛/.,– -]{{0,8}}(?:(?:{_MEASURE})\b[^a-z]{{1,12}}[a-z]{{2}}|eggs?\b)"
"""How a line in a recipe's list of ingredients starts."""

RECIPE_HEADING = r"(?i)(?:ingredients|what you(?:['’]ll| will)? need)\b.{0,30}$"
RECIPE_TITLE = r"(?i)\brecipes?\b"
