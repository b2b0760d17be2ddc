"""LIME on arrays: mask terms at random, score every sample, and fit a weighted linear surrogate to the scores."""

from collections.abc import Callable

import numpy as np

from askance.arrays import Bools, Floats, Ints

Predict = Callable[[Bools], Floats]
"""Takes a mask, with a row for each term and a column for each sample, and returns each sample's score."""

_SAMPLES = 4096
_SEED = 27541
_KERNEL_WIDTH = 25.0  # as in the lime package
_RIDGE_PENALTY = 1.0  # as in the lime package
_TOLERANCE = 5e-5
_MAX_STEPS = 200
_BYTE_VALUES = 256


def kernel(kept_share: Floats) -> Floats:
    """Return lime's weight for samples that keep this share of the terms: less, the further from the whole text."""
    cosine_distance = 1 - np.sqrt(kept_share)
    return np.asarray(np.exp(-0.5 * (100 * cosine_distance / _KERNEL_WIDTH) ** 2))


def surrogate(mask: Bools, outputs: Floats, sample_weights: Floats) -> Floats:
    """Return the slopes of the weighted ridge regression of `outputs` on the rows of `mask`.

    It is solved by conjugate gradients, which needs a handful of products with the mask, where the normal equations
    would need its square.
    """
    rows, sample_weights = mask.astype(np.float32), sample_weights.astype(np.float32)
    total_weight = sample_weights.sum()

    def covariance_with_rows(values: Floats) -> Floats:
        centred = values - sample_weights @ values / total_weight
        return np.asarray(rows @ (sample_weights * centred))

    slopes = np.zeros(len(rows), dtype=np.float32)
    direction = residual = covariance_with_rows(outputs.astype(np.float32))
    squared_residual = residual @ residual
    close_enough = squared_residual * _TOLERANCE**2
    for _ in range(_MAX_STEPS):
        if squared_residual <= close_enough:
            break
        curvature = covariance_with_rows(direction @ rows) + _RIDGE_PENALTY * direction
        step = squared_residual / (direction @ curvature)
        slopes += step * direction
        residual = residual - step * curvature
        previous, squared_residual = squared_residual, residual @ residual
        direction = residual + squared_residual / previous * direction
    return slopes


def _sampling_plan() -> tuple[Ints, Floats]:
    """Return each sample's share of the terms to keep, as a byte, and how densely that share is drawn.

    lime spreads the shares evenly, but a sample that keeps nearly no terms, or nearly all, says little. Drawing each
    share as often as it is informative, and weighting to make up for that, needs fewer samples.
    """
    shares = (np.arange(_BYTE_VALUES) + 0.5) / _BYTE_VALUES
    density = kernel(shares) * np.sqrt(shares) * (1 - shares)
    cumulative = np.cumsum(density)
    evenly_spread = (np.arange(_SAMPLES) + 0.5) / _SAMPLES * cumulative[-1]
    levels = np.searchsorted(cumulative, evenly_spread).astype(np.uint8)
    return levels, density[levels]


_KEEP_LEVELS, _DRAW_DENSITY = _sampling_plan()


def _draw_mask(term_count: int) -> Bools:
    """Keep a term where its random byte is within the sample's level. Raw 64-bit draws give eight bytes each."""
    draws = np.random.SFC64(_SEED).random_raw(term_count * _SAMPLES // 8).astype("<u8", copy=False)
    return np.asarray(draws.view(np.uint8).reshape(term_count, _SAMPLES) <= _KEEP_LEVELS)


def _without_bend(outputs: Floats, kept_share: Floats, sample_weights: Floats) -> Floats:
    """Take out how the output bends with the share of terms kept. That says nothing of any one term, and is noise."""
    powers = np.vander(kept_share - 0.5, 4, increasing=True)
    weighted = powers.T * sample_weights
    moments, targets = weighted @ powers, weighted @ outputs

    def polynomial_fit(degree: int) -> Floats:
        size = degree + 1
        return np.asarray(powers[:, :size] @ np.linalg.lstsq(moments[:size, :size], targets[:size])[0])

    return outputs - polynomial_fit(3) + polynomial_fit(1)


def lime_weights(term_count: int, predict: Predict) -> Floats:
    """Return the LIME weight of each term. The samples are fixed, so the same input gives the same weights."""
    mask = _draw_mask(term_count)
    outputs = predict(mask)
    kept_share = mask.sum(axis=0, dtype=np.uint16) / term_count
    sample_weights = kernel(kept_share) / _DRAW_DENSITY
    sample_weights /= sample_weights.mean()
    return surrogate(mask, _without_bend(outputs, kept_share, sample_weights), sample_weights)
