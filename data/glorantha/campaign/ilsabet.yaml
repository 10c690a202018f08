# A trader whose hired guide is written out in full.
system: glorantha
rules: salt-road-rules.yaml
name: Ilsabet Three-Scales
concept: Caravan mistress
cult: Issaries
nature: Competitor
demeanour: Caregiver
attributes:
  physical: {strength: 2, dexterity: 3, stamina: 2}
  mental: {intelligence: 3, wits: 3, perception: 2}
  social: {manipulation: 4, appearance: 3, charisma: 4}
abilities:
  talents: {alertness: 2, dodge: 3, empathy: 3, subterfuge: 2}
  skills: {archery: 3, commerce: 5, etiquette: 3, melee: 2, riding: 2}
  knowledges: {culture: 3, languages: 4, myth: 1}
essence: 2
quintessence: 8
willpower: 5
runes: {communication: 2, movement: 2, water: 1}
spirit_magic: {glamour: 2, mobility: 2, speedart: 2, heal: 1}
rune_magic: {market peace: 2}
virtues: {fair dealing: 3, curiosity: 3, patience: 1}
backgrounds: {resources: 3, contacts: 4}
conditions: [sun-sick]
weapons: [bow, kopis]
armour: linen padding
magic_items: [Heron sandals, Speaking shell]
gear: [12 arrows, scales and weights, four market staves]
money: 95 lunars
bank: 6 wheels
xp: 5
companions:
  - name: Tam the Guide
    attributes: {strength: 2, dexterity: 3, stamina: 3, intelligence: 2, wits: 3, perception: 4,
      manipulation: 2, appearance: 2, charisma: 2}
    abilities: {alertness: 3, dodge: 2, archery: 2, melee: 1, survival: 4}
    willpower: 3
    weapons: [sling, knife]
log:
  - "2026-09-04: Bought forty blocks of salt on credit. +4 XP."
  - "2026-11-13: Hired Tam, who says he knows the dry way. Commerce raised to 5."
