"""Combine systems that give probabilities."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from askance_train.papers.cache import Arrays, digest
from askance_train.papers.lab import Lab, Setup, Split, System


def vote(name: str, members: Sequence[System], *, soft: bool) -> System:
    def setup(lab: Lab) -> Setup:
        setups = [member.setup(lab) for member in members]
        return Setup(
            f"The {'mean probability' if soft else 'majority'} of: {'; '.join(member.name for member in members)}.",
            " ".join(dict.fromkeys(own.substitute for own in setups if own.substitute)),
            digest(*map(astuple, setups)),
        )

    def run(split: Split, lab: Lab) -> Arrays:
        scores = np.array([lab.output(member, split)["scores"] for member in members])
        return {"scores": (scores if soft else np.eye(len(split.classes))[scores.argmax(2)]).mean(0)}

    return System(name, setup, run)
