system: glorantha
rules: salt-road-rules.yaml
encounter: Night at the bitter well
party: [derrin.yaml, ilsabet.yaml, gorrba.yaml]
foes:
  - name: Old Sefa
    leader: true
    initiative: 5
    weapon: staff
    melee: 4
    damage: 4
    dodge: 5
    soak: 7
    willpower: 8
    money: 300 lunars
    gear: [a basket of reed charms]
    specials:
      - {name: Wake the salted, uses: 3, text: "One of the fallen dead rises, **unhurt**."}
  - {monster: salted dead, count: 4}
notes: >
  The dead come at moonrise and pass by anyone who wears a reed charm. Sefa sells charms until she
  is accused. If her basket goes down the well, the dead lie still. Give 4 XP, and 3 more for the story.
