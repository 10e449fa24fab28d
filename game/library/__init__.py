"""Scenarios, new and saved games, and players by name: what the client and the commands share."""
