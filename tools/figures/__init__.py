"""Builds `assets/figures/` from parts: `python -m tools.figures`."""
