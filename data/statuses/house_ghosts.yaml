# What the ghosts of units/house_ghosts.yaml put on themselves and others.

shelled:
  name: In its shell
  help: A collision shatters it.
  rounds: 99
  absorb: 8
  icon: gfx/icons/shell.png
  colour: "#e8c88a"

betrothed:
  name: Betrothed
  help: Linked to another ghost, who is hurt if this one falls.
  rounds: 3
  auras: [{status: devoted, radius: 2, affects: ally, tag: betrothed}]
  triggers:
    - {when: death, actions: [{do: damage, amount: 4, radius: 16, affects: ally, tag: betrothed}]}
  icon: gfx/icons/rings.png
  colour: "#ff8aa8"

devoted:
  name: Devoted
  help: Stronger while its betrothed is within two tiles.
  power: 2
  armour: 1
  icon: gfx/icons/heart.png
  particle: gfx/icons/heart.png
  colour: "#ff8aa8"

# The wizard stays on the squad's side, so that possession cannot decide a battle.
possessed:
  name: Possessed
  help: The Lodger takes one action, and uses it to announce an attack on everyone near.
  ap: -1
  triggers:
    - {when: turn, actions: [{do: cast, ability: possessed_fit}]}
  icon: gfx/icons/possess.png
  aura: gfx/effects/possessed.png
  particle: gfx/effects/soul.png
  colour: "#b48cff"

sluggish:
  name: Sluggish
  move: -1
  icon: gfx/icons/eye_stalks.png
  colour: "#d8e88a"
