"""Tiled maps, read into plain boards."""
