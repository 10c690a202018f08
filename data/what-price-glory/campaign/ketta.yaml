# The ruleset's own class and race, with a mule.
system: what-price-glory
rules: high-passes-rules.yaml
name: Ketta Scree
class: Guide
race: cragborn
level: 4
xp: 9400
alignment: Neutrality
abilities: {str: 13, int: 10, wis: 12, con: 15, dex: 14, cha: 9}
hit_points: 22
wounds: {vitality: 2}
armour: [leather, helmet]
weapons: [ice axe, bow]
magic_items: [Goat-Hair Boots]
gear: [20 arrows, 100 feet of rope, 12 spikes]
money: 24 gp
bank: 610 gp
companions:
  - {monster: mule, name: Bishop, gear: [tent, firewood], money: 300 sp}
log:
  - "2026-09-12: Brought the salt train over Gannet Pass."
  - "2026-10-24: Fell into a crevasse, and came out with the boots."
  - "2026-11-21: Level 4. Bitten by a rime wolf."
