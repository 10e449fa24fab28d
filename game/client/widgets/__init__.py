"""One small set of widgets, with layout, scale and keyboard focus."""
