stamp:
  name: Stamp
  help: End a move here to take it. It lasts until it is spent.
  sprite: page
  tint: "#ffb0a0"
  light: "#ffe9a858"
  triggers:
    - {when: pickup, actions: [{do: set, name: stamps, amount: vars.stamps + 1}]}

postbag:
  name: Postbag
  help: Whoever ends a move here carries it from then on.
  sprite: book_pile
  tint: "#d9b38c"
  light: "#ffe9a840"
  triggers:
    - {when: pickup, actions: [{do: give, to: other, relic: postbag_strap}]}
