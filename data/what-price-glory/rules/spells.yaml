spells: {}
