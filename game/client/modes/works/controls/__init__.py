"""One module a kind of decision."""
