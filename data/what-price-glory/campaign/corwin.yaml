# A Cleric who lists no spells, so his sheet has all that he may pray for.
system: what-price-glory
rules: high-passes-rules.yaml
name: Brother Corwin
class: Cleric
level: 4
xp: 8900
alignment: Law
abilities: {str: 12, int: 10, wis: 15, con: 11, dex: 8, cha: 14}
hit_points: 17
armour: [chain mail, shield]
weapons: [mace, sling]
buffs:
  - {name: Bless, attack: 1, active: false}
magic_items: [Potion of healing x2]
gear: [silver cross, a new bell rope]
money: 9 gp
bank: 240 gp
log:
  - "2026-10-24: Joined the party at the Last Roof inn."
  - "2026-11-21: Level 4. Promised Prior Anselm that the bell will ring again."
