# Conditions that spells put on units. docs/reference.md lists every field.

frozen:
  name: Frozen
  ap: -1
  move: -1
  icon: gfx/icons/frost.png
  particle: gfx/effects/flake.png
  colour: "#bfefff"

burning:
  name: Burning
  rounds: 2
  damage: 3
  element: fire
  icon: gfx/icons/ignite.png
  particle: gfx/effects/flame.png
  colour: "#ffa23c"

warded:
  name: Warded
  rounds: 2
  absorb: 6
  icon: gfx/icons/ward.png
  aura: gfx/effects/bubble.png
  colour: "#d9a6ff"

blessed:
  extends: warded
  name: Blessed
  absorb: 4
  colour: "#ffd166"

watching:
  name: On overwatch
  help: Shoots the first enemy that moves where it is watching.
  reacts: true
  icon: gfx/icons/overwatch.png
  colour: "#ffd166"

braced:
  name: Braced
  colour: "#ffd166"
  absorb: 2
  help: Takes a little off the next blow.

roused:
  name: Roused
  help: Has heard the alarm, and is hunting.
  rounds: 4
  move: 1
  alerts: true
  icon: gfx/icons/bell.png
  colour: "#d9a6ff"

pinned:
  name: Pinned
  help: Cannot walk. Push the ghost away, or leave by a spell.
  move: -32
  icon: gfx/icons/pinned.png
  colour: "#8dff6a"

hugging:
  name: Hugging
  help: Pins every enemy beside it.
  auras: [{status: pinned, radius: 1, affects: enemy}]
  icon: gfx/icons/hook.png
  colour: "#8dff6a"

chaperoned:
  name: Chaperoned
  armour: 2
  icon: gfx/icons/shield.png
  colour: "#ffd166"

# The campaign

hunting:
  name: Hunting
  help: Comes for the wizards, however far off they are.
  rounds: 99
  alerts: true
  icon: gfx/icons/alert.png
  colour: "#ff9a8a"

tangled:
  name: Tangled
  move: -2
  power: -2
  accuracy: -15
  icon: gfx/icons/leaf.png
  colour: "#b6ff8f"
  particle: gfx/effects/thorn.png

hasted:
  name: Hasted
  rounds: 2
  ap: 1
  icon: gfx/icons/haste.png
  particle: gfx/effects/chevrons.png
  colour: "#fff08a"

dug_in:
  name: Dug in
  armour: 3
  defence: 25
  icon: gfx/icons/cover.png
  colour: "#8fdcff"

dizzy:
  name: Dizzy
  power: -3
  accuracy: -40
  icon: gfx/icons/swap.png
  particle: gfx/effects/star.png
  colour: "#ff9ee0"

stopped:
  name: Stopped
  ap: -2
  icon: gfx/icons/hourglass.png
  colour: "#ffe9a8"
  particle: gfx/effects/sleep.png

bell_struck:
  name: Exposed
  help: Can be hurt, until the bell fades.
  rounds: 2
  triggers:
    - {when: expire, actions: [{do: revert}]}
  icon: gfx/icons/bell.png
  particle: gfx/effects/sleep.png
  colour: "#ffe9a8"

royal_ward:
  name: Wide awake
  help: Nothing can hurt him until a great bell is rung.
  icon: gfx/icons/shield.png
  aura: gfx/effects/royal_ward.png
  colour: "#a8f4ff"
