"""What every ruleset shares: the turn machine, dice, events, history and files."""
