# What the room itself does in a run's fights. Each marks its tiles as a round begins, and lands on
# wizards and ghosts alike in the ghosts' turn. docs/reference.md lists every field.

still_air:
  name: Still air
  help: Nothing here is dangerous but the ghosts.
  icon: gfx/icons/still_air.png

falling_plaster:
  name: Falling plaster
  help: Each round, the ceiling comes down in two places.
  icon: gfx/icons/falling_plaster.png
  acts: [cellars, attic_library]
  strikes: [{ability: plaster_fall, rounds: 1-12, count: 2, distance: 1-7}]

floor_draughts:
  name: Draughts
  help: Two grates take turns to blow everyone along their row and column.
  icon: gfx/icons/floor_draughts.png
  props: [{name: grates, type: floor_grate, count: 2, distance: 3-7}]
  strikes: [{ability: grate_gust, rounds: 1-12, at: grates}]

rising_flood:
  name: Rising flood
  help: A drain overflows, further each time. It washes everyone outward, and leaves water.
  icon: gfx/icons/rising_flood.png
  acts: [cellars, conservatory]
  props: [{name: drain, type: blocked_drain, distance: 5-6}]
  strikes:
    - {ability: drain_gurgle, rounds: 1, at: drain}
    - {ability: drain_surge, rounds: 2-3, at: drain}
    - {ability: drain_torrent, rounds: 4-12, every: 2, at: drain}

chimney_sparks:
  name: Chimney sparks
  help: Each round, sparks start two fires. They spread through oil and grass.
  icon: gfx/icons/chimney_sparks.png
  strikes: [{ability: spark_shower, rounds: 1-12, count: 2, distance: 1-7}]

cold_snap:
  name: Cold snap
  help: Each round, a patch of floor turns to ice, and freezes whoever is on it.
  icon: gfx/icons/cold_snap.png
  acts: [conservatory, attic_library]
  strikes: [{ability: hoar_frost, rounds: 1-12, count: 1, distance: 2-6}]

dripping_slime:
  name: Dripping slime
  help: Each round, slime falls in two places. It gums up whoever it hits, and stays.
  icon: gfx/icons/dripping_slime.png
  acts: [cellars, conservatory]
  strikes: [{ability: slime_drip, rounds: 1-5, count: 2, distance: 1-7}]

trapdoors:
  name: Trapdoors
  help: Four trapdoors open, two at a time, and swallow whoever stands on them.
  icon: gfx/icons/trapdoors.png
  acts: [cellars, attic_library]
  props: [{name: hatches, terrain: trapdoor, count: 4, distance: 3-7}]
  strikes: [{ability: trapdoor_drop, rounds: 1-12, count: 2, at: hatches}]

thunderstorm:
  name: Thunderstorm
  help: Rain has come through the roof. Lightning strikes each puddle in turn, and shocks everyone in it.
  icon: gfx/icons/thunderstorm.png
  acts: [conservatory, attic_library]
  props:
    - {name: near_puddle, terrain: water, tiles: 8, distance: 3-4}
    - {name: far_puddle, terrain: water, tiles: 8, distance: 7-8}
  strikes:
    - {ability: roof_lightning, rounds: 1-12, every: 2, at: near_puddle}
    - {ability: roof_lightning, rounds: 2-12, every: 2, at: far_puddle}

paper_storm:
  name: Paper storm
  help: Each round, a whirl of loose pages drags everyone near it together.
  icon: gfx/icons/paper_storm.png
  acts: [attic_library]
  strikes: [{ability: page_whirl, rounds: 1-12, count: 1, distance: 2-6}]

runaway_barrels:
  name: Runaway barrels
  help: Each round, a barrel rolls across the room, over everyone in its way.
  icon: gfx/icons/runaway_barrels.png
  acts: [cellars]
  strikes: [{ability: barrel_roll, rounds: 1-12, count: 1, distance: 2-6}]

heavy_pollen:
  name: Heavy pollen
  help: Each round, two clouds of pollen leave whoever is in them too dizzy to hit hard.
  icon: gfx/icons/heavy_pollen.png
  acts: [conservatory]
  strikes: [{ability: pollen_cloud, rounds: 1-12, count: 2, distance: 1-7}]
