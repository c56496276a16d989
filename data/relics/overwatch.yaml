# Relics that give shots out of turn, and reward them. Those with no `needs` start the plan for any squad.

alarm_clock:
  name: Alarm clock
  help: Every wizard starts each fight on overwatch, in every direction.
  found_as: reward
  families: [overwatch]
  ai_pick: 55
  triggers:
    - {when: round, round: 1, actions: [{do: status, status: watching}]}
  icon: gfx/icons/medal.png

mousetrap:
  name: Mousetrap
  help: Once a turn, a wizard who is hurt by a ghost’s attack shoots back. It counts as an overwatch shot.
  found_as: reward
  families: [overwatch]
  triggers:
    - {when: hurt, direct: true, side: ghosts, times: 1, per: turn, actions: [{do: attack, to: other}]}
  icon: gfx/icons/medal.png

picnic_hamper:
  name: Picnic hamper
  help: When a wizard goes on overwatch, the friends beside them are braced against 2 damage.
  found_as: reward
  families: [overwatch]
  ai_pick: 45
  triggers:
    - {when: status, status: watching, actions: [{do: status, radius: 1, affects: ally, status: braced}]}
  icon: gfx/icons/medal.png

opera_glasses:
  name: Opera glasses
  help: "An overwatch shot marks its target for 1 round: the next spell or attack to hurt it deals 2 more."
  found_as: reward
  families: [overwatch]
  needs: [overwatch]
  holder: side
  triggers:
    - {when: cast, reaction: true, side: ghosts, actions: [{do: status, to: other, status: in_focus}]}
  icon: gfx/icons/medal.png

cuckoo_clock:
  name: Cuckoo clock
  help: After their first overwatch shot in a fight, each wizard goes straight back on overwatch, in every direction.
  found_as: reward
  families: [overwatch]
  needs: [overwatch]
  triggers:
    - {when: cast, reaction: true, times: 1, actions: [{do: status, status: watching}]}
  icon: gfx/icons/medal.png

police_whistle:
  name: Police whistle
  help: An overwatch shot stops its target, which can walk no further in that turn.
  found_as: reward
  families: [overwatch]
  needs: [overwatch]
  holder: side
  triggers:
    - {when: cast, reaction: true, side: ghosts, actions: [{do: status, to: other, status: halted}]}
  icon: gfx/icons/medal.png

nightcap:
  name: Nightcap
  help: A wizard whose overwatch finds nothing to shoot at gains an action in the next turn.
  found_as: reward
  families: [overwatch]
  unlock: night_watch
  ai_pick: 45
  triggers:
    - {when: turn, bearer_tag: watching, actions: [{do: actions, amount: 1}]}
  icon: gfx/icons/medal.png
