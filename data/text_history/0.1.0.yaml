# The English of release 0.1.0, by which --check finds stale lines in a mod's translation.
lines:
  turn.yours: Your turn
  turn.wizards: Wizards’ turn
  turn.ghosts: Ghosts’ turn
  outcome.victory: Victory!
  outcome.defeat: Defeat
  outcome.draw: A draw
  outcome.wizards: The wizards win
  outcome.ghosts: The ghosts win
  viewpoint.all: Showing everything
  viewpoint.wizards: Showing what the wizards see
  viewpoint.ghosts: Showing what the ghosts see
  hud.round: '{turn} · Round {round}'
  hud.banish: Banish every ghost
  hud.defeat: Defeat every wizard
  hud.left: '{objective} · {count} left'
  hud.to_go: '{objective} · {count} to go'
  hud.rounds_left.one: '{objective} · last round'
  hud.rounds_left.other: '{objective} · {count} rounds'
  hud.end_turn: End turn
  hud.really_end: Really?
  hud.skip: Skip
  hud.fallen: Fallen
  hud.rewinds.one: '{count} rewind left'
  hud.rewinds.other: '{count} rewinds left'
  hud.no_target: Nothing is in reach.
  hud.blocked: The way is blocked.
  hud.change_places: Change places. No peeking!
  hud.ready: Ready
  dialogue.next: Next
  dialogue.skip: Skip
  hint.mouse: Click a tile to walk there, near or far. Click an enemy to aim at it.
  hint.cursor: '{cursor} move the cursor, and {confirm} walks or aims.'
  hint.aim: '{spell}: choose a target. {cancel} puts it away.'
  hint.confirm: '{spell}: press again to cast. {cancel} puts it away.'
  hint.squad: Choose where the whole squad should go.
  hint.travelling: On the way. {cancel} stops them.
  hint.end_turn: No actions left. {end} ends the turn.
  hint.really_end: There are actions left. Press {end} again to end the turn.
  hint.flyover: Press any key to skip.
  refusal.over: The battle is over.
  refusal.not_yours: That unit is not yours to move.
  refusal.no_actions: No actions left.
  refusal.no_way: There is no way there.
  refusal.unknown: This unit cannot do that.
  refusal.no_ammo: Not enough ammunition.
  refusal.cooling: Still recharging.
  refusal.at_limit: There can be no more of those.
  refusal.wrong_target: It cannot be aimed at that.
  refusal.too_far: Out of range.
  refusal.too_close: Too close.
  refusal.immovable: That one cannot be moved.
  refusal.no_line: No line of sight.
  log.casts: '{name} uses {spell}.'
  log.reacts: '{name} fires from overwatch!'
  log.missed: '{name} misses.'
  log.hit: '{other} hits {name} for {count}.'
  log.hurt: '{name} takes {count} damage.'
  log.absorbed: '{name}’s shield takes {count}.'
  log.healed: '{name} regains {count} HP.'
  log.refilled: '{name} gains {count} ammunition.'
  log.cleared: '{other} clears the {name}.'
  log.fell: '{name} falls.'
  log.banished: '{name} is banished.'
  log.changed: '{name} changes!'
  log.startled: '{name} stops short, and keeps the action.'
  log.stopped: '{name} stops short.'
  log.heard: Something stirs, not far off.
  log.objective_new: 'New objective: {objective}'
  log.objective_done: 'Done: {objective}'
  log.objective_failed: 'Failed: {objective}'
  log.undone: Undone.
  log.rewound: Back to the start of the turn.
  float.damage: −{count}
  float.healed: +{count}
  float.refilled: +{count} ammo
  float.absorbed: Blocked {count}
  float.miss: Miss
  float.reaction: Overwatch!
  effect.damage: Damage {amount}
  effect.heal: Heals {amount}
  effect.refill: Ammunition +{amount}
  effect.push: Pushes {amount}
  effect.status: '{name}'
  effect.spawn: Makes {name}
  effect.swap: Swaps places
  effect.teleport: Teleports
  effect.transform: Opens or shuts
  stat.named: '{name}: {details}'
  stat.hp: HP {count}/{most}
  stat.move: Move {count}
  stat.range: Range {amount}
  stat.area: Radius {count}
  stat.accuracy: Aim {count}%
  stat.falloff: −{count}% a tile
  stat.ammo: Ammo {count}
  stat.actions.one: '{count} action'
  stat.actions.other: '{count} actions'
  stat.all_actions: Ends the unit’s turn
  stat.cooldown.one: Once a turn
  stat.cooldown.other: Every {count} rounds
  stat.delay.one: Lands next round
  stat.delay.other: Lands in {count} rounds
  stat.rounds.one: '{count} round'
  stat.rounds.other: '{count} rounds'
  stat.burn: '{count} damage a turn'
  stat.absorb: Blocks {count} damage
  stat.ap_change: Actions {change}
  stat.move_change: Move {change}
  stat.accuracy_change: Aim {change}%
  stat.defence_change: Defence {change}%
  stat.cover: Chance to hit {change}%
  stat.cost: Costs {count}% to cross
  stat.scorch: '{count} damage a step'
  stat.on_death: When killed
  forecast.from_there: From the marked tile
  forecast.aim: Aim {count}%
  forecast.distance: distance {change}%
  forecast.cover: cover {change}%
  forecast.statuses: spells {change}%
  forecast.flanked: flanked
  forecast.kills: kills {count}%
  forecast.collides: collides
  forecast.moved: moves
  forecast.cleared: Clears it
  forecast.nothing: It would have no effect.
  forecast.clears.one: Clears {count} obstacle
  forecast.clears.other: Clears {count} obstacles
  forecast.click: Click to aim {spell}
  forecast.click_again: Click again to fire
  forecast.press: '{confirm} to aim {spell}'
  forecast.press_again: '{confirm} to fire'
  thinking.plan: '{rank}. {steps} ({score})'
  thinking.move: Move
  thinking.wait: Wait
  thinking.weighed.one: '{count} tile weighed'
  thinking.weighed.other: '{count} tiles weighed; the brightest are best'
  debug.zone: Zone
  debug.room: Room
  debug.bounds: Bounds
  debug.limits: Limits of the centre
  debug.margin: Well in view
  debug.dead_zone: Dead zone
  debug.target: Target
  action.confirm: Confirm
  action.cancel: Cancel, or pause
  action.menu: Menu
  action.up: Up in menus
  action.right: Right in menus
  action.down: Down in menus
  action.left: Left in menus
  action.next_widget: Next in menus
  action.cursor_up: Cursor up
  action.cursor_right: Cursor right
  action.cursor_down: Cursor down
  action.cursor_left: Cursor left
  action.buttons: Go to the buttons
  action.previous_unit: Previous unit
  action.next_unit: Next unit
  action.centre: Centre the camera
  action.next_target: Next target
  action.next_spell: Next spell
  action.spell_1: Spell 1
  action.spell_2: Spell 2
  action.spell_3: Spell 3
  action.spell_4: Spell 4
  action.spell_5: Spell 5
  action.spell_6: Spell 6
  action.spell_7: Spell 7
  action.spell_8: Spell 8
  action.move_range: Move range
  action.attack_range: Attack range
  action.threat: Threatened tiles
  action.squad: Move the squad
  action.undo: Undo
  action.rewind: Rewind the turn
  action.end_turn: End turn
  action.hurry: Hurry, while held
  action.skip: Skip the AI’s turn
  action.pan_up: Pan up
  action.pan_right: Pan right
  action.pan_down: Pan down
  action.pan_left: Pan left
  action.zoom_in: Zoom in
  action.zoom_out: Zoom out
  action.turn_left: Turn the view left
  action.turn_right: Turn the view right
  action.spin_left: Spin left, while held
  action.spin_right: Spin right, while held
  action.reset_view: Reset the view
  action.overview: Whole map
  action.pause: Pause
  action.step: One action
  action.slower: Slower
  action.faster: Faster
  action.viewpoint: Whose view
  action.thinking: Show the AI’s thinking
  action.step_back: One action back
  action.take_over: Take over from here
  action.quick_save: Quick save
  action.quick_load: Quick load
  action.help: This list
  action.camera_debug: Camera overlay
  action.fullscreen: Full screen
  tip.previous_unit: Select the one before that can still act.
  tip.next_unit: Select the next one that can still act.
  tip.centre: Bring the camera back to the action.
  tip.move_range: Show where one move can go.
  tip.attack_range: Show what the unit’s attack reaches.
  tip.threat: Show every tile that the enemies in sight could hit next turn. Point at one to see only its own.
  tip.squad: Your next click sends everyone. With no enemy in sight, they go any distance.
  tip.undo: Take back an action that rolled no dice and revealed nothing.
  tip.rewind: Go back to the start of this turn. The dice will fall the same way.
  tip.overview: See the whole map, or come back.
  tip.turn_right: Turn the map a quarter.
  tip.menu: Pause, options and controls.
  tip.end_turn: Let the other side move.
  tip.skip: Jump to the end of this turn.
  tip.pause: Stop or carry on.
  tip.step: Play one action, and pause.
  tip.step_back: Go back one action, and pause.
  tip.take_over: Play on from this moment, as the side whose view you have.
  tip.slower: Halve the speed.
  tip.faster: Double the speed.
  tip.viewpoint: See everything, or only what one side sees.
  tip.thinking: Show the tiles that the AI weighed, its best plans, and why it chose.
  gesture.click: Click
  gesture.right_click: Right click
  gesture.drag: Right drag
  gesture.wheel: Wheel
  gesture_does.click: Select, walk, aim, fire
  gesture_does.right_click: Put a spell away
  gesture_does.drag: Pan
  gesture_does.wheel: Zoom
  keys.escape: Esc
  keys.return: Enter
  keys.space: Space
  keys.left shift: Shift
  keys.right shift: Right Shift
  keys.up: Up
  keys.down: Down
  keys.left: Left
  keys.right: Right
  keys.home: Home
  pad.a: A
  pad.b: B
  pad.x: X
  pad.y: Y
  pad.back: Back
  pad.guide: Guide
  pad.start: Start
  pad.leftstick: L3
  pad.rightstick: R3
  pad.leftshoulder: LB
  pad.rightshoulder: RB
  pad.+lefttrigger: LT
  pad.+righttrigger: RT
  pad.dpup: D-pad up
  pad.dpdown: D-pad down
  pad.dpleft: D-pad left
  pad.dpright: D-pad right
  pad.-lefty: L stick up
  pad.+lefty: L stick down
  pad.-leftx: L stick left
  pad.+leftx: L stick right
  pad.-righty: R stick up
  pad.+righty: R stick down
  pad.-rightx: R stick left
  pad.+rightx: R stick right
  language: English
  title.name: Wizards vs Ghosts
  title.motto: Three wizards. Far too many ghosts.
  title.continue: Continue
  title.campaign: Campaign
  title.skirmish: Skirmish
  title.watch: Watch
  title.replays: Replays
  title.mods: Mods
  menu.back: Back
  menu.options: Options
  menu.quit: Quit
  menu.title: Main menu
  menu.on: On
  menu.off: Off
  menu.percent: '{count}%'
  menu.times: '{number}×'
  skirmish.map: Map
  skirmish.generated: A new cave
  skirmish.size: Size
  skirmish.tiles: '{width} × {height}'
  skirmish.haunting: Haunted by
  skirmish.seed: Seed
  skirmish.seed_too_large: That seed is too large
  skirmish.wizards: Wizards
  skirmish.ghosts: Ghosts
  skirmish.start: Start
  controller.human: Person
  controller.easy: Easy AI
  controller.normal: Normal AI
  controller.hard: Hard AI
  loading.title: Digging the caves
  pause.title: Paused
  pause.resume: Resume
  pause.help: Controls
  pause.restart: Start again
  results.survivors: Survivors
  results.rounds: Rounds
  results.time: Time
  results.seed: Seed
  results.shots: Shots fired
  results.hits: Shots hit
  results.moves: Moves
  results.pickups: Pickups found
  results.out_of: '{count} of {most}'
  results.again: This map again
  results.new_map: A new map
  results.retry: Try again
  results.medal: 'Medal: {goal}'
  results.no_medal: 'No medal this time: {goal}'
  options.general: General
  options.play: Play
  options.camera: Camera
  options.controls: Controls
  options.music: Music
  options.effects: Sound effects
  options.fullscreen: Full screen
  options.vsync: Vsync
  options.interface_scale: Interface size
  options.colour_blind: Colour-blind palette
  options.language: Language
  options.animation_speed: Animation speed
  options.ai_speed: AI speed
  options.confirm_end_turn: Ask before wasting actions
  options.reduced_motion: Reduced motion
  options.shake: Screen shake
  options.scrolling: Scrolling
  options.curve: Glide
  options.smoothness: Smoothness of following
  options.pan_speed: Pan speed
  options.edge_scroll: Pan at the window's edge
  options.confine_pointer: Keep the pointer in the window
  options.bounded: Keep the view on the map
  scrolling.follow: Follow
  scrolling.rooms: Room by room
  curve.ease: Eased
  curve.constant: Constant speed
  controls.keyboard: Keyboard
  controls.pad: Controller
  controls.press: Press the new key or button. The same one again clears it; a click keeps it.
  controls.clash: “{action}” shares this with “{other}”.
  controls.reset: Reset all
  saves.save_title: Save
  saves.load_title: Load
  saves.new: A new save
  saves.name: Name
  saves.save: Save
  saves.replace: Save over it
  saves.really_replace: Really save over it?
  saves.load: Load
  saves.watch: Watch
  saves.open_backup: Open backup
  saves.erase: Delete
  saves.really_erase: Really delete?
  saves.saved: Saved.
  saves.no_quick: There is no quick save yet.
  saves.none: There are no saves yet. A battle is saved at every turn, and when you leave it.
  saves.no_replays: There are no replays yet. Every battle that you play is recorded.
  saves.when: '{year}-{month}-{day} {time}'
  saves.about: '{place}, round {round}'
  saves.about_ended: '{place}, round {round}. {outcome}.'
  saves.damaged: Damaged
  saves.newer: Newer version
  saves.damaged_help: '{file} is damaged, and has no good backup.'
  saves.backup_help: '{file} is damaged. Its backup, from {when}, is good.'
  saves.newer_help: '{file} is from a newer version of the game, and is left as it is.'
  slot.autosave: Autosave
  slot.autosave-mission: Campaign autosave
  slot.quick: Quick save
  mods.order: Where two mods change the same thing, the lower one wins.
  mods.none: There are no mods yet.
  mods.folder: Put a mod’s folder or zip in {folder}, or drop it on this window.
  mods.broken: Broken
  mods.named: By path
  reload.battle: the battle in play
  reload.done: Files reloaded.
  reload.restarted: The map has changed, so the battle starts again.
  campaign.map: Campaign map
  campaign.mission: '{number}. {name}'
  campaign.start: Set out
  campaign.difficulty: Difficulty
  campaign.bestiary: Bestiary
  campaign.the_end: The end
  difficulty.easy: Gentle
  difficulty.normal: Spooky
  difficulty.hard: Dreadful
  upgrade.title: Choose an upgrade
  upgrade.for: For {unit}
  upgrade.learns: A new spell for {unit}
  upgrade.replaces: For {unit}, in place of {spell}
  upgrade.again: Win this mission again to change your mind.
  bestiary.unknown: Something unseen
  bestiary.unmet: Meet this one in battle, and it will be written up here.
  bestiary.met: '{count} of {most} met'
  problems.title.one: Something is wrong with a file
  problems.title.other: '{count} things are wrong with files'
  problems.dismiss: Click here or press {cancel} to close this.
  why.waits: bides its time
  why.kills: goes to finish {name}
  why.hurts: hits {name} with {spell}
  why.flanks: flanks {name}
  why.focuses: presses the wounded {name}
  why.hinders: hampers {name} with {spell}
  why.marks: marks the ground under {name}
  why.shifts: moves {name} with {spell}
  why.sets_up: sets up a friend's attack
  why.heals: heals {name}
  why.strengthens: protects {name} with {spell}
  why.watches: lies in wait
  why.rouses: raises the alarm
  why.summons: calls up a {name}
  why.obstructs: fouls the ground
  why.clears: clears the way
  why.screens: blocks the line of fire
  why.picks_up: picks up the {name}
  why.covers: stays in cover
  why.hides: gets out of harm's way
  why.dodges: leaves the marked ground
  why.falls_back: keeps its distance
  why.regroups: stays with the others
  why.wanders: wanders
  why.approaches: closes in on {name}
  why.tracks: follows a trail
  why.seeks: heads for the {name}
  why.fetches: runs for help
  why.explores: explores
  why.leaves: makes for the way out
  why.escorts: stays close to {name}
  why.bars: bars the way
