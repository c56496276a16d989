# Relics that spread slime, and put it to use. Those with no `needs` start the plan for any squad.

wellingtons:
  name: Wellingtons
  help: Wizards wade through slime, and each starts beside a pool. Ending a turn in slime braces against 2 damage.
  found_as: reward
  families: [slime]
  traits: [crosses_slime]
  triggers:
    - {when: round, round: 1, actions: [{do: spawn, type: slime_pool}]}
    - {when: turn_end, stands_on: slime_pool, actions: [{do: status, status: braced}]}
  icon: gfx/relics/wellingtons.png
  sound: sound/effects/relic_wellingtons.ogg

jelly_mould:
  name: Jelly mould
  help: >-
    A ghost that a wizard kills leaves slime. Twice a turn, slime that a wizard clears deals 3 damage to the ghosts
    on and beside it.
  found_as: reward
  families: [slime]
  ai_pick: 45
  triggers:
    - {when: kill, side: ghosts, actions: [{do: spawn, to: other, type: slime_pool}]}
    - when: kill
      type: slime_pool
      times: 2
      per: turn
      actions: [{do: damage, to: other, radius: 1, affects: enemy, amount: 3}]
  icon: gfx/relics/jelly_mould.png
  sound: sound/effects/relic_jelly_mould.ogg

garden_snail:
  name: Garden snail
  help: >-
    Wizards wade through slime. The first ghost that each knocks into something in a fight splashes slime all
    around.
  found_as: reward
  families: [slime, collision]
  needs: [slime]
  ai_pick: 40
  traits: [crosses_slime]
  triggers:
    - {when: slam, side: ghosts, times: 1, actions: [{do: spawn, to: other, radius: 1, type: slime_pool}]}
  icon: gfx/relics/garden_snail.png
  sound: sound/effects/relic_garden_snail.ogg

salt_cellar:
  name: Salt cellar
  help: A ghost that starts its turn in slime takes 4 damage, before its attack lands.
  found_as: reward
  families: [slime]
  needs: [slime]
  ai_pick: 45
  holder: ghosts
  triggers:
    - {when: turn, stands_on: slime_pool, actions: [{do: damage, amount: 4}]}
  icon: gfx/relics/salt_cellar.png
  sound: sound/effects/relic_salt_cellar.ogg

tin_of_treacle:
  name: Tin of treacle
  help: A ghost that starts its turn in slime loses the attack that it announced, unless it is a boss.
  found_as: reward
  families: [slime]
  needs: [slime]
  ai_pick: 45
  holder: ghosts
  triggers:
    - {when: turn, stands_on: slime_pool, actions: [{do: cancel}]}
  icon: gfx/relics/tin_of_treacle.png
  sound: sound/effects/relic_tin_of_treacle.ogg

plum_pudding:
  name: Plum pudding
  help: >-
    A ghost that a wizard kills with fire leaves slime. Slime cleared with fire sets the ghosts on and beside it
    burning.
  found_as: reward
  families: [slime, fire]
  needs: [fire]
  ai_pick: 45
  triggers:
    - {when: kill, side: ghosts, element: fire, actions: [{do: spawn, to: other, type: slime_pool}]}
    - when: kill
      type: slime_pool
      element: fire
      actions: [{do: status, to: other, radius: 1, affects: enemy, status: burning}]
  icon: gfx/relics/plum_pudding.png
  sound: sound/effects/relic_plum_pudding.ogg

marsh_lantern:
  name: Marsh lantern
  help: Once a turn, slime that a wizard clears releases a tame wisp, unless the squad has two.
  found_as: reward
  families: [slime, summon]
  needs: [slime]
  unlock: sticky_end
  triggers:
    - when: kill
      type: slime_pool
      times: 1
      per: turn
      actions: [{do: spawn, to: other, type: tame_wisp, limit: 2}]
  icon: gfx/relics/marsh_lantern.png
  sound: sound/effects/relic_marsh_lantern.ogg
