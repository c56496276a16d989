# What relics, scars, elite modifiers and tiers put on units.

seeing_stars:
  name: Dazed
  power: -3
  particle: gfx/effects/star.png
  icon: gfx/icons/burst.png
  colour: "#ffe9a8"

in_focus:
  name: In focus
  armour: -2
  triggers:
    - {when: hurt, direct: true, actions: [{do: dispel, status: in_focus}]}
  icon: gfx/icons/eye.png
  colour: "#ff9a8a"

halted:
  name: Halted
  move: -32
  icon: gfx/icons/pinned.png
  colour: "#8fdcff"

reeling:
  name: Reeling
  ap: -1
  particle: gfx/effects/star.png
  icon: gfx/icons/hourglass.png
  colour: "#ff9a8a"

all_alone:
  name: All alone
  armour: -2
  icon: gfx/icons/alert.png
  colour: "#d9a6ff"

seething:
  name: Seething
  power: 3
  particle: gfx/effects/smoke.png
  icon: gfx/icons/fang.png
  colour: "#ff6a5e"

egged_on:
  name: Egged on
  power: 2
  icon: gfx/icons/flag.png
  colour: "#ff9a8a"

weak_at_the_knees:
  name: Weak at the knees
  move: -2
  icon: gfx/icons/boots.png
  colour: "#d9a6ff"

shivering:
  name: Shivering
  move: -1
  icon: gfx/icons/boots.png
  colour: "#bfefff"

desperate:
  name: Desperate
  rounds: 99
  power: 1
  icon: gfx/icons/claw.png
  colour: "#ff9a8a"

bewitched:
  name: Bewitched
  power: 2
  icon: gfx/icons/skull.png
  colour: "#d9a6ff"
