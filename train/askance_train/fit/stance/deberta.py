"""DeBERTa-v3 (He et al. 2021) for short pairs of texts, in a form that exports to a small and quick ONNX graph.

The general implementation projects all 512 relative positions at each layer. This one projects only those that the
input spans, which gives the same result for up to 128 tokens.
"""

import math
from collections.abc import Mapping

import torch
from torch import Tensor, nn
from torch.nn import functional

WIDTH = 384
_HEADS = 6
_HEAD_WIDTH = WIDTH // _HEADS
_HIDDEN_WIDTH = 1536
_LAYERS = 12
_MAX_DISTANCE = 127  # beyond this, the pretrained positions are logarithmic buckets
_ZERO_DISTANCE_ROW = 256  # in the pretrained table of relative positions
_NORM_EPSILON = 1e-7
_MASKED = -1e4
# Each of a layer's parts, and its name in the pretrained file.
_LAYER_PARTS = {
    "query": "attention.self.query_proj",
    "key": "attention.self.key_proj",
    "value": "attention.self.value_proj",
    "attention_out": "attention.output.dense",
    "attention_norm": "attention.output.LayerNorm",
    "hidden": "intermediate.dense",
    "out": "output.dense",
    "norm": "output.LayerNorm",
}


def _by_head(states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, _HEADS, _HEAD_WIDTH).transpose(1, 2)


def _project_both(projection: nn.Linear, states: Tensor, positions: Tensor) -> tuple[Tensor, Tensor]:
    """Project the states and the positions in one product, so that the exported graph holds the weights once."""
    flat_states = states.reshape(1, -1, WIDTH)
    projected = projection(torch.cat((flat_states, positions), dim=1))
    token_count = flat_states.shape[1]
    return _by_head(projected[:, :token_count].reshape(states.shape)), _by_head(projected[:, token_count:])


class _Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.query, self.key, self.value, self.attention_out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.attention_norm, self.norm = (nn.LayerNorm(WIDTH, _NORM_EPSILON) for _ in range(2))
        self.hidden = nn.Linear(WIDTH, _HIDDEN_WIDTH)
        self.out = nn.Linear(_HIDDEN_WIDTH, WIDTH)

    def forward(self, states: Tensor, positions: Tensor, position_of_pair: Tensor, mask: Tensor | None) -> Tensor:
        """Apply disentangled attention, in which tokens attend by content and by distance, then the feed-forward."""
        query, position_query = _project_both(self.query, states, positions)
        key, position_key = _project_both(self.key, states, positions)
        value = _by_head(self.value(states))
        by_content = query @ key.transpose(2, 3)
        to_position = (query @ position_key.transpose(2, 3)).gather(3, position_of_pair)
        from_position = (position_query @ key.transpose(2, 3)).gather(2, position_of_pair)
        scores = (by_content + to_position + from_position) / math.sqrt(3 * _HEAD_WIDTH)
        if mask is not None:
            scores = scores + mask
        attended = (scores.softmax(-1) @ value).transpose(1, 2).flatten(2)
        states = self.attention_norm(states + self.attention_out(attended))
        return self.norm(states + self.out(functional.gelu(self.hidden(states))))


class Deberta(nn.Module):
    """The pretrained classifier in `weights`, cut down to the tokens in `token_rows`.

    Its output `n` starts as the pretrained output `output_rows[n]`.
    """

    def __init__(self, weights: Mapping[str, Tensor], token_rows: list[int], output_rows: list[int]) -> None:
        super().__init__()

        def load(module: nn.Module, name: str) -> nn.Module:
            module.load_state_dict({part: weights[f"{name}.{part}"] for part in ("weight", "bias")})
            return module

        self.tokens = nn.Embedding.from_pretrained(weights["deberta.embeddings.word_embeddings.weight"][token_rows])
        self.token_norm = load(nn.LayerNorm(WIDTH, _NORM_EPSILON), "deberta.embeddings.LayerNorm")
        position_norm = load(nn.LayerNorm(WIDTH, _NORM_EPSILON), "deberta.encoder.LayerNorm")
        positions = position_norm(weights["deberta.encoder.rel_embeddings.weight"]).detach()
        spanned = slice(_ZERO_DISTANCE_ROW - _MAX_DISTANCE, _ZERO_DISTANCE_ROW + _MAX_DISTANCE + 1)
        self.register_buffer("positions", positions[None, spanned].clone())
        self.layers = nn.ModuleList(_Layer() for _ in range(_LAYERS))
        for number, layer in enumerate(self.layers):
            for part, name in _LAYER_PARTS.items():
                load(getattr(layer, part), f"deberta.encoder.layer.{number}.{name}")
        self.pooler = load(nn.Linear(WIDTH, WIDTH), "pooler.dense")
        self.classifier = nn.Linear(WIDTH, len(output_rows))
        self.classifier.load_state_dict(
            {part: weights[f"classifier.{part}"][output_rows] for part in ("weight", "bias")}
        )

    def forward(self, input_ids: Tensor, is_padding: Tensor | None = None) -> Tensor:
        """Return a row of logits for each row of tokens."""
        batch, length = input_ids.shape
        places = torch.arange(length)
        positions = self.positions[:, _MAX_DISTANCE + 1 - length : _MAX_DISTANCE + length]
        position_of_pair = (places[:, None] - places + length - 1).expand(batch, _HEADS, length, length)
        mask = None if is_padding is None else _MASKED * is_padding[:, None, None, :]
        states = self.token_norm(self.tokens(input_ids))
        for layer in self.layers:
            states = layer(states, positions, position_of_pair, mask)
        return self.classifier(functional.gelu(self.pooler(states[:, 0])))
