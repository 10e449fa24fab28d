"""The window: the only layer that draws or reads input."""
