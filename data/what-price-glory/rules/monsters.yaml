# What holds for every monster.
monsters:
  saves_as: Fighting-Man  # ruling: of the level of its whole hit dice, at least 1
  # ruling: other words that a special's `save` may use
  other_save_names:
    {poison: Death ray, paralysis: Wands, polymorph: Wands, petrification: Stone, magic: Spells}
  average_rounding: down  # ruling: down or up, for hit points that are neither stated nor rolled
  # Those that the summary and the screen list, beside a ruleset's own.
  common: [bandit, bear, ghoul, giant rat, giant spider, gnoll, goblin, hill giant, hobgoblin,
           kobold, ogre, orc, skeleton, slime, troll, wight, wolf, zombie]
  # The base game does not give the figures of these.
  our_own: [bandit, bear, giant rat, giant spider, slime, wolf]
