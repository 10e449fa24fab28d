# The damage charts, for engines, giants, the ram and the campaign's cannon.
#
# The total looked up is the attack's strength, its wounds roll and the part's damage so far.
# It has the last effect whose `at_least` it reaches, and `damage` is added to every later total.
charts:
  wall:
    shaken: {at_least: 13, damage: 1}
    severely_shaken: {at_least: 15, damage: 1}    # Men on it may be unable to shoot.
    rampart_destroyed: {at_least: 17, damage: 1}  # Men on it are hit, and lose their cover.
    breach: {at_least: 19, damage: 1}             # A way through.
    collapse: {at_least: 20, damage: 0}
  tower:
    shaken: {at_least: 13, damage: 1}
    severely_shaken: {at_least: 15, damage: 1}
    rampart_destroyed: {at_least: 17, damage: 1}
    partial_collapse: {at_least: 19, damage: 1}   # Men in it dodge or are hit.
    collapse: {at_least: 20, damage: 0}
  gate:
    crack: {at_least: 11, damage: 1}
    crunch: {at_least: 13, damage: 2}
    broken: {at_least: 15, damage: 3}             # Passable at half speed.
    crushed: {at_least: 16, damage: 0}            # Open.
  metal_gate: -1  # Added to every total against a gate of metal.
