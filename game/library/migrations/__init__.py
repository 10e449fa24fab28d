"""Brings old saves up to date as they are read, so that no rule knows an old shape.

Each released format has a package that leads to the next, with a `Migration` for every ruleset
that changed. They work on plain JSON, and use no rule's classes: those will change again.
"""

from game.library.migrations import format_1

OLD_FORMATS = {1: format_1.FORMAT}
