"""The usual way to animate in Streamlit: Plotly frames, here over 10,000 points."""

import numpy as np
import streamlit as st

x, y = np.random.default_rng(0).normal(size=(2, 10_000))
lines = [{"type": "scatter", "mode": "lines", "x": [-3, 3], "y": [-k / 50, k / 50]} for k in range(200)]
timing = {"frame": {"duration": 0}, "transition": {"duration": 0}}
st.plotly_chart(
    {
        "data": [lines[0], {"type": "scatter", "mode": "markers", "x": x, "y": y}],
        "frames": [{"data": [line], "traces": [0]} for line in lines],
        "layout": {
            "updatemenus": [
                {"type": "buttons", "buttons": [{"label": "Play", "method": "animate", "args": [None, timing]}]}
            ]
        },
    }
)
