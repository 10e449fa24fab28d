"""The campaign of 1066 in the window."""
