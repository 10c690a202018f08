# What one more dot costs in experience points. `sheets advance --raise` follows these.
experience:
  per_dot:  # source: times the dots that the trait has now
    attribute: 4
    ability: 4
    quintessence: 4
    spirit_spell: 4
    willpower: 1
    virtue: 2
    essence: 5
    cult_rune: 5
    other_rune: 7
  new_ability: 3  # ruling
  new_rune: 8  # source

# Days of full rest, for `sheets advance --rest`. Both kinds of wound heal at the same time.
recovery:
  normal_days: 2  # ruling: for each health level
  aggravated_days: 7  # ruling
  quintessence_days: 1  # ruling: for all of it
