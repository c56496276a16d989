# What a fallen wizard comes back with. Each lasts until it is cured.

bad_knee:
  name: Bad knee
  help: Moves 1 tile less, but cannot be pushed or pulled.
  found_as: scar
  move: -1
  traits: [anchored]
  icon: gfx/relics/bad_knee.png
  sound: sound/effects/relic_bad_knee.ogg

cracked_spectacles:
  name: Cracked spectacles
  help: Spells reach 2 tiles less.
  found_as: scar
  range: -2
  icon: gfx/relics/cracked_spectacles.png
  sound: sound/effects/relic_cracked_spectacles.ogg

slow_starter:
  name: Slow starter
  help: Has 1 action fewer in the first round of a fight, but is braced against 2 damage in it.
  found_as: scar
  triggers:
    - {when: round, round: 1, actions: [{do: actions, amount: -1}, {do: status, status: braced}]}
  icon: gfx/relics/slow_starter.png
  sound: sound/effects/relic_slow_starter.ogg

jumpy:
  name: Jumpy
  help: Leaps 1 tile away from a ghost whose attack hurts, whatever is in the way.
  found_as: scar
  triggers:
    - {when: hurt, direct: true, side: ghosts, actions: [{do: push, amount: 1}]}
  icon: gfx/relics/jumpy.png
  sound: sound/effects/relic_jumpy.ogg

glass_jaw:
  name: Glass jaw
  help: After being hurt by a ghost’s attack, has 1 action fewer in the next turn.
  found_as: scar
  triggers:
    - {when: hurt, direct: true, side: ghosts, actions: [{do: status, status: reeling}]}
  icon: gfx/relics/glass_jaw.png
  sound: sound/effects/relic_glass_jaw.ogg

guilty_conscience:
  name: Guilty conscience
  help: The first ghost that this wizard kills in a fight returns as an angry wisp.
  found_as: scar
  triggers:
    - {when: kill, side: ghosts, times: 1, actions: [{do: spawn, to: other, type: wisp, side: ghosts}]}
  icon: gfx/relics/guilty_conscience.png
  sound: sound/effects/relic_guilty_conscience.ogg

fear_of_the_dark:
  name: Fear of the dark
  help: Takes 2 more damage from attacks after ending a turn with no friend within 2 tiles.
  found_as: scar
  triggers:
    - when: turn_end
      if: "count{near = self, radius = 2, ally_of = self, except = self} == 0"
      actions: [{do: status, status: all_alone}]
  icon: gfx/relics/fear_of_the_dark.png
  sound: sound/effects/relic_fear_of_the_dark.ogg

hay_fever:
  name: Hay fever
  help: Sneezes at the end of each turn, which pushes friends beside this wizard 2 tiles away.
  found_as: scar
  triggers:
    - {when: turn_end, actions: [{do: push, radius: 1, affects: ally, amount: 2}]}
  icon: gfx/relics/hay_fever.png
  sound: sound/effects/relic_hay_fever.ogg
