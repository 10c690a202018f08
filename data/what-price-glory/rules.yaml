# What Price Glory, Part One, by Sham (Sham's Grog 'n Blog, 2008), over the original 1974
# fantasy game by Gary Gygax and Dave Arneson.
#
# To change anything, write a file that starts `extends: what-price-glory` and give only the
# keys that differ. Maps merge, lists replace, and `null` removes an entry.
#
# source: the author states it.  ruling: our default where he is silent.  base: the 1974 game.
# In a table keyed by a score or a level, each entry holds from its key up to the next key.
system: what-price-glory
name: What Price Glory

packets:
  hit_points: true
  damage: true
  death: true
  sequence: true
  initiative: true
  engagement: false

# Packet 1. Each class has its own `vit`.
hit_points:
  rest_per_level: 3  # source: Fatigue regained for each level in a turn of rest
  turn_minutes: 10  # source
  rest_stops_at_maximum: true  # ruling
  rest_at_deaths_door: false  # ruling: a short rest restores Fatigue only while Vitality is above 0
  con_adjustment: {3: -1, 7: 0, 15: 1}  # ruling: by CON, added once to Vitality
  first_level_fatigue: false  # source, optional: at level 1 part of Vitality counts as Fatigue
  first_level_divisor: 2  # source: that part is a half
  first_level_rounding: down  # ruling: down or up

# Packet 2. Each class has its own `extra_dice_at`.
damage:
  die: 6  # source
  magic_weapon_dice: 1  # source
  other_six_adds: 1  # source: for each die, beside the one kept, that shows its top face
  reroll: true  # source: a kept top face is rolled again, and again on each top face
  reroll_from: 4  # source: the lowest re-roll that adds
  reroll_adds: 1  # source
  monster_most_dice: 3  # source: more is a warning
  monster_dice: summed  # ruling: summed or best
  magic_adds_to_attack: true  # ruling
  magic_adds_to_damage: false  # ruling: the extra die stands for the plus
  minimum: 1  # ruling: the least that a hit does
  stated_applies_when_off: true  # ruling: flat changes and monsters' dice outlast the packet

# Packet 3.
death:
  points_per_level: 1  # source: Death's Door reaches this far below 0 for each level

# Packet 4.
sequence:
  seconds: 5  # source
  # source for Move 3 to 15, ruling for the rest: base_feet + Move × feet / per_move
  combat_move: {base_feet: 5, feet: 5, per_move: 3, round_to: 5}

# Packet 5. Every list runs from first to act to last.
initiative:
  missiles: [crossbow, bow, sling, javelin, hurled]  # source; thrown weapons are the last kind
  melee_ranges: [reach, standard, short]  # source
  high_dexterity: 15  # source: this or more
  low_dexterity: 6  # source: this or less
  speeds: [fastest, faster, fast, normal, slow, slower, slowest]  # source
  no_speed: [crossbow, bow, sling, javelin]  # ruling: equal range and band is simultaneous
  usual_speed: normal  # ruling: for a home-made weapon that states none
  move_and_magic_by: weapon  # ruling: weapon or dexterity
  crossbows_reload: false  # the author's rule from another game: a shot every other sequence
  side_die: 6  # base: what each side rolls with this packet off

# Packet 6, which is off unless `packets` turns it on.
engagement:
  feet: 5  # source: an attack from this near engages
  free_attack: 1  # source: the bonus of the attack on one who disengages

# The base game. Its figures come from secondary transcriptions.
abilities:
  lowest: 3
  highest: 18
  missile_bonus: {3: -1, 9: 0, 13: 1}  # by DEX
  xp_percent: {3: -20, 7: -10, 9: 0, 13: 5, 15: 10}  # by prime requisite
  # `true` gives melee attacks and damage by STR what `missile_bonus` gives by DEX. Or give a table.
  strength_bonus: false

attack:
  die: 20
  target: 20  # the roll needed is this − armour class − bonus
  lowest_roll: 1  # ruling: a smaller roll needed prints as this
  bonuses: [1, 3, 6, 8, 10, 13]  # one step for each `attack_step` levels of a class
  # By hit dice. These are the least certain figures in this file.
  monster_bonuses: {1: 1, 1+1: 2, 2: 3, 3+1: 5, 4+1: 6, 6+1: 7, 8+1: 9, 10+1: 11}
  unarmed: fists  # ruling: the weapon of a character who lists none
  monster_unarmed: natural attack

armour_class:
  # With this on, pages count upwards, and so does any bare armour class in your files.
  ascending: false  # ruling: an ascending class is 19 less the descending one
  unarmoured: 9[10]
  best_printed: 2[17]  # attack strips run from `unarmoured` to this
  per_magic_plus: 1  # ruling

load:  # in coins
  move_up_to: {750: 12, 1000: 9, 1500: 6, 3000: 3}  # load: Move
  overloaded_move: 0  # ruling
  gear: 80  # all miscellaneous gear, which everyone carries
  usual_weapon: 50  # ruling: for a home-made weapon that states no weight
  count_money: true  # ruling

