"""Everything that needs Streamlit or Plotly."""
