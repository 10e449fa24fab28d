format: 1
title: The Engines of War
description: >-
  Trebuchets and a siege tower against the stone castle, and a hand of cards for each side.
  Batter a breach and storm it. A wall that falls crushes the men on it.
ruleset: works
map: ../../maps/castle.tmx
order: 20
rules:
  victory: {handicap: 10}
  relief: {after_turns: 7}
