"""Run a frozen transformer over each text once, and keep its states. This module needs PyTorch and transformers."""

from functools import cache, lru_cache
from pathlib import Path

import torch
import transformers
from tqdm import tqdm

from askance.arrays import Floats
from askance_train.papers.cache import digest
from askance_train.papers.lab import Lab, UnavailableError
from askance_train.papers.systems.training import DEVICE, padded

_BATCH = 32
_CHARACTERS_A_TOKEN = 20  # at most, in practice

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def _source(name: str, data: Path) -> str:
    folder = data / "encoders" / name.rpartition("/")[2]
    return str(folder) if folder.is_dir() else name


@cache
def is_available(name: str, data: Path) -> bool:
    try:
        transformers.AutoConfig.from_pretrained(_source(name, data))
    except (OSError, ValueError):
        return False
    return True


def _precision() -> torch.dtype:
    """Half precision is several times faster where the processor has it, and far slower where it does not."""
    capabilities: dict[str, object] = getattr(torch.cpu, "get_capabilities", dict)()
    native = torch.cuda.is_bf16_supported() if DEVICE == "cuda" else capabilities.get("avx512_bf16")
    return torch.bfloat16 if native else torch.float32


def _encode(name: str, keys: dict[str, str], tokens: int, lab: Lab) -> dict[str, Floats]:
    try:
        tokeniser = transformers.AutoTokenizer.from_pretrained(_source(name, lab.data))
        # Cast after loading: `dtype=` misses some of XLNet's weights.
        model = transformers.AutoModel.from_pretrained(_source(name, lab.data)).to(DEVICE, _precision())
    except OSError as error:
        raise UnavailableError(f"Cannot load {name}: {str(error).splitlines()[0]}") from error
    cut = [text[: tokens * _CHARACTERS_A_TOKEN] for text in keys]
    ids = dict(zip(keys, tokeniser(cut, truncation=True, max_length=tokens)["input_ids"], strict=True))
    texts, found = sorted(keys, key=lambda text: (len(ids[text]), text)), {}
    for start in tqdm(range(0, len(texts), _BATCH), name, unit="batch", leave=False, disable=None):
        batch = texts[start : start + _BATCH]
        inputs, lengths = padded([torch.tensor(ids[text]) for text in batch])
        mask = (torch.arange(inputs.shape[1], device=DEVICE) < lengths[:, None]).long()
        with torch.inference_mode():
            outputs = model(input_ids=inputs, attention_mask=mask).last_hidden_state.half().cpu().numpy()
        for text, output in zip(batch, outputs, strict=True):
            found[text] = lab.cache.put("states", keys[text], {"states": output[: len(ids[text])]})["states"]
    return found


@lru_cache(maxsize=1)  # the folds of one experiment have the same texts
def states(name: str, texts: frozenset[str], tokens: int, lab: Lab) -> dict[str, Floats]:
    """Return the last layer's state for each of each text's first `tokens` tokens."""
    keys = {text: digest(name, tokens, text) for text in texts}
    found = {text: kept["states"] for text, key in keys.items() if (kept := lab.cache.get("states", key))}
    missing = {text: key for text, key in keys.items() if text not in found}
    return found | (_encode(name, missing, tokens, lab) if missing else {})
