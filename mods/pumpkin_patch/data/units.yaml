jack:
  extends: white_ghost
  name: Jack
  help: Lobs embers that set you alight. Bakes itself when banished.
  hp: 10
  ap: 2
  abilities: [ember_lob]
  temperament: prankster
  leaves: pumpkin_pie
  spawn_weight: 12
  sprite: jack
  light: "#ffa23c60"
