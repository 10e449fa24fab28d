"""Every screen. One asks the shell for another that lies above it."""
