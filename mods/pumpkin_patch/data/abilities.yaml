ember_lob:
  extends: ghost_bolt
  name: Ember
  help: Stings a little, and then burns.
  range: 5
  effects:
    - {do: damage, amount: 2}
    - {do: status, status: burning}
  projectile: gfx/effects/flame.png
  particle: gfx/effects/flame.png
  colour: "#ffa23c"

eat_pie:
  extends: eat_pancakes
  name: Pumpkin pie
  effects:
    - {do: heal, amount: 4}
    - {do: refill, amount: 2}
