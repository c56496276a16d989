# equipment: a relic is a status that does not wear off. objects.yaml puts these on the floor.
silver_sword:
  name: Silver sword
  power: 3
  icon: gfx/icons/sword.png
  colour: "#e8f0ff"

oak_shield:
  name: Oak shield
  armour: 2
  icon: gfx/icons/shield.png
  colour: "#d9a86c"
