# The bosses of a run, and their helpers. Each has a map, data/maps/boss-NAME.yaml.
# To announce a second attack, a boss gives the nearest wizard a status, and casts at whoever gets it.

cook:
  extends: white_ghost
  name: The Cook
  help: Eats the dumplings that reach her, and heals 6 for each. Burst one beside her first, or push her away from it.
  hp: 76
  move: 1
  sight: 32
  traits: [crosses_slime, floats, boss]
  abilities: [ladle_of_soup]
  triggers:
    - {when: turn_end, actions: [{do: cast, ability: gobble}]}
    - {when: kill, type: dumpling, ability: gobble, actions: [{do: heal, amount: 6}]}
  phase_marks: [50]
  temperament: holds_court
  spawn_weight: 0
  sprite: cook
  light: "#ffc48a60"
  voice: sound/effects/voice_cook.ogg
  death_scene: cook
  music: sound/music/household.ogg

dumpling:
  name: Dumpling
  help: Rolls four tiles straight at the Cook each turn. Any hit bursts it, for 6 damage to everyone beside it. A spell’s push comes before the burst.
  hp: 1
  ap: 0
  move: 0
  traits: [crosses_slime]
  triggers:
    - {when: turn_end, actions: [{do: status, status: peckish, radius: 16, type: cook}]}
    - {when: inflict, status: peckish, actions: [{do: charge, to: other, amount: 4}]}
    - {when: hurt, actions: [{do: cast, ability: hot_gravy}]}
  sprite: dumpling
  light: "#ffe0b038"
  death_sound: sound/effects/splat.ogg
  voice: sound/effects/voice_dumpling.ogg

old_boiler:
  name: The Old Boiler
  help: Every other turn it scalds all that it can see. Get behind a wine rack, and strike once it has vented.
  size: 2
  hp: 76
  move: 0
  sight: 32
  traits: [anchored, boss]
  abilities: [spit_cinder]
  immune: [burning]
  triggers:
    - {when: turn_end, if: round % 2 == 1, actions: [{do: cast, ability: blow_off_steam}]}
    - {when: turn_end, if: round % 2 == 0, actions: [{do: status, status: vented}]}
  phase_marks: [50]
  temperament: holds_court
  sprite: old_boiler
  light: "#ff8a3c80"
  death_sound: sound/effects/smash.ogg
  voice: sound/effects/voice_old_boiler.ogg
  death_scene: old_boiler
  music: sound/music/king.ogg

privet_boar:
  extends: white_ghost
  name: The Privet Boar
  help: Charges, and then throws thorns at the nearest wizard. Bees hurt it three times as much, so get it to a hive.
  hp: 160
  move: 4
  sight: 32
  traits: [crosses_slime, boss]
  abilities: [boar_charge]
  resists: {sting: -200}
  triggers:
    - when: turn_end
      actions: [{do: status, status: singled_out, radius: 16, affects: enemy, tag: wizard, nearest: 1}]
    - {when: inflict, status: singled_out, actions: [{do: cast, to: other, ability: thorn_volley}]}
  phase_marks: [50]
  temperament: holds_court
  spawn_weight: 0
  sprite: privet_boar
  light: "#8dff6a48"
  step_sound: sound/effects/step.ogg
  voice: sound/effects/voice_privet_boar.ogg
  death_scene: privet_boar
  music: sound/music/king.ogg

head_gardener:
  extends: white_ghost
  name: The Head Gardener
  help: Hoses the nearest wizard backwards every turn. Keep the brambles away from your back, and push him into them.
  hp: 88
  move: 3
  sight: 32
  traits: [crosses_slime, floats, boss]
  abilities: [shears, sow_nipper]
  triggers:
    - when: turn_end
      actions: [{do: status, status: singled_out, radius: 16, affects: enemy, tag: wizard, nearest: 1}]
    - {when: inflict, status: singled_out, actions: [{do: cast, to: other, ability: garden_hose}]}
  phase_marks: [50]
  temperament: holds_court
  spawn_weight: 0
  sprite: head_gardener
  light: "#b6ff8f58"
  voice: sound/effects/voice_head_gardener.ogg
  death_scene: head_gardener
  music: sound/music/household.ogg

nipper:
  name: Nipper
  help: Cannot walk, and bites whoever is within six tiles. Duck behind cover, or knock it into the brambles.
  hp: 6
  ap: 1
  move: 0
  abilities: [snap]
  temperament: clinger
  sprite: nipper
  light: "#ff8aa838"
  death_sound: sound/effects/smash.ogg
  voice: sound/effects/voice_nipper.ogg

miss_prim:
  extends: white_ghost
  name: Miss Prim
  help: Cannot be hurt in even rounds, and scolds the nearest wizard. Push her sister onto her ruled lines.
  hp: 66
  move: 3
  sight: 32
  traits: [crosses_slime, floats, boss]
  tags: [governess]
  abilities: [ruled_lines]
  triggers:
    - {when: round, round: 2, every: 2, actions: [{do: status, status: aloof}]}
    - when: turn_end
      actions: [{do: status, status: singled_out, radius: 16, affects: enemy, tag: wizard, nearest: 1}]
    - {when: inflict, status: singled_out, actions: [{do: cast, to: other, ability: sharp_word}]}
  temperament: holds_court
  spawn_weight: 0
  sprite: miss_prim
  light: "#a9b8ff60"
  voice: sound/effects/voice_miss_prim.ogg
  death_scene: governess
  music: sound/music/household.ogg

miss_proper:
  extends: miss_prim
  name: Miss Proper
  help: Cannot be hurt in odd rounds, and scolds the nearest wizard. Push her sister onto her red cross.
  abilities: [cross_out]
  triggers:
    - {when: round, round: 1, every: 2, actions: [{do: status, status: aloof}]}
    - when: turn_end
      actions: [{do: status, status: singled_out, radius: 16, affects: enemy, tag: wizard, nearest: 1}]
    - {when: inflict, status: singled_out, actions: [{do: cast, to: other, ability: sharp_word}]}
  sprite: miss_proper
  light: "#ff8a9a60"
  voice: sound/effects/voice_miss_proper.ogg

landlady:
  extends: white_ghost
  name: The Landlady
  help: Her bills follow you anywhere, and hurt her four times as much. Carry each one to within two tiles of her.
  hp: 230
  move: 3
  sight: 32
  traits: [crosses_slime, floats, boss]
  abilities: [final_demand]
  resists: {paperwork: -300}
  becomes: landlady_cross
  becomes_at: 155
  temperament: holds_court
  spawn_weight: 0
  sprite: landlady
  light: "#ff9ee060"
  voice: sound/effects/voice_landlady.ogg
  death_scene: landlady
  music: sound/music/midnight.ogg

landlady_cross:
  extends: landlady
  name: The Landlady, cross
  help: Now sweeps away whoever is beside her. Deliver her bills from exactly two tiles off.
  triggers:
    - {when: turn_end, actions: [{do: cast, ability: clean_sweep}]}
  becomes: landlady_livid
  becomes_at: 80
  change_sound: sound/effects/voice_landlady.ogg

landlady_livid:
  extends: landlady_cross
  name: The Landlady, livid
  help: Sweeps, and now bills the nearest wizard as well. Bring her both bills, from opposite sides.
  triggers:
    - when: turn_end
      actions:
        - {do: cast, ability: clean_sweep}
        - {do: status, status: singled_out, radius: 16, affects: enemy, tag: wizard, nearest: 1}
    - {when: inflict, status: singled_out, actions: [{do: cast, to: other, ability: final_demand}]}
  becomes: null
  becomes_at: 0
  light: "#ff4a5e70"
