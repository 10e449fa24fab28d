"""Tells the events of one step: lines for the log, and what flies, falls and sounds."""
