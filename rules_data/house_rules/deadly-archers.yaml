# Arrows hit on a 5 or a 6, and cover saves only half of those who are hit.

format: 1
shooting:
  hits_on: 5
  saves_up_to: 3
