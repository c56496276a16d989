# The units that the objectives of data/run/objectives.yaml are about.

vigil_candle:
  extends: candle
  name: Vigil candle
  triggers:
    - when: death
      actions:
        - {do: damage, amount: 3, radius: 16, affects: ally, tag: wizard}

seething_urn:
  extends: urn
  name: Seething urn
  help: Keeps the ghosts in this room. It bursts when broken, so break it with a ghost beside it.
  hp: 7
  ap: 0
  abilities: []
  triggers:
    - {when: death, actions: [{do: damage, amount: 4, radius: 1}]}

burglar:
  extends: white_ghost
  name: Burglar
  help: Keeps its distance, and leaps back from the first hit of each turn. Have a wall behind it.
  hp: 26
  move: 4
  abilities: [hurl_cutlery]
  triggers:
    - {when: hurt, direct: true, times: 1, per: turn, actions: [{do: push, amount: 2}]}
  temperament: skulking
  spawn_weight: 0
  sprite: burglar
  light: "#dfe6f550"
  voice: sound/effects/voice_burglar.ogg
