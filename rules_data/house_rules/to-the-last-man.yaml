# Nobody tests morale, and no help is coming.

format: 1
morale: []
options:
  relief: false
