# What unlocks wizards and relics. docs/reference.md lists every field.
clerk_of_works:
  name: Clerk of Works
  help: Reach the second act of a run, or earn 2 medals in the campaign.
  any_of:
    - {goal: reach_acts, count: 2}
    - {goal: medals, count: 2}
animal_lover:
  name: Animal Lover
  help: Beat an elite with nobody falling, or earn 4 medals in the campaign.
  any_of:
    - {goal: win_fights, stop: elite, nobody_falls: true}
    - {goal: medals, count: 4}
heavy_lifting:
  name: Heavy Lifting
  help: Knock ghosts into things 7 times in one fight of a run, or earn 6 medals in the campaign.
  any_of:
    - {goal: collisions, count: 7}
    - {goal: medals, count: 6}

arsonist:
  name: Arsonist
  help: Set 4 ghosts burning in one fight of a run.
  any_of: [{goal: statuses, status: burning, count: 4}]
deep_freeze:
  name: Deep Freeze
  help: Freeze 6 ghosts in one fight of a run.
  any_of: [{goal: statuses, status: frozen, count: 6}]
pile_up:
  name: Pile-Up
  help: Knock ghosts into things 5 times in one round of a run.
  any_of: [{goal: collisions, count: 5, within: round}]
night_watch:
  name: Night Watch
  help: Hit with overwatch 5 times in one fight of a run.
  any_of: [{goal: reaction_hits, status: watching, count: 5}]
menagerie:
  name: Menagerie
  help: Summon 8 helpers in one fight of a run.
  any_of: [{goal: spawns, tag: summon, count: 8}]
sticky_end:
  name: Sticky End
  help: Hold 2 slime relics at once.
  any_of: [{goal: hold_relics, family: slime, count: 2}]
