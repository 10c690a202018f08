system: what-price-glory
rules: high-passes-rules.yaml
encounter: "The Silent Bell 2: the snowfield"
seed: 2
party: [ketta.yaml, aldous.yaml, ysmay.yaml, corwin.yaml]
foes:
  - {monster: rime wolf, count: 4}
  - {monster: rime wolf, name: Old One-Ear, hit_dice: 4, xp: 400, leader: true}
notes: >
  Roll for weather first. The pack goes for the mule, and leaves if One-Ear falls. Under the drift
  by the last cairn lies a monk, with the key of the bell tower round his neck.
