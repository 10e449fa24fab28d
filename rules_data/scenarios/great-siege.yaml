format: 1
title: The Great Siege
description: >-
  The long siege, until the day of the storm. That is fought man by man under the assault's rules,
  through the breaches that your cannon has made, with the men whom hunger and fever have left.
ruleset: campaign
map: ../../maps/long-siege.tmx
other_maps:
  - {title: The motte, path: ../../maps/motte-siege.tmx}
order: 66
rules:
  storm: {man_by_man: true}
  names: {castle: Harnstone, village: Nether Ash}
  heroes: {earl: {name: Earl Ranulf}, castellan: {name: Sir Odo}, lady: {name: Lady Isolde}}
