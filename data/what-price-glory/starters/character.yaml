# A What Price Glory character. Edit it, then run: sheets character THIS-FILE
system: what-price-glory
name: Wynna Longstride
player: Player 1
class: Fighting-Man  # or Cleric, Magic-User; an elf may be Fighting-Man/Magic-User
level: 1  # for two classes, as in 3/4
race: human  # or dwarf, elf, halfling
alignment: Law
xp: 0
abilities: {str: 15, int: 9, wis: 10, con: 13, dex: 12, cha: 11}
armour: [chain mail, shield, helmet]
weapons:  # the first is the one in hand
  - sword  # a magic one is `sword +1`, or `Fenlight (sword +1)`
  - bow
  - dagger
gear:
  - 20 arrows
  - 50 feet of rope
  - 6 torches
money: 25 gp, 10 sp  # coins count towards the load
languages: [Common]
notes: Looking for the company that left without her.

# Remove the mark before any of these to use it.
# spells: [Sleep x2, Light, Frost Lance (level 2)]
# readied_spell: Sleep
# magic_items: [Potion of healing]
# hit_points: 11  # the total, from level 2 on; `sheets advance` keeps it for you
# wounds: 3
# bank: 200 gp
# companions: [mule]
# vit: 8
# move: 9
# armour_class: 4
# portrait: wynna.jpg
# rules: ruleset.yaml
