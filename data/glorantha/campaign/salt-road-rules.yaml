# A GM's own game: cults, races, spells, items, creatures and tables, in YAML alone.
# Everything here is made up for the example. The adventure is in the three numbered files.
extends: glorantha
name: The Salt Road

cults:
  Humakt:
    virtues: [Courage, Honour, Resolve]
    spells: [Bladesharp, Protection, Demoralise, Grave Watch]
    features:
      - {name: Sworn blade, text: "You always know when someone breaks an oath **made to you**."}
      - {name: First cut, essence: 3, initiative: 1, text: Death does not wait.}
  Issaries:
    runes: [Communication, Movement, Harmony]
    virtues: [Fair Dealing, Curiosity, Patience]
    spells: [Glamour, Mobility, Detect Silver, Market Peace]
    features:
      - {name: Trade talk, Commerce: 1, text: You can haggle with anyone who has hands to point with.}
  Brine Mother:
    runes: [Water, Earth, Stasis]
    virtues: [Patience, Thrift, Mercy]
    spells: [Salt Skin, Heal, Second Sight, Thirst]

races:
  Dark troll:
    highest: 7
    features:
      - {name: Darksense, text: "You know shape and distance by echo, and need no light."}
      - {name: Thick hide, soak: 1}
      - {name: Hunger rage, Strength: 1, active: false, text: After a day without food.}

spells:
  Salt Skin:
    range: touch
    duration: one scene
    buff: {soak: 2, dodge: -1}
    text: A white crust turns blades, and stiffens the joints.
  Grave Watch:
    kind: rune
    cost: 2
    range: ten paces
    duration: until dawn
    text: The walking dead cannot pass you while you stay **awake and standing**.
  Market Peace:
    kind: rune
    cost: 2
    range: four staves
    duration: a day
    text: Whoever draws a weapon between your staves loses a die for each dot.
  Thirst:
    kind: rune
    cost: 3
    range: a stone's throw
    duration: a moment
    text: |
      Roll Water + Thirst against one foe's Stamina.
      - **1 or 2** net successes: it can think only of drink.
      - **3 or more**: it also loses a health level.

items:
  Warding torc: {soak: 1, per_plus: true, also: [torc of warding], text: It hums before a blow lands.}
  Heron sandals: {dodge: 1, Athletics: 2, text: You cross mud and salt crust without sinking.}
  Woad of the ford: {soak: 2, active: false, text: Paint it on. It lasts until it gets wet.}
  Widow's Answer: {melee: 1, text: "A grey sword that *weeps* when the dead are near."}
  Speaking shell: Whisper into it, and its twin repeats your words at the next sunrise.

tables:
  Weather on the flats:
    columns: [d10, Sky, What it does]
    rows:
      - [1-5, Clear, Nothing]
      - [6-8, Glare, Missiles are at difficulty 7]
      - [9-10, Salt storm, "Initiative is at difficulty 8, and no one can shoot"]
  Met on the road:
    audience: gm
    columns: [d10, Who]
    rows:
      - [1-4, Salt-cutters going home]
      - [5-7, "Three bandits, who would rather talk"]
      - [8-9, A brine crab as big as a cart]
      - [10, "One of the salted dead, walking east"]

house_rules:
  - title: Water
    text: Each day on the flats, drink a skin of water or lose a health level.
  - title: The sword's oath
    for: Humakt
    text: You may not strike from ambush. If you do, your rune points are gone until you atone.
  - title: Daylight
    for: Dark troll
    text: Under open sun, your Perception rolls are at difficulty 7.
  - title: The well-keeper
    audience: gm
    text: Old Sefa wakes the salted dead herself, to frighten caravans into paying for her charms.

bestiary:
  mule: {initiative: 3, weapon: kick, brawl: 4, damage: 5, dodge: 2, soak: 5, willpower: 5,
    extra_bruised: 1}
  brine crab:
    initiative: 3
    weapon: claws
    brawl: 8
    split: 2
    damage: 7
    dodge: 1
    soak: 10
    willpower: 4
    extra_bruised: 2
    specials:
      - {name: Brine spray, uses: 2, text: "All in front dodge, or are **blind** for a round."}
      - {name: Soft belly, text: "Once it is tipped over, its Soak is 4."}
  salted dead:
    initiative: 3
    weapon: salt pick
    melee: 5
    damage: 6
    dodge: 1
    soak: 6
    willpower: 10
    specials: ["Dissolves: A skin of fresh water costs it three health levels."]

screen: [Running a fight, Pools and equipment, Met on the road, Weather on the flats, House rules]
handout: [Rolling dice, A round, A blow, Combat pools, Getting hurt, Cults, Weather on the flats,
  House rules]
