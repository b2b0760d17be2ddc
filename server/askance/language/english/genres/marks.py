"""The labels with which a publisher says what kind of page it is. All are in lower case, with spaces for hyphens."""


def _labels(written: str) -> frozenset[str]:
    return frozenset(label.strip() for label in written.split(","))


LABELS = {
    "opinion": _labels(
        """opinion, opinions, op ed, op eds, oped, editorial, editorials, commentary, column, columns, columnists,
        comment, commentisfree, comment is free, guest essay, guest column, guest opinion, guest commentary, guest view,
        our view, my view, my turn, viewpoint, viewpoints, letter to the editor, letters to the editor, letters,
        readers letters, the editorial board, editorial board, opinion columnist, opinion contributor, opinion piece,
        opinionnewsarticle"""
    ),
    "sponsored": _labels(
        """sponsored, sponsored content, sponsored post, sponsored posts, sponsored article, sponsored story,
        sponsored feature, sponsor content, advertorial, advertorials, paid post, paidpost, paid content, paid program,
        paid partnership, paid advertisement, paid promotion, partner content, branded content, brandvoice,
        brand studio, advertisement feature, advertising feature, advertiser content, promoted content, promoted,
        promotional feature, commercial feature, brand partner, ad feature, advertisercontentarticle"""
    ),
    "press_release": _labels(
        """press release, press releases, pressrelease, pressreleases, news release, news releases, media release,
        media releases, for immediate release, immediate release, media advisory, press statement, paid press release,
        prnewswire, globenewswire"""
    ),
    "satire": _labels("satire, satirical, parody, spoof, satire news, borowitz report, satiricalarticle"),
}
"""For each genre, what may stand alone as a label, a section, a part of an address or a schema.org type."""

NEVER_A_PAGE_LABEL = _labels("comment, my view")
"""Near a headline these are buttons. In an address, or in the headline itself, they are sections."""
ALSO_CONTROLS = NEVER_A_PAGE_LABEL | _labels(
    "letters, column, columns, editorial, sponsored, promoted, sponsored content"
)
"""Labels that are also a button, a menu item or the heading of an advertisement, when they come after a headline."""

SPONSOR_OPENINGS = ("sponsored by ", "paid for by ", "paid post by ", "paid content by ", "advertiser content from ")
"""How a label that names the sponsor starts."""

WIRE_CREDIT = (
    r"/ ?(?:PRNewswire[\w-]*|CNW|PRWeb|EINPresswire\.com|ACCESSWIRE|24-7PressRelease) ?/"
    r"|\((?i:business ?wire|globe ?newswire|marketwired|prweb|accesswire|access newswire|newsfile corp\.|prnewswire)"
    r"[^()]{0,30}\)|FOR IMMEDIATE RELEASE"
)
"""A press release service's credit in a dateline."""
