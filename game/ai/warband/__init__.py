"""The computer players of the warband battles."""
