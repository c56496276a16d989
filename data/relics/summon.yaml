# Relics that bring in helpers, and reward having them. Those with no `needs` start the plan for any squad.

jam_jar:
  name: Jam jar
  help: The squad starts each fight with a tame wisp, which has 3 hit points and stings for 1.
  found_as: reward
  families: [summon]
  ai_pick: 55
  triggers:
    - {when: round, round: 1, actions: [{do: spawn, type: tame_wisp, limit: 1}]}
  icon: gfx/relics/jam_jar.png
  sound: sound/effects/relic_jam_jar.ogg

butterfly_net:
  name: Butterfly net
  help: The first ghost that each wizard kills in a fight returns as a tame wisp, unless the squad has two.
  found_as: reward
  families: [summon]
  ai_pick: 55
  triggers:
    - {when: kill, side: ghosts, times: 1, actions: [{do: spawn, to: other, type: tame_wisp, limit: 2}]}
  icon: gfx/relics/butterfly_net.png
  sound: sound/effects/relic_butterfly_net.ogg

party_cracker:
  name: Party cracker
  help: A summon that is destroyed deals 3 fire damage to the ghosts beside it.
  found_as: reward
  families: [summon, fire]
  needs: [summon]
  holder: side
  triggers:
    - {when: death, bearer_tag: summon, actions: [{do: damage, radius: 1, affects: enemy, amount: 3, element: fire}]}
  icon: gfx/relics/party_cracker.png
  sound: sound/effects/relic_party_cracker.ogg

jack_in_the_box:
  name: Jack-in-the-box
  help: As a summon arrives, it pushes the ghosts beside it 2 tiles away.
  found_as: reward
  families: [summon, collision]
  needs: [summon]
  holder: side
  triggers:
    - {when: spawn, bearer_tag: summon, actions: [{do: push, radius: 1, affects: enemy, amount: 2}]}
  icon: gfx/relics/jack_in_the_box.png
  sound: sound/effects/relic_jack_in_the_box.ogg

rubber_bone:
  name: Rubber bone
  help: When a wizard goes on overwatch, so do the summons within 4 tiles, in every direction.
  found_as: reward
  families: [summon, overwatch]
  needs: [summon]
  ai_pick: 45
  triggers:
    - when: status
      status: watching
      actions: [{do: status, radius: 4, affects: ally, tag: summon, status: watching}]
  icon: gfx/relics/rubber_bone.png
  sound: sound/effects/relic_rubber_bone.ogg

teddy_bear:
  name: Teddy bear
  help: A wizard who ends the turn beside a summon is braced against 2 damage.
  found_as: reward
  families: [summon]
  needs: [summon]
  holder: side
  triggers:
    - when: turn_end
      bearer_tag: summon
      actions: [{do: status, radius: 1, affects: ally, tag: wizard, status: braced}]
  icon: gfx/relics/teddy_bear.png
  sound: sound/effects/relic_teddy_bear.ogg

top_hat:
  name: Top hat
  help: Once a turn, a wizard who brings in a summon gains an action. That summon arrives with 2 damage.
  found_as: reward
  families: [summon]
  needs: [summon]
  unlock: menagerie
  triggers:
    - when: summon
      tag: summon
      times: 1
      per: turn
      actions:
        - {do: actions, amount: 1}
        - {do: damage, to: other, amount: 2}
  icon: gfx/relics/top_hat.png
  sound: sound/effects/relic_top_hat.ogg
