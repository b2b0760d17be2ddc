"""Recognise a listing, such as a topic's page: other stories' summaries, each under a link to its story."""

from askance.extract.article import Page

_BLOCKS_FROM_LINK_TO_SUMMARY = 2
_SUMMARIES_IN_A_LISTING = 0.75
_MOST_PARAGRAPHS_TO_A_CARD = 1.5


def share_of_summaries(page: Page) -> float:
    """Return the share of the body's paragraphs that come just after a link. A short body's share is shrunk."""
    paragraphs = {block for block in page.body if block.is_prose}
    summaries = 0
    for index, block in enumerate(page.blocks):
        if block in paragraphs:
            just_before = page.blocks[max(index - _BLOCKS_FROM_LINK_TO_SUMMARY, 0) : index]
            summaries += any(earlier.is_link for earlier in just_before)
    return summaries / (len(paragraphs) + 1)


def is_listing(page: Page) -> bool:
    """Return whether the body is summaries, each on a card of its own. A story can have links between paragraphs."""
    paragraphs = [block for block in page.body if block.is_prose]
    cards = {block.element.getparent() for block in paragraphs}
    on_cards = len(paragraphs) <= _MOST_PARAGRAPHS_TO_A_CARD * len(cards)
    return on_cards and share_of_summaries(page) >= _SUMMARIES_IN_A_LISTING
