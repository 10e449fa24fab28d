"""The computer players of the raiding season."""
