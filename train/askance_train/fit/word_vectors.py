"""Word vectors from a pretrained sentence encoder. They shape small tables of weights, and a check never needs them."""

from collections.abc import Sequence

import numpy as np
from sklearn.preprocessing import normalize

from askance.arrays import Floats

ENCODER = "Xenova/all-MiniLM-L6-v2"
"""The ONNX export of sentence-transformers/all-MiniLM-L6-v2, on the Hugging Face hub."""

_BATCH_SIZE = 512


def word_vectors(words: Sequence[str], size: int) -> Floats:
    """Return a unit vector of `size` components for each of `words`.

    The encoder's vectors are reduced to their first principal components. Each is scaled by the root of its singular
    value, so that the largest do not drown the rest. With fewer words than `size`, the last components are zero.
    """
    encoded = normalize(encode_words(words))
    components, singular_values, _ = np.linalg.svd(encoded - encoded.mean(axis=0), full_matrices=False)
    reduced = normalize(components[:, :size] * singular_values[:size] ** 0.5)
    return np.pad(reduced, ((0, 0), (0, size - reduced.shape[1])))


def encode_words(words: Sequence[str]) -> Floats:
    """Return the encoder's vector for each word: the mean of its tokens' last hidden states.

    This needs the `train` extra. The first call downloads the encoder, of 90 MB, into the hub's cache.
    """
    from huggingface_hub import hf_hub_download
    from onnxruntime import InferenceSession
    from tokenizers import Tokenizer

    encoder = InferenceSession(hf_hub_download(ENCODER, "onnx/model.onnx"), providers=["CPUExecutionProvider"])
    tokeniser = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokeniser.enable_padding()  # to the longest word of each batch

    vectors = []
    for start in range(0, len(words), _BATCH_SIZE):
        encodings = tokeniser.encode_batch(list(words[start : start + _BATCH_SIZE]))
        token_ids = np.array([encoding.ids for encoding in encodings], dtype=np.int64)
        is_token = np.array([encoding.attention_mask for encoding in encodings], dtype=np.int64)
        inputs = {"input_ids": token_ids, "attention_mask": is_token, "token_type_ids": np.zeros_like(token_ids)}
        (hidden_states,) = encoder.run(["last_hidden_state"], inputs)
        vectors.append(hidden_states.mean(axis=1, where=is_token[:, :, None] == 1))
    return np.concatenate(vectors)
