# Our own stat lines. An encounter uses one by name, and may override any field.
bestiary:
  bandit: {hit_dice: 1, armour_class: 7, move: 12, weapons: [sword, bow]}
  bear: {hit_dice: 5, armour_class: 6, move: 12, weapons: [claw x2, bite]}
  ghoul:
    {hit_dice: 2, armour_class: 6, move: 9, weapons: [claw], notes: A hit paralyses unless saved.}
  giant rat: {hit_dice: 1/2, armour_class: 8, move: 12, weapons: [bite], dexterity: high}
  giant spider:
    {hit_dice: 3, armour_class: 6, move: 9, weapons: [bite], notes: Poison; walks on walls.}
  gnoll: {hit_dice: 2, armour_class: 5, move: 9, weapons: [battle axe]}
  goblin: {hit_dice: 1-1, armour_class: 6, move: 6, weapons: [spear]}
  hill giant:
    hit_dice: 8
    armour_class: 4
    move: 12
    damage_dice: 3
    weapons: [club, {name: boulder, range: missile, speed: slowest, damage_dice: 2}]
  hobgoblin: {hit_dice: 1+1, armour_class: 5, move: 9, weapons: [sword, crossbow]}
  kobold: {hit_dice: 1/2, armour_class: 7, move: 6, weapons: [dagger, sling]}
  ogre: {hit_dice: 4+1, armour_class: 5, move: 9, weapons: [club], damage_dice: 2}
  orc: {hit_dice: 1, armour_class: 6, move: 9, weapons: [sword]}
  skeleton: {hit_dice: 1/2, armour_class: 7, move: 6, weapons: [sword], notes: Undead.}
  slime:
    hit_dice: 3
    armour_class: 9
    move: 3
    weapons: [touch]
    dexterity: low
    notes: Its acid goes on harming the fallen.
  troll:
    hit_dice: 6+3
    armour_class: 4
    move: 12
    weapons: [claw x2, bite]
    notes: Its wounds close unless burnt.
  wight: {hit_dice: 3, armour_class: 5, move: 9, weapons: [touch], notes: Undead; drains a level.}
  wolf: {hit_dice: 2, armour_class: 7, move: 15, weapons: [bite], dexterity: high}
  zombie: {hit_dice: 1, armour_class: 8, move: 6, weapons: [claw], dexterity: low, notes: Undead.}
