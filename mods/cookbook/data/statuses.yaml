# Each recipe starts with the name of its map.

# aura: what the herald (units.yaml) gives. A status can add to any stat.
emboldened:
  name: Emboldened
  power: 2
  armour: 1
  icon: gfx/icons/aura.png
  particle: gfx/effects/chevrons.png
  colour: "#ffd166"

# charm: when this ends, its bearer goes back to the side on which it started.
charmed:
  name: Charmed
  rounds: 1
  triggers:
    - {when: expire, actions: [{do: revert}]}
  icon: gfx/icons/charm.png
  particle: gfx/icons/heart.png
  colour: "#ff9ee0"

# polymorph: `revert` restores the type too.
potted:
  extends: charmed
  name: Potted
  rounds: 2
  icon: gfx/icons/flower.png
  particle: gfx/effects/leaf.png
  colour: "#b6ff8f"

# pin: what the limpet (units.yaml) gives. A smaller penalty, in a wider aura, makes a slow zone.
stuck:
  name: Stuck
  move: -32
  icon: gfx/icons/pinned.png
  colour: "#90d8c0"
