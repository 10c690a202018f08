# A Magic-User with the ruleset's spells, one of her own, and a familiar.
system: what-price-glory
rules: high-passes-rules.yaml
name: Ysmay of the Lamps
class: Magic-User
level: 4
xp: 11300
alignment: Neutrality
abilities: {str: 7, int: 17, wis: 11, con: 10, dex: 13, cha: 12}
hit_points: 12
weapons: [dagger]
spells:
  - Sleep
  - Light
  - Hearthstone
  - name: Borrowed Echo
    level: 1
    range: 120 feet
    text: Your next words come from a spot that you can see.
  - Hailstones
  - Levitate
readied_spell: Hailstones
magic_items: [Ember Ring, Horn of the Pass (2 uses)]
gear: [spell book, lantern, 3 flasks of oil]
money: 18 gp
bank: 820 gp
companions:
  - name: Soot
    kind: raven
    hit_dice: 1/2
    armour_class: 12
    hit_points: 2
    move: 3/24
    weapons: [bite]
    damage: 1 point
log:
  - "2026-09-12: Put nine toll thieves to sleep."
  - "2026-10-24: Copied Hailstones from a dead man's book."
  - "2026-11-21: Level 4. Blew the horn to find Aldous."
