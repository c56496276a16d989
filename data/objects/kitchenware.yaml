# What Danny puts on to boil.

boiling_kettle:
  name: Boiling kettle
  help: Bursts when it is hit, or next round. It scalds everyone beside it, and throws them back.
  hp: 1
  blocks_move: true
  on_death: kettle_burst
  triggers:
    - {when: round, actions: [{do: kill}]}
  sprite: boiling_kettle
  light: "#ffd9a038"
  death_sound: sound/effects/clang.ogg

boiling_chip_pan:
  extends: boiling_kettle
  name: Boiling chip pan
  help: Bursts when it is hit, or next round. It throws back everyone beside it, and sets them and the floor alight.
  on_death: chip_pan_burst
  sprite: boiling_chip_pan
  light: "#ffb34758"
