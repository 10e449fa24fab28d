# The damage charts, for engines, giants, the ram and the campaign's cannon.
#
# `at_least` is the lowest total that has an effect, and `damage` is what that adds to the part.
charts:
  wall:
    shaken: {at_least: 13, damage: 1}
    severely_shaken: {at_least: 15, damage: 1}
    rampart_destroyed: {at_least: 17, damage: 1}
    breach: {at_least: 19, damage: 1}
    collapse: {at_least: 20, damage: 0}
  tower:
    shaken: {at_least: 13, damage: 1}
    severely_shaken: {at_least: 15, damage: 1}
    rampart_destroyed: {at_least: 17, damage: 1}
    partial_collapse: {at_least: 19, damage: 1}
    collapse: {at_least: 20, damage: 0}
  gate:
    crack: {at_least: 11, damage: 1}
    crunch: {at_least: 13, damage: 2}
    broken: {at_least: 15, damage: 3}
    crushed: {at_least: 16, damage: 0}
  metal_gate: -1  # Added to every total against a gate of metal.
