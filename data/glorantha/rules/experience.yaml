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
  racial_maximum: 5  # source: attributes and abilities stop here, or at Essence if that is higher
