"""A v2 component that only sends a click to Python and shows the answer."""

import streamlit as st

SCRIPT = """
export default function ({ data, parentElement, setStateValue }) {
  const target = parentElement.querySelector("p");
  target.onpointerup = () => setStateValue("clicks", data + 1);
  target.setAttribute("data-points", data);
}
"""
echo = st.components.v2.component("echo", html='<p data-testid="board" style="height: 400px">Click</p>', js=SCRIPT)
echo(key="echo", data=st.session_state.get("echo", {}).get("clicks", 0), on_clicks_change=lambda: None)
