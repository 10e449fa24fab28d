# The veteran, held to one of his plans, to measure the balance between them.
title: Veteran, ladders
ruleset: assault
attacker: {sides: 3}
