# The ditch has silted up and the gate is old: half the baskets and half the blows will do.

format: 1
moat:
  filled_at: 25
ram:
  gate: 15
