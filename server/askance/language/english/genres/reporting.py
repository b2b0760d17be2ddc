"""The wording of a text that reports on a scam, a hoax or an announcement, and so is not one itself."""

ATTRIBUTION = """
    said on? monday|tuesday|wednesday|thursday|friday|saturday|sunday; spokesman|spokeswoman|spokesperson
    said in a|an|the statement|interview|email|release|filing; according to; told reporters|the|us
    officials|experts|analysts|critics|authorities|researchers said|say|warn|warned
    declined to comment; not immediately? respond|return|reply; request|requests for comment; contacted for comment
    company|firm|agency|group|bank|department|council said|says; not involved in the; press|news release said|says
"""

EXPOSURE = """
    scammer|scammers|fraudster|fraudsters|swindler|conman|criminals|crooks; victim|victims; ponzi; scams
    prosecutors|regulator|regulators|watchdog|detectives|investigators|ftc|fca|accc|asic|scamwatch
    defrauded|defrauding|swindled|conned|duped|tricked|lured|deceptive|fraudulent|bogus|phishing|deepfake|deepfakes
    pleaded guilty; was|were|been charged|sentenced|jailed|convicted|indicted|fined|sued; alleged|allegedly|alleges
    fake|false|misleading|unproven advert|adverts|ad|ads|advertisements|article|articles|endorsement|endorsements|claims
    falsely|purported|purporting|purportedly|supposedly; red flag|flags; warning sign|signs; action fraud
    trading standards; attorney general; federal trade commission; securities and exchange; warning letter|letters
    no scientific|clinical|good|reliable? evidence; is|was|its a scam|fraud|con; the scam|scheme|fraud
    ads|adverts|advert|ad|advertisements|emails|posts|sites|websites|sellers that? promise|promised|promising|claim
    walk away; never send|give|invest|pay; sounds too good; spot a|an|the; lost her|his|their ~ savings
    be wary|suspicious|sceptical|skeptical of; report it to
"""

DEBUNKING = """
    hoaxes|debunked|debunk|misinformation|disinformation|rumour|rumor|rumours|rumors; fact check|checkers|checked
    is|was|its|are a? false|hoax|untrue|baseless|fabricated; the|this|old|viral hoax; no evidence|truth|record|basis
    message|post|posts|messages|text|email|warning claims|claimed|claiming|urges|urged|asks|tells|reads|falsely
    has|have been circulating|shared|spreading|forwarded; circulating|circulated on|since|in|online|widely
    chain message|messages|letter|letters|email|emails|mail; viral message|post|claim|warning; versions of the|this
    doing the rounds; psychologists|sociologists|folklorists; it says|reads|claims|warns|ends; not to forward|share
    dont|not forward|share it|this|the; before you? forwarding|sharing|forward|share
"""
