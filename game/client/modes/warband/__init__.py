"""The warband battles in the window."""
