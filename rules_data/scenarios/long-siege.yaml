format: 1
title: The Long Siege
description: >-
  Fifty men and a cannon sit down before a castle for thirty days. Each day you may give battle,
  and each night you argue one thing into being: foul water, a relieving force, or whatever you
  care to type. Five problems at once will beat an army without a blow.
ruleset: campaign
map: ../../maps/long-siege.tmx
order: 60
rules:
  names: {castle: Harnstone, village: Nether Ash}
  heroes: {earl: {name: Earl Ranulf}, castellan: {name: Sir Odo}, lady: {name: Lady Isolde}}
