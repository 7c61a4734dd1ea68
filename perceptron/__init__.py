"""A perceptron that records every update. The core needs neither Streamlit nor Plotly."""

from perceptron.datasets.loading import read_dataset
from perceptron.errors import DataError
from perceptron.estimator import Perceptron
from perceptron.theory import separability

__all__ = ["DataError", "Perceptron", "read_dataset", "separability"]
