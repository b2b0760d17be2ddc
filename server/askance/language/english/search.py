"""The English words that are no use in a search for a claim."""

STOP_WORDS = frozenset(
    """
    a an the and or but if so as of at by for from in into on onto to up out over with without about after before than
    then that this these those there here i me my we us our you your he him his she her it its they them their who whom
    whose what which when where why how is are was were be been being am do does did done has have had can could will
    would shall should may might must not no yes all any some every each more most much many very just really actually
    also even ever never only still now because get gets got make makes made put puts putting
    true false truth fact facts claim claims say says said told heard apparently everyone everybody anyone anybody
    someone people know think believe please breaking urgent shocking wow omg
    """.split()
)
CONTRACTION = r"\w+n['’]t|\w+['’](?:m|re|ve|ll|d)|(?:it|that|there|what|he|she|let)['’]s"
"""A pattern for a whole word in lower case."""
