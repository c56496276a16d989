thrown_chair:
  name: Thrown chair
  help: In everybody’s way. Any hit breaks it, and it falls apart by itself in two rounds.
  hp: 1
  blocks_move: true
  triggers:
    - {when: spawn, actions: [{do: set, to: self, name: breaks, amount: round + 2}]}
    - {when: round, if: round > self.vars.breaks, actions: [{do: kill}]}
  sprite: gfx/objects/thrown_chair.png
  death_sound: sound/effects/smash.ogg
