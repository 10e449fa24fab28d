"""Calculated-risk battles: throw as many dice as you dare. Sixes succeed, ones make trouble."""
