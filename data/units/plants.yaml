# What Izzy plants. They take no actions, so they add nothing to the length of a turn.

snapdragon:
  name: Snapdragon
  help: Bites every ghost beside it when the wizards’ turn ends.
  side: wizards
  hp: 5
  ap: 0
  move: 0
  traits: [bystander, anchored]
  tags: [summon]
  temperament: expendable
  triggers:
    - {when: turn_end, actions: [{do: damage, amount: 3, radius: 1, affects: [enemy]}]}
  sprite: snapdragon
  light: "#ff9ec030"
  death_sound: sound/effects/splat.ogg

flytrap:
  extends: snapdragon
  name: Flytrap
  help: Pins every ghost beside it, and bites them when the wizards’ turn ends.
  hp: 7
  auras: [{status: pinned, radius: 1, affects: enemy}]
  sprite: flytrap
  light: "#b6ff8f30"
