system: glorantha
rules: salt-road-rules.yaml
encounter: Where the crust is thin
party: [derrin.yaml, ilsabet.yaml, gorrba.yaml]
foes:
  - 2 brine crabs
notes: >
  At noon the mule breaks through, and the crabs come up for it. Anyone who runs rolls Dexterity +
  Athletics or sinks to the waist. A heap of picks lies in the hole, and none of their owners.
