"""Fine-tune a pretrained inference model to tell stance, and save it with 8-bit weights for ONNX Runtime."""

import random
import tempfile
import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from safetensors.torch import load_file
from tokenizers import Tokenizer
from tqdm import tqdm

from askance.evidence.fact_checks import stance
from askance_train.data.fact_checks import load_articles
from askance_train.fit.stance.deberta import Deberta
from askance_train.fit.stance.examples import Example, load_examples
from askance_train.fit.stance.vocabulary import cut_tokeniser

PRETRAINED = "cross-encoder/nli-deberta-v3-xsmall"
_REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
# Each relation starts as one of the pretrained outputs: contradiction (0), entailment (1) or neutral (2).
_PRETRAINED_OUTPUT = {"asserts": 1, "denies": 0, "mentions": 1, "unrelated": 2}

_SEED = 0
_ARTICLES_FOR_VOCABULARY = 3000
_WEIGHT_OF_EXAMPLES_IN_VOCABULARY = 3
_TOKEN_LEVELS = 63  # the token vectors are rounded to six bits, so that they compress well
_FROZEN_LAYERS = 3
_EPOCHS = 2
_BATCH_SIZE = 16
_BATCHES_SORTED_TOGETHER = 40
_LEARNING_RATE = 8e-5
_HEAD_LEARNING_RATE = 1e-3  # it has two relations to tell apart that start as one
_WARM_UP_SHARE = 0.06
_LABEL_SMOOTHING = 0.03
_PADDING = 0


def _batches(token_lists: Sequence[list[int]], generator: random.Random) -> Iterator[list[int]]:
    """Yield one epoch's batches of example numbers, in random order. A batch's examples have similar lengths."""
    order = generator.sample(range(len(token_lists)), len(token_lists))
    pool_size = _BATCH_SIZE * _BATCHES_SORTED_TOGETHER
    for start in range(0, len(order), pool_size):
        pool = sorted(order[start : start + pool_size], key=lambda number: len(token_lists[number]))
        batches = [pool[first : first + _BATCH_SIZE] for first in range(0, len(pool), _BATCH_SIZE)]
        yield from generator.sample(batches, len(batches))


def _round_token_vectors(model: Deberta) -> None:
    """Round the token vectors, which are not trained. Each is normalised in use, so its mean and scale can go."""
    vectors = model.tokens.weight
    vectors -= vectors.mean(dim=1, keepdim=True)
    vectors *= _TOKEN_LEVELS // 2 / vectors.abs().amax(dim=1, keepdim=True)
    vectors.round_()


def fine_tune(model: Deberta, tokeniser: Tokenizer, examples: Sequence[Example], epochs: int = _EPOCHS) -> None:
    """Train the upper layers of `model` on `examples`, in place."""
    generator = random.Random(_SEED)
    tokeniser.enable_truncation(stance.MAX_TOKENS)
    token_lists = [tokeniser.encode(example.passage, example.claim).ids for example in examples]
    labels = torch.tensor([stance.RELATIONS.index(example.relation) for example in examples])
    batches = [batch for _ in range(epochs) for batch in _batches(token_lists, generator)]

    for frozen in (model.token_norm, *model.layers[:_FROZEN_LAYERS]):
        frozen.requires_grad_(False)
    head = [*model.pooler.parameters(), *model.classifier.parameters()]
    body = [parameter for parameter in model.layers.parameters() if parameter.requires_grad]
    groups = [{"params": body, "lr": _LEARNING_RATE}, {"params": head, "lr": _HEAD_LEARNING_RATE}]
    optimiser = torch.optim.AdamW(groups, fused=True)
    warm_up = _WARM_UP_SHARE * len(batches)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / warm_up, (len(batches) - step) / (len(batches) - warm_up))
    )
    for batch in tqdm(batches, "Fine-tuning", leave=False):
        tokens = torch.nn.utils.rnn.pad_sequence([torch.tensor(token_lists[one]) for one in batch], batch_first=True)
        with torch.autocast("cpu", torch.bfloat16):
            logits = model(tokens, tokens == _PADDING)
        torch.nn.functional.cross_entropy(logits.float(), labels[batch], label_smoothing=_LABEL_SMOOTHING).backward()
        torch.nn.utils.clip_grad_norm_([*body, *head], 1)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()


def export(model: Deberta, tokeniser: Tokenizer, folder: Path) -> None:
    """Write the model and its tokeniser into `folder`."""
    folder.mkdir(parents=True, exist_ok=True)
    tokeniser.save(str(folder / stance.TOKENISER_FILE), pretty=False)
    tokens = torch.tensor([tokeniser.encode("A passage.", "A claim.").ids])
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        unquantised = Path(scratch, stance.MODEL_FILE)
        axes = {"input_ids": {1: "length"}}
        torch.onnx.export(model.eval(), (tokens,), unquantised, input_names=[*axes], dynamic_axes=axes, dynamo=False)
        # With the full eight bits, sums overflow on processors that have AVX2 but not VNNI.
        quantize_dynamic(
            unquantised,
            folder / stance.MODEL_FILE,
            op_types_to_quantize=["MatMul", "Gather"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )


def pretrained_model(texts: Sequence[str]) -> tuple[Deberta, Tokenizer]:
    """Download the pretrained model into the hub's cache, and return it cut down to the vocabulary of `texts`."""
    tokeniser_file, weights_file = (
        hf_hub_download(PRETRAINED, name, revision=_REVISION) for name in ("tokenizer.json", "model.safetensors")
    )
    tokeniser, token_rows = cut_tokeniser(Path(tokeniser_file), texts)
    model = Deberta(load_file(weights_file), token_rows, [_PRETRAINED_OUTPUT[name] for name in stance.RELATIONS])
    _round_token_vectors(model)
    return model, tokeniser


def build_stance_model(data: Path, folder: Path) -> None:
    """Train the stance model from the data folder, and write it into `folder`. This needs the `neural` extra."""
    torch.manual_seed(_SEED)
    articles = load_articles(data)
    examples = load_examples(data, articles)
    news = [f"{article.title} {article.text}" for article in articles if not article.is_for_reporting]
    pairs = [f"{example.passage} {example.claim}" for example in examples]
    model, tokeniser = pretrained_model(news[:_ARTICLES_FOR_VOCABULARY] + pairs * _WEIGHT_OF_EXAMPLES_IN_VOCABULARY)
    fine_tune(model, tokeniser, examples)
    export(model, tokeniser, folder)
