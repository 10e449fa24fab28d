"""Type, colours and pictures, put on a surface."""
