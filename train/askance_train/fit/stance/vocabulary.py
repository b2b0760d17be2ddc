"""Cut the pretrained tokeniser's 128,000 pieces down to those that news and claims use."""

import json
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from tokenizers import Tokenizer, models, normalizers

_SIZE = 20_000
_SPECIAL_TOKENS = 4  # the first rows: padding, the start, the separator and the unknown token
_UNKNOWN_TOKEN = "[UNK]"
_WORD_START = "▁"


def cut_tokeniser(pretrained_file: Path, texts: Iterable[str]) -> tuple[Tokenizer, list[int]]:
    """Return a tokeniser for the pieces that are most frequent in `texts`, and each piece's row in the pretrained one.

    It takes the longest piece first, which needs far less memory than the pretrained unigram model, and seldom differs.
    """
    pretrained = Tokenizer.from_file(str(pretrained_file))
    pieces = [piece for piece, _ in json.loads(pretrained_file.read_bytes())["model"]["vocab"]]
    counts = Counter(row for text in texts for row in pretrained.encode(text).ids)
    kept = set(range(_SPECIAL_TOKENS))
    kept |= {row for row, piece in enumerate(pieces) if _is_one_letter(piece)}  # so that any word can be spelt
    kept |= set([row for row, _ in counts.most_common() if row not in kept][: _SIZE - len(kept)])
    rows = sorted(kept)

    vocabulary = {pieces[row]: number for number, row in enumerate(rows)}
    tokeniser = Tokenizer(models.WordPiece(vocabulary, unk_token=_UNKNOWN_TOKEN, continuing_subword_prefix=""))
    plain_quotes = [normalizers.Replace(curly, plain) for curly, plain in zip("‘’“”", "''\"\"", strict=True)]
    tokeniser.normalizer = normalizers.Sequence([normalizers.NFKC(), *plain_quotes])
    tokeniser.pre_tokenizer = pretrained.pre_tokenizer
    tokeniser.post_processor = pretrained.post_processor
    return tokeniser, rows


def _is_one_letter(piece: str) -> bool:
    """Return whether a piece is at most one character of the Latin script or its punctuation."""
    letters = piece.removeprefix(_WORD_START)
    return len(letters) <= 1 and (letters < "\u0180" or letters in "–—•€")
