"""Measures the figures of docs/figures.md. Each module is run with `python -m`."""
