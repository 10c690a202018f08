system: what-price-glory
rules: high-passes-rules.yaml
encounter: "The Silent Bell 3: the bell tower"
seed: 7
party: [ketta.yaml, aldous.yaml, ysmay.yaml, corwin.yaml]
foes:
  - bell wyrm
  - 4 frozen monks
notes: >
  The wyrm sleeps coiled round the bell, 30 feet up, and the monks guard the stair. Tying on a new
  rope takes two sequences at the top. When the bell rings, the monks lie down for good. The
  wyrm's nest holds 1,800 gp and a letter in the prior's hand.
