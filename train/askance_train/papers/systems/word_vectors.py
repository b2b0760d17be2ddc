"""Word vectors: GloVe's from the data folder, or Word2Vec's, trained on the spot."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gensim.models import KeyedVectors, Word2Vec

from askance_train.papers.errors import UnavailableError
from askance_train.papers.fingerprints import files_fingerprint

VECTOR_WIDTH = 100
GLOVE_FILE = "vectors/glove.6B.100d.txt"
"""Its place in the data folder."""


def fit_word2vec(texts: Sequence[list[str]], epochs: int) -> KeyedVectors:
    """Return a vector for each word that occurs twice or more in `texts`, each of which is a list of words."""
    # One worker, since several make the result differ from run to run.
    return Word2Vec(texts, vector_size=VECTOR_WIDTH, min_count=2, epochs=epochs, workers=1, seed=0).wv


@cache
def glove_fingerprint(data: Path) -> str | None:
    """Return a hash of the data folder's GloVe file, or None if it has none."""
    path = data / GLOVE_FILE
    return files_fingerprint([path]) if path.is_file() else None


@cache
def load_glove(data: Path) -> KeyedVectors:
    """Return the data folder's GloVe vectors. Raise `UnavailableError` if the file is in another format."""
    path = data / GLOVE_FILE
    try:
        return KeyedVectors.load_word2vec_format(path, no_header=True)
    except (ValueError, TypeError, EOFError) as error:
        raise UnavailableError(f"{path} is not in GloVe's text format: {error}.") from error
