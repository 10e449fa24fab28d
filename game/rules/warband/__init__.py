"""Warbands, orders dice and fatigue: the battles of Fulford Gate and Stamford Bridge."""
