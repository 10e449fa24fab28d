"""The `escalade` command: one module a command, each with `declare` and `run`.

A module's docstring is its help. It imports what is slow inside `run`, so that no command waits
for another's libraries.
"""
