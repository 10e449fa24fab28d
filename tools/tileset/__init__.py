"""Paints the tileset in maps/. Run `python -m tools.tileset`."""
