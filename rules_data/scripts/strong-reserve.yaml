# To make a player of your own, copy this file into the `scripts` folder of your Escalade folder
# and change it. A key that is left out is as the veteran has it; docs/opponents.md lists them all.

format: 1
title: Strong reserve
description: Keeps his best men in the courtyard, and throws them at your first foothold.
ruleset: assault

defender:
  reserve: 1/3     # The share, the best fighters first, that waits until a foothold looms.
  sallies_at: 1    # He fights for the courtyard with this many men to one.
  slits: 0         # No archer hides behind a slit: the thin walls need every man.
