"""What a finished game came of: the dice, or the orders. It knows no ruleset.

A ruleset takes it up with `COACH` in its `players` module, which makes a `Coach` from a seed.
A chance is that of winning if both sides went on as the veteran would. So orders are credited with
how far they did better or worse than his on the same dice, and the dice with how far they did
better or worse than other dice. What is left of a swing is the error of these estimates.
"""