advancement:
  highest_level: 20
  hit_die: 6
  keep_last_title: true  # ruling: past the last title, a character keeps it

two_classes:
  values: best  # ruling: the best value of each kind, or that of the first class
  level: highest  # ruling: highest, lowest or sum, for Death's Door and rest

saves: [Death ray, Wands, Stone, Breath, Spells]

turning:
  dice: 2
  die: 6
  top_level: 8  # levels count up to this
  needs: [7, 9, 11]  # against a rank equal to the level, one above, two above
  turns_within: 2  # this many ranks below the level flee with no roll; lower ranks are destroyed
  undead: {skeleton: 1, zombie: 2, ghoul: 3, wight: 4, wraith: 5, mummy: 6, spectre: 7, vampire: 8}
  step: magic  # ruling: turning is the Cleric's Action, in this step of the sequence

# Speeds are source. Which weapon has which melee range is a ruling. `also` lists other names.
weapons:
  natural attack:
    range: short
    speed: fastest
    weight: 0
    natural: true
    also: [natural, fists, fist, unarmed, bite, claw, talon, beak, gore, horn, tusk, hoof, hooves,
           kick, sting, tail, tentacle, touch, slam, crush, pseudopod]
  dagger: {range: short, speed: faster, weight: 20, thrown: true, also: [knife, dirk, silver dagger]}
  spear: {range: reach, speed: fast, weight: 50, thrown: true}  # weight: ruling
  sword:
    range: standard
    speed: fast
    weight: 50
    also: [longsword, short sword, broadsword, scimitar, sabre]
  hand axe: {range: standard, speed: normal, weight: 50, thrown: true, also: [axe, hatchet]}
  hammer: {range: standard, speed: normal, weight: 50, also: [war hammer]}  # weight: ruling
  mace: {range: standard, speed: normal, weight: 50, also: [club, cudgel]}
  shield: {range: standard, speed: normal, weight: 150, also: [shield bash]}
  staff: {range: standard, speed: normal, weight: 50, also: [quarterstaff]}  # weight: ruling
  flail: {range: standard, speed: slow, weight: 100}
  morning star: {range: standard, speed: slow, weight: 100}
  battle axe: {range: standard, speed: slower, weight: 100, also: [great axe]}
  halberd: {range: reach, speed: slower, weight: 150}
  two-handed sword:
    range: standard
    speed: slower
    weight: 150
    also: [greatsword, 2-handed sword, 2H sword]
  lance: {range: reach, speed: slowest, weight: 150}  # weight: ruling
  pike: {range: reach, speed: slowest, weight: 150}
  pole arm: {range: reach, speed: slowest, weight: 150, also: [glaive, poleaxe]}
  crossbow:
    range: missile
    missile: crossbow
    weight: 50  # ruling
    reloads: true
    also: [light crossbow, heavy crossbow]
  bow: {range: missile, missile: bow, weight: 50, also: [longbow, short bow, composite bow]}
  sling: {range: missile, missile: sling, weight: 10}  # weight: ruling
  javelin: {range: missile, missile: javelin, weight: 20}  # weight: ruling

# A suit sets the armour class; a `bonus` comes off it.
armour:
  leather: {armour_class: "7[12]", weight: 250, also: [leather armour]}
  chain mail: {armour_class: "5[14]", weight: 500, also: [chain, mail, chain armour]}
  plate mail: {armour_class: "3[16]", weight: 750, also: [plate, plate armour]}
  shield: {bonus: 1, weight: 150}
  helmet: {weight: 50, also: [helm]}

# Things that have their effect wherever a character lists them. Positive is for the better.
items:  # ruling: `per_plus` multiplies the figures by the item's plus, which is 1 if it has none
  Ring of Protection: {armour_class: 1, saves: 1, per_plus: true, also: [Protection Ring]}
  Cloak of Protection: {armour_class: 1, saves: 1, per_plus: true, also: [Protection Cloak]}

# The first is the race of a character who states none.
races:
  human: {also: [man]}
  dwarf: {level_limits: {Fighting-Man: 6}, save_levels: 4, also: [dwarven, dwarves]}
  elf: {level_limits: {Fighting-Man: 4, Magic-User: 8}, two_classes: true, also: [elven, elves]}
  halfling: {level_limits: {Fighting-Man: 4}, save_levels: 4, also: [hobbit]}

