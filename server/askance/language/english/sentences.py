"""Split text into sentences with their quotations left in, for looking up what they claim."""

import re

_END = re.compile(
    r"""(?<!\b[A-Z]) (?<!\b(?:Mr|Ms|Dr|St|Jr|Lt|No|vs))
        (?<!\b(?:Mrs|Sen|Rep|Gov|Gen|Col|Sgt|Rev|Jan|Feb|Aug|Oct|Nov|Dec))
        [.!?]["”’')\]]{0,3} (?=\s+["“‘'(\[]?[A-Z0-9])
      | (?=\n[^\S\n]*+[\n"“A-Z])""",
    re.VERBOSE,
)


def sentence_spans(text: str) -> list[tuple[int, int]]:
    """Return where each sentence starts and ends, without the space around it."""
    spans, start = [], 0
    for end in (*(match.end() for match in _END.finditer(text)), len(text)):
        if sentence := text[start:end].strip():
            start = text.index(sentence[0], start)
            spans.append((start, start + len(sentence)))
        start = end
    return spans
