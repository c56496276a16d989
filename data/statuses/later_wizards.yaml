# Conditions that Mabel, Otto and Greta give. docs/reference.md lists every field.

on_scaffold:
  name: On a scaffold
  range: 2
  power: 1
  armour: 2
  icon: gfx/icons/put_up_scaffold.png
  colour: "#c9d4e8"

stung_by_bees:
  name: Bees
  help: When it falls, they move to the nearest of its friends within 5 tiles.
  rounds: 3
  damage: 2
  triggers:
    - {when: death, actions: [{do: status, status: stung_by_bees, radius: 5, affects: ally, nearest: 1}]}
  icon: gfx/icons/send_bees.png
  particle: gfx/icons/send_bees.png
  colour: "#ffd95e"

stung_by_hornets:
  extends: stung_by_bees
  name: Hornets
  help: They move on as bees do, and give bees to its neighbours as each of its turns ends.
  triggers:
    - {when: death, actions: [{do: status, status: stung_by_hornets, radius: 5, affects: ally, nearest: 1}]}
    - {when: turn_end, actions: [{do: status, status: stung_by_bees, radius: 1, affects: ally}]}
  icon: gfx/icons/send_hornets.png
  particle: gfx/icons/send_hornets.png
  colour: "#ffa23c"

gummed_up:
  name: Gummed up
  power: -2
  move: -2
  icon: gfx/icons/pond_water.png
  particle: gfx/effects/blob.png
  colour: "#74d94a"

well_fed:
  name: Well fed
  triggers:
    - {when: status, actions: [{do: attack, radius: 5, affects: enemy, nearest: 1}]}
  icon: gfx/icons/feeding_time.png
  colour: "#ffd95e"

squared_up:
  name: Squared up
  armour: 4
  icon: gfx/icons/have_a_go.png
  colour: "#ffd166"

hot_tempered:
  name: Hot temper
  triggers:
    - {when: hurt, side: ghosts, actions: [{do: status, to: other, status: burning}]}
  icon: gfx/icons/hard_enough.png
  particle: gfx/effects/flame.png
  colour: "#ff8a3c"
