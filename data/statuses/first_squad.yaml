# What the run's spells of Andy, Danny and Izzy put on units.

toppling:
  name: Toppling
  help: The next ghost that it hits goes flying.
  triggers:
    - {when: collide, side: ghosts, times: 1, actions: [{do: push, to: other, amount: 3}]}
  icon: gfx/icons/domino_gust.png
  colour: "#d5f5ee"

cold_stare:
  name: Cold stare
  help: The next ghost that it hits freezes, and loses the rest of its turn.
  triggers:
    - when: hit
      side: ghosts
      times: 1
      actions:
        - {do: status, to: other, status: frozen}
        - {do: actions, to: other, amount: -2}
  icon: gfx/icons/cold_watch.png
  particle: gfx/effects/flake.png
  colour: "#a8e6ff"

winter_stare:
  extends: cold_stare
  name: Wintry stare
  help: The next ghost that it hits freezes and loses the rest of its turn, and the watch begins again.
  triggers:
    - when: hit
      side: ghosts
      times: 1
      actions:
        - {do: status, to: other, status: frozen}
        - {do: actions, to: other, amount: -2}
        - {do: status, status: watching}
        - {do: status, status: cold_stare}
  icon: gfx/icons/long_winter.png

battered:
  name: Battered
  help: Slow, and takes double damage from fire.
  rounds: 2
  move: -2
  resists: {fire: -100}
  icon: gfx/icons/batter.png
  particle: gfx/effects/blob.png
  colour: "#f2e08a"

rising:
  extends: battered
  name: Rising
  help: Slow, and takes double damage from fire, which throws back the ghosts beside it.
  triggers:
    - when: hurt
      element: fire
      times: 1
      actions:
        - {do: damage, amount: 2, radius: 1, affects: [ally]}
        - {do: push, amount: 2, radius: 1, affects: [ally]}
  icon: gfx/icons/raising_batter.png

briared:
  name: Briar coat
  help: A ghost that hurts the wearer takes 5 damage, however far off.
  armour: 2
  triggers:
    - {when: hurt, side: ghosts, actions: [{do: damage, to: other, amount: 5}]}
  icon: gfx/icons/briar_coat.png
  particle: gfx/effects/thorn.png
  colour: "#c8e87a"
