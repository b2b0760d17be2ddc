"""English words in the addresses of pages that are not stories. Each constant is a pattern for lower case."""

LISTING_OR_NOTICE = (
    r"tags?|categor(?:y|ies)|topics?|sections?|authors?|profiles?|search|page|feed|rss|comments|videos?|podcasts?"
    r"|about(?:-us)?|contact(?:-us)?|privacy(?:-policy)?|cookies?(?:-policy)?|terms(?:-[a-z-]+)?|disclaimer"
    r"|advertise(?:-with-us)?|newsletters?|careers|jobs|shop|store|help|faq|sitemap"
)
"""A whole segment of the path of a list of stories, or of a page about the site itself."""

ACTION = (
    r"(?:log|sign)[-_]?(?:in|out|off|up)|register|(?:un)?subscribe|donate|account|cart|checkout|add-to-cart"
    r"|delete|remove|confirm|verify|vote|share|replytocom|action|token|_?(?:wp)?nonce|wp-(?:admin|login)|admin"
)
"""A whole segment of the path, or a name in the query, of an address that does something when it is opened."""
