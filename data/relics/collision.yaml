# Relics that push, and reward collisions. Those with no `needs` start the plan for any squad.

crash_helmet:
  name: Crash helmet
  help: Collisions do not hurt wizards. A ghost that collides with one takes 2 more damage.
  found_as: reward
  families: [collision]
  resists: {collision: 100}
  triggers:
    - {when: collide, side: ghosts, actions: [{do: damage, to: other, amount: 2, element: collision}]}
  icon: gfx/relics/crash_helmet.png
  sound: sound/effects/relic_crash_helmet.ogg

boxing_glove:
  name: Boxing glove
  help: Once a turn, a wizard who ends a move beside ghosts pushes them 1 tile away.
  found_as: reward
  families: [collision]
  ai_pick: 55
  triggers:
    - {when: move, times: 1, per: turn, actions: [{do: push, radius: 1, affects: enemy, amount: 1}]}
  icon: gfx/relics/boxing_glove.png
  sound: sound/effects/relic_boxing_glove.ogg

desk_toy:
  name: Desk toy
  help: Ghosts that collide with each other bounce 2 tiles apart. Each bounces once a turn.
  found_as: reward
  families: [collision]
  needs: [collision]
  ai_pick: 45
  holder: ghosts
  triggers:
    - {when: collide, side: ghosts, times: 1, per: turn, actions: [{do: push, amount: 2}]}
  icon: gfx/relics/desk_toy.png
  sound: sound/effects/relic_desk_toy.ogg

dinner_gong:
  name: Dinner gong
  help: When a wizard knocks a ghost into something, the other ghosts within 3 tiles of it take 1 damage.
  found_as: reward
  families: [collision]
  needs: [collision]
  triggers:
    - when: slam
      side: ghosts
      actions: [{do: damage, to: other, radius: 3, affects: enemy, amount: 1, if: target ~= other}]
  icon: gfx/relics/dinner_gong.png
  sound: sound/effects/relic_dinner_gong.ogg

rolling_pin:
  name: Rolling pin
  help: "A ghost that a wizard knocks into something is dazed: for 1 round, its attacks deal 3 less."
  found_as: reward
  families: [collision]
  needs: [collision]
  triggers:
    - {when: slam, side: ghosts, actions: [{do: status, to: other, status: seeing_stars}]}
  icon: gfx/relics/rolling_pin.png
  sound: sound/effects/relic_rolling_pin.ogg

skittle:
  name: Skittle
  help: Once a turn, a wizard who kills a ghost by a collision gains an action.
  found_as: reward
  families: [collision]
  needs: [collision]
  ai_pick: 55
  triggers:
    - {when: kill, side: ghosts, element: collision, times: 1, per: turn, actions: [{do: actions, amount: 1}]}
  icon: gfx/relics/skittle.png
  sound: sound/effects/relic_skittle.ogg

blunderbuss:
  name: Blunderbuss
  help: A wizard’s first spell at a ghost in each turn deals it 1 more damage, and knocks the wizard back 1 tile.
  found_as: reward
  families: [collision]
  unlock: pile_up
  ai_pick: 45
  triggers:
    - when: cast
      side: ghosts
      times: 1
      per: turn
      actions:
        - {do: damage, to: other, amount: 1}
        - {do: push, amount: 1}
  icon: gfx/relics/blunderbuss.png
  sound: sound/effects/relic_blunderbuss.ogg