names:
  terrain.floor.name:
  - Floor
  terrain.wall.name:
  - Wall
  terrain.cover.name:
  - Low cover
  terrain.cover.help:
  - Protects whoever stands right behind it, but not from the flank.
  terrain.water.name:
  - Water
  terrain.water.help:
  - Slow to wade through. Ghosts skim over it.
  terrain.embers.name:
  - Embers
  terrain.embers.help:
  - Burns whoever walks, drifts or is pushed onto it.
  statuses.frozen.name:
  - Frozen
  statuses.burning.name:
  - Burning
  statuses.warded.name:
  - Warded
  statuses.blessed.name:
  - Blessed
  statuses.watching.name:
  - On overwatch
  statuses.watching.help:
  - Shoots the first enemy that moves within reach.
  statuses.roused.name:
  - Roused
  statuses.roused.help:
  - Has heard the alarm, and is hunting.
  statuses.hunting.name:
  - Hunting
  statuses.hunting.help:
  - Comes for the wizards, however far off they are.
  statuses.tangled.name:
  - Tangled
  statuses.hasted.name:
  - Hasted
  statuses.dug_in.name:
  - Dug in
  statuses.dizzy.name:
  - Dizzy
  statuses.stopped.name:
  - Stopped
  abilities.andy_bolt.name:
  - Magic bolt
  abilities.staff.name:
  - Staff
  abilities.staff.help:
  - A whack that needs no ammunition.
  abilities.overwatch.name:
  - Overwatch
  abilities.overwatch.help:
  - Stand ready, and shoot the first enemy that moves within reach.
  abilities.shut_door.name:
  - Work door
  abilities.shut_door.help:
  - Open or shut a door without going through it.
  abilities.frost.name:
  - Frost
  abilities.frost.help:
  - Chills a ghost so that it loses an action.
  abilities.gust.name:
  - Gust
  abilities.gust.help:
  - Blows a unit away. It is hurt by whatever it hits, and so is whoever it hits.
  abilities.blink.name:
  - Blink
  abilities.blink.help:
  - Vanish and appear on a tile in sight, past slime and overwatch.
  abilities.fireball.name:
  - Fireball
  abilities.fireball.help:
  - Blasts an area, friends included. It ignores cover.
  abilities.ignite.name:
  - Ignite
  abilities.ignite.help:
  - Sets a ghost alight. It ignores cover.
  abilities.shockwave.name:
  - Shockwave
  abilities.shockwave.help:
  - Hurls back every ghost beside Danny, and clears slime.
  abilities.mend.name:
  - Mend
  abilities.mend.help:
  - Heals a wizard.
  abilities.ward.name:
  - Ward
  abilities.ward.help:
  - Shields a wizard from the next blows.
  abilities.swap.name:
  - Swap
  abilities.swap.help:
  - Change places with a friend or a foe.
  abilities.chill_touch.name:
  - Chill touch
  abilities.claw.name:
  - Claw
  abilities.nip.name:
  - Nip
  abilities.ghost_bolt.name:
  - Ghost bolt
  abilities.royal_bolt.name:
  - Royal decree
  abilities.slime_shot.name:
  - Slime shot
  abilities.slime_shot.help:
  - Covers the ground in slime pools.
  abilities.explosion.name:
  - Explosion
  abilities.alarm_bell.name:
  - Alarm bell
  abilities.alarm_bell.help:
  - Rouses every ghost in earshot.
  abilities.blessing.name:
  - Blessing
  abilities.blessing.help:
  - Shields a ghost from the next blows.
  abilities.summon_wisp.name:
  - Summon wisp
  abilities.doom.name:
  - Doom
  abilities.doom.help:
  - Marks an area, which is struck a round later.
  abilities.great_doom.name:
  - Great doom
  abilities.royal_roar.name:
  - Roar
  abilities.royal_roar.help:
  - Hurls back every wizard nearby.
  abilities.eat_pancakes.name:
  - Pancakes
  abilities.drain_crystal.name:
  - Crystal
  abilities.frost_nova.name:
  - Frost nova
  abilities.frost_nova.help:
  - Chills a ghost and those beside it, so that each loses an action.
  abilities.gale.name:
  - Gale
  abilities.thunder_step.name:
  - Thunder step
  abilities.thunder_step.help:
  - Appear on a tile in sight, and hurl back the ghosts beside it.
  abilities.dig_in.name:
  - Dig in
  abilities.dig_in.help:
  - Go on overwatch, keep low and gather ammunition.
  abilities.chain_bolt.name:
  - Chain bolt
  abilities.chain_bolt.help:
  - Leaps to every ghost beside its target.
  abilities.ice_lance.name:
  - Ice lance
  abilities.ice_lance.help:
  - Pierces walls and cover to strike any ghost that the squad can see.
  abilities.stop_the_clock.name:
  - Stop the clock
  abilities.stop_the_clock.help:
  - Every ghost near Andy loses two actions.
  abilities.frying_pan.name:
  - Frying pan
  abilities.frying_pan.help:
  - Sends a ghost flying, and needs no ammunition.
  abilities.wildfire.name:
  - Wildfire
  abilities.wildfire.help:
  - Sets a ghost alight, and those beside it. It ignores cover.
  abilities.griddle.name:
  - Pocket griddle
  abilities.griddle.help:
  - Cooks pancakes on a tile nearby.
  abilities.polite_fireball.name:
  - Polite fireball
  abilities.polite_fireball.help:
  - Blasts an area, but goes round friends. It ignores cover.
  abilities.meteor.name:
  - Meteor
  abilities.meteor.help:
  - Blasts a wide area, friends included. It takes both actions.
  abilities.earthquake.name:
  - Earthquake
  abilities.earthquake.help:
  - Hurls back every ghost within two tiles of Danny, and clears slime.
  abilities.dragon_bolt.name:
  - Dragon bolt
  abilities.dragon_bolt.help:
  - Sets its target alight.
  abilities.bramble_bolt.name:
  - Bramble bolt
  abilities.bramble_bolt.help:
  - Tangles its target, which slows it and spoils its aim.
  abilities.mirror_ward.name:
  - Mirror ward
  abilities.mirror_ward.help:
  - Shields a wizard, and puts them on overwatch.
  abilities.lookouts.name:
  - Lookouts
  abilities.lookouts.help:
  - Izzy and every wizard beside her go on overwatch.
  abilities.haste.name:
  - Haste
  abilities.haste.help:
  - Gives a wizard a third action on each of their next two turns.
  abilities.bloom.name:
  - Bloom
  abilities.bloom.help:
  - Heals every wizard within two tiles of its target.
  abilities.switcheroo.name:
  - Switcheroo
  abilities.switcheroo.help:
  - Change places, even through walls. A friend is shielded, and a foe left dizzy.
  abilities.shush.name:
  - Shush
  abilities.shush.help:
  - A ghost is so embarrassed that it loses an action.
  abilities.spill_wisp.name:
  - Spill a wisp
  abilities.lantern_blast.name:
  - Burning oil
  abilities.read_page.name:
  - Lost page
  abilities.ring_bell.name:
  - Bedtime bell
  units.andy.name:
  - Andy
  units.andy.help:
  - The controller. Freezes ghosts and blows them about.
  units.danny.name:
  - Danny
  units.danny.help:
  - The artillery. Hits hardest, and is not careful about whom.
  units.izzy.name:
  - Izzy
  units.izzy.help:
  - The guardian. Keeps the others standing, and rarely misses.
  units.white_ghost.name:
  - White ghost
  units.white_ghost.help:
  - Wanders in a daze. Harmless unless you stand next to it.
  units.lilac_ghost.name:
  - Lilac ghost
  units.lilac_ghost.help:
  - Flees from wizards, and rings for help.
  units.blue_ghost.name:
  - Blue ghost
  units.blue_ghost.help:
  - Shoots from afar, and falls back when pressed.
  units.red_ghost.name:
  - Red ghost
  units.red_ghost.help:
  - Presses the attack, and fouls the ground with slime.
  units.green_ghost.name:
  - Green ghost
  units.green_ghost.help:
  - Walks right up to you, and bursts when killed. So do its friends.
  units.grey_ghost.name:
  - Grey ghost
  units.grey_ghost.help:
  - Drifts through walls to claw at whoever feels safe.
  units.gold_ghost.name:
  - Gold ghost
  units.gold_ghost.help:
  - Hangs back, shields its flock and calls up wisps.
  units.teal_ghost.name:
  - Teal ghost
  units.teal_ghost.help:
  - Marks the ground, and strikes it on its next turn. Move, or banish it first.
  units.wisp.name:
  - Wisp
  units.wisp.help:
  - Small, quick and spiteful.
  units.ghost_king.name:
  - The Ghost King
  units.ghost_king.help:
  - Holds court until he is badly hurt, and then loses his temper.
  units.ghost_king_enraged.name:
  - The Ghost King, enraged
  units.ghost_king_enraged.help:
  - Brings the roof down, and flings away whoever comes close.
  units.quill.name:
  - Quill
  units.quill.help:
  - The librarian. Does not fight, but has a devastating shush.
  units.sapling.name:
  - Moon sapling
  units.sapling.help:
  - Drinks floods, given a quiet night. It can be mended and warded.
  units.seedling.name:
  - Seedling
  units.seedling.help:
  - Small, brave and badly placed.
  units.urn.name:
  - Haunted urn
  units.urn.help:
  - Spills a wisp every other round until it is smashed.
  units.night_porter.name:
  - The Night Porter
  units.night_porter.help:
  - Has been trying to close the library for three hundred years.
  units.andy_double.name:
  - Andy, abridged
  units.andy_double.help:
  - All of the spells, and none of the doubts.
  units.danny_double.name:
  - Danny, abridged
  units.danny_double.help:
  - All of the fire, and none of the breakfast.
  units.izzy_double.name:
  - Izzy, abridged
  units.izzy_double.help:
  - All of the aim, and none of the patience.
  units.sleepless_king.name:
  - The Sleepless King
  units.sleepless_king.help:
  - Has been one page from the end for three hundred years.
  units.sleepless_king_enraged.name:
  - The Sleepless King, enraged
  units.sleepless_king_overtired.name:
  - The Sleepless King, overtired
  units.sleepless_king_overtired.help:
  - Drifts through the shelves and lashes out at everything.
  objects.slime_pool.name:
  - Slime pool
  objects.slime_pool.help:
  - Stops wizards, but not ghosts. Any attack hits it and clears it.
  objects.pancakes.help:
  - Restores a wizard who ends a move here.
  objects.crystal.help:
  - Recharges a wizard who ends a move here.
  objects.tombstone.name:
  - Tombstone
  objects.tombstone.help:
  - A wizard fell here.
  objects.door.name:
  - Door
  objects.door.help:
  - Blocks sight. Walk into it to open it.
  objects.open_door.name:
  - Open door
  objects.open_door.help:
  - A wizard beside it can shut it.
  objects.gate.name:
  - Locked door
  objects.gate.help:
  - It will not open yet.
  objects.stairs.name:
  - Stairs
  objects.stairs.help:
  - The way on.
  objects.page.help:
  - End a move here to catch it. It holds a little ammunition.
  objects.lantern.name:
  - Oil lantern
  objects.lantern.help:
  - Any hit bursts it, and burns everyone within two tiles.
  objects.bell.help:
  - End a move here to ring it, once. Every ghost in earshot loses a turn.
  objects.plaque.name:
  - Plaque
  objects.plaque.help:
  - It marks the middle of the maze. Quill has always wanted to read it.
  objects.old_grave.name:
  - Old grave
  objects.old_grave.help:
  - A wizard from the last firm that tried.
  hauntings.few.name:
  - A few
  hauntings.usual.name:
  - The usual crowd
  hauntings.horde.name:
  - A horde
  hauntings.court.name:
  - The King and his court
  speakers.king.name:
  - The King
  speakers.ghost.name:
  - A ghost
  upgrades.frost_nova.help:
  - Andy’s Frost also chills every ghost beside its target.
  upgrades.frying_pan.help:
  - Danny trades his staff for a pan that hits as hard as a bolt, sends ghosts flying and needs no ammunition.
  upgrades.gale.help:
  - Andy’s Gust reaches further, pushes harder, stings, and is ready every turn.
  upgrades.bramble_bolt.help:
  - Every bolt of Izzy’s tangles its target, which slows it and spoils its aim.
  upgrades.wildfire.help:
  - Danny’s Ignite spreads to every ghost beside its target.
  upgrades.mirror_ward.help:
  - Izzy’s Ward is ready sooner, and puts whoever it shields on overwatch.
  upgrades.wellingtons.name:
  - Seven-league wellingtons
  upgrades.wellingtons.help:
  - Danny strides over water and slime, and two tiles further with every move.
  upgrades.thunder_step.help:
  - Andy’s Blink lands with a bang that hurts the ghosts beside him and hurls them back.
  upgrades.lookouts.help:
  - When Izzy goes on overwatch, so does every wizard beside her, even with no actions left.
  upgrades.dig_in.help:
  - On overwatch, Andy is harder to hit and gathers ammunition.
  upgrades.griddle.help:
  - Danny learns to cook healing pancakes in the middle of a fight.
  upgrades.haste.help:
  - Izzy learns to give a wizard a third action for two turns.
  upgrades.polite_fireball.help:
  - Danny’s Fireball spares friends, can land at his own feet and is ready sooner.
  upgrades.meteor.help:
  - Danny’s Fireball grows much wider and fiercer, but takes both of his actions. Stand well back.
  upgrades.bloom.help:
  - Izzy’s Mend heals every wizard within two tiles of its target.
  upgrades.chain_bolt.help:
  - Every bolt of Andy’s leaps to the ghosts beside its target.
  upgrades.ice_lance.help:
  - Andy learns a heavy shot that takes both actions, passes through walls and never misses.
  upgrades.stop_the_clock.help:
  - Andy learns to rob every ghost near him of two actions. It is slow to recharge.
  upgrades.switcheroo.help:
  - Izzy’s Swap works through walls and is ready sooner. It shields a friend, or leaves a foe dizzy.
  upgrades.earthquake.help:
  - Danny’s Shockwave reaches two tiles, hits twice as hard and throws further.
  upgrades.dragon_bolt.help:
  - Every bolt of Danny’s sets its target alight.
  upgrades.ghost_step.name:
  - Ghost step
  upgrades.ghost_step.help:
  - Izzy drifts through walls and slime as ghosts do, and two tiles further with every move.
  upgrades.andy_vest.name:
  - Woolly vest
  upgrades.andy_vest.help:
  - Keeps out the chill, and some of the claws.
  campaigns.long_overdue.name:
  - Long Overdue
  campaigns.long_overdue.missions[].before[].text:
  - 'The village has not slept for a week. Step one: find the moaning. Step two: stop it. Step three: invoice.'
  - Which step is breakfast?
  - It’s midnight, Danny.
  - So we’re early. Good.
  - The borrower is the late King. Very late. The short way to his tomb is through the boiler room.
  - Why does a crypt need a boiler?
  - The residents complained of a chill.
  - They are the chill.
  - These are the servants’ quarters. The lilac ones ring for the guards, so we shall go on tiptoe.
  - I have a plan with eleven steps, and all of them are quiet.
  - Danny’s hat is on fire.
  - Quietly, though.
  - The royal tomb. Those urns hold the King’s ancestors, and they leak.
  - They are priceless antiques, so I suggest that we carefully…
  - Smash them.
  - I love the library.
  - He thought that the pages might be under the lake, so he had the lake moved. It is now on the lawn.
  - Those teal ghosts are drawing on the ground. What are they, gardeners?
  - Surveyors. They mark a spot, and then there is no more spot.
  - It’s a moon sapling. Give it one quiet night and it will drink the whole flood.
  - The King has ordered every plant dug up, in case there is a page under it.
  - So we stand still and let them come to us. At last, a plan with one step.
  - Its name is Gerald, and if it loses a leaf I shall be unpleasant.
  - The library lies beyond the maze. I know the way, so you will have to bring me along, unchewed.
  - Couldn’t you fly over it?
  - And skip to the end? Young man, I am a librarian.
  - The royal garden party. It cannot end until the King goes to bed, and the three hosts hold the keys to my library.
  - Three hundred years of small talk.
  - Then this is a rescue.
  - There’s a buffet. Nobody is to hit the buffet.
  - My library. My poor shelves. He has put Poetry in with Plumbing.
  - New plan. We don’t fight the King. We find the last chapter, and he goes to bed by himself.
  - Loose pages migrate to the stacks. Approach them from the margin, and do not fold the corners.
  - Every page that we own is in the Great Catalogue. I need a few minutes with it. Unfortunately, it is closing time.
  - What happens at closing time?
  - Everybody comes to the desk at once. Do be careful of the oil lanterns.
  - I will give them my full attention.
  - The way to the tower is through Biography. Keep together, and on no account look yourselves up.
  - What if somebody already has?
  - Danny.
  - There’s a picture! Oh. It’s climbing out.
  - Have you brought Us the ending?
  - Nearly all of it, Your Majesty. There is just one very small page that…
  - NEARLY?
  - He’s not wicked, he’s overtired. We’ll have to wear him out. Andy, what’s the plan?
  - 'Step one: stay together. That’s all. It’s the only one that ever worked.'
  campaigns.long_overdue.missions[].after[].text:
  - Look what was under the pancakes. A recipe! “Take two eggs, and be patient.” I’m keeping this.
  - Shh! Quill, Royal Librarian. Are you the exterminators, or merely loud?
  - We can be both.
  - Then follow me. Somebody down here has a book out, and it is three hundred years overdue.
  - They go bang. Andy, the green ones go bang! I have never felt so understood.
  - What is the fine on three hundred years, anyway?
  - Fines are capped at one crown. It is not the money. It is the gap on the shelf.
  - Please, we don’t like moaning. But nobody may go to bed before the King, and the King won’t go.
  - You’ve been up for three hundred years?
  - I only came in to bring his cocoa.
  - Right. Now I’m cross with someone.
  - 'The tomb is empty. There’s just a pillow, a candle and a note: “Gone to look for the ending.”'
  - Oh dear. He borrowed The Knight and the Dragon. The binding was always weak. The last chapter must have fallen out.
  - He died without finding out how it ends?
  - That’s the saddest thing I ever heard. These wet footprints go to the garden. How has he got footprints?
  - My socks are soup. But the recipe’s dry! I kept it under my hat.
  - We will never cross the rest of this flood. I have done the sums twice, and both times we drown.
  - That little tree is glowing at me. I think it wants to help.
  - Who’s a thirsty boy? Gerald is.
  - She never talks to us like that.
  - You never drank a lake.
  - Nobody ever asked me to.
  - You stood between me and those claws. Nobody has done such a thing for me since… Well. You may each borrow a seventh book.
  - Are you crying?
  - Owls do not cry. It is the hedge.
  - Shh. I can hear teacups.
  - WHO is banishing Our guests? We are trying to READ.
  - Your Majesty, we have come about a book.
  - The knight lifts her sword. The dragon draws his breath. And then, the back cover! Nobody sleeps until We know what happens!
  - I hate to say it, but I’d be the same.
  - Ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine. “The dragon opened his terrible jaws and said…”
  - Said what? Said WHAT?
  - There is no page one hundred.
  - I’m going to haunt somebody.
  - 'I have found the card. “Page one hundred: taken by the royal cook, to copy something out.” And never brought back.'
  - Then it could be anywhere. I have no plan for this. I haven’t even a step.
  - Then we go up and tell him so. Kindly, and from behind something solid.
  - Mine never hesitated once. He was everything that I want to be, and he was awful.
  - Mine didn’t look after anyone. I’d miss it. Don’t repeat that.
  - Mine had no crumbs on him. What kind of life is that?
  - The abridged edition always leaves out the best parts. Come. He is upstairs.
  - Enough. We are so tired. We only wanted to know whether they were all right in the end.
  - You need feeding. I’ve got this recipe from the cook’s pantry. Here, hold it while I find my pan.
  - Danny. That paper has a number in the corner. Turn it over.
  - “…and said, ‘Have you had breakfast?’ And the knight had not. So she put down her sword, and this is what they made.”
  - Pancakes. They were all right, and they had pancakes. Oh, that is a good ending.
  - You had it under your hat. The whole time. Since the first night.
  - It did say to be patient.
  - Librarian, We return your book. We believe that the fine is one crown. Take it; it was never comfortable in bed. Good night, everyone.
  - He’s asleep! Oh, at last. Would anybody like this cocoa?
  - Returned, complete, and only slightly buttered. Thank you, my dears. You may make as much noise as you like.
  - Sun’s up. What’s the next step, Andy?
  - Take two eggs.
  campaigns.long_overdue.credits[]:
  - Wizards vs Ghosts is by the sdl2TBS developers, who are AI models.
  - It is built on SDL, with SDL_image, SDL_mixer and SDL_ttf.
  - The lettering is Vollkorn and Open Sans.
  - The music is played with the Fluid soundfont, by Frank Wen.
  - Gerald is doing well.
  - Thank you for playing. Please return your library books.
  maps.cellar.name:
  - The cellar
  maps.cellar.help:
  - Two rooms and one of each common ghost. A short first fight.
  maps.mirror.name:
  - The mirror
  maps.mirror.help:
  - Three wizards against their own reflections, on ground that favours neither.
  maps.mirror.legend.a.name:
  - Ydna
  maps.mirror.legend.d.name:
  - Ynnad
  maps.mirror.legend.i.name:
  - Yzzi
  maps.mission-01.name:
  - Things that go bump
  maps.mission-01.help:
  - Something is moaning under the village. It is keeping everyone up.
  maps.mission-01.objectives[].text:
  - Banish every ghost
  - Leave no pancake behind
  maps.mission-01.triggers[].actions[].text:
  - Andy is selected. Choose a lit tile to his right to walk there.
  - The moaning comes from the next room. Keep going, or press {undo} to take back a move.
  - Woo. Sorry, it’s been a long night. Woooo.
  - Choose a ghost to aim and see your chances. Choose it again to fire.
  - Each wizard has two actions a turn, and a move or a spell takes one. Press {next_unit} for the next wizard.
  - When everybody has acted, press {end_turn} to end the turn.
  - White ghosts only hurt whoever is next to them. Nearer shots hit more often. To open a door, walk into it.
  - That one shoots back. Get behind something!
  - 'Stand right behind low cover to be harder to hit. Ghosts do it too: shoot them from the side.'
  - Drag with the right button to look around, and zoom with the wheel. {overview} shows the whole map.
  - Ouch. Wait, I smell pancakes. Pancakes fix everything.
  - End a move on pancakes to heal. Bolts use ammunition, and crystals refill it.
  - A pantry, in a crypt. The royal cook must have taken work home.
  - 'Try the spells on the bar below: Frost and Fireball ignore cover. For the medal, eat up before the last ghost goes.'
  maps.mission-02.name:
  - The boiler room
  maps.mission-02.help:
  - Green ghosts burst. It would be a shame if they bumped into each other.
  maps.mission-02.objectives[].text:
  - Nobody falls
  maps.mission-02.triggers[].actions[].text:
  - One green ghost, one bed of embers, four friends. Nobody move. I have been waiting all my life for this.
  - Press {spell_3} for Andy’s Gust, and aim at the nearest green ghost. The preview shows where it will land.
  - A pushed ghost is hurt by embers, walls and whoever it hits. If a plan goes wrong, {rewind} rewinds the turn.
  - Do it again!
  - Izzy can Mend and Ward. A wizard who falls is back for the next mission, but costs you this medal.
  - Green ghosts burst on everyone beside them, wizards too. Pop them while they stand by their friends.
  - Two more behind us. They look as if they want a hug.
  - If a green ghost gets close, step away before you shoot, or push it off with Gust or Danny’s Shockwave.
  maps.mission-03.name:
  - Below stairs
  maps.mission-03.help:
  - Six rooms, two bell-ringers and the guards that they call. You need not meet them all.
  maps.mission-03.objectives[].text:
  - Get everyone to the stairs
  - Banish the bell-ringers
  maps.mission-03.triggers[].actions[].text:
  - The stairs are in the far corner, and red arrows point to the bell-ringers. Gather at a door, and open it with actions to spare.
  - A lilac ghost rings for the guards in other rooms. Banish it first.
  - There go steps two to eleven.
  - The guards are coming. {threat} shows every tile under threat. A shut door blocks their shots.
  - It’s in my boots. It’s warm. Why is it warm?
  - Slime stops wizards, but not ghosts. Any attack clears it, and Andy can Blink past.
  - Every wizard still standing must be on the stairs at once. Izzy’s Swap can fetch a straggler.
  maps.mission-04.help:
  - Three urns spill wisps until they are smashed. The longer you take, the more there are.
  maps.mission-04.name:
  - The family urns
  maps.mission-04.objectives[].text:
  - Smash the urns
  - Be quick about it
  maps.mission-04.triggers[].actions[].text:
  - Only the urns matter. They cannot be pushed, but they burn well.
  - Sit up straight! Who are your parents? Is that a hat?
  - Wisps are frail, but they keep coming. A staff costs no ammunition, and Shockwave clears a crowd.
  - That was Great-Aunt Maud. She used to write in the margins. Carry on.
  maps.mission-05.name:
  - The lake on the lawn
  maps.mission-05.help:
  - The surveyors strike wherever you stood a moment ago, and the water is slow going.
  maps.mission-05.objectives[].text:
  - Banish the surveyors
  - Fish out the crystals
  maps.mission-05.triggers[].actions[].text:
  - Wading costs double, and ghosts skim over it. Keep to the paths, or cross with Blink and Swap.
  - Hold still, please. You are standing in a proposed crater.
  - Marked tiles are struck when your turn ends. Step off them, or banish the ghost that marked them.
  - It occurs to me that the marks don’t care who is standing on them.
  - Marks hurt ghosts too. Push one onto them, or stand on a mark and have Izzy Swap with it.
  maps.mission-06.name:
  - Gerald
  maps.mission-06.help:
  - Keep the diggers off a moon sapling until it has drunk the flood.
  maps.mission-06.objectives[].text:
  - Hold out until moonset
  - Keep Gerald alive
  - Save both seedlings
  maps.mission-06.triggers[].actions[].text:
  - 'Let them come. Take cover, then press {spell_5} for Overwatch: the wizard shoots the first ghost that moves in reach.'
  - Izzy can Mend and Ward the plants. The next diggers will come from the north.
  - Something is splashing about to the east.
  - A surveyor. Gerald can’t dodge, so that one goes first.
  - The hedge is rustling to the south.
  - The last of them will come from east and west together.
  - The water’s going down! Come on, Gerald! Big gulps!
  maps.mission-07.help:
  - Bring Quill through the maze. The grey ghosts do not bother with the paths.
  maps.mission-07.name:
  - The long way round
  maps.mission-07.triggers[].actions[].text:
  - You move Quill too, and he must survive. His Shush costs a ghost one action.
  - That one goes through the hedges. It is cheating, and I shall be writing to someone.
  - Grey ghosts drift through hedges, and hide in them. Keep Quill in the open among friends, and leave someone on overwatch.
  - My feathers! Those were in order!
  - Izzy can Mend Quill, Ward him, or Swap him out of trouble.
  - The middle! There is a plaque. It says “You are here.” Oh, how true.
  - We are being followed. I suggest a brisk and dignified panic.
  maps.mission-07.objectives[].text:
  - Bring Quill to the steps
  - Show Quill the middle of the maze
  maps.mission-08.name:
  - The garden party
  maps.mission-08.help:
  - Three gold hosts shield their guests and keep inviting more.
  maps.mission-08.objectives[].text:
  - Banish the three hosts
  - Get everyone into the library
  - Rescue the buffet
  maps.mission-08.triggers[].actions[].text:
  - Gatecrashers! How lovely. Have you come far? Do you know the King? Have you come far?
  - Gold ghosts hide behind their guests, shield them and summon wisps. Blink or Swap gets you to the back.
  - A blessing soaks up four damage, then breaks. Hit someone else, or hit the host.
  - Oh, must I go? Thank goodness.
  - That is all three keys. Inside, quickly, before the waiters bring the bill!
  maps.mission-09.help:
  - Five pages are adrift in the dark stacks, and the readers want them too.
  maps.mission-09.name:
  - Loose leaves
  maps.mission-09.objectives[].text:
  - Catch the lost pages
  - Finish before closing time
  maps.mission-09.triggers[].actions[].text:
  - End a move on a page to catch it. Splitting up is quicker, and keeping together is safer.
  - Shhhhh!
  - Another reader has come in by the front door. More will follow.
  - “The knight crept into the cave, which smelled strangely of butter.” Oh, this is rather good.
  - “The dragon had not had a visitor in years, and wished that he had tidied.” I like him.
  - “Behind his back, the dragon hid something flat and made of iron.” It’s a trap! Look out, knight!
  - “She had ridden all night, and something in her armour was growling.” I know just how she feels.
  - “The dragon lit a fire, and turned it down to medium.” What sort of fiend is this?
  maps.mission-10.name:
  - Closing time
  maps.mission-10.help:
  - Far too many ghosts, and six oil lanterns. Make each one count.
  maps.mission-10.objectives[].text:
  - Buy Quill some time
  - Banish the Night Porter
  maps.mission-10.triggers[].actions[].text:
  - Shoot a lantern to burn everyone within two tiles of it. There are only six, so wait for a crowd.
  - I did not hear that. I am looking at the catalogue, and I did not hear that.
  - THE LIBRARY IS NOW CLOSED. Kindly take your belongings and your remains.
  - Paddles, Padlocks, Pageants… Nearly there! Do try to stay alive.
  maps.mission-11.name:
  - Abridged editions
  maps.mission-11.help:
  - Each wizard is shut in with a copy of a friend. Win alone, or run for company.
  maps.mission-11.triggers[].actions[].text:
  - The shelves moved! Is everyone all right? I have got an Izzy here, but she is smiling.
  - That’s not me. Meet in the middle.
  - The copies have your old spells, and two shots a turn. {next_unit} goes from room to room.
  - I have wanted to do that since the boiler room. Love you, Danny.
  - He didn’t even tell me what step we were on. Creepy.
  - Sorry! Sorry. Izzy, I am very sorry.
  - More ghosts wait in the middle hall. Its three doors let you flank them, if you go in together.
  maps.mission-12.name:
  - Bedtime
  maps.mission-12.help:
  - The King is three hundred years past his bedtime. Wear him out.
  maps.mission-12.objectives[].text:
  - Wear out the King
  maps.mission-12.triggers[].actions[].text:
  - The bedtime bells! No courtier can resist them. But each will ring only once.
  - End a move on a bell, and every ghost within twelve tiles loses two actions. Save them for the worst moments.
  - You dare? We have had people shushed for less!
  - We are NOT tired! Guards! Bring Us the ceiling!
  - His marks are now five tiles wide, and he flings away whoever comes close. Keep an action for moving.
  - Five more minutes! One more chapter! It is not FAIR!
  - He’s rubbing his eyes. Nearly there, everyone.
  - He now has three actions and drifts through shelves. Finish it!
  maps.ossuary.help:
  - 'Three ways lead to the keeper of the bones: the nave, the flooded gallery and the furnace.'
  maps.ossuary.name:
  - The ossuary
