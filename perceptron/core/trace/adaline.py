"""The trace of Adaline. Its steps are not whole multiples of the rows, so it runs in plain floats."""

import numpy as np

from perceptron.core.arrays import Floats
from perceptron.core.trace.base import Block
from perceptron.core.trace.two_class import TwoClassTrace


class AdalineTrace(TwoClassTrace):
    is_exact = False

    def loss(self, block: Block) -> Floats:
        """½·Σ(y − s)²"""
        with np.errstate(over="ignore"):  # Huge start weights give an infinite loss, which is shown as such.
            return ((1 - block.agreements) ** 2).sum(axis=1) / 2
