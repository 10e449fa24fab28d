"""The plain data that a mode returns, and that the rest of the client draws."""
