"""What every widget is."""


class Widget:
    """A rectangle of the window."""
