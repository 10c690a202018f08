# The author's spell effects are not known to us, so every one of these is a ruling.
# `buff` is the dice that each dot adds. A spell may also have `kind: rune`, `cost` and `also`.
spells:
  Befuddle: {range: a stone's throw, duration: one round per dot,
    text: "One foe cannot tell friend from enemy, and only defends. Any wound ends it."}
  Bladesharp: {range: touch, duration: one scene, buff: {melee: 1, damage: 1},
    text: Edged or pointed melee weapons bite deeper.}
  Bludgeon: {range: touch, duration: one scene, buff: {melee: 1, damage: 1},
    text: "A club, mace or maul strikes harder."}
  Coordination: {range: touch, duration: one scene, buff: {Dexterity: 1},
    text: Hands and feet grow sure.}
  Countermagic: {range: touch, duration: one scene,
    text: "Stops the next spell of as many dots or fewer, kind or cruel, and then ends."}
  Darkwall: {range: a stone's throw, duration: one scene,
    text: "A curtain of night, three paces wide for each dot. It stops sight and nothing else."}
  Demoralise: {range: a stone's throw, duration: one round per dot, also: [Demoralize],
    text: "One foe loses heart, and attacks only if cornered."}
  Detect Magic: {range: a stone's throw, duration: a moment,
    text: You feel which way the nearest spell or enchanted thing lies.}
  Detect Silver: {range: a stone's throw, duration: a moment,
    text: You feel which way the nearest silver lies.}
  Disruption: {range: a stone's throw, duration: a moment,
    text: "Roll two dice of damage for each dot. The target soaks with Stamina alone."}
  Extinguish: {range: a stone's throw, duration: a moment,
    text: "Puts out a torch; with three dots, a hearth."}
  Farsee: {range: yourself, duration: one scene,
    text: Each dot halves how far off a thing seems.}
  Glamour: {range: touch, duration: one scene, buff: {Charisma: 1},
    text: People warm to you and want to listen.}
  Heal: {range: touch, duration: lasting, also: [Healing],
    text: "Mends a level for each dot, from one blow; each blow only once. Not aggravated wounds."}
  Ignite: {range: a stone's throw, duration: a moment,
    text: "Sets light to tinder, a torch or dry thatch."}
  Ironhand: {range: touch, duration: one scene, buff: {brawl: 1, damage: 1},
    text: "Fists, claws or hooves grow hard as bronze."}
  Light: {range: touch, duration: one hour per dot,
    text: A thing shines like a torch and gives no heat.}
  Mobility: {range: touch, duration: one scene,
    text: You outrun anyone of your own kind who has fewer dots of it.}
  Protection: {range: touch, duration: one scene, buff: {soak: 1},
    text: Blows lose their force before they land.}
  Second Sight: {range: yourself, duration: one scene,
    text: "You see spirits, and the glow of living things, even in the dark."}
  Shimmer: {range: touch, duration: one scene, buff: {dodge: 1},
    text: Your outline wavers like air over a fire.}
  Silence: {range: touch, duration: one scene, buff: {Stealth: 1},
    text: Footfalls and harness make no sound.}
  Sleep: {range: touch, duration: one hour per dot,
    text: "Someone who is not fighting falls asleep, until hurt or shaken."}
  Speedart: {range: touch, duration: one shot, buff: {missile: 1, damage: 1},
    text: A missile flies fast and true.}
  Spirit Screen: {range: touch, duration: one scene,
    text: Each dot adds a die to any roll to resist a spirit.}
  Strength: {range: touch, duration: one scene, buff: {Strength: 1},
    text: Muscles swell.}
  Vigour: {range: touch, duration: one scene, buff: {Stamina: 1}, also: [Vigor],
    text: Pain and weariness fall away.}
