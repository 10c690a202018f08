# A swordsman some months on. Bladesharp and Protection give their buffs without being typed again.
system: glorantha
rules: salt-road-rules.yaml
name: Derrin Grey-Cloak
concept: Caravan guard
cult: Initiate of Humakt
nature: Judge
demeanour: Loner
attributes:
  physical: {strength: 4, dexterity: 3, stamina: 4}
  mental: {intelligence: 2, wits: 3, perception: 3}
  social: {manipulation: 1, appearance: 2, charisma: 3}
abilities:
  talents: {alertness: 3, athletics: 2, brawl: 3, dodge: 3, intimidation: 2}
  skills: {archery: 2, leadership: 2, melee: 5, riding: 2, survival: 2}
  knowledges: {divine lore: 2, medicine: 2, myth: 2, spirit lore: 1}
essence: 3
quintessence: 5/7
willpower: 6
runes: {death: 3, truth: 2, air: 1}
spirit_magic: {bladesharp: 3, protection: 2, heal: 2}
rune_magic: {grave watch: 1}
virtues: {courage: 3, honour: 3, resolve: 2}
backgrounds: {status: 2, mentor: 3, allies: 2}
wounds: {normal: 1, aggravated: 1}
weapons:
  - {name: Widow's Answer, type: sword}
  - javelin x3
  - {name: great axe, carried: false}
armour: ring mail
shield: buckler
magic_items: [Warding torc +1]
gear: [grey cloak, whetstone, waterskin, winter furs (not carried)]
money: 24 lunars
bank: 180 lunars
xp: 9
companions:
  - {monster: wolf, name: Cinder, wounds: 1}
  - {monster: mule, name: Burr, gear: [tent, six skins of water]}
log:
  - "2026-09-04: Hired at the ford to guard the salt caravan. +4 XP."
  - "2026-10-02: Took Widow's Answer from the barrow. +7 XP."
  - "2026-11-13: Burnt by the fire-priest's hound. Melee raised to 5."
