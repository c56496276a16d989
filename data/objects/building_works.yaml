# What Mabel builds and Greta throws. Whatever blocks the way crumbles, so that no fight is sealed off.
# docs/reference.md lists every field.

brickwork:
  name: Brick wall
  help: Stops shots and blocks sight. It crumbles in two rounds.
  hp: 4
  blocks_move: true
  blocks_sight: true
  triggers:
    - {when: round, actions: [{do: damage, to: self, amount: 2}]}
  sprite: brickwork
  death_sound: sound/effects/bricks_fall.ogg

loose_brickwork:
  extends: brickwork
  name: Jerry-built wall
  help: Stops shots and blocks sight, and falls on the ghosts beside it.
  hp: 2
  triggers:
    - {when: round, actions: [{do: damage, to: self, amount: 1}]}
    - {when: death, actions: [{do: damage, amount: 3, radius: 1, side: ghosts}]}
  sprite: loose_brickwork

baited_trap:
  name: Mousetrap
  help: Snaps on the first ghost that enters, and cancels its attack. Wizards step over it.
  triggers:
    - when: enter
      side: ghosts
      actions: [{do: damage, to: other, amount: 4}, {do: cancel, to: other}, {do: kill, to: self}]
  flat: true
  sprite: mousetrap
  death_sound: sound/effects/trap_snaps.ogg

steel_trap:
  extends: baited_trap
  name: Better mousetrap
  help: Snaps on every ghost that enters, cancels its attack and pins it. Wizards step over it.
  triggers:
    - when: enter
      side: ghosts
      actions: [{do: damage, to: other, amount: 4}, {do: cancel, to: other}, {do: status, to: other, status: pinned}]
  sprite: steel_trap

scaffold:
  name: Scaffold
  help: A wizard on it shoots further and harder, and is harder to hurt.
  auras: [{status: on_scaffold, radius: 0, affects: enemy, tag: wizard}]
  flat: true
  sprite: scaffold

watchtower:
  extends: scaffold
  name: Watchtower
  help: A scaffold on which a wizard ends each turn on overwatch.
  triggers:
    - {when: turn_end, actions: [{do: status, to: other, tag: wizard, status: watching}]}
  sprite: watchtower

thrown_wardrobe:
  extends: brickwork
  name: Wardrobe
  help: Stops shots and blocks sight. It falls apart in two rounds.
  sprite: thrown_wardrobe
  death_sound: sound/effects/machine_breaks.ogg

thrown_piano:
  extends: thrown_wardrobe
  name: Piano
  sprite: thrown_piano
