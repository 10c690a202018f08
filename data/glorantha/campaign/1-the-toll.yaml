# The first of three encounters that fill one evening.
system: glorantha
rules: salt-road-rules.yaml
encounter: The toll at the last tree
party: [derrin.yaml, ilsabet.yaml, gorrba.yaml]
foes:
  - name: Red Hesk
    leader: true
    initiative: 6
    weapon: scimitar
    melee: 7
    split: 2
    damage: 6
    dodge: 4
    soak: 6
    willpower: 5
    gear: [a charm of plaited reed]
    money: 40 lunars
    specials:
      - {name: Fistful of salt, uses: 1, text: "One foe in reach loses their counter this round."}
  - 2 bandits
  - {monster: bandit, name: Limping bandit, wounds: 2}
notes: >
  Hesk wants a skin of water from each traveller. His band fled the well last night, and if they
  are spared they tell of dead men who walk there. He paid the well-keeper dearly for his charm.
