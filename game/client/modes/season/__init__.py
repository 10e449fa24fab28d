"""The raiding season in the window: the coast between raids, and siege works in them."""
