# One GM's whole game: a class, a race, spells, items, monsters, tables and a screen.
# The four characters and three encounters beside this file are played under these rules.
extends: what-price-glory
name: The High Passes

packets: {engagement: true}
armour_class: {ascending: true}  # so each armour class below is ascending
abilities: {strength_bonus: true}

weapons:
  two-handed sword: {die: 8}
  ice axe: {range: standard, speed: slow, weight: 50, die: 8}

armour:
  furs: {armour_class: 11, weight: 150}

classes:
  Guide:
    like: Fighting-Man
    prime_requisite: con
    vit: 6
    hit_die: 8
    extra_dice_at: [6]
    attack_step: 4
    allowed_armour: [furs, leather, helmet]
    levels:
      1: {title: Porter}
      2: {title: Drover}
      3: {title: Rope Hand}
      4: {title: Pathfinder}
      5: {title: Cairn Builder}
      6: {title: Ridge Walker}
      7: {title: Summiteer}
      8: {title: Pass Warden}
      9: {title: Warden of the Heights}
    kit:
      armour: [furs, leather]
      weapons: [ice axe, spear]
      two_handed: [staff]
      spare: [bow, sling, dagger]
      extras: [helmet]
    features:
      - {name: Sure feet, text: Ice and scree never slow you.}
      - {name: Hardy, level: 3, saves: {Breath: 2}, text: You have slept out in worse.}
      - name: High ground
        level: 4
        attack: 1
        active: false
        text: It counts while you stand **above** your foe.
    skills:
      Climb ice: {1: 3 in 6, 4: 4 in 6, 7: 5 in 6}
      Read weather: {1: 2 in 6, 3: 3 in 6, 6: 4 in 6}

races:
  cragborn:
    level_limits: {Fighting-Man: 7, Guide: 9}
    abilities: {con: 1, cha: -1}
    features:
      - {name: Thin air, text: You ignore *Mountain sickness*.}

spells:
  Hearthstone:
    level: 1
    classes: [Cleric, Magic-User]
    range: touch
    duration: 4 hours + 1 per level
    text: A stone grows warm enough to keep one tent from freezing.
  Hailstones:
    level: 2
    classes: Magic-User
    range: 90 feet
    damage: 1d4 per level
    text: Hail strikes one foe under open sky. A save against Spells **halves** the damage.
  Fly: null  # or nobody would need a guide

items:
  Goat-Hair Boots:
    move: 3
    text: They leave *hoofprints*.
  Ember Ring:
    saves: {Breath: 2}
    text: Snow melts before it touches you.
  Horn of the Pass:
    weight: 20
    text: |
      Blow it, and choose one:

      - every friend within a mile knows where you are;
      - loose snow falls on a slope that you can see.

bestiary:
  toll thief: {hit_dice: 1, armour_class: 11, move: 12, weapons: [spear, sling], morale: 6, xp: 100}
  rime wolf:
    hit_dice: 2
    armour_class: 12
    move: 18
    weapons: [bite]
    morale: 7
    xp: 200
    specials:
      - {name: Numbing howl, uses: 1, save: Spells, text: The nearest foe drops what they hold.}
  frozen monk:
    hit_dice: 1
    armour_class: 13
    move: 6
    weapons: [staff]
    dexterity: slow
    xp: 100
    specials:
      - {name: Undead, text: A Cleric turns it as a zombie.}
  bell wyrm:
    hit_dice: 6
    armour_class: 16
    move: 9/18
    weapons: [bite 2d6]
    regeneration: 1
    morale: 9
    xp: 600
    specials:
      - {name: Sleet breath, uses: 2, save: Breath, damage: 3d6, text: A 30-foot cone; save for half.}
      - {name: Hates the bell, text: It **cannot regenerate** while the bell rings.}

tables:
  Weather:
    columns: [2d6, Sky, On the road]
    rows:
      - [2-3, Blizzard, No travel. Roll for frostbite every hour.]
      - [4-5, Snow, Half the day’s distance; missiles at −2.]
      - [6-9, Overcast, No change.]
      - [10-12, Clear, You see a day’s march ahead.]
  On the road:
    audience: gm
    columns: [d6, Who is there]
    rows:
      - [1-2, "Salt carriers, with news a month old"]
      - [3, "1d6 toll thieves, cold and sorry for themselves"]
      - [4, "2d4 rime wolves, keeping pace on the ridge"]
      - [5, "A cairn, rebuilt to point the wrong way"]
      - [6, "The bell wyrm’s shadow, passing over"]

house_rules:
  - title: Mountain sickness
    text: After a night above the snow line, save against Death ray or attack at −1 that day.
  - title: Frostbite
    text: |
      Save against Breath after each night in the open, or lose Vitality:

      | Shelter | Points |
      |---|---|
      | Tent or snow hole | 1 |
      | None | 1d6 |
  - title: Roped together
    for: Guide
    text: When someone on your rope falls, roll **Climb ice** to hold them.
  - title: The prior’s bargain
    audience: gm
    text: >
      Prior Anselm cut the bell rope himself. The wyrm spares his village for as long as the bell
      is silent, and he hired the party expecting them to die.

# What is printed, and in what order. Tables and titled rules go by their own names.
screen:
  - Order of battle
  - Attack and damage
  - Saves and encounters
  - Weather
  - On the road
  - Mountain sickness
  - Frostbite
  - Roped together
  - The prior’s bargain
handout: [Sequence, Initiative, To hit, Hit points, Damage, Load, Weather, Saving throws, House rules]
