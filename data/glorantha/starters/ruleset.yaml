# House rules for WOD:Glorantha. List only what changes.
# Maps merge, lists replace, and null removes an entry.
# Use them with `--rules FILE`, or with `rules: FILE` in a character or an encounter.
extends: glorantha
name: Our house rules

tests:
  difficulty: 6
  ones_cancel: false  # true: each 1 takes away a success
  tens_twice: true  # each 10 is two successes

pools:
  dodge: {splits: false}  # a pool's attribute and ability can be changed too

health:
  levels: {Crippled: -5}  # a new name adds a level

weapons:
  war flail: 3  # a name and its rating
  hunting bow: {rating: 2, missile: true}

abilities:
  Boating: Skills  # a name and its group

bestiary:
  giant beetle: {initiative: 3, weapon: jaws, brawl: 5, damage: 6, soak: 8, willpower: 2}

house_rules:  # in words; printed on sheets and in the reference
  - A hero who swears by their god before a fight wins ties for initiative.
  - {title: The chief's guest, audience: gm, text: She is a Lunar spy.}  # kept from players

tables:  # printed in the reference
  Omens:
    columns: [d10, Sign]
    rows: [[1-6, None], [7-9, A raven], [10, Thunder from a clear sky]]

# To choose the screen's panels, list them in order:
# screen: [Running a fight, Omens, House rules]
