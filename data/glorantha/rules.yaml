# WOD:Glorantha, by the author of the "Back to Balazar" blog. This is an unofficial aid.
# "Ruling" marks our own default where the author's pages are silent or unclear.
# To change anything, write a file that starts `extends: glorantha` and lists only the changes.
system: glorantha
name: WOD:Glorantha

tests:
  die_sides: 10
  difficulty: 6
  meeting_succeeds: true  # ruling; false: a die must beat the difficulty
  ones_cancel: false  # ruling; true: each 1 takes away a success
  tens_twice: false  # ruling; true: a die's top face is two successes
  smallest_pool: 0  # ruling
  degrees: {marginal: 1, solid: 3, outstanding: 5}  # successes

round:
  initiative_difficulty: 6
  actions: 1
  counters: 1
  protect_difficulty: 7  # to spend a counter on a nearby ally
  ties_hit: false
  aggravated_at: 5  # health levels lost to one blow
  death_check: storyteller’s call
  failed_morale: storyteller’s call
  # The rest are rulings. Initiative that is still tied after these two is simultaneous.
  ties_by_pool: true  # the larger Initiative pool wins a tie
  ties_by_attribute: true  # then the higher Wits, or whichever attribute that pool uses
  missiles_dodged: true
  missiles_parried: shield  # only with a shield; or `always`, or `never`
  casting_is_action: true  # false: a spell may be cast as well as an action taken
  morale_successes: 1  # to pass
  wounds_reduce_morale: false

# The traits that make each pool. Damage adds the weapon, and Soak adds armour and shield.
# Rulings: Dodge does not split, and wounds come off everything but Soak.
pools:
  initiative: {attribute: Wits, ability: Alertness, splits: false, wounds: true}
  brawl: {attribute: Strength, ability: Brawl, splits: true, wounds: true}
  melee: {attribute: Strength, ability: Melee, splits: true, wounds: true}
  parry: {attribute: Strength, ability: Melee, splits: true, wounds: true}
  missile: {attribute: Dexterity, ability: Archery, splits: true, wounds: true}
  dodge: {attribute: Dexterity, ability: Dodge, splits: false, wounds: true}
  damage: {attribute: Strength, splits: false, wounds: true}
  soak: {attribute: Stamina, splits: false, wounds: false}

splitting:
  skill_needed: {2: 4, 3: 8}  # parts: the least rating in the pool's ability
  penalties_once: true  # ruling; false: penalties come off each part
  even_only: false  # ruling; pages show the even split, and true allows no other

# Rulings.
buffs:
  melee_helps_parry: true
  damage_follows_attack: true  # a buff to Melee and Damage leaves a sling's damage alone

# A ruling throughout. Levels are marked in order of penalty, then `out`.
health:
  levels: {Bruised: 0, Hurt: -1, Injured: -1, Wounded: -2, Mauled: -2, Crippled: -5}
  out: Incapacitated

equipment:
  # Rating: penalty. Each holds from that rating up to the next one listed.
  weapon_penalties: {4: -1, 5: -2}
  armour_penalties: {4: -1, 5: -2}
  shield_penalties: {2: -1, 3: -2}
  hinders: [Dexterity]  # the penalties reach rolls made with these attributes
  # The rest are rulings.
  penalty_takes: dice  # or `difficulty`, to raise that instead
  penalties_add: true  # false: only the worst one counts
  stowed_weapons_hinder: false  # true: every weapon carried counts
  melee_weapon_hinders_missiles: false
  missile_weapons_hinder: true  # a heavy bow takes the penalty of its rating
  weapon_plus: damage  # what the +1 of `sword +1` adds to: damage, attack or both
  bare_hands: 0  # their rating as a weapon

# Name: rating. The long form is {rating: 3, penalty: -1, missile: true, aggravated: true}.
weapons:
  knife: 1
  club: 1
  gladius: 2
  hatchet: 2
  kopis: 2
  short spear: 2
  scimitar: 3
  sword: 3
  mace: 3
  long spear: 3
  pike: 4
  bastard sword: 4
  battle axe: 4
  great sword: 5
  great axe: 5
  pole axe: 5
  great maul: 5

