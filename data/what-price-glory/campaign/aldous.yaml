# A fighter with a hireling, who leaves his plate at the inn.
system: what-price-glory
rules: high-passes-rules.yaml
name: Aldous Crane
class: Fighting-Man
level: 4
xp: 10200
alignment: Law
abilities: {str: 16, int: 8, wis: 9, con: 13, dex: 10, cha: 13}
hit_points: 19/23
conditions: [frostbitten toes]
armour: [chain mail, helmet, {name: plate mail, carried: false}]
weapons: [Thaw (two-handed sword +1), dagger]
magic_items: [Cloak of Protection +1]
gear: [6 torches, a week's rations]
money: 35 gp
bank: 1450 gp
companions:
  - name: Little Perrin
    class: Guide
    abilities: {str: 9, int: 11, wis: 10, con: 13, dex: 12, cha: 10}
    armour: furs
    weapons: [spear, sling]
log:
  - "2026-09-12: Held the bridge at Gannet Pass."
  - "2026-10-24: Took Thaw from the ice. Hired Perrin."
  - "2026-11-21: Level 4. Slept without a tent."
