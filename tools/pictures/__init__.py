"""The paintings that are too rich for pygame's SVG loader, and their build."""
