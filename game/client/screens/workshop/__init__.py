"""Choosing, previewing and copying the files that players make."""
