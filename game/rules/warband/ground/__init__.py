"""Laying out the ground of Fulford: the layout, its limits, its shaping and its painting."""
