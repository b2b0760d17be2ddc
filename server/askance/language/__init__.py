"""Everything that depends on the language of the text, with a folder for each language.

The rest of Askance imports these modules from here, and never from a language's own folder. So a second language is a
new folder with the same modules, named in the import below, and new weights.
"""

from pathlib import Path

from askance.language.english import (
    corrections,
    credits,
    dates,
    evaluation,
    genres,
    labels,
    outlets,
    pages,
    prompts,
    ratings,
    search,
    sentences,
    sites,
    stems,
    tokens,
    word_lists,
)

MYTHS_FILE = Path(sentences.__file__).with_name("myths.toml")

__all__ = [
    "MYTHS_FILE",
    "corrections",
    "credits",
    "dates",
    "evaluation",
    "genres",
    "labels",
    "outlets",
    "pages",
    "prompts",
    "ratings",
    "search",
    "sentences",
    "sites",
    "stems",
    "tokens",
    "word_lists",
]
