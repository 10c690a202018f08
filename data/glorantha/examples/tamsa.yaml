# A beginner: 7/5/3 attributes, 13/9/7 abilities, five dots of runes. Her freebie points are unspent.
system: glorantha
name: Tamsa Reed-Cutter
concept: Young hunter
homeland: Balazar
cult: Foundchild
nature: Survivor
demeanour: Jester
attributes:
  physical: {strength: 2, dexterity: 4, stamina: 4}
  mental: {intelligence: 2, wits: 3, perception: 3}
  social: {manipulation: 2, appearance: 2, charisma: 2}
abilities:
  talents: {alertness: 3, athletics: 2, brawl: 1, dodge: 3}
  skills: {archery: 3, crafts: 2, melee: 2, stealth: 3, survival: 3}
  knowledges: {culture: 1, investigation: 1, medicine: 2, myth: 1, spirit lore: 2}
essence: 2
quintessence: 5
willpower: 4
runes: {beast: 2, harmony: 2, earth: 1}
spirit_magic: {heal: 3, farsee: 2, ignite: 2}
virtues: {courage: 3, self control: 2, conscience: 2}
backgrounds:
  allies: 3 (her aunt's dog pack)
  mentor: 2
  contacts: 2
weapons: [2pt bow, short spear]
armour: light furs
gear: [20 flint-tipped arrows, snare cord, fire drill, smoked eel for three days]
money: 4 clacks
xp: 0
