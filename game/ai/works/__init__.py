"""Computer players of siege works. They leave to the assault's all that is as it was."""
