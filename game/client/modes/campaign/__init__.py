"""The long siege in the window."""
