# The veteran, held to one of his plans, to measure the balance between them.
title: Veteran, gate
ruleset: assault
attacker: {sides: 1, at_gate: 2/3, baskets: 18}
