# House rules for What Price Glory. Give only what differs; `null` removes an entry.
# See them in print with: sheets reference THIS-FILE
extends: what-price-glory
name: Our house rules

packets:  # each can be turned on or off
  hit_points: true
  damage: true
  death: true
  sequence: true
  initiative: true
  engagement: false

hit_points:
  rest_per_level: 3  # Fatigue regained for each level in a turn of rest
  first_level_fatigue: true  # at level 1, half of Vitality counts as Fatigue

weapons:  # add one, or change part of one
  war scythe: {range: reach, speed: slower, weight: 150}

bestiary:  # encounters can use these by name
  marsh eel: {hit_dice: 2+1, armour_class: 7, move: 9, weapons: [bite], dexterity: quick}

house_rules:  # in words; printed on sheets and in the reference
  - You may let your shield be shattered to ignore the damage of one hit.
  - {title: The toll keeper, audience: gm, text: He is in the bandits' pay.}  # kept from players

tables:  # printed in the reference
  Weather:
    columns: [d6, Sky]
    rows: [[1-3, Rain], [4-5, Fog], [6, Clear]]

# To choose the screen's panels, list them in order:
# screen: [Order of battle, Attack and damage, Weather, House rules]
