# The look and sound of the interface.

colours: &colours
  panel: "#1a1529f2"
  sheen: "#2e2747f2"
  border: "#574d82"
  text: "#f1ecff"
  dim: "#b3a9d6"
  accent: "#ffd166"
  ink: "#1d1530"
  wizards: "#7cc4ff"
  ghosts: "#ff7468"
  good: "#62d878"
  warning: "#f2b63c"
  bad: "#ff5f57"
  ammo: "#8fdcff"
  move: "#8fd0ff"
  attack: "#ffd166"
  threat: "#ff5f57"
  # For the further sides of a map, where they have no colour of their own.
  side3: "#8fe36b"
  side4: "#d9a6ff"
  side5: "#ffe066"
  side6: "#4fe0cf"
  side7: "#ff9ed2"
  side8: "#d2ab84"

# Blue against orange, which every common kind of colour blindness keeps apart.
colour_blind:
  <<: *colours
  ghosts: "#ff9d2e"
  good: "#56b4e9"
  warning: "#f0e442"
  bad: "#ff8a1e"
  attack: "#f0e442"
  threat: "#ff8a1e"

icons:
  previous: gfx/icons/previous.png
  next: gfx/icons/next.png
  up: gfx/icons/up.png
  down: gfx/icons/down.png
  centre: gfx/icons/centre.png
  move: gfx/icons/move.png
  attack: gfx/icons/attack.png
  threat: gfx/icons/threat.png
  undo: gfx/icons/undo.png
  rewind: gfx/icons/rewind.png
  squad: gfx/icons/squad.png
  menu: gfx/icons/menu.png
  overview: gfx/icons/overview.png
  rotate: gfx/icons/rotate.png
  pause: gfx/icons/pause.png
  play: gfx/icons/play.png
  step: gfx/icons/step.png
  fast: gfx/icons/fast.png
  skip: gfx/icons/skip.png
  eye: gfx/icons/eye.png
  thinking: gfx/icons/thinking.png
  heart: gfx/icons/heart.png
  ammo: gfx/icons/ammo.png
  action: gfx/icons/action.png
  cover: gfx/icons/cover.png
  skull: gfx/icons/skull.png
  arrow: gfx/icons/arrow.png
  alert: gfx/icons/alert.png
  medal: gfx/icons/medal.png
  lock: gfx/icons/lock.png
  save: gfx/icons/save.png
  upgrade: gfx/icons/upgrade.png
  ally: gfx/icons/ally.png
  neutral: gfx/icons/neutral.png
  use: gfx/icons/use.png
  trigger: gfx/icons/trigger.png
  aura: gfx/icons/aura.png
  locked: gfx/icons/locked.png
  aimed: gfx/icons/aimed.png
  ground: gfx/icons/ground.png
  cancel: gfx/icons/cancel.png
  follow: gfx/icons/follow.png
  log: gfx/icons/log.png
  details: gfx/icons/details.png
  flag: gfx/icons/flag.png
  spent: gfx/icons/action_spent.png
  logo: gfx/logo.png
  window: gfx/icon.png

shapes:
  glow: gfx/effects/glow.png
  shadow: gfx/effects/shadow.png
  ring: gfx/effects/ring.png
  select: gfx/effects/select.png
  reticle: gfx/effects/reticle.png
  mark: gfx/effects/mark.png
  spark: gfx/effects/spark.png
  smoke: gfx/effects/smoke.png
  dot: gfx/effects/dot.png
  flash: gfx/effects/blast.png
  chip: gfx/effects/rubble.png
  ray: gfx/effects/ray.png

sounds:
  click: sound/effects/click.ogg
  hover: sound/effects/hover.ogg
  select: sound/effects/select.ogg
  refuse: sound/effects/refuse.ogg
  target: sound/effects/target.ogg
  undo: sound/effects/undo.ogg
  hit: sound/effects/hit.ogg
  miss: sound/effects/miss.ogg
  bump: sound/effects/bump.ogg
  spotted: sound/effects/spotted.ogg
  heard: sound/effects/moan.ogg
  wizards: sound/effects/turn_wizards.ogg
  ghosts: sound/effects/turn_ghosts.ogg
  back: sound/effects/back.ogg
  toggle: sound/effects/toggle.ogg
  slide: sound/effects/slide.ogg
  confirm: sound/effects/confirm.ogg
  page: sound/effects/page.ogg
  ending: sound/effects/end_turn.ogg
  rewind: sound/effects/rewind.ogg
  save: sound/effects/save.ogg
  talk: sound/effects/talk.ogg
  objective: sound/effects/objective.ogg
  medal: sound/effects/medal.ogg
  announce: sound/effects/announce.ogg
  cancel: sound/effects/cancel.ogg
  graze: sound/effects/graze.ogg
  dodge: sound/effects/dodge.ogg
  skid: sound/effects/ice_slide.ogg
  explore: sound/effects/explore.ogg
  charge: sound/effects/wind_up.ogg
  heavy: sound/effects/heavy_hit.ogg
  slow: sound/effects/close_up.ogg
  title: sound/music/title.ogg
  victory: sound/music/victory.ogg
  defeat: sound/music/defeat.ogg

