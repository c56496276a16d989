# Relics that give shots out of turn, and reward them. Those with no `needs` start the plan for any squad.

alarm_clock:
  name: Alarm clock
  help: Every wizard starts each fight on overwatch, in every direction.
  found_as: reward
  families: [overwatch]
  ai_pick: 55
  triggers:
    - {when: round, round: 1, actions: [{do: status, status: watching}]}
  icon: gfx/relics/alarm_clock.png
  sound: sound/effects/relic_alarm_clock.ogg

mousetrap:
  name: Mousetrap
  help: Once a turn, a wizard who is hurt by a ghost’s attack shoots back. It counts as an overwatch shot.
  found_as: reward
  families: [overwatch]
  triggers:
    - {when: hurt, direct: true, side: ghosts, times: 1, per: turn, actions: [{do: attack, to: other}]}
  icon: gfx/relics/mousetrap.png
  sound: sound/effects/relic_mousetrap.ogg

picnic_hamper:
  name: Picnic hamper
  help: When a wizard goes on overwatch, the friends beside them are braced against 2 damage.
  found_as: reward
  families: [overwatch]
  ai_pick: 45
  triggers:
    - {when: status, status: watching, actions: [{do: status, radius: 1, affects: ally, status: braced}]}
  icon: gfx/relics/picnic_hamper.png
  sound: sound/effects/relic_picnic_hamper.ogg

opera_glasses:
  name: Opera glasses
  help: >-
    Overwatch shots, and those that summons take by themselves, mark a ghost for 1 round. The next hit on it deals 2
    more.
  found_as: reward
  families: [overwatch]
  needs: [overwatch]
  holder: side
  triggers:
    - {when: cast, reaction: true, side: ghosts, actions: [{do: status, to: other, status: in_focus}]}
  icon: gfx/relics/opera_glasses.png
  sound: sound/effects/relic_opera_glasses.ogg

cuckoo_clock:
  name: Cuckoo clock
  help: After their first overwatch shot in a fight, each wizard goes straight back on overwatch, in every direction.
  found_as: reward
  families: [overwatch]
  needs: [overwatch]
  triggers:
    - {when: cast, reaction: true, times: 1, actions: [{do: status, status: watching}]}
  icon: gfx/relics/cuckoo_clock.png
  sound: sound/effects/relic_cuckoo_clock.ogg

police_whistle:
  name: Police whistle
  help: >-
    A ghost cannot walk until its turn is over, once it is shot at from overwatch or by a summon that shoots by
    itself.
  found_as: reward
  families: [overwatch]
  needs: [overwatch]
  holder: side
  triggers:
    - {when: cast, reaction: true, side: ghosts, actions: [{do: status, to: other, status: halted}]}
  icon: gfx/relics/police_whistle.png
  sound: sound/effects/relic_police_whistle.ogg

nightcap:
  name: Nightcap
  help: A wizard whose overwatch finds nothing to shoot at gains an action in the next turn.
  found_as: reward
  families: [overwatch]
  unlock: night_watch
  ai_pick: 45
  triggers:
    - {when: turn, bearer_tag: watching, actions: [{do: actions, amount: 1}]}
  icon: gfx/relics/nightcap.png
  sound: sound/effects/relic_nightcap.ogg
