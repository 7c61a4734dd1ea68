"""A perceptron that records every update. The core needs neither Streamlit nor Plotly."""

from perceptron.errors import DataError
from perceptron.estimator import Perceptron

__all__ = ["DataError", "Perceptron"]
