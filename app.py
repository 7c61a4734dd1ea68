"""Perceptron Playground. Start it with `streamlit run app.py`."""

from perceptron.ui.shell import run_app

run_app()
