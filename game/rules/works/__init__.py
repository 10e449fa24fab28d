"""Siege works: the castle assault with damage, engines, cards and a bought castle."""
