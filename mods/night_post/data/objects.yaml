stamp:
  name: Stamp
  help: End a move here to take it. It lasts until it is spent.
  sprite: page
  tint: "#ffb0a0"
  light: "#ffe9a858"
  triggers:
    - {when: pickup, actions: [{do: set, name: stamps, amount: vars.stamps + 1}]}

dropped_hat:
  name: Postmaster’s hat
  help: Whoever ends a move here wears it from then on.
  sprite: gfx/relics/top_hat.png
  light: "#ffe9a840"
  triggers:
    - {when: pickup, actions: [{do: give, to: other, relic: post_hat}]}
