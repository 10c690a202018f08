# The base game's tables for life between fights. In a table by score or roll, each row holds
# from its number up to the next.
adventuring:
  hirelings:
    most: {3: 1, 5: 2, 7: 3, 10: 4, 13: 5, 16: 6, 18: 12}  # by Charisma
    loyalty: {3: -2, 5: -1, 7: 0, 13: 1, 16: 2, 18: 4}  # by Charisma
    loyalty_dice: 3
    loyalty_die: 6
    morale: {3: deserts, 4: -2, 7: -1, 9: 0, 13: +1, 15: +2, 19: never checks}  # by loyalty
  healing:
    days_per_point: 2  # ruling: of full rest, for each point of Vitality; odd days are lost
  reactions:
    dice: 2
    die: 6
    monsters: {2: negative, 6: unsure, 9: positive}
    offers: {2: attacks, 3: hostile, 6: unsure, 9: accepts, 12: "eager, with loyalty +3"}
  surprise:  # distances are in feet
    die: 6
    up_to: 2
    nearest: 10
    farthest: 30
    nearest_sighting: 20
    farthest_sighting: 80
  money:
    starting_dice: 3
    starting_die: 6
    starting_times: 10
    to_a_gold_piece: {silver: 10, copper: 50}
    holds: {small sack: 50, large sack: 300, backpack: 300}  # in coins
  prices:  # in gold pieces, or in words such as `5 sp`
    weapons:
      dagger: 3
      hand axe: 3
      mace: 5
      sword: 10
      battle axe: 7
      morning star: 6
      flail: 8
      pole arm: 7
      halberd: 7
      two-handed sword: 15
      lance: 4
      pike: 5
      spear: 1
    missiles:
      short bow: 25
      long bow: 40
      composite bow: 50
      light crossbow: 15
      heavy crossbow: 25
      quiver with 20 arrows: 10
      case with 30 quarrels: 10
      refill for quiver or case: 5
      silver arrow: 5
    armour: {leather: 15, chain mail: 30, plate mail: 50, helmet: 10, shield: 10, barding: 150}
    gear:
      rope, 50 feet: 1
      pole, 10 feet: 1
      12 spikes: 1
      small sack: 1
      large sack: 2
      backpack: 5
      water skin: 1
      6 torches: 1
      lantern: 10
      oil: 2
      3 stakes and mallet: 3
      steel mirror: 5
      silver mirror: 15
      wooden cross: 2
      silver cross: 25
      holy water: 25
      wolfsbane: 10
      belladonna: 10
      garlic: 5
      quart of wine: 1
      iron rations, a week: 15
      standard rations, a week: 5
    transport:
      mule: 20
      draft horse: 30
      light horse: 40
      medium warhorse: 100
      heavy warhorse: 200
      saddle: 25
      saddle bags: 10
      cart: 100
      wagon: 200
      raft: 40
      small boat: 100
      small merchant ship: 5000
      large merchant ship: 20000
      small galley: 10000
      large galley: 30000
