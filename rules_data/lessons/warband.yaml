# The guided battle at Fulford: smaller warbands for a short game, and weaker earls for a first win.
format: 1
warbands:
  harald:
    points: 5
    lists: [{title: The king's host, units: [[hirdmen, 4], [bondi, 8], [hirdmen, 4], [berserks, 4]]}]
  tostig:
    points: 4
    lists: [{title: The exile's men, units: [[hirdmen, 4], [bondi, 8], [hirdmen, 4], [bondi, 8]]}]
  morcar:
    points: 2
    lists: [{title: Northumbrians, units: [[fyrd, 8], [slingers, 12]]}]
  edwin:
    points: 1
    lists: [{title: Mercians, units: [[fyrd, 8]]}]
