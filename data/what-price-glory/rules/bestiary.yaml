# An encounter uses a monster by name, and may override any field.
#
# base: hit dice, armour class, Move and number appearing, but for the monsters that
# `monsters.our_own` lists; and the damage of the stone, frost, fire and cloud giants.
# ruling: all other attacks, specials and loads. A hit does one die unless it says otherwise.
#
# Armour class is given in both styles, so that it holds whichever one house rules choose.
bestiary:
  air elemental:
    hit_dice: 8, 12 or 16
    armour_class: 2[17]
    weapons: [slam]
    notes: Only magic harms it. It flies, and whirls small foes away.
  bandit:
    hit_dice: 1
    armour_class: 7[12]
    move: 12
    weapons: [sword, bow]
  basilisk:
    hit_dice: 6+1
    armour_class: 4[15]
    move: 6
    number_appearing: 1-6
    weapons: [bite]
    specials:
      - {name: Gaze, save: Stone, text: Whoever meets its eye or feels its touch turns to stone.}
  bear:
    hit_dice: 5
    armour_class: 6[13]
    move: 12
    weapons: [claw x2, bite]
  black dragon:
    hit_dice: 6-8
    armour_class: 2[17]
    move: 9/24
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Breath, uses: 3, save: Breath,
         text: A line of acid. Damage is its full hit points; a save halves it.}
  black pudding:
    hit_dice: 10
    armour_class: 6[13]
    move: 6
    weapons: [touch]
    dexterity: low
    specials:
      - {name: Divides, text: Blades and lightning split it; only fire kills it.}
      - {name: Corrodes, text: It eats through wood and metal.}
  blue dragon:
    hit_dice: 8-10
    armour_class: 2[17]
    move: 9/24
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Breath, uses: 3, save: Breath,
         text: A bolt of lightning. Damage is its full hit points; a save halves it.}
  centaur:
    hit_dice: 4
    armour_class: 5[14]
    move: 18
    number_appearing: 2-20
    weapons: [club, bow]
  chimera:
    hit_dice: 9
    armour_class: 4[15]
    move: 12/18
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Fiery breath, uses: 3, save: Breath, damage: 3d6, text: A save halves it.}
  cloud giant:
    hit_dice: 12+2
    armour_class: 4[15]
    move: 12
    number_appearing: 1-8
    weapons: [club, {name: boulder, range: missile, speed: slowest}]
    damage_dice: 3
  cockatrice:
    hit_dice: 5
    armour_class: 6[13]
    move: 9/18
    number_appearing: 1-8
    weapons: [beak]
    specials:
      - {name: Petrifies, save: Stone, text: Its hit turns the victim to stone.}
  djinni:
    hit_dice: 7+1
    armour_class: 5[14]
    move: 9/24
    weapons: [fist]
    specials:
      - {name: Spirit of air, text: "It can vanish, conjure goods and raise a whirlwind."}
  draft horse:
    hit_dice: 2+1
    armour_class: 7[12]
    move: 12
    weapons: [hoof]
    carries: 4500
  dryad:
    hit_dice: 2
    armour_class: 5[14]
    move: 12
    number_appearing: 1-6
    weapons: [dagger]
    specials:
      - {name: Charm, save: Spells, text: One person follows her into the trees.}
  dwarf:
    hit_dice: 1
    armour_class: 4[15]
    move: 6
    number_appearing: 40-400
    weapons: [hand axe, crossbow]
  earth elemental:
    hit_dice: 8, 12 or 16
    armour_class: 2[17]
    weapons: [slam]
    notes: Only magic harms it. It batters walls, and cannot cross water.
  efreeti:
    hit_dice: 10
    armour_class: 3[16]
    move: 9/24
    weapons: [fist]
    specials:
      - {name: Spirit of fire, text: It can kindle things and raise a wall of fire.}
  elf:
    hit_dice: 1+1
    armour_class: 5[14]
    move: 12
    number_appearing: 30-300
    weapons: [sword, bow]
  fire elemental:
    hit_dice: 8, 12 or 16
    armour_class: 2[17]
    weapons: [touch]
    notes: Only magic harms it. It sets things alight, and cannot cross water.
  fire giant:
    hit_dice: 11+3
    armour_class: 4[15]
    move: 12
    number_appearing: 1-8
    weapons: [club, {name: boulder, range: missile, speed: slowest}]
    damage_dice: 2d6+2
    notes: Fire does it no harm.
  frost giant:
    hit_dice: 10+1
    armour_class: 4[15]
    move: 12
    number_appearing: 1-8
    weapons: [club, {name: boulder, range: missile, speed: slowest}]
    damage_dice: 2d6+1
    notes: Cold does it no harm.
  gargoyle:
    hit_dice: 4
    armour_class: 5[14]
    move: 9/15
    number_appearing: 2-20
    weapons: [claw]
    notes: Only magic harms it.
  ghoul:
    hit_dice: 2
    armour_class: 6[13]
    move: 9
    number_appearing: 2-24
    weapons: [claw]
    notes: Undead.
    specials:
      - {name: Paralysis, save: Wands, text: Its victim cannot move.}
  giant rat:
    hit_dice: 1/2
    armour_class: 8[11]
    move: 12
    weapons: [bite]
    dexterity: high
  giant spider:
    hit_dice: 3
    armour_class: 6[13]
    move: 9
    weapons: [bite]
    notes: Walks on walls.
    specials:
      - {name: Poison, save: Death ray, text: Its bite kills.}
  gnoll:
    hit_dice: 2
    armour_class: 5[14]
    move: 9
    number_appearing: 20-200
    weapons: [battle axe]
  gnome:
    hit_dice: 1
    armour_class: 5[14]
    move: 6
    number_appearing: 40-400
    weapons: [hammer, crossbow]
  goblin:
    hit_dice: 1-1
    armour_class: 6[13]
    move: 6
    number_appearing: 40-400
    weapons: [spear]
  golden dragon:
    hit_dice: 10-12
    armour_class: 2[17]
    move: 9/24
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Breath, uses: 3, save: Breath,
         text: "Fire or gas, as it chooses. Damage is its full hit points; a save halves it."}
  gorgon:
    hit_dice: 8
    armour_class: 2[17]
    move: 12
    number_appearing: 1-4
    weapons: [gore]
    specials:
      - {name: Breath, save: Stone, text: Those just before it turn to stone.}
  gray ooze:
    hit_dice: 3
    armour_class: 8[11]
    move: 1
    weapons: [touch]
    dexterity: low
    specials:
      - {name: Corrodes, text: It eats through metal. Fire and cold do it no harm.}
  green dragon:
    hit_dice: 7-9
    armour_class: 2[17]
    move: 9/24
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Breath, uses: 3, save: Breath,
         text: A cloud of choking gas. Damage is its full hit points; a save halves it.}
  griffon:
    hit_dice: 7
    armour_class: 3[16]
    move: 12/30
    number_appearing: 2-16
    weapons: [beak]
    notes: It hunts horses.
  heavy horse:
    hit_dice: 3
    armour_class: 7[12]
    move: 12
    weapons: [hoof]
    carries: 4500
  hill giant:
    hit_dice: 8
    armour_class: 4[15]
    move: 12
    number_appearing: 1-8
    weapons: [club, {name: boulder, range: missile, speed: slowest, damage_dice: 2}]
    damage_dice: 3
  hippogriff:
    hit_dice: 3+1
    armour_class: 5[14]
    move: 18/36
    number_appearing: 2-16
    weapons: [beak]
  hobgoblin:
    hit_dice: 1+1
    armour_class: 5[14]
    move: 9
    number_appearing: 20-200
    weapons: [sword, crossbow]
  hydra:
    hit_dice: 5-12
    armour_class: 5[14]
    move: 12
    weapons: [bite]
    specials:
      - {name: Heads, text: "It has one for each hit die, and every head bites."}
  invisible stalker:
    hit_dice: 8
    armour_class: 3[16]
    move: 12
    weapons: [slam]
    notes: Unseen; it never loses a trail.
  kobold:
    hit_dice: 1/2
    armour_class: 7[12]
    move: 6
    number_appearing: 40-400
    weapons: [dagger, sling]
  light horse:
    hit_dice: 2
    armour_class: 7[12]
    move: 24
    weapons: [hoof]
    carries: 3000
  manticora:
    hit_dice: 6+1
    armour_class: 4[15]
    move: 12/18
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Tail spikes, uses: 4, damage: 1d6, text: "It throws six at a time."}
  medium horse:
    hit_dice: 2+1
    armour_class: 7[12]
    move: 18
    weapons: [hoof]
    carries: 3750
  medusa:
    hit_dice: 4
    armour_class: 8[11]
    move: 9
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Gaze, save: Stone, text: Whoever meets her eye turns to stone.}
      - {name: Poison, save: Death ray, text: The bite of her snakes kills.}
  minotaur:
    hit_dice: 6
    armour_class: 6[13]
    move: 12
    number_appearing: 1-8
    weapons: [gore]
    morale: never checks
  mule:
    hit_dice: 2+1
    armour_class: 7[12]
    move: 12
    weapons: [kick]
    carries: 3500
  mummy:
    hit_dice: 5+1
    armour_class: 3[16]
    move: 6
    number_appearing: 1-12
    weapons: [touch]
    notes: Undead; only fire and magic harm it.
    specials:
      - {name: Rot, text: The wounds that it gives are slow to heal.}
  nixie:
    hit_dice: 1
    armour_class: 7[12]
    move: 12
    number_appearing: 10-100
    weapons: [dagger, javelin]
    specials:
      - {name: Charm, save: Spells, text: A band of them lures one person under the water.}
  ochre jelly:
    hit_dice: 5
    armour_class: 8[11]
    move: 3
    number_appearing: 1
    weapons: [touch]
    dexterity: low
    specials:
      - {name: Divides, text: Blades and lightning split it; fire and cold kill it.}
  ogre:
    hit_dice: 4+1
    armour_class: 5[14]
    move: 9
    number_appearing: 3-18
    weapons: [club]
    damage_dice: 2
  orc:
    hit_dice: 1
    armour_class: 6[13]
    move: 9
    number_appearing: 30-300
    weapons: [sword]
  pegasus:
    hit_dice: 2+2
    armour_class: 6[13]
    move: 24/48
    number_appearing: 1-12
    weapons: [hoof]
  pixie:
    hit_dice: 1
    armour_class: 6[13]
    move: 9/18
    number_appearing: 10-100
    weapons: [dagger, bow]
    notes: Unseen, even as it fights.
  purple worm:
    hit_dice: 15
    armour_class: 6[13]
    move: 6
    number_appearing: 1-4
    weapons: [bite, sting]
    specials:
      - {name: Poison, save: Death ray, text: Its sting kills.}
      - {name: Swallows, text: "A good bite takes a man whole: the referee says how good."}
  red dragon:
    hit_dice: 9-11
    armour_class: 2[17]
    move: 9/24
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Breath, uses: 3, save: Breath,
         text: A cone of fire. Damage is its full hit points; a save halves it.}
  roc:
    hit_dice: 6
    armour_class: 4[15]
    move: 6/48
    number_appearing: 1-20
    weapons: [talon]
  skeleton:
    hit_dice: 1/2
    armour_class: 7[12]
    move: 6
    number_appearing: 3-30
    weapons: [sword]
    notes: Undead.
  slime:
    hit_dice: 3
    armour_class: 9[10]
    move: 3
    weapons: [touch]
    dexterity: low
    notes: Its acid goes on harming the fallen.
  spectre:
    hit_dice: 6
    armour_class: 2[17]
    move: 15/30
    number_appearing: 1-8
    weapons: [touch]
    notes: Undead; only magic harms it.
    specials:
      - {name: Drain, text: A hit takes two levels.}
  stone giant:
    hit_dice: 9
    armour_class: 4[15]
    move: 12
    number_appearing: 1-8
    weapons: [club, {name: boulder, range: missile, speed: slowest}]
    damage_dice: 2
  troll:
    hit_dice: 6+3
    armour_class: 4[15]
    move: 12
    number_appearing: 2-12
    weapons: [claw x2, bite]
    regeneration: 3
    notes: Its wounds close unless burnt.
  unicorn:
    hit_dice: 4
    armour_class: 2[17]
    move: 24
    number_appearing: 1-4
    weapons: [horn]
    saves: {Spells: 8}
    specials:
      - {name: Blink, uses: 1, text: It steps away as by Dimension Door.}
  vampire:
    hit_dice: 7-9
    armour_class: 2[17]
    move: 12/18
    number_appearing: 1-6
    weapons: [touch]
    regeneration: 3
    notes: Undead; only magic harms it. At 0 it flees as mist.
    specials:
      - {name: Drain, text: A hit takes two levels.}
      - {name: Gaze, save: Spells, text: Whoever meets its eye is charmed.}
  water elemental:
    hit_dice: 8, 12 or 16
    armour_class: 2[17]
    weapons: [slam]
    notes: Only magic harms it. It keeps close to water.
  werebear:
    hit_dice: 6
    armour_class: 2[17]
    move: 9
    number_appearing: 2-20
    weapons: [bite]
    notes: Only silver and magic harm it; those it mauls may become like it.
  wereboar:
    hit_dice: 4+1
    armour_class: 4[15]
    move: 12
    number_appearing: 2-20
    weapons: [tusk]
    notes: Only silver and magic harm it; those it mauls may become like it.
  weretiger:
    hit_dice: 5
    armour_class: 3[16]
    move: 12
    number_appearing: 2-20
    weapons: [bite]
    notes: Only silver and magic harm it; those it mauls may become like it.
  werewolf:
    hit_dice: 4
    armour_class: 5[14]
    move: 15
    number_appearing: 2-20
    weapons: [bite]
    notes: Only silver and magic harm it; those it mauls may become like it.
  white dragon:
    hit_dice: 5-7
    armour_class: 2[17]
    move: 9/24
    number_appearing: 1-4
    weapons: [bite]
    specials:
      - {name: Breath, uses: 3, save: Breath,
         text: A cone of cold. Damage is its full hit points; a save halves it.}
  wight:
    hit_dice: 3
    armour_class: 5[14]
    move: 9
    number_appearing: 2-24
    weapons: [touch]
    notes: Undead; drains a level.
  wolf:
    hit_dice: 2
    armour_class: 7[12]
    move: 15
    weapons: [bite]
    dexterity: high
  wraith:
    hit_dice: 4
    armour_class: 3[16]
    move: 12/24
    number_appearing: 2-16
    weapons: [touch]
    notes: Undead; only silver and magic harm it.
    specials:
      - {name: Drain, text: A hit takes a level.}
  wyvern:
    hit_dice: 7
    armour_class: 3[16]
    move: 9/24
    number_appearing: 1-6
    weapons: [sting]
    specials:
      - {name: Poison, save: Death ray, text: Its sting kills.}
  zombie:
    hit_dice: 1
    armour_class: 8[11]
    move: 6
    number_appearing: 3-30
    weapons: [claw]
    dexterity: low
    notes: Undead.