run_sprites:
  fight: gfx/run/fight.png
  elite: gfx/run/elite.png
  event: gfx/run/event.png
  shop: gfx/run/shop.png
  rest: gfx/run/rest.png
  boss: gfx/run/boss.png
  coin: gfx/run/coin.png
  stall: gfx/run/stall.png
  fireside: gfx/run/fireside.png
  spell: gfx/icons/book.png
  relic: gfx/icons/cut_gem.png
  scar: gfx/icons/sticking_plaster.png
  map: gfx/icons/folded_map.png
  daily: gfx/icons/calendar.png
  copy: gfx/icons/copy.png
  paste: gfx/icons/paste.png

run_sounds:
  travel: sound/effects/run_travel.ogg
  coins: sound/effects/run_coins.ogg
  heal: sound/effects/run_heal.ogg
  wound: sound/effects/run_wound.ogg
  learn: sound/effects/run_learn.ogg
  improve: sound/effects/run_improve.ogg
  relic: sound/effects/run_relic.ogg
  loss: sound/effects/run_loss.ogg

spreads:
  - {element: fire, colour: "#ff9a3c", particle: gfx/effects/flame.png, sound: sound/effects/oil_fire.ogg}
  - {element: shock, colour: "#9fe3ff", particle: gfx/effects/zap.png, sound: sound/effects/shock.ogg}

marks:
  stain: stain_mark
  rubble: rubble_mark
  elements:
    - {element: fire, sprite: scorch_mark}
    - {element: lightning, sprite: burn_mark}
    - {element: frost, sprite: rime_mark}

close_up: {zoom: 1.8, speed: 0.4}

chain_sounds: [sound/effects/chain_two.ogg, sound/effects/chain_three.ogg, sound/effects/chain_more.ogg]

# Seconds.
bubbles: {longest: 100, seconds: 1.8, reading_speed: 16}

pace:
  step: 0.13
  shove: 0.07
  cast: 0.28
  flight: 0.04
  hit: 0.3
  death: 0.6
  banner: 0.9
  ending: 1.6
  wind_up: 0.4
  hold: 0.16

# The help screen's rules. Each picture is five tiles wide and two high.
help:
  - rule: intents
    marks: [{kind: area, from: [0, 0], to: [1, 1]}, {kind: aimed, from: [4, 1], to: [1, 1]}]
    figures:
      - {sprite: teal_ghost, at: [3, 0], hp: 10, order: 2}
      - {sprite: andy, at: [1, 1], hp: 18, loss: 9}
      - {sprite: red_ghost, at: [4, 1], hp: 13, order: 1}
  - rule: actions
    marks:
      - {kind: range, from: [0, 0], to: [2, 1]}
      - {kind: walk, from: [0, 1], to: [2, 0]}
      - {kind: spell, from: [2, 0], to: [4, 0]}
    figures:
      - {sprite: danny, at: [2, 0], faint: true}
      - {sprite: white_ghost, at: [4, 0], hp: 9, loss: 4}
      - {sprite: danny, at: [0, 1], hp: 20}
  - rule: locked
    marks: [{kind: locked, from: [4, 1], to: [0, 1]}]
    figures:
      - {sprite: izzy, at: [0, 1], hp: 16, loss: 2}
      - {sprite: cover, at: [1, 1]}
      - {sprite: blue_ghost, at: [4, 1], hp: 9, order: 1}
  - rule: aimed
    marks:
      - {kind: area, from: [0, 1], to: [3, 1]}
      - {kind: aimed, from: [4, 1], to: [0, 1]}
      - {kind: walk, from: [2, 1], to: [1, 0]}
    figures:
      - {sprite: andy, at: [1, 0], hp: 18}
      - {sprite: green_ghost, at: [0, 1], hp: 6, loss: 6}
      - {sprite: red_ghost, at: [4, 1], hp: 13, order: 1}
  - rule: bolts
    marks: [{kind: spell, from: [0, 0], to: [4, 0]}, {kind: spell, from: [0, 1], to: [3, 1]}]
    figures:
      - {sprite: andy, at: [0, 0]}
      - {sprite: white_ghost, at: [4, 0], hp: 9, loss: 4}
      - {sprite: danny, at: [0, 1]}
      - {sprite: cover, at: [3, 1]}
      - {sprite: lilac_ghost, at: [4, 1], hp: 9, loss: 1}
  - rule: ground
    marks: [{kind: spell, from: [0, 1], to: [2, 1]}]
    figures:
      - {sprite: fire, at: [3, 0]}
      - {sprite: fire, at: [4, 0]}
      - {sprite: fire, at: [2, 1]}
      - {sprite: fire, at: [3, 1]}
      - {sprite: grey_ghost, at: [4, 0], hp: 13, loss: 4}
      - {sprite: danny, at: [0, 1]}
  - rule: preview
    marks: [{kind: spell, from: [0, 1], to: [2, 1]}, {kind: walk, from: [2, 1], to: [4, 1]}]
    figures:
      - {sprite: andy, at: [0, 1]}
      - {sprite: red_ghost, at: [2, 1], hp: 13, loss: 3}
      - {sprite: red_ghost, at: [4, 1], faint: true}
  - rule: exploring
    marks: [{kind: walk, from: [1, 1], to: [4, 1]}]
    figures:
      - {sprite: izzy, at: [0, 0]}
      - {sprite: danny, at: [0, 1]}
      - {sprite: andy, at: [1, 1]}
      - {sprite: pancakes, at: [4, 1]}
