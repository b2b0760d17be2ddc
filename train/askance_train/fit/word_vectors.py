"""Word vectors from a pretrained sentence encoder. They shape small tables of weights, and no reader needs them."""

from collections.abc import Sequence

import numpy as np
from sklearn.preprocessing import normalize

from askance.arrays import Floats

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_BATCH = 512


def word_vectors(words: Sequence[str], size: int) -> Floats:
    """Return a unit vector for each word, along the main axes of them all, with the largest axes toned down."""
    import torch
    from transformers import AutoModel, AutoTokenizer

    encoder, pieces = AutoModel.from_pretrained(ENCODER).eval(), AutoTokenizer.from_pretrained(ENCODER)(list(words))
    lengths = np.array([len(ids) for ids in pieces["input_ids"]])
    vectors = np.zeros((len(words), encoder.config.hidden_size), dtype=np.float32)
    for length in np.unique(lengths):
        alike = np.flatnonzero(lengths == length)
        for batch in np.array_split(alike, 1 + len(alike) // _BATCH):
            with torch.no_grad():
                states = encoder(torch.tensor([pieces["input_ids"][at] for at in batch])).last_hidden_state
            vectors[batch] = states.mean(dim=1).numpy()
    vectors = normalize(vectors)
    axes, spreads, _ = np.linalg.svd(vectors - vectors.mean(axis=0), full_matrices=False)
    return np.asarray(normalize(axes[:, :size] * spreads[:size] ** 0.5))
