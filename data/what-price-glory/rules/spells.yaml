# The base game's spells. The figures come from a single secondary transcription, and the words are
# ours. Distances are those underground. A figure that we do not have is left out.
# A figure such as `6 turns + 1 per level` is worked out on each caster's sheet.
# `by_class` gives whatever differs for one class; there, "-" is a figure that the class lacks.
spells:
  Charm Person:
    level: 1
    classes: Magic-User
    range: 120 feet
    duration: until dispelled
    text: One man-sized humanoid falls under your sway. The undead are immune.
  Detect Magic:
    level: 1
    classes: [Magic-User, Cleric]
    range: short
    duration: brief
    text: You sense whether a person, place or thing is enchanted.
  Hold Portal:
    level: 1
    classes: Magic-User
    duration: 2d6 turns
    text: A door or gate stays shut. Knock or Dispel Magic opens it.
  Light:
    level: 1
    classes: [Magic-User, Cleric]
    duration: 6 turns + 1 per level
    text: Lights a circle 30 feet across.
    by_class: {Cleric: {duration: "-"}}
  Protection from Evil:
    level: 1
    classes: [Magic-User, Cleric]
    range: yourself
    duration: 6 turns
    text: You save at +1, evil foes attack you at −1, and enchanted monsters are kept off.
    by_class: {Cleric: {duration: "-"}}
  Read Languages:
    level: 1
    classes: Magic-User
    duration: 1 or 2 readings
    text: You can read writing in a language that you do not know.
  Read Magic:
    level: 1
    classes: Magic-User
    duration: 1 or 2 readings
    text: You can read the magical writing on a scroll or other item.
  Sleep:
    level: 1
    classes: Magic-User
    range: 240 feet
    text: Puts to sleep 2d8 creatures of up to 1+1 hit dice, 2d6 of up to 2+1, or 1d6 of up to 4+1.
  Continual Light:
    level: 2
    classes: [Magic-User, Cleric]
    range: 120 feet
    duration: until dispelled
    text: Lights a circle 240 feet across.
    by_class: {Cleric: {level: 3, text: Makes a lasting light as bright as day.}}
  Detect Evil:
    level: 2
    classes: [Magic-User, Cleric]
    range: 60 feet
    duration: 2 turns
    text: You sense evil intent in a creature, or evil in a thing.
    by_class: {Cleric: {level: 1, range: 120 feet, duration: 6 turns}}
  Detect Invisible:
    level: 2
    classes: Magic-User
    range: 10 feet per level
    duration: 6 turns
    text: You see invisible creatures and things.
  ESP:
    level: 2
    classes: Magic-User
    range: 60 feet
    duration: 12 turns
    text: You sense thoughts, even through 2 feet of rock. Lead stops it.
  Invisibility:
    level: 2
    classes: Magic-User
    range: 240 feet
    duration: until broken
    text: One creature or thing cannot be seen. Attacking ends it.
  Knock:
    level: 2
    classes: Magic-User
    range: 60 feet
    text: Opens a door or gate that is locked, barred or held by magic.
  Levitate:
    level: 2
    classes: Magic-User
    range: 20 feet per level
    duration: 6 turns + 1 per level
    text: You float straight up or down, 60 feet a turn.
  Locate Object:
    level: 2
    classes: [Magic-User, Cleric]
    range: 60 feet + 10 per level
    text: You learn the direction of a thing that you can picture, but not its distance.
    by_class: {Cleric: {level: 3, range: 90 feet + 10 per level}}
  Phantasmal Forces:
    level: 2
    classes: Magic-User
    range: 240 feet
    duration: while you concentrate
    text: Shows an illusion of your choosing. A living creature’s touch ends it.
  Wizard Lock:
    level: 2
    classes: Magic-User
    duration: indefinite
    text: Seals a door. A Magic-User 3 levels above you can pass it.
  Clairaudience:
    level: 3
    classes: Magic-User
    range: 60 feet
    duration: 12 turns
    text: You hear what goes on in a place that is out of earshot.
  Clairvoyance:
    level: 3
    classes: Magic-User
    range: 60 feet
    duration: 12 turns
    text: You see what goes on in a place that is out of sight.
  Dispel Magic:
    level: 3
    classes: Magic-User
    range: 120 feet
    duration: 1 turn
    text: Ends a spell. Your chance is your level divided by its caster’s.
  Fire Ball:
    level: 3
    classes: Magic-User
    range: 240 feet
    duration: 1 turn
    damage: 1d6 per level
    text: Flame bursts over everyone within 20 feet of a point.
  Fly:
    level: 3
    classes: Magic-User
    range: yourself
    duration: 1d6 turns + 1 per level
    text: You fly 120 feet a turn. The referee rolls the die in secret.
  Haste:
    level: 3
    classes: Magic-User
    range: 240 feet
    duration: 3 turns
    text: Speeds up creatures as Slow slows them. The referee says how much.
  Hold Person:
    level: 3
    classes: [Magic-User, Cleric]
    range: 120 feet
    duration: 6 turns + 1 per level
    text: Holds 1 to 4 persons in your power. A lone target saves at −2.
    by_class: {Cleric: {level: 2, range: 180 feet, duration: 9 turns}}
  Infravision:
    level: 3
    classes: Magic-User
    duration: 1 day
    text: One creature sees 40 to 60 feet in the dark.
  Invisibility 10' Radius:
    level: 3
    classes: Magic-User
    range: 240 feet
    duration: until broken
    text: All within 10 feet of the subject cannot be seen. Attacking ends it.
  Lightning Bolt:
    level: 3
    classes: Magic-User
    range: 240 feet
    duration: 1 turn
    damage: 1d6 per level
    text: Strikes along a line 60 feet long, and doubles back if it lacks room.
  Protection from Evil 10' Radius:
    level: 3
    classes: [Magic-User, Cleric]
    range: yourself
    duration: 12 turns
    text:
      All within 10 feet of you save at +1, evil foes attack them at −1, and enchanted monsters
      are kept off.
    by_class: {Cleric: {level: 4}}
  Protection from Normal Missiles:
    level: 3
    classes: Magic-User
    range: 30 feet
    duration: 12 turns
    text: Ordinary arrows, bolts and stones cannot hurt one creature.
  Slow:
    level: 3
    classes: Magic-User
    range: 240 feet
    duration: 3 turns
    text: Slows up to 24 creatures in an area 60 by 120 feet. The referee says how much.
  Water Breathing:
    level: 3
    classes: Magic-User
    range: 30 feet
    duration: 12 turns
    text: One creature can breathe under water.
  Charm Monster:
    level: 4
    classes: Magic-User
    range: 120 feet
    duration: until dispelled
    text: One monster falls under your sway, or 3d6 of up to 3 hit dice.
  Confusion:
    level: 4
    classes: Magic-User
    range: 120 feet
    duration: 12 turns
    affects: 2d6 creatures + 1 per level above 8
    text: Creatures lose their wits, and cannot tell friend from foe.
  Dimension Door:
    level: 4
    classes: Magic-User
    range: 10 feet
    text: Moves you or another, at once, to a spot up to 360 feet away.
  Growth of Plants:
    level: 4
    classes: Magic-User
    range: 120 feet
    duration: until dispelled
    text: Up to 3,000 square feet of brush or wood grows too thick to pass.
  Hallucinatory Terrain:
    level: 4
    classes: Magic-User
    range: 240 feet
    duration: until a foe touches it
    text: The land seems to hold a wood, hill or swamp that is not there.
  Massmorph:
    level: 4
    classes: Magic-User
    range: 240 feet
    duration: until ended or dispelled
    text: Up to 100 people look like a stand of trees.
  Polymorph Others:
    level: 4
    classes: Magic-User
    range: 60 feet
    duration: until dispelled
    text: Turns a creature into another kind of creature.
  Polymorph Self:
    level: 4
    classes: Magic-User
    range: yourself
    duration: 6 turns + 1 per level
    text: You take another creature’s shape, but not its powers in a fight.
  Remove Curse:
    level: 4
    classes: [Magic-User, Cleric]
    range: next to you
    text: Lifts one curse from a person or thing.
    by_class: {Cleric: {level: 3}}
  Wall of Fire:
    level: 4
    classes: Magic-User
    range: 60 feet
    duration: while you concentrate
    text: Stops creatures of under 4 hit dice. Others take 1d6 to cross it, and the undead 2d6.
  Wall of Ice:
    level: 4
    classes: Magic-User
    range: 120 feet
    text:
      Stops creatures of under 4 hit dice. Others take 1d6 to break through, doubled if they use
      fire.
  Wizard Eye:
    level: 4
    classes: Magic-User
    range: 240 feet
    duration: 6 turns
    text: You see through a floating eye, which moves 120 feet a turn.
  Animate Dead:
    level: 5
    classes: Magic-User
    duration: until dispelled or destroyed
    affects: 1d6 bodies per level above 8
    text: The dead rise as skeletons or zombies, and obey you.
  Cloudkill:
    level: 5
    classes: Magic-User
    duration: 6 turns
    text:
      A poison cloud 30 feet across drifts 60 feet a turn. It kills creatures of under 5 hit dice.
  Conjure Elemental:
    level: 5
    classes: Magic-User
    range: 240 feet
    duration: until dispelled
    text: Calls an elemental of 16 hit dice, which obeys only while you concentrate.
  Contact Higher Plane:
    level: 5
    classes: Magic-User
    text: Beings of another plane answer your questions with yes or no. You risk madness.
  Feeblemind:
    level: 5
    classes: Magic-User
    range: 240 feet
    duration: until dispelled
    text: Robs one Magic-User of all wits. The save is at −4.
  Growth of Animals:
    level: 5
    classes: Magic-User
    range: 120 feet
    duration: 12 turns
    text: Makes giants of 1 to 6 ordinary animals.
  Hold Monster:
    level: 5
    classes: Magic-User
    range: 120 feet
    duration: 6 turns + 1 per level
    text: Holds 1 to 4 monsters in your power. A lone target saves at −2.
  Magic Jar:
    level: 5
    classes: Magic-User
    range: 120 feet
    text:
      Your spirit enters a vessel within 30 feet of your body, and from there may seize another
      body.
  Pass-Wall:
    level: 5
    classes: Magic-User
    range: 30 feet
    duration: 3 turns
    text: Opens a passage up to 10 feet deep through rock.
  Telekinesis:
    level: 5
    classes: Magic-User
    range: 120 feet
    duration: 6 turns
    affects: 200 coins of weight per level
    text: You move things by thought alone.
  Teleport:
    level: 5
    classes: Magic-User
    range: any distance
    text: You travel to another place at once. If you know it badly, arriving may kill you.
  Transmute Rock to Mud:
    level: 5
    classes: Magic-User
    range: 120 feet
    duration: 3d6 days
    text: Up to 3,000 square feet of rock turns to mud.
  Wall of Iron:
    level: 5
    classes: Magic-User
    range: 60 feet
    duration: 12 turns
    text: Raises an iron wall of up to 500 square feet.
  Wall of Stone:
    level: 5
    classes: Magic-User
    range: 60 feet
    duration: until dispelled or broken
    text: Raises a stone wall of up to 1,000 square feet.
  Anti-Magic Shell:
    level: 6
    classes: Magic-User
    range: yourself
    duration: 12 turns
    text: No spell can reach you, and none of yours can get out.
  Control Weather:
    level: 6
    classes: Magic-User
    text: You bring the weather that you want, or end the weather that you have.
  Death Spell:
    level: 6
    classes: Magic-User
    range: 240 feet
    text: Kills 2d8 creatures of under 7 hit dice, in an area 60 feet square.
  Disintegrate:
    level: 6
    classes: Magic-User
    range: 60 feet
    text: One creature or thing falls to dust.
  Geas:
    level: 6
    classes: Magic-User
    range: 30 feet
    duration: until the task is done
    text: Binds one creature to a task that you set.
  Invisible Stalker:
    level: 6
    classes: Magic-User
    duration: until its mission is done
    text: Calls an unseen hunter to carry out one mission.
  Lower Water:
    level: 6
    classes: Magic-User
    range: 240 feet
    duration: 10 turns
    text: A river or lake sinks to half its depth.
  Move Earth:
    level: 6
    classes: Magic-User
    range: 240 feet
    duration: 6 turns
    text: Shifts a hill or ridge 60 feet a turn. It works only above ground.
  Part Water:
    level: 6
    classes: Magic-User
    range: 120 feet
    duration: up to 6 turns
    text: Opens a dry path through water up to 10 feet deep.
  Projected Image:
    level: 6
    classes: Magic-User
    range: 240 feet
    duration: 6 turns
    text: A likeness of you appears, and your spells seem to come from it.
  Reincarnation:
    level: 6
    classes: Magic-User
    text: A dead character lives again, in a new body.
  Stone to Flesh:
    level: 6
    classes: Magic-User
    range: 120 feet
    duration: permanent
    text: Turns stone to flesh, as for someone petrified. Reversed, it turns flesh to stone.
  Cure Light Wounds:
    level: 1
    classes: Cleric
    text: Heals 1d6+1 hit points over 1 turn. In a fight, how soon is the referee’s call.
  Purify Food and Water:
    level: 1
    classes: Cleric
    text: Makes spoiled food and water safe, enough for about 12 people.
  Bless:
    level: 2
    classes: Cleric
    duration: 6 turns
    text: Your allies get +1 to attack and to morale. Cast it before they are in a fight.
  Find Traps:
    level: 2
    classes: Cleric
    range: 30-foot radius
    duration: 2 turns
    text: You notice every trap in range.
  Speak with Animals:
    level: 2
    classes: Cleric
    range: 30 feet
    duration: 6 turns
    text: You and the animals in range understand each other.
  Cure Disease:
    level: 3
    classes: Cleric
    text: Rids one creature of a disease.
  Create Water:
    level: 4
    classes: Cleric
    text: Makes a day’s water for 12 people and their horses. Each level above 8 doubles it.
  Cure Serious Wounds:
    level: 4
    classes: Cleric
    text: Heals 2d6+2 hit points.
  Neutralize Poison:
    level: 4
    classes: Cleric
    duration: 1 turn
    text: Makes a poison harmless. It cannot help someone who is already dead.
  Speak with Plants:
    level: 4
    classes: Cleric
    range: 30 feet
    duration: 6 turns
    text: You and the plants in range understand each other.
  Turn Sticks to Snakes:
    level: 4
    classes: Cleric
    range: 120 feet
    duration: 6 turns
    text: Turns sticks into 2d8 snakes, with a 50% chance that they are venomous.
  Commune:
    level: 5
    classes: Cleric
    text: The powers that you serve answer 3 questions. You may ask once a week.
  Create Food:
    level: 5
    classes: Cleric
    text: Makes a day’s food for 12 people. Each level above 8 doubles it.
  Dispel Evil:
    level: 5
    classes: Cleric
    range: 30-foot radius
    duration: 1 turn
    text: Drives off an evil spell or sending.
  Insect Plague:
    level: 5
    classes: Cleric
    range: 480 feet
    duration: 1 day
    text:
      A swarm covers 3,600 square feet and routs creatures of under 3 hit dice. It works only
      above ground.
  Quest:
    level: 5
    classes: Cleric
    text: Binds one creature to a task that you set. Failing it brings a curse.
  Raise Dead:
    level: 5
    classes: Cleric
    affects: someone dead up to 4 days + 4 per level above 8
    text:
      Brings one person back to life, who needs 2 weeks to recover. Reversed, it is the Finger of
      Death, which kills at 120 feet.
