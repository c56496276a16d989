# What events lend the squad for one fight: blessings, and then curses, which have `ai_pick: 0`.
# That also shows a curse as a cost on an event's option.

stewed_tea:
  name: Stewed tea
  help: Each wizard has 1 action more in the first two rounds.
  found_as: none
  ai_pick: 85
  triggers:
    - {when: round, times: 2, actions: [{do: actions, amount: 1}]}
  icon: gfx/icons/stewed_tea.png
  colour: "#e8b878"
  sound: sound/effects/stewed_tea.ogg

starched_robes:
  name: Well padded
  help: Each wizard starts the fight warded.
  found_as: none
  ai_pick: 70
  triggers:
    - {when: round, times: 1, actions: [{do: status, status: warded}]}
  icon: gfx/icons/starched_robes.png
  colour: "#d9d0ff"
  sound: sound/effects/starched_robes.ogg

tip_off:
  name: Element of surprise
  help: The ghosts start the fight frozen and dizzy.
  found_as: none
  ai_pick: 70
  holder: ghosts
  triggers:
    - {when: round, round: 1, if: round == 1, actions: [{do: status, status: frozen}, {do: status, status: dizzy}]}
  icon: gfx/icons/tip_off.png
  colour: "#ffe9a8"
  sound: sound/effects/tip_off.ogg

live_coal:
  name: Live coal
  help: The first two ghosts that each wizard wounds catch fire.
  found_as: none
  ai_pick: 80
  triggers:
    - {when: hit, side: ghosts, times: 2, actions: [{do: status, to: other, status: burning}]}
  icon: gfx/icons/live_coal.png
  colour: "#ff8a3c"
  sound: sound/effects/live_coal.ogg

beeswax:
  name: Slippery floor
  help: Collisions deal 3 more damage to ghosts.
  found_as: none
  ai_pick: 70
  holder: ghosts
  triggers:
    - {when: collide, actions: [{do: damage, amount: 3}]}
  icon: gfx/icons/beeswax.png
  colour: "#ffd166"
  sound: sound/effects/beeswax.ogg

snapdragon_cutting:
  name: Snapdragon cutting
  help: A snapdragon comes up beside each wizard as the fight starts.
  found_as: none
  ai_pick: 65
  triggers:
    - {when: round, times: 1, actions: [{do: spawn, type: snapdragon}]}
  icon: gfx/icons/snapdragon_cutting.png
  colour: "#ff9ec0"
  sound: sound/effects/snapdragon_cutting.ogg

pins_and_needles:
  name: Pins and needles
  help: Each wizard has 1 action fewer in the first round.
  found_as: none
  ai_pick: 0
  triggers:
    - {when: round, times: 1, actions: [{do: actions, amount: -1}]}
  icon: gfx/icons/pins_and_needles.png
  colour: "#c0a8d8"
  sound: sound/effects/pins_and_needles.ogg

wet_socks:
  name: Wet socks
  help: Wizards move 1 tile less, but cannot catch fire.
  found_as: none
  ai_pick: 0
  move: -1
  immune: [burning]
  icon: gfx/icons/wet_socks.png
  colour: "#8fb0d8"
  sound: sound/effects/wet_socks.ogg

head_cold:
  name: Head cold
  help: Every second round, each wizard sneezes, and pushes everyone beside them 1 tile away. Spells reach 1 tile less.
  found_as: none
  ai_pick: 0
  range: -1
  triggers:
    - {when: round, round: 2, every: 2, actions: [{do: push, radius: 1, affects: [ally, enemy], amount: 1}]}
  icon: gfx/icons/head_cold.png
  colour: "#a8d8a0"
  sound: sound/effects/head_cold.ogg

hue_and_cry:
  name: Hue and cry
  help: The ghosts expect you, and start the fight behind shields.
  found_as: none
  ai_pick: 0
  holder: ghosts
  triggers:
    - {when: round, round: 1, if: round == 1, actions: [{do: status, status: blessed}]}
  icon: gfx/icons/hue_and_cry.png
  colour: "#ff9a8a"
  sound: sound/effects/hue_and_cry.ogg
