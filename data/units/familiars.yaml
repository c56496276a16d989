# What Mabel builds and Otto calls. With no actions, a unit fights only through its triggers.
# docs/reference.md lists every field.

sentry:
  name: Sentry
  help: Shoots the first ghost that moves in reach, once a round.
  side: wizards
  hp: 4
  ap: 0
  move: 0
  sight: 2
  traits: [bystander]
  tags: [summon]
  abilities: [sentry_shot]
  temperament: expendable
  triggers:
    - {when: spawn, actions: [{do: status, status: watching}]}
    - {when: turn, actions: [{do: status, status: watching}]}
  sprite: sentry
  death_sound: sound/effects/machine_breaks.ogg

ballista:
  extends: sentry
  name: Ballista
  help: Fires as it is built, and then shoots the first ghost that moves in reach, once a round.
  hp: 6
  abilities: [ballista_shot]
  triggers:
    - {when: spawn, actions: [{do: status, status: watching}]}
    - {when: turn, actions: [{do: status, status: watching}]}
    - {when: spawn, actions: [{do: attack, radius: 5, affects: enemy, nearest: 1}]}
  sprite: ballista

extractor_fan:
  extends: sentry
  name: Extractor fan
  help: Blows away the ghosts near it at the start of each turn.
  abilities: [fan_draught]
  triggers:
    - {when: spawn, actions: [{do: cast, ability: fan_draught}]}
    - {when: turn, actions: [{do: cast, ability: fan_draught}]}
  sprite: extractor_fan

cold_fan:
  extends: extractor_fan
  name: Cold-store fan
  help: Freezes and blows away the ghosts near it at the start of each turn.
  abilities: [cold_fan_draught]
  triggers:
    - {when: spawn, actions: [{do: cast, ability: cold_fan_draught}]}
    - {when: turn, actions: [{do: cast, ability: cold_fan_draught}]}
  sprite: cold_fan

frog_familiar:
  extends: sentry
  name: Gerald the frog
  help: Drags the nearest ghost a tile closer at the start of each turn.
  hp: 3
  traits: [bystander, crosses_slime]
  abilities: [frog_tongue]
  triggers:
    - {when: spawn, actions: [{do: attack, radius: 4, affects: enemy, nearest: 1}]}
    - {when: turn, actions: [{do: attack, radius: 4, affects: enemy, nearest: 1}]}
  sprite: frog_familiar
  step_sound: sound/effects/step.ogg
  death_sound: sound/effects/familiar_leaves.ogg

bullfrog_familiar:
  extends: frog_familiar
  name: Big Gerald
  help: Reels in the nearest ghost at the start of each turn, and pins those beside him.
  hp: 6
  abilities: [bullfrog_tongue]
  auras: [{status: pinned, radius: 1, affects: enemy}]
  sprite: bullfrog_familiar

goat_familiar:
  extends: frog_familiar
  name: Beryl the goat
  help: Takes the blame for any wizard near her, as she arrives and at the start of each turn.
  hp: 5
  abilities: []
  triggers:
    - {when: spawn, actions: [{do: divert, radius: 3, affects: ally, tag: wizard}]}
    - {when: turn, actions: [{do: divert, radius: 3, affects: ally, tag: wizard}]}
  sprite: goat_familiar

ram_familiar:
  extends: goat_familiar
  name: Basil the ram
  help: Takes the blame for any wizard near him, and then butts the nearest ghost.
  hp: 7
  abilities: [ram_butt]
  triggers:
    - when: spawn
      actions:
        - {do: divert, radius: 3, affects: ally, tag: wizard}
        - {do: attack, radius: 3, affects: enemy, nearest: 1}
    - when: turn
      actions:
        - {do: divert, radius: 3, affects: ally, tag: wizard}
        - {do: attack, radius: 3, affects: enemy, nearest: 1}
  sprite: ram_familiar

slime_familiar:
  extends: frog_familiar
  name: Pudding the slime
  help: Pounces on the nearest ghost at the start of each turn, and drips slime.
  abilities: [slime_pounce]
  triggers:
    - {when: spawn, actions: [{do: attack, radius: 5, affects: enemy, nearest: 1}]}
    - {when: turn, actions: [{do: attack, radius: 5, affects: enemy, nearest: 1}]}
  sprite: slime_familiar
  death_sound: sound/effects/splat.ogg

big_slime_familiar:
  extends: slime_familiar
  name: Big Pudding
  help: Pounces on the nearest ghost at the start of each turn. Splits in two when he is burst.
  hp: 5
  triggers:
    - {when: spawn, actions: [{do: attack, radius: 5, affects: enemy, nearest: 1}]}
    - {when: turn, actions: [{do: attack, radius: 5, affects: enemy, nearest: 1}]}
    - when: death
      actions:
        - {do: spawn, type: slime_familiar, limit: 3}
        - {do: spawn, type: slime_familiar, limit: 3}
  sprite: big_slime_familiar

hedgehog_familiar:
  extends: frog_familiar
  name: Mr Prickles
  help: Pricks the ghosts beside him each turn, and any ghost that hurts him.
  hp: 8
  abilities: [hedgehog_spines]
  triggers:
    - {when: spawn, actions: [{do: cast, ability: hedgehog_spines}]}
    - {when: turn, actions: [{do: cast, ability: hedgehog_spines}]}
    - {when: hurt, side: ghosts, if: ability, actions: [{do: damage, to: other, amount: 4}]}
  sprite: hedgehog_familiar

porcupine_familiar:
  extends: hedgehog_familiar
  name: Mrs Prickles
  help: Her quills hit every ghost within two tiles, each turn and whenever she is attacked.
  abilities: [porcupine_quills]
  triggers:
    - {when: spawn, actions: [{do: cast, ability: porcupine_quills}]}
    - {when: turn, actions: [{do: cast, ability: porcupine_quills}]}
    - when: hurt
      side: ghosts
      if: ability
      actions: [{do: damage, to: other, amount: 4}, {do: cast, ability: porcupine_quills}]
  sprite: porcupine_familiar

goose_familiar:
  extends: frog_familiar
  name: Duchess the goose
  help: Takes orders, with bad grace.
  hp: 4
  ap: 2
  move: 4
  fight_moves: 1
  sight: 5
  abilities: [goose_peck]
  triggers: []
  sprite: goose_familiar

swan_familiar:
  extends: goose_familiar
  name: Her Majesty
  help: A swan. Takes orders, if they are put as suggestions.
  hp: 6
  abilities: [goose_peck, swan_hiss]
  sprite: swan_familiar
