"""The castle assault. `turn` declares the turn; most other modules are one step of it."""
