# Relics that freeze ghosts, and reward it. Those with no `needs` start the plan for any squad.

peppermint:
  name: Peppermint
  help: At the start of the squad’s turn, every ghost beside a wizard is frozen.
  found_as: reward
  families: [ice]
  triggers:
    - {when: turn, actions: [{do: status, radius: 1, affects: enemy, status: frozen}]}
  icon: gfx/relics/peppermint.png
  sound: sound/effects/relic_peppermint.ogg

snow_globe:
  name: Snow globe
  help: A ghost that a wizard kills freezes the ghosts within 2 tiles, and ices the floor around it for 2 rounds.
  found_as: reward
  families: [ice]
  triggers:
    - when: kill
      side: ghosts
      actions:
        - {do: status, to: other, radius: 2, affects: enemy, status: frozen}
        - {do: terrain, to: other, radius: 1, type: ice, tag: floor, rounds: 2}
  icon: gfx/relics/snow_globe.png
  sound: sound/effects/relic_snow_globe.ogg

cold_shoulder:
  name: Cold shoulder
  help: A ghost whose attack hurts a wizard takes 1 frost damage, and is frozen.
  found_as: reward
  families: [ice]
  ai_pick: 45
  triggers:
    - when: hurt
      direct: true
      side: ghosts
      actions:
        - {do: damage, to: other, amount: 1, element: frost}
        - {do: status, to: other, status: frozen}
  icon: gfx/relics/cold_shoulder.png
  sound: sound/effects/relic_cold_shoulder.ogg

ice_pick:
  name: Ice pick
  help: A wizard’s spell that hurts a frozen ghost deals 3 more damage, and thaws it.
  found_as: reward
  families: [ice]
  needs: [ice]
  ai_pick: 55
  triggers:
    - when: hit
      direct: true
      side: ghosts
      tag: frozen
      actions:
        - {do: damage, to: other, amount: 3}
        - {do: dispel, to: other, status: frozen}
  icon: gfx/relics/ice_pick.png
  sound: sound/effects/relic_ice_pick.ogg

toffee_hammer:
  name: Toffee hammer
  help: A frozen ghost shatters if a collision leaves it with 4 hit points or fewer.
  found_as: reward
  families: [ice, collision]
  needs: [ice]
  holder: ghosts
  triggers:
    - {when: hurt, element: collision, bearer_tag: frozen, if: self.hp > 0 and self.hp <= 4, actions: [{do: kill}]}
  icon: gfx/relics/toffee_hammer.png
  sound: sound/effects/relic_toffee_hammer.ogg

weather_glass:
  name: Weather glass
  help: Twice a fight, a wizard who freezes a ghost goes on overwatch, in every direction.
  found_as: reward
  families: [ice, overwatch]
  needs: [ice]
  triggers:
    - when: inflict
      status: frozen
      side: ghosts
      times: 2
      if: not self:has_status('watching')
      actions: [{do: status, status: watching}]
  icon: gfx/relics/weather_glass.png
  sound: sound/effects/relic_weather_glass.ogg

ice_skates:
  name: Ice skates
  help: The floor within 2 tiles of each ghost turns to ice as it arrives. Whoever is pushed there slides.
  found_as: reward
  families: [ice, collision]
  unlock: deep_freeze
  ai_pick: 45
  holder: ghosts
  triggers:
    - {when: spawn, actions: [{do: terrain, radius: 2, type: ice, tag: floor}]}
  icon: gfx/relics/ice_skates.png
  sound: sound/effects/relic_ice_skates.ogg
