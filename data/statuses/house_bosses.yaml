aloof:
  name: Aloof
  help: Cannot be hurt in this round, though she can be moved. Her sister can be hurt.
  traits: [invulnerable]
  icon: gfx/icons/shield.png
  aura: gfx/effects/bubble.png
  colour: "#a8f4ff"

bereft:
  name: Beside herself
  help: Without her sister she hits harder, and is never aloof.
  rounds: 99
  power: 2
  immune: [aloof]
  icon: gfx/icons/alert.png
  particle: gfx/effects/zap.png
  colour: "#ff5a7a"

vented:
  name: Vented
  help: Its door hangs open, so spells hurt it more.
  armour: -2
  icon: gfx/icons/blow_off_steam.png
  particle: gfx/effects/smoke.png
  colour: "#ffd9a0"

singled_out:
  name: Singled out
  help: Was the nearest wizard in sight when the boss chose a target.
  icon: gfx/icons/threat.png
  colour: "#ff9a8a"

peckish:
  name: Peckish
  help: A dumpling is on its way.
  icon: gfx/icons/gobble.png
  colour: "#ffe0b0"
