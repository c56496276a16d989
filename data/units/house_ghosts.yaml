# The ghosts that only runs have. data/run/ghosts.yaml says in which acts each is met.

barger:
  extends: white_ghost
  name: Barger
  help: Charges in a straight line, into whoever is first. Step aside, and leave a ghost in its way.
  hp: 10
  move: 5
  abilities: [barge]
  temperament: pressing
  spawn_weight: 0
  sprite: barger
  light: "#e8a86a48"
  voice: sound/effects/voice_barger.ogg

poltergeist:
  extends: white_ghost
  name: Poltergeist
  help: Throws three chairs, which stay where they land. Step out, and then knock ghosts into them.
  hp: 8
  move: 4
  abilities: [hurl_chairs]
  temperament: sniper
  spawn_weight: 0
  sprite: poltergeist
  light: "#ffa24a50"
  voice: sound/effects/voice_poltergeist.ogg

blancmange:
  extends: white_ghost
  name: Blancmange
  help: Splits to its left and right when killed. Have a wall or a body there, and that half is lost.
  hp: 7
  move: 4
  abilities: [wobble]
  on_death: split_in_two
  temperament: clinger
  spawn_weight: 0
  sprite: blancmange
  light: "#ff9ec850"
  voice: sound/effects/voice_blancmange.ogg

dollop:
  extends: white_ghost
  name: Dollop
  help: Half a Blancmange. One bump finishes it, so knock it into the other half.
  hp: 3
  move: 4
  abilities: [dollop_splat]
  temperament: clinger
  spawn_weight: 0
  sprite: dollop
  light: "#ff9ec838"
  voice: sound/effects/voice_dollop.ogg

scuttle:
  extends: white_ghost
  name: Scuttle
  help: Spills a line of coals, and the floor burns after. Step aside, and push its friends in.
  hp: 9
  move: 5
  abilities: [spill_coals]
  resists: {fire: 50}
  immune: [burning]
  temperament: pressing
  spawn_weight: 0
  sprite: scuttle
  light: "#ff7a2e58"
  voice: sound/effects/voice_scuttle.ogg

angler:
  extends: white_ghost
  name: Angler
  help: Reels you in, through whatever lies between. Duck behind cover, or let it drag you into a ghost.
  hp: 9
  move: 4
  abilities: [reel_in]
  temperament: sniper
  spawn_weight: 0
  sprite: angler
  light: "#8fd0a850"
  voice: sound/effects/voice_angler.ogg

digger:
  extends: white_ghost
  name: Digger
  help: Tunnels under walls, and bursts up where it marked. Stand clear, and leave a ghost there.
  hp: 11
  move: 3
  abilities: [tunnel_up]
  temperament: sniper
  spawn_weight: 0
  sprite: digger
  light: "#ffe08a40"
  voice: sound/effects/voice_digger.ogg

draught:
  extends: white_ghost
  name: Draught
  help: Ices the floor before it, and blows you along it. Get round its side, and slide ghosts on its ice.
  hp: 9
  move: 5
  abilities: [icy_draught]
  resists: {frost: 50}
  temperament: close_range
  spawn_weight: 0
  sprite: draught
  light: "#bfefff58"
  voice: sound/effects/voice_draught.ogg

snail:
  extends: white_ghost
  name: Snail
  help: Its shell soaks up spells, but one collision shatters it. Knock it into something first.
  hp: 6
  move: 2
  abilities: [eye_stalks]
  triggers:
    - {when: spawn, actions: [{do: status, status: shelled}]}
    - {when: collide, actions: [{do: dispel, status: shelled}]}
  temperament: sniper
  spawn_weight: 0
  sprite: snail
  light: "#d8e88a48"
  voice: sound/effects/voice_snail.ogg

matchmaker:
  extends: white_ghost
  name: Matchmaker
  help: Links two ghosts, who are stronger while they are close. Push them apart, or kill one to hurt the other.
  hp: 8
  move: 4
  abilities: [bouquet, betroth]
  immune: [betrothed]
  temperament: shepherd
  spawn_weight: 0
  sprite: matchmaker
  light: "#ff8aa850"
  voice: sound/effects/voice_matchmaker.ogg

lodger:
  extends: white_ghost
  name: Lodger
  help: Possesses a wizard, who then lashes out at everyone near. Get out of its reach, or keep the squad apart.
  hp: 10
  move: 5
  abilities: [move_in]
  temperament: close_range
  spawn_weight: 0
  sprite: lodger
  light: "#a07cff58"
  voice: sound/effects/voice_lodger.ogg

looking_glass:
  extends: white_ghost
  name: Looking-glass
  help: Reflects any spell that hits it from more than two tiles away. Get close, or knock a ghost into it.
  hp: 9
  move: 4
  abilities: [glare]
  triggers:
    - when: hurt
      direct: true
      side: wizards
      if: other and distance(self, other) > 2
      actions: [{do: cast, to: other, ability: reflection}]
  temperament: pressing
  spawn_weight: 0
  sprite: looking_glass
  light: "#d8f4ff58"
  voice: sound/effects/voice_looking_glass.ogg

usher:
  extends: white_ghost
  name: Usher
  help: Changes places with you. Push it somewhere that you want to be, and stand where you want it.
  hp: 9
  move: 5
  abilities: [wrong_seat]
  temperament: pressing
  spawn_weight: 0
  sprite: usher
  light: "#ffd98a50"
  voice: sound/effects/voice_usher.ogg
