"""Warbands, orders dice and fatigue: the battles of Fulford Gate, the bridge and Hastings."""