armour:
  leather: 1
  linen padding: 1
  light furs: 1
  heavy leather: 2
  studded leather: 2
  heavy furs: 2
  light scale: 3
  cuibolli: 3
  patchwork: 3
  ring mail: 3
  heavy scale: 4
  chainmail: 4
  partial plate: 4
  hoplite plate: 5
  reinforced chain: 5
  heavy splint mail: 5

shields:
  buckler: 1
  moon shield: 1
  heater: 2
  target shield: 2
  hoplite: 3
  tower shield: 3

# Ruling: usual names that are not in the table, and the entry whose rating each takes.
counts_as: {dagger: knife, cudgel: club, short sword: gladius, hand axe: hatchet,
  broadsword: sword, long sword: sword, two handed sword: great sword}

# Ruling: the author has no table of missile weapons. These serve where a character gives no
# rating, for any name that ends in one of the words.
missile_ratings: {bow: 2, longbow: 2, shortbow: 2, sling: 2, javelin: 2}

# Words that mark a name as a weapon, and say which pool attacks with it. They give no rating.
weapon_words:
  melee: [axe, blade, club, dagger, flail, hammer, knife, lance, mace, maul, quarterstaff, rapier,
    scythe, sickle, spear, staff, sword, trident, whip]
  missile: [arbalest, atlatl, blowgun, bola, boomerang, bow, crossbow, dart, javelin, longbow,
    shortbow, sling, throwing, thrown]
  brawl: [bite, cestus, claw, fang, fist, gore, kick, talon, tusk]

traits:
  human_best: 5
  highest: 10
  unlisted_ability: 0  # ruling
  unlisted_attribute: 1  # ruling; it also gets a warning

# Name: group, in the order in which they are printed.
attributes: {
  Strength: Physical, Dexterity: Physical, Stamina: Physical,
  Intelligence: Mental, Wits: Mental, Perception: Mental,
  Manipulation: Social, Appearance: Social, Charisma: Social}

abilities: {
  Alertness: Talents, Artistic: Talents, Athletics: Talents, Brawl: Talents, Dodge: Talents,
  Empathy: Talents, Expression: Talents, Intimidation: Talents, Streetwise: Talents,
  Subterfuge: Talents,
  Archery: Skills, Commerce: Skills, Crafts: Skills, Etiquette: Skills, Leadership: Skills,
  Mechanisms: Skills, Melee: Skills, Riding: Skills, Stealth: Skills, Survival: Skills,
  Academics: Knowledges, Culture: Knowledges, Divine Lore: Knowledges, Investigation: Knowledges,
  Languages: Knowledges, Medicine: Knowledges, Myth: Knowledges, Spirit Lore: Knowledges}

virtues: [Courage, Self Control, Conscience]  # unless a character's culture names others

# Name: group. The first group is the elements.
runes: {
  Air: Elements, Darkness: Elements, Earth: Elements, Fire: Elements, Moon: Elements,
  Water: Elements,
  Death: Powers, Disorder: Powers, Fertility: Powers, Harmony: Powers, Illusion: Powers,
  Movement: Powers, Stasis: Powers, Truth: Powers,
  Beast: Forms, Chaos: Forms, Dragonewt: Forms, Man: Forms, Plant: Forms, Spirit: Forms,
  Communication: Conditions, Dragon: Conditions, Eternal Battle: Conditions, Fate: Conditions,
  Infinity: Conditions, Law: Conditions, Light: Conditions, Luck: Conditions, Magic: Conditions,
  Mastery: Conditions, Undead: Conditions}

# A cult may have `runes`, `virtues`, `spells` and `features`. The author gives one god's runes.
cults:
  Humakt: {runes: [Death, Truth]}

magic:
  spirit_cost: 1  # Quintessence. Rune magic has no stated cost; add `rune_cost` to give it one.
  amplifying: {native: 5, highly relevant: 6, slightly relevant: 7}  # difficulty, by the rune used

