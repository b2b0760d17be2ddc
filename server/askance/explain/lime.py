"""LIME on arrays: mask terms at random, score every sample, and fit a weighted linear surrogate."""

from collections.abc import Callable

import numpy as np

from askance.arrays import Bools, Floats, Ints

_SAMPLES = 4096
_KERNEL_WIDTH, _RIDGE = 25.0, 1.0  # as in the lime package
_TOLERANCE, _MAX_STEPS = 5e-5, 200
_SEED = 27541


def kernel(kept_share: Floats) -> Floats:
    """Return lime's weight for a sample: a bell curve over its cosine distance from the whole text."""
    return np.asarray(np.exp(-0.5 * (100 * (1 - np.sqrt(kept_share)) / _KERNEL_WIDTH) ** 2))


def surrogate(mask: Bools, outputs: Floats, weights: Floats) -> Floats:
    """Return the slopes of the weighted ridge regression of `outputs` on the rows of `mask`.

    Conjugate gradients needs a handful of products with the mask, where the normal equations need its square.
    """
    rows, weights = mask.astype(np.float32), weights.astype(np.float32)
    total = weights.sum()

    def correlate(values: Floats) -> Floats:
        return np.asarray(rows @ (weights * (values - weights @ values / total)))

    slopes = np.zeros(len(rows), dtype=np.float32)
    direction = residual = correlate(outputs.astype(np.float32))
    size = residual @ residual
    goal = size * _TOLERANCE**2
    for _ in range(_MAX_STEPS):
        if size <= goal:
            break
        image = correlate(direction @ rows) + _RIDGE * direction
        step = size / (direction @ image)
        slopes += step * direction
        residual = residual - step * image
        size, previous = residual @ residual, size
        direction = residual + size / previous * direction
    return slopes


def _sampling_plan() -> tuple[Ints, Floats]:
    """Return each sample's share of terms to keep, out of 256, and how often that share is drawn."""
    # lime keeps an evenly spread share of the terms, but a sample that keeps nearly none or nearly all says little.
    # Drawing each share as often as it is informative, and weighting to make up for that, needs fewer samples.
    shares = (np.arange(256) + 0.5) / 256
    density = kernel(shares) * np.sqrt(shares) * (1 - shares)
    reach = np.cumsum(density)
    levels = np.searchsorted(reach, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * reach[-1]).astype(np.uint8)
    return levels, density[levels]


_LEVELS, _DENSITY = _sampling_plan()


def lime_weights(players: int, predict: Callable[[Bools], Floats]) -> Floats:
    """Return each player's LIME weight. The samples are fixed, so the same input gives the same weights."""
    noise = np.random.SFC64(_SEED).random_raw(players * _SAMPLES // 8).astype("<u8", copy=False)
    mask = noise.view(np.uint8).reshape(players, _SAMPLES) <= _LEVELS
    del noise  # megabytes, which the regression can use again

    # How the output bends with the number of terms kept says nothing about any one of them. Left in, it is noise.
    outputs = predict(mask)
    kept = mask.sum(axis=0, dtype=np.uint16) / players
    weights = kernel(kept) / _DENSITY
    weights /= weights.mean()
    trend = np.vander(kept - 0.5, 4, increasing=True)
    moments, targets = (trend.T * weights) @ trend, (trend.T * weights) @ outputs
    curve, line = (trend[:, :n] @ np.linalg.lstsq(moments[:n, :n], targets[:n])[0] for n in (4, 2))
    return surrogate(mask, outputs - curve + line, weights)
