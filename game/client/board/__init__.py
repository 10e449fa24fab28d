"""The board on the screen: ground, pieces, highlights and effects."""
