# The waves that bring the ghosts of runs. data/run/ghosts.yaml gives each ghost its own.

wave_barger:
  extends: wave_white
  name: Rising barger
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: barger, status: hunting}
  emblem: gfx/icons/barge.png
  colour: "#e8a86a"
  sound: sound/effects/voice_barger.ogg

wave_poltergeist:
  extends: wave_white
  name: Rising poltergeist
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: poltergeist, status: hunting}
  emblem: gfx/icons/hurl_chairs.png
  colour: "#ffa24a"
  sound: sound/effects/voice_poltergeist.ogg

wave_blancmange:
  extends: wave_white
  name: Rising blancmange
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: blancmange, status: hunting}
  emblem: gfx/icons/wobble.png
  colour: "#ff9ec8"
  sound: sound/effects/voice_blancmange.ogg

wave_scuttle:
  extends: wave_white
  name: Rising scuttle
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: scuttle, status: hunting}
  emblem: gfx/icons/spill_coals.png
  colour: "#ff7a2e"
  sound: sound/effects/voice_scuttle.ogg

wave_angler:
  extends: wave_white
  name: Rising angler
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: angler, status: hunting}
  emblem: gfx/icons/reel_in.png
  colour: "#8fd0a8"
  sound: sound/effects/voice_angler.ogg

wave_digger:
  extends: wave_white
  name: Rising digger
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: digger, status: hunting}
  emblem: gfx/icons/tunnel_up.png
  colour: "#ffe08a"
  sound: sound/effects/voice_digger.ogg

wave_draught:
  extends: wave_white
  name: Rising draught
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: draught, status: hunting}
  emblem: gfx/icons/icy_draught.png
  colour: "#bfefff"
  sound: sound/effects/voice_draught.ogg

wave_snail:
  extends: wave_white
  name: Rising snail
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: snail, status: hunting}
  emblem: gfx/icons/eye_stalks.png
  colour: "#d8e88a"
  sound: sound/effects/voice_snail.ogg

wave_lodger:
  extends: wave_white
  name: Rising lodger
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: lodger, status: hunting}
  emblem: gfx/icons/possess.png
  colour: "#a07cff"
  sound: sound/effects/voice_lodger.ogg

wave_looking_glass:
  extends: wave_white
  name: Rising looking-glass
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: looking_glass, status: hunting}
  emblem: gfx/icons/glare.png
  colour: "#d8f4ff"
  sound: sound/effects/voice_looking_glass.ogg

wave_usher:
  extends: wave_white
  name: Rising usher
  effects:
    - {do: damage, amount: 3}
    - {do: spawn, type: usher, status: hunting}
  emblem: gfx/icons/wrong_seat.png
  colour: "#ffd98a"
  sound: sound/effects/voice_usher.ogg
