"""A game to one JSON file and back. Only `codec` and `games` bring in pydantic."""
