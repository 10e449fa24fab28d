"""Computer players, one package a ruleset."""
