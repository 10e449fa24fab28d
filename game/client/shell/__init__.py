"""The window, its loop and its stack of screens. It knows no screen by name."""
