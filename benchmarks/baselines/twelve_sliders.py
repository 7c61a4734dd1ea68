"""An ordinary Streamlit page."""

import streamlit as st

st.write(sum(st.slider(f"Value {k}") for k in range(12)))
