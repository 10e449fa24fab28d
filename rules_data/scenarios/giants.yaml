format: 1
title: The Giant at the Wall
description: >-
  A siege out of the sagas. A giant who can pull down walls comes with trolls and horsemen,
  and the garrison has scorpions to meet him.
ruleset: works
map: ../../maps/castle.tmx
order: 22
rules:
  forces:
    attacker:
      giant: {men: 1}
      troll: {men: 3}
      horseman: {men: 6}
      berserk: {men: 6}
      huscarl: {men: 22}
      viking: {men: 55}
      archer: {men: 14}
    defender:
      horseman: {men: 3}
      knight: {men: 2}
  train:
    attacker: {engines: {great_trebuchet: 0, trebuchet: 0, great_catapult: 0, siege_tower: 0}}
    defender: {engines: {catapult: 0, scorpion: 2}, cards: 4}
  victory: {handicap: -1}
  relief: {after_turns: 7}
  siegecraft: {bombardment: 0}
