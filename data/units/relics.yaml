# What relics bring into a fight.

tame_wisp:
  name: Tame wisp
  help: Fights for the squad, in a small way. Ghosts may waste an attack on it.
  side: wizards
  hp: 3
  ap: 2
  move: 4
  fight_moves: 1
  traits: [bystander, floats, crosses_slime]
  tags: [summon]
  abilities: [tame_sting]
  temperament: expendable
  sprite: tame_wisp
  light: "#9dffd840"
  voice: sound/effects/voice_tame_wisp.ogg
