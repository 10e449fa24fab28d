"""YAML files that people write, read into models with line-numbered problems."""
