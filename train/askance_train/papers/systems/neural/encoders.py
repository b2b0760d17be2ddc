"""Run a pretrained transformer over each text once, and cache its hidden states. It is never trained."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

import torch
import transformers
from tqdm import tqdm

from askance.arrays import Floats
from askance_train.papers.context import Context
from askance_train.papers.errors import UnavailableError
from askance_train.papers.fingerprints import files_fingerprint, fingerprint
from askance_train.papers.systems.neural.batches import DEVICE, batch_of
from askance_train.papers.systems.neural.libraries import neural_library_versions

_BATCH_SIZE = 32
_MOST_CHARACTERS_PER_TOKEN = 20  # in practice

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def _local_folder(name: str, data: Path) -> Path | None:
    _owner, _, model = name.rpartition("/")
    folder = data / "encoders" / model
    return folder if folder.is_dir() else None


def _source(name: str, data: Path) -> str:
    """Return the encoder's folder in the data folder if it has one, and otherwise its name on the hub."""
    return str(_local_folder(name, data) or name)


@cache
def encoder_fingerprint(name: str, data: Path) -> str | None:
    """Return what identifies the encoder's weights, or None if it is neither in the data folder nor on the hub."""
    try:
        transformers.AutoConfig.from_pretrained(_source(name, data))
    except (OSError, ValueError):
        return None
    if folder := _local_folder(name, data):
        return files_fingerprint(path for path in folder.iterdir() if path.is_file())
    # The hub's cache keeps each revision of a model in a folder that is named for its commit.
    return Path(transformers.utils.cached_file(name, "config.json")).parent.name


def _precision() -> torch.dtype:
    """Half precision is several times faster where the processor has it, and far slower where it does not."""
    if DEVICE == "cuda":
        has_half_precision = torch.cuda.is_bf16_supported()
    else:
        can_tell = hasattr(torch.cpu, "get_capabilities")  # older versions of PyTorch cannot
        has_half_precision = can_tell and torch.cpu.get_capabilities().get("avx512_bf16")
    return torch.bfloat16 if has_half_precision else torch.float32


def _encode(name: str, texts: Sequence[str], max_tokens: int, data: Path) -> Iterator[tuple[str, Floats]]:
    """Yield each text with its states, in half precision, as soon as they are ready."""
    try:
        tokeniser = transformers.AutoTokenizer.from_pretrained(_source(name, data))
        # Cast after loading: `dtype=` misses some of XLNet's weights.
        model = transformers.AutoModel.from_pretrained(_source(name, data)).to(DEVICE, _precision())
    except OSError as error:
        raise UnavailableError(f"Cannot load {name}: {str(error).splitlines()[0]}") from error

    openings = [text[: max_tokens * _MOST_CHARACTERS_PER_TOKEN] for text in texts]
    token_ids = dict(zip(texts, tokeniser(openings, truncation=True, max_length=max_tokens)["input_ids"], strict=True))
    shortest_first = sorted(texts, key=lambda text: (len(token_ids[text]), text))  # so a batch needs little padding
    for start in tqdm(range(0, len(texts), _BATCH_SIZE), name, unit="batch", leave=False, disable=None):
        batch_texts = shortest_first[start : start + _BATCH_SIZE]
        batch = batch_of([torch.tensor(token_ids[text]) for text in batch_texts])
        with torch.inference_mode():
            output = model(input_ids=batch.tokens, attention_mask=batch.is_token().long())
            padded_states = output.last_hidden_state.half().cpu().numpy()
        for text, states in zip(batch_texts, padded_states, strict=True):
            yield text, states[: len(token_ids[text])]


@lru_cache(maxsize=1)  # the folds of one experiment have the same texts
def hidden_states(name: str, texts: frozenset[str], max_tokens: int, context: Context) -> dict[str, Floats]:
    """Return each text's states in the last layer of the encoder `name`, with a row for each of its first tokens.

    Raise `UnavailableError` if the encoder is needed and cannot be loaded.
    """
    encoder = (name, encoder_fingerprint(name, context.data), neural_library_versions())
    keys = {text: fingerprint(encoder, max_tokens, text) for text in texts}
    states_by_text = {}
    for text, key in keys.items():
        if entry := context.cache.get("states", key):
            states_by_text[text] = entry["states"]

    if missing := [text for text in texts if text not in states_by_text]:
        for text, states in _encode(name, missing, max_tokens, context.data):
            context.cache.put("states", keys[text], {"states": states})
            states_by_text[text] = states
    return states_by_text
