# The base game's tables for hiring and healing.
adventuring:
  hirelings:  # by Charisma
    most: {3: 1, 5: 2, 7: 3, 10: 4, 13: 5, 16: 6, 18: 12}
    loyalty: {3: -2, 5: -1, 7: 0, 13: 1, 16: 2, 18: 4}
  healing:
    days_per_point: 2  # ruling: of full rest, for each point of Vitality; odd days are lost
