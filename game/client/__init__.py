"""The window: the only layer that draws or reads input."""

import os

# Or importing pygame would print a banner among a command's output.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
