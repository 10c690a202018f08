# The first of three encounters that make The Silent Bell, an adventure for one evening.
system: what-price-glory
rules: high-passes-rules.yaml
encounter: "The Silent Bell 1: the rope bridge"
seed: 2
party: [ketta.yaml, aldous.yaml, ysmay.yaml, corwin.yaml]
foes:
  - {monster: toll thief, count: 2d4}
  - name: Red Maddoc
    hit_dice: 3
    armour_class: 14
    move: 9
    weapons: [battle axe]
    leader: true
    morale: 8
    xp: 300
    specials:
      - {name: Cut the ropes, uses: 1, save: Stone, text: Whoever is on the bridge falls for 2d6.}
notes: >
  The hospice bell on Widow's Pass has not rung since the first snow, and Prior Anselm offers
  500 gp to learn why. At the bridge, thieves want 10 gp a head, but will take a hot meal. If
  beaten or fed, Maddoc tells that he saw the prior come down with a coil of rope on the night
  that the bell stopped.
