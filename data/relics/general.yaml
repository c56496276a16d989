# Relics that belong to no family.

piggy_bank:
  name: Piggy bank
  help: Pays 12 coins after each fight.
  found_as: reward
  after_fight: [{do: coins, amount: 12}]
  icon: gfx/relics/piggy_bank.png
  sound: sound/effects/relic_piggy_bank.ogg

teapot:
  name: Teapot
  help: After each fight, the weakest wizard heals 2 hit points.
  found_as: reward
  ai_pick: 60
  after_fight: [{do: heal, who: weakest, amount: 2}]
  icon: gfx/relics/teapot.png
  sound: sound/effects/relic_teapot.ogg

monkeys_paw:
  name: Monkey’s paw
  help: Improves a random spell of every wizard at once, and gives one of them a scar.
  found_as: reward
  on_gain: [{do: improve}, {do: scar, who: random}]
  icon: gfx/relics/monkeys_paw.png
  sound: sound/effects/relic_monkeys_paw.ogg

pocket_watch:
  name: Pocket watch
  help: Each wizard has 1 action more in the first round of a fight, and 1 fewer in the third.
  found_as: reward
  triggers:
    - {when: round, round: 1, actions: [{do: actions, amount: 1}]}
    - {when: round, round: 3, actions: [{do: actions, amount: -1}]}
  icon: gfx/relics/pocket_watch.png
  sound: sound/effects/relic_pocket_watch.ogg

smelling_salts:
  name: Smelling salts
  help: Once a fight, each wizard survives a deadly blow with 1 hit point.
  found_as: reward
  ai_pick: 55
  triggers:
    - {when: hurt, times: 1, if: self.hp == 0, actions: [{do: heal, amount: 1}]}
  icon: gfx/relics/smelling_salts.png
  sound: sound/effects/relic_smelling_salts.ogg

poison_pen:
  name: Poison pen
  help: A ghost that is hurt by another ghost’s attack takes 3 more damage.
  found_as: reward
  holder: ghosts
  triggers:
    - {when: hurt, direct: true, side: ghosts, if: other ~= self and self.hp > 0, actions: [{do: damage, amount: 3}]}
  icon: gfx/relics/poison_pen.png
  sound: sound/effects/relic_poison_pen.ogg
