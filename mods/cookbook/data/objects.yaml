# Each recipe starts with the name of its map.

# equipment: whoever ends a move here gains the relic (relics.yaml). In an object's trigger, `other`
# is the unit.
dropped_sword:
  name: Silver sword
  help: End a move here to take it. It adds 3 to your damage.
  triggers:
    - {when: pickup, actions: [{do: give, to: other, relic: silver_sword}]}
  sprite: gfx/icons/sword.png
  tint: "#e8f0ff"
  light: "#e8f0ff40"

dropped_shield:
  name: Oak shield
  help: End a move here to take it. It takes 2 off each hit.
  triggers:
    - {when: pickup, actions: [{do: give, to: other, relic: oak_shield}]}
  sprite: gfx/icons/shield.png
  tint: "#d9a86c"
  light: "#d9a86c40"

# lever: it can be used once, as it then changes into a pulled lever. `door` changes the object on a
# tile, by default the bearer's own. What the lever opens is up to the map.
lever:
  name: Lever
  help: Stand beside it to pull it.
  blocks_move: true
  triggers:
    - {when: use, actions: [{do: door, type: pulled_lever}]}
  sprite: lever
  light: "#ffe9a840"

pulled_lever:
  name: Pulled lever
  blocks_move: true
  sprite: lever_pulled
  change_sound: sound/effects/latch.ogg
