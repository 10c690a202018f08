# A WOD:Glorantha character. Change what you like, and delete what you do not need.
system: glorantha
name: New Hero
cult: Orlanth
nature: Survivor
demeanour: Bravo

# One free dot in each, then 7, 5 and 3 dots across the groups. Write 3, or ooo.
# The 15 freebie points have bought one more attribute dot (5) and five ability dots (2 each).
attributes:
  physical: {strength: 4, dexterity: 3, stamina: 4}
  mental: {intelligence: 2, wits: 3, perception: 3}
  social: {manipulation: 2, appearance: 2, charisma: 2}

# 13, 9 and 7 dots across the groups. One that is left out is 0. You may add your own.
abilities:
  talents: {alertness: 3, athletics: 3, brawl: 2, dodge: 3}
  skills: {archery: 3, melee: 4, riding: 2, stealth: 2, survival: 3}
  knowledges: {culture: 2, divine lore: 2, medicine: 2, myth: 3}

essence: 2
quintessence: 6  # pays for spirit magic
willpower: 5  # a leader rolls it for morale
runes: {air: 2, movement: 2, mastery: 1}  # five dots, none above Essence, and one an element
spirit_magic: {bladesharp: 2, heal: 3, mobility: 2}  # seven dots; Bladesharp brings its own buff
rune_magic:
virtues: {courage: 3, self control: 2, conscience: 2}  # seven dots; or your culture's three
backgrounds:  # seven dots
  allies: 2 (cousins at the ford)
  herds: 3
  status: 2

# By name, or by points. The first weapon is in hand.
weapons:
  - sword
  - 2pt sling  # a bow, sling or javelin with no points is rated 2
armour: heavy leather  # or 2pt armour
shield: buckler

# An inactive buff is printed with a tick box and the pools that it would give.
buffs:
  - {name: War paint, soak: 1, active: false}

gear: [cloak, waterskin, flint and tinder]
money: 20 lunars
xp: 0
notes: Anything else that you want on the sheet.
