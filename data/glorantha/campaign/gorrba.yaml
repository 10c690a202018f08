# A troll priestess: her race and her cult both give her something.
system: glorantha
rules: salt-road-rules.yaml
name: Gorrba Salt-Licker
race: Dark troll
concept: Well-finder
cult: Brine Mother
nature: Survivor
demeanour: Jester
attributes:
  physical: {strength: 6, dexterity: 2, stamina: 4}
  mental: {intelligence: 3, wits: 2, perception: 3}
  social: {manipulation: 2, appearance: 1, charisma: 3}
abilities:
  talents: {alertness: 2, brawl: 3, dodge: 2, intimidation: 3}
  skills: {crafts: 2, melee: 3, survival: 4}
  knowledges: {divine lore: 3, medicine: 3, myth: 2, spirit lore: 3}
essence: 3
quintessence: 10
willpower: 6
runes: {water: 3, stasis: 2, darkness: 1}
spirit_magic: {salt skin: 2, heal: 3, second sight: 1}
rune_magic: {thirst: 2}
virtues: {patience: 3, thrift: 2, mercy: 2}
backgrounds: {kin: 3, status: 2}
extra_bruised: 1
wounds: 1
weapons: [mace]
armour: heavy furs
magic_items: [Woad of the ford (3 doses)]
gear: [dowsing bone, sun hood, block of salt]
money: 60 bolgs
xp: 12
log:
  - "2026-10-02: Joined the caravan, and ate the barrow's door. +7 XP."
