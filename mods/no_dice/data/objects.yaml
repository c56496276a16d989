keg:
  name: Powder keg
  help: Any hit bursts it, and hurts everyone beside it.
  hp: 1
  blocks_move: true
  on_death: keg_blast
  sprite: gfx/keg.png
