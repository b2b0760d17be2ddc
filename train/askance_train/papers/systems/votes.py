"""Combine several systems into one."""

from collections.abc import Sequence
from dataclasses import astuple

import numpy as np

from askance.arrays import Arrays
from askance_train.papers.context import Context
from askance_train.papers.data.examples import Split
from askance_train.papers.fingerprints import fingerprint
from askance_train.papers.system import Setup, System


def vote(name: str, members: Sequence[System], *, soft: bool) -> System:
    """Return the vote of `members`, which must give probabilities. It can run only if they all can.

    In a soft vote, a class's score is the members' mean probability. In a hard one, it is the share that choose it.
    """

    def setup(context: Context) -> Setup:
        setups = [member.setup(context) for member in members]
        rule = "mean probability" if soft else "majority"
        distinct_substitutes = dict.fromkeys(setup.substitute for setup in setups if setup.substitute)
        return Setup(
            description=f"The {rule} of: {'; '.join(member.name for member in members)}.",
            substitute=" ".join(distinct_substitutes),
            depends_on=fingerprint([astuple(setup) for setup in setups]),
        )

    def train_and_test(split: Split, context: Context) -> Arrays:
        # The axes are member, test example and class.
        probabilities = np.array([member.output(split, context)["scores"] for member in members])
        if soft:
            return {"scores": probabilities.mean(axis=0)}
        one_hot_choices = np.eye(len(split.classes))[probabilities.argmax(axis=2)]
        return {"scores": one_hot_choices.mean(axis=0)}

    return System(name, setup, train_and_test)
