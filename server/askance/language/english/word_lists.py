"""Small lists of English words, for the habits, the built-in signals and telling English from other languages."""

from pathlib import Path

FURNITURE_EXAMPLES = Path(__file__).with_name("furniture.txt")
"""Cookie notices, appeals and the like, one on each line, for training."""

ATTRIBUTING = "said says say told according added spokesman spokeswoman spokesperson".split()
QUALIFYING = "but though although while whether may might could some likely".split()
SECOND_PERSON = "you your you're you'll you've yourself".split()
FIRST_PERSON_PLURAL = "we our us we're we've ourselves".split()
SWEEPING = "all every never nothing any always entire very just even only".split()

REPORTING_VERBS = """
    said says say told tells according added stated claimed claims wrote explained argued noted announced confirmed
    acknowledged admitted insisted warned testified reported
""".split()
PERSONAL_PRONOUNS = ["he", "she"]
UNNAMED_SOURCES = """
    sources source insiders experts critics observers scientists doctors studies reports some many people
""".split()
"""Before a reporting verb, each of these credits nobody in particular: "experts say"."""
HEARSAY = "reportedly rumored rumoured rumor rumour rumors rumours purportedly supposedly unnamed anonymous".split()
NEGATIONS = "not no never without nor don't doesn't didn't isn't wasn't can't won't cannot".split()
OFFENSIVE = (
    r"(mother)?fuck\w*|(bull|horse)?shit\w*|bitch\w*|ass(holes?)?|bastards?|cunts?|whores?|sluts?|scum\w*|"
    r"moron\w*|idiot\w*|imbecil\w*|retards?|retarded|libtards?|douche\w*|dumbass\w*|piss\w*|crap(py)?|goddamn\w*"
)
"""A pattern for a whole word."""

FUNCTION_WORDS = frozenset(
    """
    the of to and for with at from by is are was were be has have had it its this that as not you your how why what who
    will can after over about into says said new his her their they we out up than but or 's
    """.split()
)
"""Words that most English headlines have one of, and that other languages lack."""
FOREIGN_FUNCTION_WORDS = frozenset(
    """
    le la les un une des du de et est en au aux pour sur dans avec qui que pas ce ces cette ses à après
    der die das den dem ein eine einen und ist im mit von zu zum zur für auf nach nicht sich bei wird aus über wie
    el los las del y por para con una se su sus más tras como il di che della dei nel alla gli è sul
    da dos em não com na ao het een van voor op niet naar bij och att på för av är og af er til w z się nie ve bir için
    """.split()
)
"""The commonest words of other languages that are written in Latin letters."""
