"""Tools for developers: art builders and benchmarks."""
