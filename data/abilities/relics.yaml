# The abilities of what relics bring into a fight.

tame_sting:
  name: Tickle
  help: A very small sting, which never misses.
  targets: [enemy, obstacle]
  range: 3
  cooldown: 1
  effects:
    - {do: damage, amount: 1}
  icon: gfx/icons/sure_hit.png
  projectile: gfx/effects/dart.png
  flight: lob
  particle: gfx/effects/dot.png
  colour: "#9dffd8"
  sound: sound/effects/tame_sting.ogg