# The generator follows these. Only `sheets check --new` holds a written character to them.
creation:
  free_dots: 1  # in each attribute
  attribute_dots: [7, 5, 3]  # shared among the groups, in any order
  ability_dots: [13, 9, 7]
  highest_ability: 3  # before freebie points
  essence: 2
  rune_dots: 5
  needs_an_element: true
  runes_within_essence: true
  spirit_magic_dots: 7
  virtue_dots: 7
  background_dots: 7
  freebie_points: 15
  # For one dot. To price the rest, add essence, rune, spell, virtue or background.
  freebie_costs: {attribute: 5, ability: 2}

# As typed: the name that it stands for. Case, spaces and hyphens never matter.
other_names:
  traits: {str: Strength, dex: Dexterity, sta: Stamina, stam: Stamina, int: Intelligence,
    wit: Wits, per: Perception, perc: Perception, man: Manipulation, manip: Manipulation,
    app: Appearance, cha: Charisma, ride: Riding, craft: Crafts, language: Languages,
    myths: Myth, mythology: Myth, brawling: Brawl, mechanism: Mechanisms, mêlée: Melee}
  runes: {Sky: Fire, Mobility: Movement}
  weapons: {poleax: pole axe, battleax: battle axe, greatax: great axe}
  armour: {cuir bouilli: cuibolli, cuirboulli: cuibolli, cuirboilli: cuibolli, chain: chainmail,
    hoplite: hoplite plate, linen: linen padding, heavy splint: heavy splint mail}
  shields: {hoplon: hoplite}

# Our own creatures. An encounter uses one by name, and may override any of its fields.
bestiary:
  bandit: {initiative: 4, weapon: short spear, melee: 4, damage: 4, missile_weapon: sling,
    missile: 4, dodge: 3, soak: 3, willpower: 3}
  clan warrior: {initiative: 5, weapon: sword, melee: 6, damage: 6, missile_weapon: javelin,
    missile: 4, missile_damage: 5, dodge: 4, soak: 7, willpower: 5}
  lunar hoplite: {initiative: 5, weapon: long spear, melee: 7, damage: 6, split: 2, dodge: 1,
    soak: 10, willpower: 6}
  trollkin: {initiative: 4, weapon: club, melee: 3, damage: 3, missile_weapon: sling, missile: 4,
    dodge: 5, soak: 3, willpower: 2, notes: Finds its way in the dark; flinches from daylight.}
  dark troll: {initiative: 5, weapon: great maul, melee: 8, damage: 10, split: 2, dodge: 2,
    soak: 8, willpower: 6, extra_bruised: 1, notes: Finds its way in the dark.}
  broo: {initiative: 5, weapon: short spear, melee: 6, damage: 6, dodge: 4, soak: 5, willpower: 4,
    attacks: [{name: head butt, brawl: 6, damage: 5}], notes: Its wounds carry disease.}
  scorpion man: {initiative: 4, weapon: club, melee: 6, damage: 6, dodge: 3, soak: 7,
    willpower: 4, extra_bruised: 1, attacks: [{name: sting, brawl: 6, damage: 6, aggravated: true}]}
  tusk rider: {initiative: 5, weapon: long spear, melee: 7, damage: 7, split: 2, dodge: 3, soak: 6,
    willpower: 5}
  skeleton: {initiative: 3, weapon: kopis, melee: 4, damage: 4, dodge: 2, soak: 4, willpower: 10,
    notes: Fights until it is broken or called off.}
  wolf: {initiative: 6, weapon: bite, brawl: 5, damage: 4, dodge: 5, soak: 3, willpower: 3}
  cave bear: {initiative: 4, weapon: claws, brawl: 9, damage: 8, split: 2, dodge: 2, soak: 7,
    willpower: 5, extra_bruised: 3}
  wyvern: {initiative: 6, weapon: bite, brawl: 9, damage: 9, split: 2, dodge: 4, soak: 10,
    willpower: 7, extra_bruised: 4, notes: Flies.,
    attacks: [{name: tail sting, brawl: 7, damage: 7, aggravated: true}]}

# The files in the folder `rules` hold the rest.
spells:  # in rules/
