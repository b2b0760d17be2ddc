"""Recognise by their wording the lines that a publisher adds to a story: credits, biographies, appeals, pointers."""

import re
from collections.abc import Iterable, Sequence

from askance.extract.blocks import Block, count_words
from askance.language import pages as english

_POINTER = re.compile(english.POINTER)
_ADVERT_LABEL = re.compile(english.ADVERT_LABEL)
_BYLINE = re.compile(english.BYLINE)
_BIOGRAPHY = re.compile(english.BIOGRAPHY)
_BIOGRAPHY_CONTINUED = re.compile(english.BIOGRAPHY_CONTINUED)
_ADDRESSING_THE_READER = re.compile(english.ADDRESSING_THE_READER)
_SPEECH = re.compile(english.SPEECH)
_PUBLISHER_NOTE = re.compile(english.PUBLISHER_NOTE)
_APPEAL = re.compile(english.APPEAL)
_PUBLISHER_SPEAKING = re.compile(english.PUBLISHER_SPEAKING)
_MONEY = re.compile(english.MONEY)
_APPEAL_HINT = re.compile(english.APPEAL_HINT)

_QUOTATION_OPENINGS = ('"', "“", "‘", "'")
_MOST_WORDS_IN_A_NOTE = 150
_MOST_WORDS_IN_A_BOX = 400
_MOST_WORDS_IN_AN_INSERT = 40
_MOST_WORDS_IN_A_LABEL = 8
_MOST_BLOCKS_IN_A_NOTE = 8
_MOST_WORDS_IN_AN_OPENING_NOTE = 60
_MOST_CHARACTERS_BEFORE_A_NOTE = 100
_FEWEST_PRONOUNS = 2
_LINKED_POINTER = 0.3


def names_in_bylines(blocks: Iterable[Block]) -> list[str]:
    """Return the names in those of the blocks that read "By Given Family"."""
    return [byline[1] for block in blocks if (byline := _BYLINE.match(block.text))]


def is_insert(block: Block) -> bool:
    """Return whether a block is a line set between paragraphs: a link, an advertisement's label or an appeal."""
    if block.is_link:
        return True
    if block.linked_share > _LINKED_POINTER and _POINTER.match(block.text):
        return True
    if block.words <= _MOST_WORDS_IN_A_LABEL and not _ADVERT_LABEL.sub("", block.text):
        return True
    stands_out = block.words <= _MOST_WORDS_IN_AN_INSERT or block.tag != "p"
    return stands_out and _is_appeal(block)


class Notes:
    """Finds one page's notes. A story can use their words too, so they are looked for only around it."""

    def __init__(self, writers: Iterable[str]) -> None:
        """`writers` are the names that the page gives for the story's writers."""
        self._biography_openings = tuple(f"{name}{after}" for name in writers if " " in name for after in " ,")

    def is_note(self, block: Block) -> bool:
        """Return whether a block reads as a biography, a credit, a funding note or an appeal."""
        return self._is_biography(block) or _is_publisher_note(block) or _is_appeal(block)

    def is_box_of_notes(self, paragraphs: Sequence[Block], follows_prose: bool) -> bool:
        """Return whether paragraphs that are set together are all notes, or a note and its continuation.

        `follows_prose` is whether other paragraphs come between the headline and these. If none do, these may be a
        column that speaks to its reader about money.
        """
        if paragraphs[0].tag == "li" or count_words(paragraphs) > _MOST_WORDS_IN_A_BOX:
            return False
        others = [block for block in paragraphs if not self.is_note(block)]
        if self._is_biography(paragraphs[0]):
            return all(map(_continues_a_note, others))
        if not all(map(_addresses_the_reader, others)):
            return False
        text = " ".join(block.text for block in paragraphs)
        asks_for_money = follows_prose and bool(_PUBLISHER_SPEAKING.search(text) and _MONEY.search(text))
        return not others or asks_for_money or any(map(_is_appeal, paragraphs))

    def trim(self, story: Sequence[Block]) -> Sequence[Block]:
        """Return a story's blocks without the notes that open and close it. At least one paragraph stays."""
        paragraphs = [index for index, block in enumerate(story) if block.is_prose]
        if not paragraphs:
            return story
        opening = story[paragraphs[0]]
        could_be_left_out = len(paragraphs) > 1 and opening.words <= _MOST_WORDS_IN_AN_OPENING_NOTE
        if could_be_left_out and (_is_publisher_note(opening) or _is_appeal(opening)):
            end = self._start_of_closing_notes(story, first_paragraph=paragraphs[1])
            return [block for block in story[:end] if block is not opening]
        return story[: self._start_of_closing_notes(story, first_paragraph=paragraphs[0])]

    def _start_of_closing_notes(self, story: Sequence[Block], first_paragraph: int) -> int:
        end = len(story)
        for index in range(len(story) - 1, first_paragraph, -1):
            block = story[index]
            if self.is_note(block):
                end = index
            elif end - index > _MOST_BLOCKS_IN_A_NOTE or (block.is_prose and not _continues_a_note(block)):
                break
        if end < len(story) and _is_appeal(story[end]):
            return _start_of_appeal(story, first_paragraph, end)
        return end

    def _is_biography(self, block: Block) -> bool:
        opens_so = block.text.startswith(self._biography_openings) or _BIOGRAPHY.match(block.text) is not None
        return opens_so and _could_be_note(block)


def _start_of_appeal(story: Sequence[Block], first_paragraph: int, end: int) -> int:
    """An appeal often asks for nothing until its last paragraph. It starts where "we" first speak to "you"."""
    speaking = [index for index in range(first_paragraph, end) if _addresses_the_reader(story[index])]
    if not speaking or speaking[0] == first_paragraph or end - speaking[0] > _MOST_BLOCKS_IN_A_NOTE:
        return end
    rest = (block for block in story[speaking[0] : end] if block.is_prose)
    return speaking[0] if all(map(_addresses_the_reader, rest)) else end


def _could_be_note(block: Block) -> bool:
    """What somebody is quoted or reported as saying belongs to the story, whatever its words."""
    if block.words > _MOST_WORDS_IN_A_NOTE or block.text.startswith(_QUOTATION_OPENINGS):
        return False
    return not block.is_quotation and not _SPEECH.search(block.text)


def _is_publisher_note(block: Block) -> bool:
    return _could_be_note(block) and _comes_early(_PUBLISHER_NOTE.search(block.text.lower()))


def _is_appeal(block: Block) -> bool:
    text = block.text.lower()
    if not _APPEAL_HINT.search(text) or not _could_be_note(block):
        return False
    plea = _APPEAL.search(text)
    return plea is not None and (_comes_early(plea) or _addresses_the_reader(block))


def _comes_early(found: re.Match[str] | None) -> bool:
    """A note that is tacked on to several sentences of a story does not make a note of them."""
    if found is None:
        return False
    end_of_earlier_sentences = found.string.rfind(". ", 0, found.start() + len(". "))
    return end_of_earlier_sentences <= _MOST_CHARACTERS_BEFORE_A_NOTE


def _addresses_the_reader(block: Block) -> bool:
    return _could_be_note(block) and len(_ADDRESSING_THE_READER.findall(block.text)) >= _FEWEST_PRONOUNS


def _continues_a_note(block: Block) -> bool:
    return _addresses_the_reader(block) or (_could_be_note(block) and bool(_BIOGRAPHY_CONTINUED.match(block.text)))