# `spells` in a level is the slots for each spell level. `kit` is what the generator picks from.
# A class's list of spells is filled from the ruleset's `spells`.
classes:
  Fighting-Man:
    also: [Fighter, Fighting-Woman, Fighting-Men, FM, F, Ftr]
    prime_requisite: str
    vit: 7  # source
    extra_dice_at: [5, 8]  # source
    attack_step: 3
    saves:
      1: [12, 13, 14, 15, 16]
      4: [10, 11, 12, 13, 14]
      7: [8, 9, 10, 10, 12]
      10: [6, 7, 8, 8, 10]
      13: [4, 5, 5, 5, 8]
    levels:
      1: {title: Veteran, xp: 0, hit_dice: 1+1}
      2: {title: Warrior, xp: 2000, hit_dice: 2}
      3: {title: Swordsman, xp: 4000, hit_dice: 3}
      4: {title: Hero, xp: 8000, hit_dice: 4}
      5: {title: Swashbuckler, xp: 16000, hit_dice: 5+1}
      6: {title: Myrmidon, xp: 32000, hit_dice: 6}
      7: {title: Champion, xp: 64000, hit_dice: 7+1}
      8: {title: Superhero, xp: 120000, hit_dice: 8+2}
      9: {title: Lord, xp: 240000, hit_dice: 9+3}
      10: {hit_dice: 10+1}
      11: {hit_dice: 10+3}
      12: {hit_dice: 11+1}
      13: {hit_dice: 11+3}
    kit:
      armour: [leather, chain mail, plate mail]
      weapons: [sword, spear, hand axe, morning star, flail]
      two_handed: [battle axe, halberd, two-handed sword]
      spare: [bow, crossbow, dagger, javelin]
      extras: [shield, helmet]
  Magic-User:
    also: [MU, Mage, Magician, Wizard]
    prime_requisite: int
    vit: 6  # source
    extra_dice_at: [9]  # source
    attack_step: 5
    saves:
      1: [13, 14, 13, 16, 15]
      6: [11, 12, 11, 14, 12]
      11: [8, 9, 8, 11, 8]
      16: [5, 6, 5, 8, 3]
    levels:
      1: {title: Medium, xp: 0, hit_dice: 1, spells: [1]}
      2: {title: Seer, xp: 2500, hit_dice: 1+1, spells: [2]}
      3: {title: Conjurer, xp: 5000, hit_dice: 2, spells: [3, 1]}
      4: {title: Theurgist, xp: 10000, hit_dice: 2+1, spells: [4, 2]}
      5: {title: Thaumaturgist, xp: 20000, hit_dice: 3, spells: [4, 2, 1]}
      6: {title: Magician, xp: 35000, hit_dice: 3+1, spells: [4, 2, 2]}
      7: {title: Enchanter, xp: 50000, hit_dice: 4, spells: [4, 3, 2, 1]}
      8: {title: Warlock, xp: 75000, hit_dice: 5, spells: [4, 3, 3, 2]}
      9: {title: Sorcerer, xp: 100000, hit_dice: 6+1, spells: [4, 3, 3, 2, 1]}
      10: {title: Necromancer, xp: 200000, hit_dice: 7, spells: [4, 4, 3, 3, 2]}
      11: {title: Wizard, xp: 300000, hit_dice: 8+1, spells: [4, 4, 4, 3, 3]}
      12: {hit_dice: 8+2, spells: [4, 4, 4, 4, 4, 1]}
      13: {hit_dice: 8+3, spells: [5, 5, 5, 4, 4, 2]}
    kit:
      weapons: [dagger]
  Cleric:
    also: [Priest, Priestess, C, Clr]
    prime_requisite: wis
    vit: 6  # source
    extra_dice_at: [7]  # source
    attack_step: 4
    turns_undead: true
    prays: true
    saves:
      1: [11, 12, 14, 16, 15]
      5: [9, 10, 12, 14, 12]
      9: [6, 7, 9, 11, 9]
      13: [3, 5, 7, 8, 7]
    levels:
      1: {title: Acolyte, xp: 0, hit_dice: 1}
      2: {title: Adept, xp: 1500, hit_dice: 2, spells: [1]}
      3: {title: Village Priest, xp: 3000, hit_dice: 3, spells: [2]}
      4: {title: Vicar, xp: 6000, hit_dice: 4, spells: [2, 1]}
      5: {title: Curate, xp: 12000, hit_dice: 4+1, spells: [2, 2]}
      6: {title: Bishop, xp: 25000, hit_dice: 5, spells: [2, 2, 1, 1]}
      7: {title: Lama, xp: 50000, hit_dice: 6, spells: [2, 2, 2, 1, 1]}
      8: {title: Patriarch, xp: 100000, hit_dice: 7, spells: [2, 2, 2, 2, 2]}
      9: {hit_dice: 7+1, spells: [3, 3, 3, 2, 2]}
      10: {hit_dice: 7+2, spells: [3, 3, 3, 3, 3]}
      11: {hit_dice: 7+3, spells: [4, 4, 4, 3, 3]}
      12: {hit_dice: 8+1, spells: [4, 4, 4, 4, 4]}
      13: {hit_dice: 8+2, spells: [5, 5, 5, 4, 4]}
    kit:
      armour: [leather, chain mail, plate mail]
      weapons: [mace, hammer, flail]
      spare: [sling, staff]
      extras: [shield, helmet]

# The files in the folder `rules` hold the rest.
bestiary:  # in rules/
