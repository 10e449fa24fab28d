format: 1
title: The Ring Fort
description: >-
  A round palisade with four gates and no keep, between a fen and a ditch. Timber is soon climbed.
  Half the stores can be buried in the halls, but a man who carries a load is gone for four more turns.
ruleset: assault
map: ../../maps/ring-fort.tmx
order: 6
rules:
  forces:
    attacker:
      berserk: {men: 6}
      huscarl: {men: 14}
      viking: {men: 32}
      archer: {men: 12}
    defender:
      knight: {men: 5}
      spearman: {men: 12}
      militia: {men: 7}
      archer: {men: 6}
  ladders: {pool: 8, per_side: 3}
  ram: {most_crew: 8, gate: 22, tower: 24}
  relief: {after_turns: 8, arrives_on: 4}
  plunder: {wall: 15, ward: 120, portable: 1/2, load: 1/3, stowing: 4}
  victory: {handicap: -78}
