"""The castle assault in the window."""
