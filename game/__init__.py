"""Escalade, a board game of medieval sieges."""
