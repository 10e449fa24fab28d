"""The castle builder: pieces on a grid, made into an ordinary map."""
