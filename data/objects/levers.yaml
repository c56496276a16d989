# A lever does nothing by itself. A map gives it a `use` trigger, whose `door` action turns it into the pulled one.
door_lever:
  name: Lever
  help: Stand beside it to pull it.
  blocks_move: true
  usable: true
  becomes: pulled_door_lever
  sprite: lever
  change_sound: sound/effects/door.ogg

pulled_door_lever:
  name: Pulled lever
  blocks_move: true
  sprite: lever_pulled
