# What the squad must do in a run's fights. docs/reference.md lists every field.
#
# No fight can be drawn out: it ends by itself, or else the chill sets in. A deadline that is missed
# costs health, though never a wizard's last hit point, and the fight is still won.

clear_the_room:
  name: Clear the room
  help: Banish every ghost. A few more will rise.
  icon: gfx/icons/clear_the_room.png
  weight: 20
  waves: [{rounds: 1-3, threat_percent: 15}]
  objectives:
    - {goal: hurry, rounds: 6, optional: true, text: "After round 6, a growing chill hurts everyone"}
  triggers:
    - {when: round, round: 7, every: 1, times: 99, actions: [{do: damage, amount: round - 6, side: any}]}

hold_out:
  name: Hold out
  help: Last five rounds, while ghosts keep rising. Block a marked tile to keep one down.
  icon: gfx/icons/hold_out.png
  threat_percent: 90
  waves: [{rounds: 1-4, threat_percent: 28, distance: 3-6}]
  objectives:
    - {goal: survive, rounds: 5, text: Hold out}

keep_the_vigil:
  name: Keep the vigil
  help: Banish every ghost, and guard two candles. Each that goes out hurts the squad.
  icon: gfx/icons/keep_the_vigil.png
  props: [{type: vigil_candle, count: 2, distance: 2-3}]
  waves: [{rounds: 1-3, threat_percent: 15}]
  objectives:
    - {goal: protect, type: vigil_candle, optional: true, text: "Keep both candles burning"}
    - {goal: hurry, rounds: 6, optional: true, text: "After round 6, a growing chill hurts everyone"}
  triggers:
    - {when: round, round: 7, every: 1, times: 99, actions: [{do: damage, amount: round - 6, side: any}]}

reach_the_stairs:
  name: Reach the stairs
  help: Get every wizard to the far end of the room. After five rounds, whoever is not there takes 6 damage.
  icon: gfx/icons/reach_the_stairs.png
  threat_percent: 75
  props: [{name: exit, type: stairs, tiles: 4, distance: 8-9}]
  waves: [{rounds: 1-3, threat_percent: 18, distance: 7-11}]
  objectives:
    - {goal: reach, area: $exit, text: "Get everyone onto the stairs"}
    - {goal: hurry, rounds: 5, text: "Whoever is late takes 6 damage"}
  triggers:
    - when: round
      round: 6
      actions:
        - do: damage
          tag: wizard
          if: not target.tile.object or target.tile.object.type ~= 'stairs'
          amount: math.min(6, target.hp - 1)
        - {do: win}

stop_the_burglar:
  name: Stop the Burglar
  help: Banish the Burglar, and the rest will scatter. After five rounds it escapes, and each wizard takes 4 damage.
  icon: gfx/icons/stop_the_burglar.png
  threat_percent: 85
  props: [{type: burglar, distance: 9-11}]
  waves: [{rounds: 1-3, threat_percent: 15}]
  objectives:
    - {goal: banish, type: burglar, text: "Banish the Burglar"}
    - {goal: hurry, rounds: 5, text: "If it escapes, each wizard takes 4 damage"}
  triggers:
    - when: round
      round: 6
      actions:
        - {do: damage, tag: wizard, amount: "math.min(4, target.hp - 1)"}
        - {do: win}

smash_the_urns:
  name: Smash the urns
  help: Break four urns, and the ghosts will go. After five rounds, each that is left deals every wizard 2 damage.
  icon: gfx/icons/smash_the_urns.png
  threat_percent: 75
  props: [{type: seething_urn, count: 4, distance: 5-10}]
  waves: [{rounds: 1-3, threat_percent: 15}]
  objectives:
    - {goal: banish, type: seething_urn, text: Smash the urns}
    - {goal: hurry, rounds: 5, text: "Each one left deals every wizard 2 damage"}
  triggers:
    - when: round
      round: 6
      actions:
        - {do: damage, tag: wizard, amount: "math.min(2 * count{type = 'seething_urn'}, target.hp - 1)"}
        - {do: win}

save_the_silver:
  name: Save the silver
  help: Pick up five goblets. After five rounds, each that is left deals every wizard 2 damage.
  icon: gfx/icons/save_the_silver.png
  threat_percent: 75
  props: [{type: cursed_goblet, count: 5, distance: 4-8}]
  waves: [{rounds: 1-3, threat_percent: 15}]
  objectives:
    - {goal: collect, type: cursed_goblet, text: "Pick up the goblets"}
    - {goal: hurry, rounds: 5, text: "Each goblet left deals every wizard 2 damage"}
  triggers:
    - when: round
      round: 6
      actions:
        - {do: damage, tag: wizard, amount: "math.min(2 * #objects{type = 'cursed_goblet'}, target.hp - 1)"}
        - {do: win}
