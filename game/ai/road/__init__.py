"""Computer players for the campaign of 1066."""
