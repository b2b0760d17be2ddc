"""Find what stands between a reader and a story: cookie walls and paywalls."""

import re
from collections.abc import Sequence

from lxml import etree, html

from askance.extract.blocks import Block
from askance.language import pages as english

# A site can open a story in a dialog too.
_DIALOGS = etree.XPath("//body//*[self::dialog or @role='dialog' or @role='alertdialog'][not(.//article)]")
_MOST_DIALOGS = 20
_DIALOG_OPENING = 2000  # characters

_COOKIE_CONSENT = re.compile(english.COOKIE_CONSENT)
_PROMPT_HINT = re.compile(english.PAYWALL_HINT)
_PROMPT = re.compile(english.PAYWALL_PROMPT)
_LEAD_IN = re.compile(english.PAYWALL_LEAD_IN)
_BUTTON = re.compile(english.PAYWALL_BUTTON)
_LONGEST_PROMPT = 300  # characters
_LONGEST_LABEL = 80
_BLOCKS_BEFORE_THE_END = 4
_BLOCKS_AFTER_THE_END = 8
_BLOCKS_TO_THE_BUTTON = 3


def remove_cookie_walls(tree: html.HtmlElement) -> None:
    """Remove from the tree each dialog that asks for consent to cookies."""
    for dialog in _DIALOGS(tree)[:_MOST_DIALOGS]:
        opening = dialog.text_content()[:_DIALOG_OPENING].lower()
        if dialog.getparent() is not None and _COOKIE_CONSENT.search(opening):
            dialog.drop_tree()


def find_paywall_prompts(tree: html.HtmlElement, blocks: Sequence[Block], story: Sequence[Block]) -> set[Block]:
    """Return the blocks that ask for money or a log-in where the story stops, or in a dialog over it.

    `blocks` are all the page's, and `story` those taken for its story, which may include a prompt.
    """
    paragraphs = (block for block in reversed(story) if len(block.text) > _LONGEST_LABEL and not _is_prompt(block))
    last_paragraph = next(paragraphs, None)
    if last_paragraph is None:
        return set()
    end = blocks.index(last_paragraph)
    near_the_end = blocks[max(end - _BLOCKS_BEFORE_THE_END, 0) : end + _BLOCKS_AFTER_THE_END + 1]
    in_dialogs = {element for dialog in _DIALOGS(tree)[:_MOST_DIALOGS] for element in dialog.iter()}
    over_the_story = [block for block in blocks if block.element in in_dialogs]
    return _prompts_among(near_the_end) | _prompts_among(over_the_story)


def _prompts_among(blocks: Sequence[Block]) -> set[Block]:
    """A prompt is one block, or a line such as "To read the full story" with its buttons after it."""
    prompts = set(filter(_is_prompt, blocks))
    for index, block in enumerate(blocks):
        if _LEAD_IN.match(block.text.lower()):
            following = blocks[index + 1 : index + 1 + _BLOCKS_TO_THE_BUTTON]
            if buttons := list(filter(_is_button, following)):
                prompts.update([block, *buttons])
    return prompts


def _is_prompt(block: Block) -> bool:
    text = block.text.lower()
    return len(text) <= _LONGEST_PROMPT and bool(_PROMPT_HINT.search(text) and _PROMPT.search(text))


def _is_button(block: Block) -> bool:
    return len(block.text) <= _LONGEST_LABEL and _BUTTON.match(block.text.lower()) is not None
