"""The one castle: its survey, places, wards and parts, and how it is battered down."""
