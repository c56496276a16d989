# Relics that start fires, and reward them. Those with no `needs` start the plan for any squad.

box_of_matches:
  name: Box of matches
  help: The first ghost that each wizard wounds with a spell in a fight burns for 1 round.
  found_as: reward
  families: [fire]
  ai_pick: 55
  triggers:
    - when: hit
      direct: true
      side: ghosts
      times: 1
      if: other.hp > 0 and not other:has_status('burning')
      actions: [{do: status, to: other, status: burning, rounds: 1}]
  icon: gfx/relics/box_of_matches.png
  sound: sound/effects/relic_box_of_matches.ogg

warming_pan:
  name: Warming pan
  help: A ghost that a wizard kills deals 1 fire damage to the ghosts beside it, and leaves fire for 2 rounds.
  found_as: reward
  families: [fire]
  ai_pick: 45
  triggers:
    - when: kill
      side: ghosts
      actions:
        - {do: damage, to: other, radius: 1, affects: enemy, amount: 1, element: fire}
        - {do: terrain, to: other, type: fire, tag: floor, rounds: 2}
  icon: gfx/relics/warming_pan.png
  sound: sound/effects/relic_warming_pan.ogg

oven_gloves:
  name: Oven gloves
  help: Fire cannot harm wizards. One who starts a turn in fire or embers gains an action.
  found_as: reward
  families: [fire]
  needs: [fire]
  resists: {fire: 100}
  immune: [burning]
  triggers:
    - {when: turn, stands_on: flames, actions: [{do: actions, amount: 1}]}
  icon: gfx/relics/oven_gloves.png
  sound: sound/effects/relic_oven_gloves.ogg

bellows:
  name: Bellows
  help: When a burning ghost dies, the ghosts within 2 tiles burn for 1 round.
  found_as: reward
  families: [fire]
  needs: [fire]
  holder: ghosts
  triggers:
    - when: death
      bearer_tag: burning
      actions:
        - {do: status, radius: 2, affects: ally, status: burning, rounds: 1, if: "not target:has_status('burning')"}
  icon: gfx/relics/bellows.png
  sound: sound/effects/relic_bellows.ogg

fire_poker:
  name: Poker
  help: When a wizard pushes or pulls a burning ghost, it and the ghosts beside it then take 2 fire damage.
  found_as: reward
  families: [fire, collision]
  needs: [fire]
  triggers:
    - when: push
      side: ghosts
      tag: burning
      actions: [{do: damage, to: other, radius: 1, affects: enemy, amount: 2, element: fire}]
  icon: gfx/relics/fire_poker.png
  sound: sound/effects/relic_fire_poker.ogg

toasting_fork:
  name: Toasting fork
  help: Once a turn, a wizard who kills a burning ghost gains an action.
  found_as: reward
  families: [fire]
  needs: [fire]
  triggers:
    - {when: kill, side: ghosts, tag: burning, times: 1, per: turn, actions: [{do: actions, amount: 1}]}
  icon: gfx/relics/toasting_fork.png
  sound: sound/effects/relic_toasting_fork.ogg

leaky_oil_can:
  name: Leaky oil can
  help: The first ghost that each wizard pushes or pulls in a fight spills oil on and around the tile where it stops.
  found_as: reward
  families: [fire]
  needs: [fire]
  unlock: arsonist
  ai_pick: 45
  triggers:
    - {when: push, side: ghosts, times: 1, actions: [{do: terrain, to: other, radius: 1, type: oil, tag: floor}]}
  icon: gfx/relics/leaky_oil_can.png
  sound: sound/effects/relic_leaky_oil_can.ogg
