lines:
  turn.side: 'Turn: {side}'
  turn.others: Waiting
  turn.exploring: Exploring
  turn.contact: Enemy in sight!
  turn.danger: Danger!
  opening.yours: Take aim
  opening.ghosts: The ghosts take aim
  opening.side: 'Taking aim: {side}'
  outcome.side: 'Winner: {side}'
  viewpoint.side: 'Showing the view of: {side}'
  viewpoint.locked: This battle is unfinished, so the fog stays.
  watch.viewpoint: View
  watch.thinking: Plans
  watch.pause: Pause
  watch.play: Play
  watch.step: Step
  watch.skip: Skip
  watch.slower: Slower
  watch.faster: Faster
  hud.others_can_act: The walk stops here, as others still have actions.
  hud.free_stop: Stopped short. A unit’s first stop in a turn costs no action.
  hud.paid_stop: Stopped short again. Only the first stop in a turn is free.
  hud.rewind: Rewind {count}
  hud.more: More buttons
  hud.follow_on: The camera follows the action.
  hud.follow_off: The camera stays where you put it.
  hud.details_mouse: 'Right click or {key}: details'
  hud.details_key: '{key}: details'
  hud.details_pad: 'For details: {buttons}, then More buttons.'
  hud.damage_coming: '{count} damage coming'
  hud.damage_changes: 'Damage: {count} › {after}'
  hud.fatal.one: '{after} damage, one falls'
  hud.fatal.other: '{after} damage, {count} fall'
  hud.losing: You would lose
  hud.nothing_coming: No damage coming
  hud.explore: Explore
  hud.stop: Stop
  hud.no_turns: No turns pass
  hud.alone: Walk alone
  hud.found: 'Found: {name}.'
  hud.all_explored: The map is all known. Choose a tile to walk to, or end the turn.
  dialogue.choose: Move onto an answer and click, or use {up} / {down} and then {confirm}.
  hint.mouse: Click a tile to walk there, or an enemy to aim at it.
  hint.pad: '{confirm}: walk or aim · {next_spell}: spells · {target}: next target · {buttons}: buttons'
  hint.finding_threat: Still working out which tiles are under threat…
  hint.watch: '{spell}: choose the area to watch. {cancel} puts it away.'
  hint.announce: '{spell}: choose a target. It lands on your next turn.'
  hint.opening: Announce your first attacks. Nobody can move yet.
  hint.sighting: Move each unit once, and announce its attack.
  hint.exploring: Click any tile, and the squad walks there.
  hint.exploring_cursor: '{confirm} sends the squad to the cursor.'
  hint.alone: Choose where this one should go alone.
  refusal.moved: Only one move a turn while under fire.
  refusal.not_straight: It must be aimed in a straight line or a diagonal.
  refusal.opening: As a fight starts, a unit can only announce its attack.
  refusal.not_exploring: The squad cannot explore during a fight.
  refusal.nothing_to_throw: Stand next to something that this can throw.
  refusal.must_choose: Answer the question first.
  refusal.pinned: This unit is held in place, and cannot walk.
  boss.phase: Phase {count}/{most}
  boss.immune: Cannot be hurt
  boss.exposed: Can be hurt now
  log.hit_with: '{other} hits {name} for {count} with {spell}.'
  log.hurt_by: '{name} takes {count} damage from {other}.'
  log.opens: '{name} gives way to open ground.'
  log.collided: '{name} takes {count} damage in a collision.'
  log.destroyed: '{name} is destroyed.'
  log.stopped: '{name} stops short again, and uses the action.'
  log.triggered_cast: '{name} reacts with {spell}!'
  log.triggered: '{name}: {other} takes effect.'
  log.wears_off: '{name}: {other} has ended.'
  log.resisted: '{name} resists {count} damage.'
  log.weak: A weakness costs {name} {count} of that.
  log.swallowed: '{name} falls into the pit.'
  log.pulled: '{other} pulls {name} closer.'
  log.charges: '{name} charges.'
  log.thrown: '{name} flies through the air.'
  log.more_actions.one: '{name} gains an action.'
  log.more_actions.other: '{name} gains {count} actions.'
  log.fewer_actions.one: '{name} loses an action.'
  log.fewer_actions.other: '{name} loses {count} actions.'
  log.uses: '{name} uses the {other}.'
  log.joins: '{name} changes sides: {other}.'
  log.terrain: 'The ground changes: {name}.'
  log.says: '{name}: “{text}”'
  log.answered: '{side}: “{text}”'
  log.time_up: 'Time is up: {objective}'
  log.rewound_turn: Back to the start of the previous turn.
  log.becomes: '{name} is now: {other}.'
  log.announces: '{name} prepares {spell}.'
  log.aims_at: '{name} aims {spell} at {other}.'
  log.marked: Something out of sight takes aim.
  log.wave: More enemies are on their way.
  log.hazard: 'Look out: {spell}.'
  log.dodged: '{name}’s attack is dodged.'
  log.dodged_unseen: An attack from out of sight is dodged.
  log.covered: '{name} is in cover.'
  log.no_line: '{name} has no line to the target.'
  log.out_of_range: '{name} cannot reach the target.'
  log.cancelled: '{name}’s attack is cancelled.'
  log.grazed: '{other} grazes {name} for {count}.'
  log.spreads: 'It spreads through the ground: {name}.'
  log.slides: '{name} slides.'
  log.watches: '{name} watches an area.'
  log.exploring: All is quiet. The squad explores, and no turns pass.
  log.contact: Exploring ends. Everyone has full actions.
  float.triggered: Reaction!
  float.resisted: Resisted {count}
  float.immune: Unharmed
  float.weak: Weakness!
  float.more_actions.one: +{count} action
  float.more_actions.other: +{count} actions
  float.fewer_actions.one: −{count} action
  float.fewer_actions.other: −{count} actions
  float.dodged: Dodged!
  float.covered: In cover
  float.no_line: No line
  float.out_of_range: Out of range
  float.cancelled: Cancelled!
  float.graze: Graze
  float.chain: Chain ×{count}
  data.title: Your data
  data.download: Export data
  data.open: Open a file…
  data.imported.one: '{count} file was added or updated. What you had here is kept.'
  data.imported.other: '{count} files were added or updated. What you had here is kept.'
  data.nothing_new: That zip has nothing that is not here already.
  data.bad_zip: “{name}” cannot be opened as a zip. It may be damaged or incomplete. Nothing was changed.
  data.refused: This browser does not let the game store anything, so your progress ends when the tab closes. Allow site data, or export your data before you leave.
  data.full: This browser’s storage is full, so your latest progress is not saved. Free some space or delete old replays, or export your data before you leave.
  data.stored_again: The browser’s storage works again, and your progress is saved.
  art_wait.title: Waiting for the pictures
  art_wait.help: The battle starts when its pictures have been downloaded. If that takes long, check your connection.
  art_wait.menu: Menu
  page.loading: Loading…
  page.downloading: Downloading…
  page.retrying: A download failed. Trying again…
  page.reload: Reload
  page.hide: Hide
  page.turn: Turn your device sideways for a larger view.
  page.play: Open the game
  page.bad_link: This link cannot be opened.
  page.unknown_option: A link cannot set “{name}”.
  page.bad_value: “{value}” is not a value for “{name}”.
  page.stopped: The game has stopped. Reload to carry on from the last save.
  page.old_browser: This browser is too old to run the game.
  page.no_server: This page must come from a web server.
  page.graphics_lost: The browser has reset its graphics. Your game is saved; reload to carry on.
  page.run_moved: This run has been continued in another tab.
  page.unreadable: “{name}” cannot be opened. Use a zip, a map, a save or a replay of up to 128 MB.
  page.drop: Drop a mod, a map, a save, a replay or your exported data
  page.paste: 'Paste the code here:'
  page.copy: 'Copy the code from here:'
  page.licences: Licences
  orders.patrol: Patrols until it notices an enemy
  orders.stand: Never leaves its post
  orders.guard.one: Guards a post, and stays within {count} tile of it
  orders.guard.other: Guards a post, and stays within {count} tiles of it
  orders.targets: 'Attacks first: {names}'
  story.path: Path
  story.path_of: '{number} of {most}'
  story.read: Read on
  story.replay: Play again
  story.other_way: Go this way
  story.new_path: This starts a new path from here. Your present one is kept.
  story.value: '{name}: {value}'
  squad.title: Choose your squad
  squad.chosen: '{number} of {most} chosen'
  squad.required: Must go
  squad.going: Going
  squad.staying: Stays behind
  squad.fallen: Fallen
  squad.health: HP {hp}/{most}
  squad.ammo: Ammo {ammo}
  caption.routs: '{unit} takes out {number} enemies at once with {spell}'
  caption.deflects: '{unit} turns {attack} on {target} with {spell}'
  caption.exposes: '{unit} moves {target} into {attack} with {spell}'
  caption.sidesteps: '{unit} slips away, so {attack} will hit {target}'
  caption.redirects: '{unit} turns {attack} on {target}'
  caption.forestalls: '{unit} finishes {target} before the attack can land'
  caption.kills: '{unit} finishes {target} with {spell}'
  caption.cancels: '{unit} stops {attack} with {spell}'
  caption.dodges: '{unit} gets clear of {attack}'
  caption.spoils: '{unit} foils {attack} with {spell}'
  caption.shields: '{unit} keeps {attack} off {target}'
  caption.hits: '{unit} hits {target} with {spell}'
  caption.aims: '{unit} takes aim at {target}'
  caption.backfires: '{unit} hits {target} by mistake'
  caption.fells: '{unit} strikes {target} down'
  caption.reason: '{unit} {reason}'
  caption.strengthens: casts {spell} on {name}
  caption.subject: '{name}'
  caption.object: '{name}'
  caption.attack: '{name}’s attack'
  caption_spells.gust.deflects: '{unit} blows {attack} into {target}'
  caption_spells.gust.exposes: '{unit} blows {target} into {attack}'
  caption_spells.gale.deflects: '{unit} blows {attack} into {target}'
  caption_spells.gale.exposes: '{unit} blows {target} into {attack}'
  caption_spells.izzy_bolt.deflects: '{unit} drags {attack} onto {target}'
  caption_spells.izzy_bolt.exposes: '{unit} drags {target} into {attack}'
  caption_spells.bramble_bolt.deflects: '{unit} drags {attack} onto {target}'
  caption_spells.bramble_bolt.exposes: '{unit} drags {target} into {attack}'
  caption_names.white_ghost.name: Sleepwalker
  caption_names.white_ghost.subject: The Sleepwalker
  caption_names.white_ghost.object: the Sleepwalker
  caption_names.white_ghost.attack: the Sleepwalker’s swing
  caption_names.lilac_ghost.name: Tattler
  caption_names.lilac_ghost.subject: The Tattler
  caption_names.lilac_ghost.object: the Tattler
  caption_names.lilac_ghost.attack: the Tattler’s call
  caption_names.blue_ghost.name: Marksman
  caption_names.blue_ghost.subject: The Marksman
  caption_names.blue_ghost.object: the Marksman
  caption_names.blue_ghost.attack: the Marksman’s shot
  caption_names.red_ghost.name: Spitter
  caption_names.red_ghost.subject: The Spitter
  caption_names.red_ghost.object: the Spitter
  caption_names.red_ghost.attack: the Spitter’s shot
  caption_names.green_ghost.name: Hugger
  caption_names.green_ghost.subject: The Hugger
  caption_names.green_ghost.object: the Hugger
  caption_names.green_ghost.attack: the Hugger’s attack
  caption_names.grey_ghost.name: Lurker
  caption_names.grey_ghost.subject: The Lurker
  caption_names.grey_ghost.object: the Lurker
  caption_names.grey_ghost.attack: the Lurker’s claw
  caption_names.gold_ghost.name: Chaperone
  caption_names.gold_ghost.subject: The Chaperone
  caption_names.gold_ghost.object: the Chaperone
  caption_names.gold_ghost.attack: the Chaperone’s attack
  caption_names.teal_ghost.name: Surveyor
  caption_names.teal_ghost.subject: The Surveyor
  caption_names.teal_ghost.object: the Surveyor
  caption_names.teal_ghost.attack: the Surveyor’s strike
  caption_names.wisp.name: Wisp
  caption_names.wisp.subject: The Wisp
  caption_names.wisp.object: the Wisp
  caption_names.wisp.attack: the Wisp’s nip
  caption_names.ghost_king.name: The Ghost King
  caption_names.ghost_king.subject: The Ghost King
  caption_names.ghost_king.object: the Ghost King
  caption_names.ghost_king.attack: the Ghost King’s attack
  caption_names.ghost_king_enraged.name: The Ghost King, enraged
  caption_names.ghost_king_enraged.subject: The enraged King
  caption_names.ghost_king_enraged.object: the enraged King
  caption_names.ghost_king_enraged.attack: the enraged King’s attack
  caption_names.candle.name: Ward candle
  caption_names.candle.subject: The ward candle
  caption_names.candle.object: the ward candle
  caption_names.barger.name: Barger
  caption_names.barger.subject: The Barger
  caption_names.barger.object: the Barger
  caption_names.barger.attack: the Barger’s charge
  caption_names.poltergeist.name: Poltergeist
  caption_names.poltergeist.subject: The Poltergeist
  caption_names.poltergeist.object: the Poltergeist
  caption_names.poltergeist.attack: the Poltergeist’s throw
  caption_names.blancmange.name: Blancmange
  caption_names.blancmange.subject: The Blancmange
  caption_names.blancmange.object: the Blancmange
  caption_names.blancmange.attack: the Blancmange’s attack
  caption_names.dollop.name: Dollop
  caption_names.dollop.subject: The Dollop
  caption_names.dollop.object: the Dollop
  caption_names.dollop.attack: the Dollop’s attack
  caption_names.scuttle.name: Scuttle
  caption_names.scuttle.subject: The Scuttle
  caption_names.scuttle.object: the Scuttle
  caption_names.scuttle.attack: the Scuttle’s attack
  caption_names.angler.name: Angler
  caption_names.angler.subject: The Angler
  caption_names.angler.object: the Angler
  caption_names.angler.attack: the Angler’s hook
  caption_names.digger.name: Digger
  caption_names.digger.subject: The Digger
  caption_names.digger.object: the Digger
  caption_names.digger.attack: the Digger’s attack
  caption_names.draught.name: Draught
  caption_names.draught.subject: The Draught
  caption_names.draught.object: the Draught
  caption_names.draught.attack: the Draught’s gust
  caption_names.snail.name: Snail
  caption_names.snail.subject: The Snail
  caption_names.snail.object: the Snail
  caption_names.snail.attack: the Snail’s attack
  caption_names.matchmaker.name: Matchmaker
  caption_names.matchmaker.subject: The Matchmaker
  caption_names.matchmaker.object: the Matchmaker
  caption_names.matchmaker.attack: the Matchmaker’s attack
  caption_names.lodger.name: Lodger
  caption_names.lodger.subject: The Lodger
  caption_names.lodger.object: the Lodger
  caption_names.lodger.attack: the Lodger’s attack
  caption_names.looking_glass.name: Looking-glass
  caption_names.looking_glass.subject: The Looking-glass
  caption_names.looking_glass.object: the Looking-glass
  caption_names.looking_glass.attack: the Looking-glass’s attack
  caption_names.usher.name: Usher
  caption_names.usher.subject: The Usher
  caption_names.usher.object: the Usher
  caption_names.usher.attack: the Usher’s attack
  caption_names.dumpling.name: Dumpling
  caption_names.dumpling.subject: The Dumpling
  caption_names.dumpling.object: the Dumpling
  caption_names.dumpling.attack: the Dumpling’s attack
  caption_names.nipper.name: Nipper
  caption_names.nipper.subject: The Nipper
  caption_names.nipper.object: the Nipper
  caption_names.nipper.attack: the Nipper’s bite
  caption_names.cook.name: The Cook
  caption_names.cook.subject: The Cook
  caption_names.cook.object: the Cook
  caption_names.cook.attack: the Cook’s attack
  caption_names.old_boiler.name: The Old Boiler
  caption_names.old_boiler.subject: The Old Boiler
  caption_names.old_boiler.object: the Old Boiler
  caption_names.old_boiler.attack: the Old Boiler’s attack
  caption_names.privet_boar.name: The Privet Boar
  caption_names.privet_boar.subject: The Privet Boar
  caption_names.privet_boar.object: the Privet Boar
  caption_names.privet_boar.attack: the Privet Boar’s attack
  caption_names.head_gardener.name: The Head Gardener
  caption_names.head_gardener.subject: The Head Gardener
  caption_names.head_gardener.object: the Head Gardener
  caption_names.head_gardener.attack: the Head Gardener’s attack
  caption_names.landlady.name: The Landlady
  caption_names.landlady.subject: The Landlady
  caption_names.landlady.object: the Landlady
  caption_names.landlady.attack: the Landlady’s attack
  caption_names.landlady_cross.name: The Landlady, cross
  caption_names.landlady_cross.subject: The Landlady
  caption_names.landlady_cross.object: the Landlady
  caption_names.landlady_cross.attack: the Landlady’s attack
  caption_names.landlady_livid.name: The Landlady, livid
  caption_names.landlady_livid.subject: The Landlady
  caption_names.landlady_livid.object: the Landlady
  caption_names.landlady_livid.attack: the Landlady’s attack
  console.title: Console
  console.welcome: This battle has the console, and earns no progress. Type help for the commands.
  console.hint: '{key} opens the console. This battle earns no progress.'
  console.no_progress: This battle earns no progress.
  console.start: Start with console
  console.run: Run
  console.erase: Erase
  console.earlier: Earlier
  console.close: Close
  console.next_words: More
  console.about_help: Type help and a command to see what it does.
  console.about_places: 'TILE, WHO and OTHER: a tile such as 3,4, the id of something on the map, or here. Left out, it is the tile that you point at.'
  console.about_keys: Tab completes, Up and Down recall commands, Page Up and Page Down scroll, and a click on the map types its tile.
  console.usage: 'Usage: {usage}'
  console.unknown: There is no command ‘{word}’.
  console.meant: Did you mean ‘{word}’?
  console.too_long: A command has a limit of {most} bytes.
  console.over: The battle is over.
  console.must_choose: A question must be answered first.
  console.no_tile: Point at a tile, or name one such as 3,4.
  console.nobody: There is no unit or object at {tile}.
  console.no_side: This map has no side ‘{side}’. Name another after the tile.
  console.no_undo: There is nothing to undo.
  console.undone: Undone.
  console.no_round: Name a round from 1 to {most}.
  console.not_recorded: The start of that round is not in this battle’s recording.
  console.round: It is round {round}.
  console.fog_off: You see everything. The sides know no more than they did.
  console.fog_on: You see what your side sees.
  console.entity: '{type} at {tile}'
  console.done: Done.
  console.nothing: Nothing happened.
  console.more: 'Further events: {amount}'
  console.many_watches: The limit of watches is {most}. Remove one with unwatch.
  console.not_watched: That is not being watched.
  console.no_vars: Every variable is 0.
  console.no_trigger: There is no trigger ‘{word}’ in this battle.
  console.no_triggers: There are no triggers in this battle.
  console.not_borne: Nothing there has {word}.
  console.runs_left: 'runs left: {left} of {most}'
  console.tally.one: 'once, in round {round}: {verdict}'
  console.tally.other: '{count} times, last in round {round}: {verdict}'
  console.wants.type: There is no unit or object ‘{word}’.
  console.wants.status: There is no status or relic ‘{word}’.
  console.wants.terrain: There is no terrain ‘{word}’.
  console.wants.side: This map has no side ‘{word}’.
  console.wants.place: ‘{word}’ is neither a tile from 0,0 to {tile} nor something on the map.
  console.wants.number: ‘{word}’ is not a whole number from -{most} to {most}.
  console.wants.name: ‘{word}’ is not a name of up to 31 letters, digits and _.
  console.wants.switch: Write on or off, not ‘{word}’.
  console.verdict.none: nothing has set it off
  console.verdict.not_due: it is not due yet
  console.verdict.other_side: it is about another side, unless it has ‘side’, ‘type’ or ‘tag’
  console.verdict.filtered: its ‘{key}’ did not match
  console.verdict.was_inside: the unit was in its area already
  console.verdict.bearer_gone: its bearer had gone, or had lost the status
  console.verdict.used_up: it had run as often as ‘times’ allows
  console.verdict.repeated: the same action had set it off already
  console.verdict.at_limit: the chain of triggers was at its limit
  console.verdict.condition: its ‘if’ was not true
  console.verdict.chance: its ‘chance’ did not come up
  console.verdict.ran: it ran
  console.event.spawn: '{who} appears.'
  console.event.queue: '{what} waits for room.'
  console.event.damage: '{who} takes {amount} damage.'
  console.event.resist: '{who} resists all of it.'
  console.event.absorb: '{what} absorbs {amount} for {who}.'
  console.event.heal: '{who} is healed by {amount}.'
  console.event.actions: Actions of {who} change by {amount}.
  console.event.death: '{who} is gone.'
  console.event.status_on: '{who} gains {what}.'
  console.event.status_off: '{who} loses {what}.'
  console.event.teleport: '{who} has been moved.'
  console.event.transform: '{who} has changed its type.'
  console.event.terrain: The ground becomes {what}.
  console.event.cue: “{what}”
  console.event.won: The wizards have won.
  console.event.not_won: The battle is over, and the wizards have not won.
  console.help.help: lists the commands, or explains one
  console.help.spawn: adds a unit or an object
  console.help.hurt: deals damage
  console.help.heal: restores hit points
  console.help.kill: removes a unit or an object
  console.help.give: gives a status or a relic
  console.help.actions: gives or takes actions
  console.help.move: puts a unit on a tile
  console.help.terrain: changes the ground
  console.help.set: sets a variable of the battle, or of a unit
  console.help.round: lets every side pass until a later round, or goes back to an earlier one
  console.help.fog: with off, shows everything
  console.help.fire: runs a trigger, whatever its conditions say
  console.help.why: says why each trigger, or one, did or did not run
  console.help.trace: says that as it happens, for all triggers or those with that word in their name
  console.help.eval: works out a Lua expression, in which self is what you point at
  console.help.watch: keeps the value of an expression on screen
  console.help.unwatch: removes one watch, or all
  console.help.vars: lists the variables that are not 0
  console.help.look: describes what is on a tile
  console.help.undo: takes back the last change or move
  console.help.win: ends the battle with a win
  console.help.lose: ends the battle with a defeat
  console.help.clear: empties the log
  action.squad: Squad or alone
  action.follow: Follow the action
  action.log: Log
  action.details: Details on cards
  action.help: Help
  action.console: Console
  action.explore: Explore onward
  tip.squad: Your next click sends everyone or, while the squad explores, only the selected unit.
  tip.rewind: Go back to the start of this turn or, before you have acted, of your previous turn. The dice will fall the same way.
  tip.follow: While this is off, the camera moves only when you ask.
  tip.log: Read all that has happened. Point at a line to see where.
  tip.details: Show every number and rule on the cards of units.
  tip.end_turn: Announced attacks land, and then the other side moves.
  tip.explore: Walk to unexplored ground, until there is something to see. Press again to stop.
  keys.keypad: Keypad {key}
  pad.held: Hold {name}
  help.rules: How to play
  help.controls: Controls
  help.intents: Ghosts show their attacks
  help.intents_text: Each lands when you end your turn, in the order of the numbers. End turn shows the damage that is coming.
  help.actions: Two actions, one move
  help.actions_text: Each wizard has two actions. While attacks are coming, only one of them can be a move.
  help.locked: An arc follows its target
  help.locked_text: Get behind cover, out of sight or out of range, or raise a shield.
  help.aimed: A line moves with its ghost
  help.aimed_text: Step aside, or push the ghost so that it hits another. Marked ground stays where it is.
  help.bolts: Position beats dice
  help.bolts_text: A bolt always hits a target with no cover on your side, and a miss still grazes.
  help.ground: Use the ground
  help.ground_text: Oil burns, water freezes and carries lightning, and pits swallow. Point at anything to read about it.
  help.preview: Look before you act
  help.preview_text: Point at a tile or a target to see all that would follow. Undo takes back a move that revealed nothing.
  help.exploring: Exploring is free
  help.exploring_text: In a cave with no ghost about, a click moves the whole squad, and no turns pass.
  forms.add: Add
  forms.add_field: Add a field…
  forms.add_field_tip: Lists all else that can be set here.
  forms.back: Back (Escape)
  forms.base_prompt: Start from which one?
  forms.change: Change an existing one…
  forms.change_tip: Your mod keeps only the fields that you change. The game’s own files stay as they are.
  forms.close: Close (Escape)
  forms.copy: Duplicate
  forms.delete: Delete
  forms.delete_tip: Takes it, or your changes to it, out of your mod.
  forms.deleted: Deleted. Undo brings it back.
  forms.down: Move down
  forms.less: Less
  forms.list: Choose from a list
  forms.mission: Mission
  forms.more: More
  forms.name_prompt: What is it called?
  forms.new: New…
  forms.new_tip: Makes one of your own. Its id comes from its name.
  forms.move_marker: Click or drag to place this mission’s marker.
  forms.none: None
  forms.open_marker: Click a marker to open its mission.
  forms.no_match: Nothing matches.
  forms.nothing_placed: No unit or object stands there.
  forms.unit_prompt: Which unit arrives?
  forms.pick: Pick on the map
  forms.placed: Change a placed unit
  forms.placed_prompt: Click a unit or an object on the map.
  forms.placed_tip: Gives one unit or object its own side, hit points, orders or any other field.
  forms.play_sound: Listen
  forms.remove: Remove
  forms.reset: Reset to the default
  forms.search: Type to search
  forms.starters: Add to the mission…
  forms.starters_tip: Dialogue, a wave, a lever or a goal, ready to be changed.
  forms.too_long: This is too long to change here. Edit it in the file, or reset it.
  forms.try: Try it
  forms.try_tip: Starts a small battle with it. Nothing is lost when you come back.
  forms.type_it: Type it, and press Enter.
  forms.up: Move up
  forms.use_typed: Use this
  record_kinds.units.name: Units
  record_kinds.units.none: Your mod has no units yet. Start a new one from any wizard or ghost, and it appears in the map’s palette.
  record_kinds.objects.name: Objects
  record_kinds.objects.none: Your mod has no objects yet. Doors, pickups, traps and scenery are all objects.
  record_kinds.spells.name: Spells
  record_kinds.spells.none: Your mod has no spells yet. Start a new one from any spell, and then add it to a unit’s abilities.
  record_kinds.statuses.name: Statuses
  record_kinds.statuses.none: Your mod has no statuses yet. Spells and triggers give them to units.
  record_kinds.campaigns.name: Campaigns
  record_kinds.campaigns.none: Your mod has no campaign yet. A new one starts with the open map. Add more maps under “missions”.
  record_kinds.speakers.name: Speakers
  record_kinds.speakers.none: Your mod has no speakers yet. A speaker is a name and a portrait for dialogue.
  starters.dialogue.name: A line of dialogue
  starters.dialogue.help: Somebody speaks as the battle begins.
  starters.dialogue.line: 'Step one: think of something to say.'
  starters.wave.name: A wave of ghosts
  starters.wave.help: More ghosts arrive in a later round.
  starters.wave.where: Click where the ghosts arrive.
  starters.lever.name: A lever that opens a door
  starters.lever.help: Places a lever and a locked door, and connects them.
  starters.lever.lever: Click where the lever goes.
  starters.lever.door: Now click where the door goes.
  starters.reach.name: Reach an area
  starters.reach.help: The wizards win when they all stand there.
  starters.reach.where: Drag a box over the area to reach.
  starters.reach.line: Get everyone to the exit
  starters.ambush.name: An ambush
  starters.ambush.help: A ghost appears when a wizard enters an area.
  starters.ambush.trap: Drag a box over the area that sets it off.
  starters.ambush.where: Now click where the ghost appears.
  starters.survive.name: Hold out
  starters.survive.help: The wizards win by lasting some rounds.
  starters.survive.line: Hold out until dawn
  editor.title: Editor
  editor.edit_map: Edit map
  editor.return: Back to the editor
  editor.trial_hint: '{key} goes back to the editor, and {console} opens the console.'
  editor.control_key: Ctrl+
  editor.shift_key: Shift+
  editor.leave: Leave the editor
  editor.new: New map
  editor.open: Open a map
  editor.save: Save
  editor.save_as: Save as
  editor.export: Export
  editor.export_help: Saves the mod, and packs it as a zip that anyone can play.
  editor.undo: Undo
  editor.redo: Redo
  editor.mod: Choose a mod
  editor.mod_help: All that you make goes into one mod, in your own folder.
  editor.play: Play
  editor.play_help: Plays the map as it is now, saved or not.
  editor.watch: Watch the AI play
  editor.cancel: Cancel
  editor.create: Create
  editor.close: Close
  editor.later: Later
  editor.map_name: Name of the map
  editor.mod_name: Name of the mod
  editor.new_mod_name: Name of a new mod
  editor.search_maps: Search the maps
  editor.no_match: Nothing here.
  editor.grid: Grid and coordinates
  editor.fit: Show the whole map
  editor.fit_help: The wheel zooms. Drag with the right button to move the view.
  editor.pick_tile: Click a tile. Escape cancels.
  editor.pick_box: Drag over an area. Escape cancels.
  editor.problems: Problems
  editor.problems_help: Click one in the list to go to it.
  editor.no_problems: No problems
  editor.problem_count.one: '{count} problem'
  editor.problem_count.other: '{count} problems'
  editor.saved: Saved.
  editor.saved_with_errors: Saved. The mod cannot be played until its errors are mended.
  editor.copied: This is your own copy, called {map}.
  editor.reloaded: '{file} has changed on disk, and was read again.'
  editor.deleted: '{file} was deleted from the disk. It stays here as unsaved work.'
  editor.undone: Undid a change to {file}.
  editor.redone: Redid a change to {file}.
  editor.export_errors: The mod has errors, so nobody could play its zip. Export it anyway? An earlier zip is kept as a backup.
  editor.export_anyway: Export anyway
  editor.outside: '{file} is outside the mod. Save as puts a copy of it in.'
  editor.map_taken: There is already a map called {name}.
  editor.mod_taken: There is already a mod called {name}.
  editor.cut_off: These points were cut off, and have moved to the new edge. Check them, or undo.
  editor.pick_cancelled: 'Cancelled: no place was chosen.'
  editor.cannot_play: Mend the errors first.
  editor.cannot_load: The game’s data, or another mod, cannot be loaded.
  editor.no_grid: This map has no grid to draw on.
  editor.only_maps: Only a map can be dropped on the editor.
  editor.tab.map: Map
  editor.tab.mission: Mission
  editor.tab.units: Units
  editor.tab.spells: Spells
  editor.tab.campaign: Campaign
  editor.tab.test: Test
  editor.tool.brush: Brush
  editor.tool.line: Line
  editor.tool.rectangle: Rectangle
  editor.tool.outline: Outline
  editor.tool.outline_help: A rectangle that is not filled.
  editor.tool.fill: Fill
  editor.tool.eraser: Eraser
  editor.tool.eraser_help: Start on a unit or an object to leave the ground as it is.
  editor.tool.pick: Pick
  editor.tool.pick_help: Takes what is on a tile as the brush. So does a right click.
  editor.tool.select: Select
  editor.tool.select_help: Drag over some tiles, and then drag them to move them.
  editor.tool.resize: Resize
  editor.tool.resize_help: Drag any edge of the map.
  editor.selection.cut: Cut
  editor.selection.copy: Copy
  editor.selection.paste: Paste
  editor.selection.mirror_across: Mirror left to right
  editor.selection.mirror_down: Mirror top to bottom
  editor.selection.clear: Clear
  editor.palette.search: Search the palette
  editor.palette.terrain: Terrain
  editor.palette.objects: Objects
  editor.palette.wizards: Wizards
  editor.palette.others: Ghosts
  editor.palette.side: Side of units
  editor.palette.usual_side: Their usual
  editor.new_map.kind: Start from
  editor.new_map.blank: An empty room
  editor.new_map.arena: A random arena
  editor.new_map.maze: A random maze
  editor.new_map.width: Width
  editor.new_map.height: Height
  editor.new_map.limits: From {least} to {most} tiles each way.
  editor.source.own: In this mod
  editor.source.other: Opens as a copy
  editor.source.tiled: Made in Tiled
  editor.source.open: Open now
  editor.unsaved.title: Unsaved work
  editor.unsaved.text: Save your changes to {mod}?
  editor.unsaved.discard: Discard
  editor.conflict.title: Changed on disk
  editor.conflict.text: '{file} has changed both here and on disk. Which do you want? The other is kept as a backup.'
  editor.conflict.theirs: The file’s
  editor.conflict.mine: Mine
  editor.conflict.kept: The other version is in {file}
  editor.recovery.title: Work recovered
  editor.recovery.text: The editor was closed with unsaved changes to {mod}. Carry on with them?
  editor.recovery.recover: Carry on
  editor.tiled.title: A Tiled map
  editor.tiled.text: '{map} is edited in Tiled. You can edit a copy here, as a text map without its own tile art.'
  editor.tiled.copy: Make a copy
  editor.exported.title: Exported
  editor.exported.text: The mod is in {file}. To play it, drop it on the game’s window.
  editor.exported.downloaded: Your browser is downloading {file}. To play it, drop it on the game.
  editor.exported.errors: It has errors, which must be mended before it can be played.
  editor.exported.folder: Open the folder
  editor.test.title: How often the wizards win
  editor.test.playing: The normal AI is playing the wizards against each level. It starts again after each change.
  editor.test.done: The normal AI has played the wizards against each level. It starts again after each change.
  editor.test.paused: The AI is not playing.
  editor.test.blocked: The AI cannot play until the errors are mended.
  editor.test.easy: Against the easy AI
  editor.test.normal: Against the normal AI
  editor.test.hard: Against the hard AI
  editor.test.percent: '{percent}%'
  editor.test.was: was {percent}%
  editor.test.battles.one: '{count} battle'
  editor.test.battles.other: '{count} battles'
  editor.test.rounds.one: usually {count} round
  editor.test.rounds.other: usually {count} rounds
  editor.test.unfinished: '{number} unfinished'
  editor.test.falls: Show where units fall
  editor.test.wizards_fall: Wizards and allies
  editor.test.others_fall: Their enemies
  editor.test.runs: Keep testing
  editor.test.badge: 'Wins: {percent}%'
  editor.test.untested: 'Wins: –'
  editor.test.rate: Win rate
  editor.test.rate_help: How often the wizards win this map when the normal AI plays both sides.
  title.run: Run
  skirmish.arena: A new arena
  pause.help: Help
  results.side_left: '{count} of {most} left'
  results.side_won: Won, {count} of {most} left
  results.best_move: Best move · round {round}
  results.watch_again: Watch again
  move.caption: '{deed}: {facts}'
  move.cast: '{name}’s {spell}'
  move.other: '{name}’s move'
  move.and: '{first}, {second}'
  move.turned: '{attacker} hits {victim}'
  move.kill: '{victim} down'
  move.kills: '{count} down'
  move.damage: '{count} damage'
  move.averted: '{count} damage averted'
  saves.round: Round {round}
  saves.played: '{time} played'
  saves.current: This battle
  saves.part: Part {number}
  saves.missing: Missing
  saves.missing_help: '{file} is missing. Its backup, from {when}, is good.'
  reload.restarted: The map has changed, so the battle starts again. The old one is under Load.
  campaign.reset: Reset
  campaign.reset_title: Reset the campaign?
  campaign.reset_help: This forgets every win, medal and upgrade in “{name}”. Your saves and the bestiary stay.
  campaign.really_reset: Reset it
  mod_details.author: By {value}
  mod_details.version: Version {value}
  mod_details.requires: Needs {value}
  mod_details.conversion: Replaces the game’s content
  mod_details.conflicts: 'Conflicts: {count}'
  mod_details.skipped: Not loaded
  mod_details.open: Open its folder
  mod_details.open_all: Open mods folder
  mod_details.add: Add a mod
  mod_details.drop: Add a mod’s zip, or drop it on this page.
  mod_details.remove: Remove
  mod_details.really_remove: Really remove?
  mod_faults.missing: It needs the mod “{mod}”, which is not installed.
  mod_faults.off: It needs the mod “{mod}”, which is switched off.
  mod_faults.broken: It needs the mod “{mod}”, which cannot be loaded.
  mod_faults.too_old: It needs the mod “{mod}” in version {version} or later.
  mod_faults.cycle: It must load after “{mod}”, which in turn waits for it. Switch one of them off.
  mod_faults.same_id: “{mod}” has the same id, and is used in its place.
  mod_conflicts.field: “{winner}” overrides the value of “{loser}”.
  mod_conflicts.id: Both define it. “{winner}” wins over “{loser}”.
  mod_conflicts.removal: “{winner}” removes it, so “{loser}” loses it.
  mod_conflicts.file: “{winner}” hides the file of “{loser}”.
  mod_parts.maps: Maps
  mod_parts.campaigns: Campaigns
  mod_parts.units: Units
  mod_parts.abilities: Spells
  mod_parts.objects: Objects
  mod_parts.statuses: Statuses
  mod_parts.relics: Relics
  mod_parts.terrain: Terrain
  mod_parts.themes: Themes
  mod_parts.run: For runs
  mod_parts.other: Other data
  mod_parts.scripts: Scripts
  mod_parts.images: Images
  mod_parts.sounds: Sounds
  mod_parts.languages: Languages
  mod_saves.lost: 'This run cannot go on, as it uses something that the game and its mods no longer have: {ids}. Put back the version of the mod that it was started with. The run is kept.'
  placing.heading: Place your squad
  placing.start: Start
  placing.mouse: Click a wizard, then a marked tile. Point at a ghost to see its reach. {end} starts.
  placing.cursor: '{cursor} move the cursor, and {confirm} places the wizard. {end} starts.'
  placing.pad: '{confirm}: place the wizard · {buttons}: buttons and relics · {end}: start'
  placing.holding: Choose a marked tile, or another wizard to swap with. {cancel} lets go.
  refusal.placing: Place the squad and start the battle first.
  refusal.not_placing: The battle has already started.
  refusal.outside_deployment: Choose a free tile in the marked area.
  relic.triggered: 'Triggered: {name}.'
  relic.carried_by: 'Carried by: {side}'
  effect.damage_element: '{amount} {element} damage'
  effect.actions: Actions +{amount}
  effect.actions_less: Actions −{amount}
  effect.kill: Destroys outright
  effect.pull: Pulls {amount}
  effect.charge: Charges up to {amount}
  effect.push_sideways: Pushes {amount} to the caster’s right
  effect.throw: Throws one neighbour ({name}), which takes {amount} damage
  effect.throw_harmless: Throws one neighbour ({name})
  effect.throw_leap: Leaps there
  effect.divert: Draws away the attacks that are locked on the target
  effect.cancel: Cancels the target’s announced attack
  effect.carry: Carries {tag} in its way onward, as {name}
  effect.give: Gives {name}
  effect.dispel: Removes timed statuses
  effect.dispel_named: Removes {name}
  effect.transform_named: Turns into {name}
  effect.phase: Starts the next phase, if hurt enough
  effect.side: Wins over to the caster’s side
  effect.side_named: Sends over to {name}
  effect.revert: Restores the original form and side
  effect.terrain: Turns the ground into {name}
  effect.door: Opens or shuts
  effect.door_named: Turns the object into {name}
  effect.cast: Also casts {name}
  effect.attack: Attacks
  effect.attack_named: Attacks with {name}
  effect.set: Sets “{name}” to {amount}
  effect.script: Has a special effect
  effect.win: Wins the battle
  effect.lose: Loses the battle
  effect.say: Says something
  effect.hint: Shows a hint
  effect.look: Shows a place
  effect.choice: Asks a question
  effect.objective: Reveals an objective
  effect.order: Changes orders
  stat.full_hp: HP {count}
  stat.limit: At most {count} at once
  stat.once_a_fight: Once a fight
  stat.no_move: No movement
  stat.hp_change: Max HP {change}
  stat.sight_change: Sight {change}
  stat.max_ammo_change: Max ammo {change}
  stat.ammo_change: Ammo {change}
  stat.power_change: Power {change}
  stat.armour_change: Armour {change}
  stat.range_change: Range {change}
  stat.burn_element: '{count} {element} damage a turn'
  stat.scorch_element: '{count} {element} damage a step'
  stat.reacts: Shoots the first enemy that moves
  stat.swallows: Swallows whoever is pushed in
  stat.rounds_left.one: '{count} round left'
  stat.rounds_left.other: '{count} rounds left'
  stat.size: Covers {count}×{count} tiles
  stat.use_free: Free to use
  stat.use_cost.one: Using it takes {count} action
  stat.use_cost.other: Using it takes {count} actions
  stat.from_aura: From an aura
  stat.this_turn: ends with this turn
  stat.rounds_after_turn.one: '{count} round after this turn'
  stat.rounds_after_turn.other: '{count} rounds after this turn'
  stat.sure_hit: Sure hit unless the target has cover
  stat.graze: A miss still grazes for {count}
  stat.graze_cover: Only {count} against a target behind cover
  stat.watch.one: Watches {count} tile around the chosen spot
  stat.watch.other: Watches {count} tiles around the chosen spot
  stat.fight_moves.one: One move a turn under fire
  stat.fight_moves.other: '{count} moves a turn under fire'
  stat.slippery: Whoever is pushed or pulled slides across it
  forecast.swallowed: falls in
  forecast.kills_surely: kills
  forecast.sure_hit: Sure hit
  forecast.sure_flanked: 'Flanked: its cover is no help from here.'
  forecast.graze: '{percent}%, or {count} on a graze'
  forecast.slides: slides
  forecast.reaction_sure: '{spell}: a sure hit, unless the target has cover.'
  forecast.may_kill: may kill
  forecast.absorbed: Shield takes {amount}
  forecast.reaction: 'The shot can miss. {spell}: aim {count}%, less distance and cover.'
  forecast.if_nobody_moves: 'If nobody moves before it lands:'
  forecast.point_at_target: Point at the target to fire
  forecast.move: Move here
  forecast.on_the_way: 'On the way:'
  forecast.then: 'And then:'
  forecast.armour: 'Armour: {change} damage'
  forecast.resists: No damage gets through
  forecast.loses_named: loses “{name}”
  forecast.loses_status: loses a status
  forecast.becomes: becomes {name}
  forecast.changes_side: changes sides
  forecast.ground.one: '{count} tile becomes {name}'
  forecast.ground.other: '{count} tiles become {name}'
  forecast.appears.one: '{name} appears'
  forecast.appears.other: '{count} × {name} appear'
  forecast.perhaps: perhaps
  forecast.this_turn: Later turns of this walk are not counted.
  forecast.click_use: Click to use
  forecast.press_use: '{confirm} to use'
  intent.at_worst: '{intent} then, at worst, {outcome}.'
  intent.safe: safe
  intent.hp_after: › {count}
  intent.mark_blocked: blocked
  intent.mark_covered: cover
  intent.named: '{name}’s {spell}'
  intent.unseen: An unseen attack
  intent.numbered: '{order}. {text}'
  intent.likeliest: 'Most likely:'
  intent.cause: '{count} damage comes from {name}.'
  intent.damage_change: 'Damage coming: {now} › {count}'
  intent.now: '{intent} {outcome}.'
  intent.then: '{intent} then {outcome}.'
  intent.hits: hits {name} for {count}
  intent.hits_shield: hits only the shield of {name}
  intent.others.one: '{count} other'
  intent.others.other: '{count} others'
  intent.grazes: only grazes {name} for {count}
  intent.kills: kills {name}
  intent.several.one: '{name}'
  intent.several.other: '{count} × {name}'
  intent.breaks: breaks the {name}
  intent.breaks_several: breaks {count} × {name}
  intent.gives: leaves {name} {status}
  intent.heals: heals {name} by {count}
  intent.brings.one: brings in {name}
  intent.brings.other: brings in {count} × {name}
  intent.leaves: leaves {name}
  intent.changes_ground.one: turns {count} tile into {name}
  intent.changes_ground.other: turns {count} tiles into {name}
  intent.misses: hits nobody
  intent.covered: hits only the cover
  intent.blocked: cannot reach its target
  intent.cancelled: never lands
  intent.overkill: is aimed at {name}, who dies before it lands
  intent.later.one: lands next round
  intent.later.other: lands in {count} rounds
  intent_name.locked: Locks on
  intent_name.aimed: Aimed
  intent_name.ground: Marks the ground
  intent_kind.locked: Announced a turn ahead. It follows its target, while that stays in range and in sight.
  intent_kind.aimed: Announced a turn ahead. It keeps its direction, and hits whoever is then in the way.
  intent_kind.ground: Announced a turn ahead. It lands on the marked tiles.
  answer.locked: 'It follows its target: take cover, get out of sight or range, or use a shield.'
  answer.locked_through_walls: 'It follows its target, even through walls: get out of range, or use a shield.'
  answer.aimed: 'It hits whoever is in the way: step aside, or push the attacker to move the shot.'
  answer.around: 'It hits everyone beside the attacker: step away, or push the attacker elsewhere.'
  answer.in_sight.one: 'It hits everyone whom the attacker can see within {count} tile: get out of its sight, or further away.'
  answer.in_sight.other: 'It hits everyone whom the attacker can see within {count} tiles: get out of its sight, or further away.'
  answer.in_reach.one: 'It hits everyone within {count} tile of the attacker, even through walls: get further away.'
  answer.in_reach.other: 'It hits everyone within {count} tiles of the attacker, even through walls: get further away.'
  answer.ground: 'It stays where it is marked: step off, or push an enemy onto it.'
  answer.wave: Whoever stands on the tile blocks the arrival.
  answer.kill: Killing the attacker stops it.
  answer.cancel: '{spell} stops it.'
  answer.kill_or_cancel: '{spell} or a kill stops it.'
  answer.boss: It cannot be cancelled.
  plan.use: Use
  mission.defeat_all: Defeat every enemy
  mission.prevent: 'Enemy goal ({side}): {objective}'
  mission.reach_to_win: '{side} must get here to win.'
  mission.reach_optional: 'An optional goal for: {side}'
  mission.neutral: 'Neutral: your side fights, but cannot win'
  allegiance.own: '{side} · your side'
  allegiance.allied: '{side} · ally'
  allegiance.neutral: '{side} · neutral, but may fight anyone'
  allegiance.enemy: '{side} · enemy'
  card.not_in_opening: As a fight starts, only those who see an enemy and are seen can announce.
  card.more.one: … and {count} more line
  card.more.other: … and {count} more lines
  card.page: '{count}/{most}'
  card.sentence: '{text}.'
  card.continued: … {text}
  card.aura: 'Aura for {whom}: {name}.'
  card.leaves: 'When killed: leaves {name}.'
  card.becomes: 'At {count} HP or less: becomes {name}.'
  card.standing: 'On {name}: {details}'
  card.held: 'Cannot move: {name}.'
  shape.line: Line, length {count}
  shape.cone: Cone, length {count}
  shape.ring: Ring, radius {count}
  shape.cross: Cross, radius {count}
  shape.chain.one: Jumps once, to a unit within {distance}
  shape.chain.other: Jumps {count} times, to a unit within {distance}
  shape.mask.one: Pattern of {count} tile
  shape.mask.other: Pattern of {count} tiles
  trait.crosses_slime: Crosses slime
  trait.takes_pickups: Picks things up
  trait.opens_doors: Opens doors
  trait.floats: Floats
  trait.phases: Passes through walls
  trait.anchored: Cannot be moved
  trait.bystander: Bystander
  trait.boss: 'Boss: its attacks cannot be cancelled'
  trait.invulnerable: Takes no damage
  defence.resists: Takes {count}% less {name} damage
  defence.weak: Takes {count}% more {name} damage
  defence.proof: Takes no {name} damage
  defence.immune: Immune to {name}
  defence.immune_to_tag: Immune to {name} statuses
  element.collision: collision
  element.fire: fire
  element.frost: frost
  element.ice: ice
  element.lightning: lightning
  element.poison: poison
  element.thorn: thorn
  when.round: Each round
  when.round_once: In round {round}
  when.round_every.one: Each round from round {round}
  when.round_every.other: Every {count} rounds from round {round}
  when.turn: At the start of its turn
  when.turn_here: When a unit starts its turn here
  when.turn_end: At the end of its turn
  when.turn_end_here: When a unit ends its turn here
  when.spawn: On arriving
  when.enter: On entering a tile
  when.enter_here: When a unit enters
  when.move: After moving
  when.enemy_move: When an enemy moves in sight
  when.pushed: When pushed or pulled
  when.collide: On a collision
  when.push: After pushing or pulling a unit
  when.slam: After knocking a unit into something
  when.summon: After summoning
  when.inflict: After giving a status
  when.cast: After casting
  when.hit: On dealing damage
  when.hurt: When hurt
  when.hurt_here: When damaged
  when.kill: On a kill
  when.death: When killed
  when.death_here: When destroyed
  when.status: On gaining a status
  when.status_own: When this begins
  when.expire: On losing a status
  when.expire_own: When this ends
  when.use: On using an object
  when.use_here: When used
  when.pickup: On picking something up
  when.pickup_here: When picked up
  when.set: When a counter changes
  when.sight: When an enemy is sighted
  when.spent: When no actions are left
  when.objective: When an objective is done
  other.turn_here: that unit
  other.turn_end_here: that unit
  other.enter_here: that unit
  other.spawn: the summoner
  other.enemy_move: that enemy
  other.pushed: the attacker
  other.collide: the other party
  other.push: that unit
  other.slam: that unit
  other.summon: the newcomer
  other.inflict: the receiver
  other.cast: the target
  other.hit: the victim
  other.hurt: the attacker
  other.kill: the victim
  other.death: the killer
  other.status: the giver
  other.expire: the remover
  other.use: the object
  other.use_here: the user
  other.pickup: the object
  other.pickup_here: the taker
  party.unit: this unit
  party.object: this object
  party.tile: this tile
  party.bearer: the bearer
  party.occupant: the unit here
  party.caster: the caster
  party.target: the target
  party.other: the other party
  group.units: all units
  group.enemies: enemies
  group.allies: allies
  group.obstacles: obstacles
  group.doors: doors
  group.objects: objects
  group.tiles: the ground
  group.tagged_statuses: '{name} statuses'
  place.within.one: '{what} within {count} tile'
  place.within.other: '{what} within {count} tiles'
  place.around.one: '{what} within {count} tile of {who}'
  place.around.other: '{what} within {count} tiles of {who}'
  place.near: a free tile near {who}
  place.under: the ground under {who}
  place.fixed: '{what} at a certain place'
  place.joined: all the connected {name}
  place.on_joined: '{what} on the connected {name}'
  does.damage: '{amount} damage to {whom}'
  does.damage_element: '{amount} {element} damage to {whom}'
  does.damage_formula: hurts {whom} for {amount}
  does.damage_formula_element: hurts {whom} for {amount}, as {element} damage
  does.heal: heals {whom} by {amount}
  does.refill: '{amount} ammunition for {whom}'
  does.refill_formula: raises the ammunition of {whom} by {amount}
  does.actions.one: '{count} more action for {whom}'
  does.actions.other: '{count} more actions for {whom}'
  does.actions_less: actions −{amount} for {whom}
  does.actions_formula: changes the actions of {whom} by {amount}
  does.kill: destroys {whom}
  does.push.one: pushes {whom} by {count} tile
  does.push.other: pushes {whom} by {count} tiles
  does.push_formula: pushes {whom} by {amount}
  does.pull.one: pulls {whom} closer by {count} tile
  does.pull.other: pulls {whom} closer by {count} tiles
  does.pull_formula: pulls {whom} closer by {amount}
  does.charge: charges at {whom}, as far as {amount}
  does.push_sideways: pushes {whom} sideways by {amount}
  does.throw: throws one neighbour ({name}) at {whom}, for {amount}
  does.throw_harmless: throws one neighbour ({name}) at {whom}
  does.throw_leap: leaps to {whom}
  does.divert: draws away the attacks that are locked on {whom}
  does.cancel: cancels the announced attack of {whom}
  does.carry: carries {tag} on the way to {whom} onward, as {name}
  does.swap: swaps places with {whom}
  does.teleport: teleports to {whom}
  does.status: '{name} for {whom}'
  does.give: gives {name} to {whom}
  does.dispel: removes timed statuses from {whom}
  does.dispel_named: removes {name} from {whom}
  does.spawn: brings {name} onto {whom}
  does.transform: turns {whom} into the next form
  does.transform_named: turns {whom} into {name}
  does.phase: the next phase for {whom}, if hurt enough
  does.side: wins {whom} over
  does.side_named: sends {whom} over to {name}
  does.revert: returns {whom} to the original form and side
  does.terrain: turns {whom} into {name}
  does.door: opens or shuts what is on {whom}
  does.door_named: turns what is on {whom} into {name}
  does.door_self: changes to its next form
  does.door_self_named: turns into {name}
  does.cast: casts {name} at {whom}
  does.attack: attacks {whom}
  does.attack_named: attacks {whom} with {name}
  does.set: sets “{name}” to {amount}
  does.set_own: sets “{name}” to {amount} for {whom}
  does.script: a special effect
  does.win: the battle is won
  does.lose: the battle is lost
  does.say: says something
  does.hint: shows a hint
  does.look: shows a place
  does.choice: asks a question
  does.objective: reveals an objective
  does.order: changes orders
  filter.type: '{who} is of the type {name}'
  filter.side: '{who} belongs to {name}'
  filter.tag: '{who} counts as {name}'
  filter.stands_on: '{who} stands on {name}'
  filter.bearer_tag: '{bearer} counts as {name}'
  filter.direct: a spell or attack deals it
  filter.reaction: it is an overwatch shot
  filter.area: it happens in a certain area
  filter.ability: the spell is {name}
  filter.status: the status is {name}
  filter.element: it is {name} damage
  only.ground: only where it counts as {name}
  only.group: '{name} only'
  only.tag: '{name} only'
  only.nearest.one: only the nearest
  only.nearest.other: only the nearest {count}
  note.side: for {name}
  note.status: with {name}
  note.if: if {condition}
  note.chance: '{count}% chance'
  note.times.one: only once
  note.times.other: at most {count} times
  note.times_per_turn.one: once a turn
  note.times_per_turn.other: at most {count} times a turn
  clause.adjacent: '{who} is adjacent'
  clause.distance.one: '{who} is {bound} tile away'
  clause.distance.other: '{who} is {bound} tiles away'
  clause.hp: '{who} has {bound} HP'
  clause.damage: the damage is {bound}
  clause.variable: “{name}” is {bound}
  clause.dealt: the damage so far is {bound}
  clause.own_variable: “{name}” is {bound} for {who}
  clause.round: the round is {bound}
  clause.round_reached: the round has reached “{name}”
  clause.rounds: it is round {first}, {second}, {third} and so on
  clause.under_half: '{who} is below half health'
  clause.half_health: '{who} is at half health or less'
  clause.wounded: '{who} is wounded'
  clause.unhurt: '{who} is at full health'
  clause.status: '{who} has the status {name}'
  clause.no_status: '{who} lacks the status {name}'
  clause.no_tag: '{who} does not count as {name}'
  clause.ability: a spell caused it
  clause.other: someone else is involved
  clause.written: “{text}” holds
  bound.at_most: at most {count}
  bound.at_least: at least {count}
  bound.exactly: exactly {count}
  bound.not: not {count}
  bound.under: less than {count}
  bound.over: more than {count}
  value.damage: as much as the damage
  value.dealt: the damage dealt so far
  value.distance: the distance to {who}
  value.start_distance: the starting distance to {who}
  value.variable: the value of “{name}”
  value.round: the number of the round
  value_of.damage: the damage
  value_of.dealt: the damage dealt so far
  value_of.distance: the distance to {who}
  value_of.start_distance: the starting distance to {who}
  value_of.variable: the value of “{name}”
  value_of.round: the number of the round
  formula.half: half {value}
  formula.third: a third of {value}
  formula.share: 1/{count} of {value}
  formula.times: '{count} times {value}'
  formula.written: “{text}”
  join.both: '{first} and {second}'
  join.clauses: '{first}, {second}'
  join.sentences: '{first} {second}'
  join.plus: '{first} plus {second}'
  join.minus: '{first} minus {second}'
  join.and: '{first} and {second}'
  join.list: '{first}, {second}'
  join.note: '{first} ({second})'
  join.if: '{first}, if {second}'
  join.actions: '{first}: {second}'
  join.then: '{first}; {second}'
  run.menu: Menu
  run.map: Map
  run.floor: Floor {count} of {most}
  run.act: 'Act {number}: {name}'
  run.tier: Tier {number}
  run.no_rules: The usual rules.
  run.coins: Coins
  run.coins_help: Won in fights, and spent in shops and at some events.
  run.copy: Copy the seed code
  run.copy_help: Anyone who enters it gets the same house, squad and tier.
  run.copied: Copied
  run.lent: For the next fight only.
  run.scar_help: A scar. A rest or a shop can cure it.
  run.family_count: '{family} (you have {count})'
  run.changes: What happened
  run.feat_earned: 'Feat: {name}'
  run.go_here: You can go here next.
  run.visited: You have been here.
  run.ahead: This lies further on.
  run.last_stop: Win here, and the run is won.
  run.fight: Start the fight
  run.reward: Choose a reward
  run.first_reward: Choose something to take in with you
  run.skip: Skip
  run.leave: Leave
  run.shop_text: Buy all that you can afford. The management regrets nothing.
  run.rest_text: 'There is time for one thing: healing, improving a spell, or curing a scar.'
  run.give_up: '{who} has no room. Which spell makes way?'
  run.give_up_help: The spell that you choose is forgotten, with any improvement. Highlight one to compare it.
  run.who: Who does it?
  run_stop.fight: Fight
  run_stop.elite: Elite fight
  run_stop.event: Event
  run_stop.shop: Shop
  run_stop.rest: Rest
  run_stop.boss: Boss
  run_stop_help.event: Something odd is waiting, and you choose how to meet it.
  run_stop_help.shop: Spend coins on relics, spells, improvements, healing and cures.
  run_stop_help.rest: Heal the squad, improve one spell, or cure one scar.
  run_reward.spell: A choice of new spells
  run_reward.improvement: A choice of improved spells
  run_reward.relic: A choice of relics
  run_offer.spell: New spell for {who}
  run_offer.improvement: Improves {who}’s {spell}
  run_offer.relic: Relic, for the whole run
  run_offer.healing: For the whole squad
  run_offer.cure: Cures {who} of this scar
  run_offer.goes_with: 'Goes with: {fact}'
  run_offer.healing_name: A pot of tea
  run_offer.healing_help: Heals each wizard by {count}% of their full health.
  run_offer.changed: '{fact} (was {old})'
  run_offer.added: 'New: {fact}'
  run_offer.removed: 'In place of: {fact}'
  run_offer_short.spell: Spell for {who}
  run_offer_short.improvement: Improves {spell}
  run_offer_short.relic: Relic
  run_offer_short.healing: Heal the squad
  run_offer_short.cure: 'Cure scar: {who}'
  run_family.fire: Fire
  run_family.ice: Ice
  run_family.collision: Collision
  run_family.overwatch: Overwatch
  run_family.summon: Summon
  run_family.slime: Slime
  run_who.all: Everyone
  run_who.chosen: A wizard of your choice
  run_who.random: A random wizard
  run_who.weakest: The weakest wizard
  run_effect.price.one: Costs 1 coin
  run_effect.price.other: Costs {count} coins
  run_effect.coins.one: +1 coin
  run_effect.coins.other: +{count} coins
  run_effect.lose_coins.one: −1 coin
  run_effect.lose_coins.other: −{count} coins
  run_effect.heal: '{who} heals {count} HP'
  run_effect.hurt: '{who} loses {count} HP'
  run_effect.relic: A random relic
  run_effect.relic_named: 'Relic: {name}'
  run_effect.relic_family: A random relic ({family})
  run_effect.lose_relic: Lose a random relic
  run_effect.lose_relic_named: Lose {name}
  run_effect.learn: '{who} learns a spell, if there is room'
  run_effect.learn_family: '{who} learns a spell ({family}), if there is room'
  run_effect.forget: '{who} forgets a random spell'
  run_effect.improve: '{who} improves a random spell'
  run_effect.scar: '{who} gets a scar'
  run_effect.scar_named: '{who} gets {name}'
  run_effect.cure: '{who} is cured of a scar'
  run_effect.next_fight_named: 'In the next fight: {name}'
  run_effect.fight: A fight, with its rewards
  run_effect.fight_elite: An elite fight, with its rewards
  run_effect.nothing: Nothing changes
  run_effect.on_gain: 'At once: {effect}'
  run_effect.after_fight: 'After each fight: {effect}'
  run_change.health: '{who} {change} HP'
  run_change.gained: 'New relic: {name}'
  run_change.lost: 'Lost: {name}'
  run_change.lent: 'In the next fight: {name}'
  run_change.learnt: '{who} learnt {name}'
  run_change.forgot: '{who} forgot {name}'
  run_change.improved: '{who} now has {name}'
  run_change.scarred: '{who} is scarred: {name}'
  run_change.cured: '{who} is cured of {name}'
  run_change.fell: '{who} fell, and is back with {count} HP'
  run_refusal.no_way: No way leads here now.
  run_refusal.taken: Sold
  run_refusal.too_dear: Not enough coins
  run_refusal.pointless: It would change nothing
  run_refusal.wizard: Needs {who}
  run_refusal.family: Needs a wizard, spell or relic of the {family} family
  run_refusal.relic: You lack the relic that it takes
  run_refusal.spell: There is no spell to give up
  run_new.choose.one: Choose a wizard
  run_new.choose.other: Choose {count} wizards
  run_new.health: '{count} HP'
  run_new.squad: Squad
  run_new.tier: Tier
  run_new.next_tier: Win a run to open the next tier, which adds a rule.
  run_new.code: Seed code
  run_new.paste: Paste
  run_new.daily: Daily
  run_new.daily_help: The run of {date}, the same for everyone.
  run_new.code_help: Leave it empty for a new house, or enter a friend’s code to play their run.
  run_new.code_good: This code sets the house, the squad and the tier.
  run_new.code_number: This number sets the house. The squad and the tier are yours to choose.
  run_new.code_mistyped: That is not a whole code yet, or has a wrong character.
  run_new.code_other_data: That code was made with other mods, or another version of the game.
  run_new.practice: 'A practice run: it earns no feats and opens no tier.'
  run_new.start: Start
  run_new.missing: Pick {count} more
  run_new.resume: Continue run
  run_end.won: Victory
  run_end.lost: Defeat
  run_end.abandoned: Abandoned
  run_end.daily: Daily run of {date}
  run_end.close: Finish
  run_end.fight_won.one: Won in 1 round.
  run_end.fight_won.other: Won in {count} rounds.
  run_end.fight_lost: Lost in round {count}.
  run_end.watch: Choose it to watch the replay.
  run_end.fights: Fights won
  run_end.elites: Elites beaten
  run_end.bosses: Bosses beaten
  run_end.fallen: Wizards fallen
  run_end.relics: Relics
  run_end.tier_opened: Tier {number} is open
  run_end.best_move: 'Best move: floor {floor}, round {round}'
  run_history.title: History
  run_history.empty: Each run is kept here when it ends, with its replays.
  run_history.unreadable: Unreadable
  run_history.fight: Fight {number}
  run_history.needs_mods: Its route and build cannot be read with the mods that are on. Its fights can still be watched.
  run_feats.title: Feats
  run_feats.earned: '{count} of {most} earned'
  run_feats.unlocks: Unlocks {name}
  bestiary_tab.ghosts: Ghosts
  bestiary_tab.friends: Friends
  bestiary_tab.spells: Spells
  bestiary_tab.relics: Relics
  bestiary_tab.unmet: Come across this one in a run, and it will be written up here.
  run_session.save_and_quit: Save and leave
  run_session.abandon: Abandon the run
  run_session.abandon_title: Abandon the run?
  run_session.abandon_help: It ends here, and goes into the history. What it has unlocked is kept.
  run_session.really_abandon: Abandon it
  run_session.replace_title: Start another run?
  run_session.replace_help: Your unfinished run ({wizards}) is on floor {floor} of {floors}. It will be abandoned, and go into the history.
  run_session.replace_damaged: The unfinished run cannot be read. Its file will be moved into the history.
  run_session.really_replace: Abandon it and start
  run_session.resume: Resume that run
  run_session.open_elsewhere: This run is open in another window or tab. Play it there, or close that one first.
  run_session.end_run: End the run
  run_session.floor: Floor
  run_session.saves_itself: A run saves itself after every move.
  sound.no_device: No sound device
  touch.spell_button: spell button {number}
  touch.cancel: Cancel
  touch.tap_again: Tap again
  touch.details: Hold for details
  touch.use_again: Tap again to use
  touch.gesture.tap: Tap
  touch.gesture.second_tap: Tap again
  touch.gesture.hold: Hold
  touch.gesture.drag: Drag
  touch.gesture.pinch: Pinch
  touch.gesture.cancel: The Cancel button
  touch.gesture_does.tap: Select a wizard, or see what would happen on a tile or a target
  touch.gesture_does.second_tap: Walk there, fire, or use it
  touch.gesture_does.hold: Read all about a unit, a tile, a spell or a button
  touch.gesture_does.drag: Pan the map, scroll the log, or turn a page
  touch.gesture_does.pinch: Zoom
  touch.gesture_does.cancel: Put a spell away, or stop a walk
  touch.hint.mouse: Tap a tile or an enemy to preview, and again to act.
  touch.hint.aim: '{spell}: tap a target, and again to cast.'
  touch.hint.confirm: '{spell}: tap its button again to cast.'
  touch.hint.travelling: On the way. A tap stops them.
  touch.hint.end_turn: No actions left.
  touch.hint.really_end: There are actions left. Tap again to end the turn.
  touch.hint.flyover: Tap to skip.
  touch.hint.watch: '{spell}: choose the area to watch.'
  touch.hint.exploring: Tap any tile twice, and the squad walks there.
  touch.placing.mouse: Tap a wizard, then a marked tile twice. Tap a ghost to see its reach.
  touch.placing.holding: Tap twice on a marked tile, or on another wizard to swap.
  touch.forecast.click: Tap to aim {spell}
  touch.forecast.click_again: Tap again to fire
  touch.forecast.point_at_target: Tap the target twice to fire
  touch.forecast.click_use: Tap twice to use
  touch.dialogue.choose: Tap an answer, and again to give it.
  touch.problems.dismiss: Tap here to close this.
  touch.help.ground_text: Oil burns, water freezes and carries lightning, and pits swallow. Hold anything to read about it.
  touch.help.preview_text: Tap a tile or a target to see all that would follow, and again to act. Undo takes back a move that revealed nothing.
  touch.help.exploring_text: In a cave with no ghost about, two taps move the whole squad, and no turns pass.
  why.threatens: takes aim at {name}
  why.corners: cuts off the escape
  why.redirects: turns an attack on {name}
  why.cancels: cancels an attack with {spell}
  why.saves: keeps an attack off {name}
  why.blocks: spoils the enemy's plan
  why.dodges: dodges an attack
  why.patrols: walks the patrol
  why.guards: keeps to the post
  why.uses: uses the {name}
  why.transforms: transforms {name}
  why.charms: wins {name} over
  why.reshapes: changes the ground
  why.aura: finds a better place to stand
  why.advances: helps its cause
  why.wins: wins the battle
names:
  terrain.water.help:
  - Slow to wade through. Lightning shocks everyone in the pool, and frost freezes it.
  terrain.oil.name:
  - Oil
  terrain.oil.help:
  - Fire runs through the whole slick, and burns everyone on it.
  terrain.embers.help:
  - Burns whoever walks, drifts or is pushed onto it. A gust carries its flames.
  terrain.pit.name:
  - Pit
  terrain.pit.help:
  - Swallows whoever is pushed in.
  terrain.ice.name:
  - Ice
  terrain.ice.help:
  - Whoever is pushed on it slides to its end. Fire melts it into water.
  terrain.fire.name:
  - Fire
  terrain.fire.help:
  - Burns whoever enters it, and sets alight whoever stays. A gust carries its flames.
  terrain.grass.name:
  - Dry grass
  terrain.grass.help:
  - Fire sets it alight, with the grass around it.
  terrain.rubble.name:
  - Rubble
  terrain.rubble.help:
  - Slow to climb over. Ghosts skim over it.
  terrain.cracked_wall.name:
  - Cracked wall
  terrain.cracked_wall.help:
  - Any hit brings it down.
  terrain.trapdoor.name:
  - Trapdoor
  terrain.trapdoor.help:
  - Safe until it is marked. It then opens, and swallows whoever stands on it.
  terrain.brambles.name:
  - Brambles
  terrain.brambles.help:
  - Scratch whoever enters them, and whoever ends a turn there. Fire clears them.
  statuses.watching.help:
  - Shoots the first enemy that moves where it is watching.
  statuses.braced.name:
  - Braced
  statuses.braced.help:
  - Takes a little off the next blow.
  statuses.pinned.name:
  - Pinned
  statuses.pinned.help:
  - Cannot walk. Push the ghost away, or leave by a spell.
  statuses.hugging.name:
  - Hugging
  statuses.hugging.help:
  - Pins every enemy beside it.
  statuses.chaperoned.name:
  - Chaperoned
  statuses.bell_struck.name:
  - Exposed
  statuses.bell_struck.help:
  - Can be hurt, until the bell fades.
  statuses.royal_ward.name:
  - Wide awake
  statuses.royal_ward.help:
  - Nothing can hurt him until a great bell is rung.
  statuses.toppling.name:
  - Toppling
  statuses.toppling.help:
  - The next ghost that it hits goes flying.
  statuses.cold_stare.name:
  - Cold stare
  statuses.cold_stare.help:
  - The next ghost that it hits freezes, and loses the rest of its turn.
  statuses.winter_stare.name:
  - Wintry stare
  statuses.winter_stare.help:
  - The next ghost that it hits freezes and loses the rest of its turn, and the watch begins again.
  statuses.battered.name:
  - Battered
  statuses.battered.help:
  - Slow, and takes double damage from fire.
  statuses.rising.name:
  - Rising
  statuses.rising.help:
  - Slow, and takes double damage from fire, which throws back the ghosts beside it.
  statuses.briared.name:
  - Briar coat
  statuses.briared.help:
  - A ghost that hurts the wearer takes 5 damage, however far off.
  statuses.aloof.name:
  - Aloof
  statuses.aloof.help:
  - Cannot be hurt in this round, though she can be moved. Her sister can be hurt.
  statuses.bereft.name:
  - Beside herself
  statuses.bereft.help:
  - Without her sister she hits harder, and is never aloof.
  statuses.vented.name:
  - Vented
  statuses.vented.help:
  - Its door hangs open, so spells hurt it more.
  statuses.singled_out.name:
  - Singled out
  statuses.singled_out.help:
  - Was the nearest wizard in sight when the boss chose a target.
  statuses.peckish.name:
  - Peckish
  statuses.peckish.help:
  - A dumpling is on its way.
  statuses.shelled.name:
  - In its shell
  statuses.shelled.help:
  - A collision shatters it.
  statuses.betrothed.name:
  - Betrothed
  statuses.betrothed.help:
  - Linked to another ghost, who is hurt if this one falls.
  statuses.devoted.name:
  - Devoted
  statuses.devoted.help:
  - Stronger while its betrothed is within two tiles.
  statuses.possessed.name:
  - Possessed
  statuses.possessed.help:
  - The Lodger takes one action, and uses it to announce an attack on everyone near.
  statuses.sluggish.name:
  - Sluggish
  statuses.on_scaffold.name:
  - On a scaffold
  statuses.stung_by_bees.name:
  - Bees
  statuses.stung_by_bees.help:
  - When it falls, they move to the nearest of its friends within 5 tiles.
  statuses.stung_by_hornets.name:
  - Hornets
  statuses.stung_by_hornets.help:
  - They move on as bees do, and give bees to its neighbours as each of its turns ends.
  statuses.gummed_up.name:
  - Gummed up
  statuses.well_fed.name:
  - Well fed
  statuses.squared_up.name:
  - Squared up
  statuses.hot_tempered.name:
  - Hot temper
  statuses.seeing_stars.name:
  - Dazed
  statuses.in_focus.name:
  - In focus
  statuses.halted.name:
  - Halted
  statuses.reeling.name:
  - Reeling
  statuses.all_alone.name:
  - All alone
  statuses.seething.name:
  - Seething
  statuses.egged_on.name:
  - Egged on
  statuses.weak_at_the_knees.name:
  - Weak at the knees
  statuses.shivering.name:
  - Shivering
  statuses.desperate.name:
  - Desperate
  statuses.bewitched.name:
  - Bewitched
  abilities.andy_bolt.name:
  - Spark bolt
  abilities.andy_bolt.help:
  - Knocks its target back a tile. Lightning runs through water.
  abilities.danny_bolt.name:
  - Fire bolt
  abilities.danny_bolt.help:
  - Throws everyone beside its target a tile outward. Fire spreads through oil.
  abilities.bolt_blast.name:
  - Scattering blast
  abilities.bolt_blast.help:
  - Throws everyone beside the target a tile outward.
  abilities.izzy_bolt.name:
  - Vine bolt
  abilities.izzy_bolt.help:
  - Drags its target a tile closer.
  abilities.overwatch.help:
  - Choose an area, and shoot the first enemy that moves in it. Brace against the next blow.
  abilities.frost.help:
  - Cancels a ghost’s attack, unless it is a boss, and costs it an action. Water freezes.
  abilities.gust.help:
  - Blows a friend or foe away, into whatever is behind. It carries any flames on its way.
  abilities.fanned_flames.name:
  - Fanned flames
  abilities.fanned_flames.help:
  - Burns everyone downwind of the fire.
  abilities.blink.help:
  - Vanish and appear on a tile in sight, even when pinned or after a move.
  abilities.ignite.help:
  - Sets a tile alight, and whoever is on it. A ghost burns before its attack lands.
  abilities.mend.help:
  - Heals a friend, and puts out their flames.
  abilities.ward.help:
  - Shields a friend from the next blows.
  abilities.swap.help:
  - Change places with a friend or a foe. Let a ghost take what was meant for Izzy.
  abilities.sleep_flail.name:
  - Flail
  abilities.sleep_flail.help:
  - Hits everyone beside it, friends included.
  abilities.long_claw.name:
  - Long claw
  abilities.long_claw.help:
  - Reaches through walls and over cover.
  abilities.wisp_sting.name:
  - Sting
  abilities.wisp_sting.help:
  - Follows its target for a short way.
  abilities.red_bolt.name:
  - Spit
  abilities.red_bolt.help:
  - Flies straight, and hits whoever is first in its way.
  abilities.scold.name:
  - Scold
  abilities.slime_shot.help:
  - Covers the ground in slime pools. It gives back its action.
  abilities.ring_for_help.name:
  - Ring for help
  abilities.ring_for_help.help:
  - A ghost rises here, unless someone blocks the tile and takes the knock.
  abilities.doom.help:
  - Marks an area, and strikes whoever is there next turn.
  abilities.royal_doom.name:
  - Royal doom
  abilities.royal_doom.help:
  - Marks an area, even behind a wall, and strikes whoever is there next turn.
  abilities.wave_white.name:
  - Rising sleepwalker
  abilities.wave_green.name:
  - Rising hugger
  abilities.wave_blue.name:
  - Rising marksman
  abilities.wave_red.name:
  - Rising spitter
  abilities.wave_grey.name:
  - Rising lurker
  abilities.wave_teal.name:
  - Rising surveyor
  abilities.wave_wisp.name:
  - Rising wisp
  abilities.frost_nova.help:
  - Cancels the attack of every ghost in an area, bosses aside, and costs each an action.
  abilities.dig_in.help:
  - Go on overwatch, brace against blows and gather ammunition.
  abilities.chain_bolt.help:
  - Leaps to every ghost beside its target, and knocks them all back a tile.
  abilities.ice_lance.help:
  - Pierces walls and cover to strike any ghost that the squad can see, and cancels its attack.
  abilities.stop_the_clock.help:
  - Every ghost near Andy loses two actions and, unless it is a boss, its attack.
  abilities.wildfire.help:
  - Sets every ghost in an area alight. They burn before their attacks land.
  abilities.dragon_bolt.help:
  - Sets its target alight, and throws everyone beside it a tile outward.
  abilities.bramble_bolt.help:
  - Drags its target two tiles closer and tangles it, which slows it and weakens its attack.
  abilities.mirror_ward.help:
  - Shields a wizard, and puts them on overwatch all round.
  abilities.lookouts.help:
  - Izzy and every wizard beside her watch the area that she chooses.
  abilities.shush.help:
  - A ghost is so embarrassed that it drops its attack and loses an action.
  abilities.falling_books.name:
  - Falling books
  abilities.wave_porter.name:
  - The Night Porter’s round
  abilities.abridged_frost.help:
  - Chills a wizard so that they lose an action.
  abilities.abridged_ignite.help:
  - Sets a wizard alight.
  abilities.clock_hands.name:
  - Hands of the clock
  abilities.clock_hands.help:
  - Strikes a whole row and column of the room.
  abilities.quarter_past.name:
  - Quarter past
  abilities.quarter_past.help:
  - Sweeps a quarter of the room. It is narrowest close to the King.
  abilities.stroke_of_midnight.name:
  - Stroke of midnight
  abilities.stroke_of_midnight.help:
  - Brings the roof down on a wide area.
  abilities.midnight_tantrum.name:
  - Tantrum
  abilities.midnight_tantrum.help:
  - Strikes a ring around the King.
  abilities.great_toll.name:
  - Great bell
  abilities.great_toll.help:
  - Exposes the Midnight King for this turn and the next.
  abilities.domino_gust.name:
  - Domino gust
  abilities.domino_gust.help:
  - Blows a friend or foe away. A ghost sends the one that it hits flying too.
  abilities.icicle.name:
  - Icicle
  abilities.icicle.help:
  - Runs through every ghost in a line, and through walls.
  abilities.glacier_spike.name:
  - Glacier spike
  abilities.glacier_spike.help:
  - Runs through every ghost in a line, and through walls. Each loses an action, and the floor ices over.
  abilities.time_out.name:
  - Time out
  abilities.time_out.help:
  - Every ghost near Andy drops its attack, unless it is a boss.
  abilities.borrowed_time.name:
  - Borrowed time
  abilities.borrowed_time.help:
  - Every ghost near Andy drops its attack, unless it is a boss. Every wizard near him gains an action.
  abilities.slipway.name:
  - Slipway
  abilities.slipway.help:
  - Lays a line of ice. Everyone on it slides to its end, or into whatever is in the way.
  abilities.ice_rink.name:
  - Ice rink
  abilities.ice_rink.help:
  - Lays a fan of ice. The ghosts on it slide to its edge, and friends keep their feet.
  abilities.cold_watch.name:
  - Cold watch
  abilities.cold_watch.help:
  - Watch a wide area. The ghost that Andy shoots there freezes, and cannot attack.
  abilities.long_winter.name:
  - Long winter
  abilities.long_winter.help:
  - Watch a wide area. The ghost that Andy shoots there freezes and cannot attack, and he watches once more, all round.
  abilities.whirlwind.name:
  - Whirlwind
  abilities.whirlwind.help:
  - Drags every ghost in an area to its middle, and into each other.
  abilities.waterspout.name:
  - Waterspout
  abilities.waterspout.help:
  - Drags every ghost in an area to its middle, and floods it. Lightning runs through water.
  abilities.pan_swat.name:
  - Pan swat
  abilities.pan_swat.help:
  - Sends a ghost beside Danny flying, and needs no ammunition.
  abilities.flambe.name:
  - Flambé
  abilities.flambe.help:
  - Sweeps three tiles beside Danny. The ghosts there catch fire, and go flying.
  abilities.put_kettle_on.name:
  - Kettle
  abilities.put_kettle_on.help:
  - Puts down a kettle, and gives back its action. Any hit bursts it, and it boils over next round.
  abilities.kettle_burst.name:
  - Scalding steam
  abilities.put_chips_on.name:
  - Chip pan
  abilities.put_chips_on.help:
  - Puts down a chip pan, and gives back its action. Any hit bursts it into flames, and it boils over next round.
  abilities.chip_pan_burst.name:
  - Chip pan fire
  abilities.batter.name:
  - Batter
  abilities.batter.help:
  - Coats the ghosts in a cross, so that they are slow and fry well. What misses them sets as slime.
  abilities.raising_batter.name:
  - Raising batter
  abilities.raising_batter.help:
  - Coats the ghosts in a cross, and leaves slime. Fire puffs one up, which throws back the ghosts beside it.
  abilities.bacon_grease.name:
  - Bacon grease
  abilities.bacon_grease.help:
  - Pours a line of oil, and gives back its action. Fire runs through the whole slick.
  abilities.spitting_fat.name:
  - Spitting fat
  abilities.spitting_fat.help:
  - Pours a line of oil, and gives back its action. It gets in the ghosts’ eyes, which weakens their attacks.
  abilities.rocket_hop.name:
  - Rocket hop
  abilities.rocket_hop.help:
  - Leap to a tile in sight, even when pinned, and scorch the ghosts that are left behind.
  abilities.afterburner.name:
  - Afterburner
  abilities.afterburner.help:
  - Leap to a tile in sight, scorch the ghosts that are left behind, and get the action back.
  abilities.greta_bolt.name:
  - Grabbing bolt
  abilities.greta_bolt.help:
  - Hauls its target up to Greta, ready to be thrown.
  abilities.hurl.name:
  - Hurl
  abilities.hurl.help:
  - 'Throws a ghost beside Greta, or else furniture: the one nearest to where you aim. Aim at another ghost to hurt both.'
  abilities.skittles.name:
  - Skittles
  abilities.skittles.help:
  - Throws a ghost or furniture onto a tile, and scatters the ghosts around it.
  abilities.skittles_scatter.name:
  - Strike
  abilities.skittles_scatter.help:
  - Hurts the ghosts around the tile, and throws them a tile outward.
  abilities.body_check.name:
  - Body check
  abilities.body_check.help:
  - Runs at a ghost and knocks it back, even when pinned or after a move.
  abilities.stampede.name:
  - Stampede
  abilities.stampede.help:
  - Runs at a ghost, and knocks back every ghost that is then beside Greta. It gives back its action.
  abilities.leg_up.name:
  - Leg-up
  abilities.leg_up.help:
  - Throws a friend beside Greta onto a free tile. It gives back its action.
  abilities.cannonball.name:
  - Cannonball
  abilities.cannonball.help:
  - A leg-up from which the friend lands hard, and hurls back the ghosts there.
  abilities.throw_wardrobe.name:
  - Wardrobe
  abilities.throw_wardrobe.help:
  - Knocks back whoever is on a tile, and stays there to block shots, or to be thrown again.
  abilities.throw_piano.name:
  - Piano
  abilities.throw_piano.help:
  - Lands like a wardrobe, with a chord that leaves every ghost beside it dizzy.
  abilities.piano_chord.name:
  - Crashing chord
  abilities.piano_chord.help:
  - Leaves the ghosts on and around the tile dizzy.
  abilities.bear_hug.name:
  - Bear hug
  abilities.bear_hug.help:
  - Squeezes the attack out of a ghost, unless it is a boss.
  abilities.group_hug.name:
  - Group hug
  abilities.group_hug.help:
  - Gathers in every ghost within two tiles, and squeezes the attack out of each.
  abilities.hot_coals.name:
  - Coal scuttle
  abilities.hot_coals.help:
  - Flings a scuttle of coals, which sets alight every ghost in a cone.
  abilities.whole_stove.name:
  - The whole stove
  abilities.whole_stove.help:
  - Throws a lit stove, which sets alight the ghosts around it, and the ground where it lands.
  abilities.have_a_go.name:
  - Have a go
  abilities.have_a_go.help:
  - Attacks that are locked on friends within five tiles follow Greta instead. She is shielded.
  abilities.hard_enough.help:
  - Attacks that are locked on friends follow Greta instead. She is shielded, and ghosts that hurt her catch fire.
  abilities.belly_flop.name:
  - Belly flop
  abilities.belly_flop.help:
  - Leaps onto a tile, over anything, and hurls back the ghosts beside it.
  abilities.comet_flop.name:
  - Comet
  abilities.comet_flop.help:
  - A belly flop that lands in flames, and sets the ghosts alight.
  abilities.plaster_fall.name:
  - Falling plaster
  abilities.plaster_fall.help:
  - Hits whoever is under it, wizard or ghost.
  abilities.grate_gust.name:
  - Gust from below
  abilities.grate_gust.help:
  - Blows everyone two tiles away from the grate, into whatever is behind.
  abilities.drain_gurgle.name:
  - Overflow
  abilities.drain_gurgle.help:
  - Washes everyone a tile outward, and floods the floor.
  abilities.drain_surge.name:
  - Surge
  abilities.drain_torrent.name:
  - Torrent
  abilities.spark_shower.name:
  - Shower of sparks
  abilities.spark_shower.help:
  - Burns whoever is there, and sets the floor alight.
  abilities.hoar_frost.name:
  - Hoar frost
  abilities.hoar_frost.help:
  - Freezes whoever is there, and leaves ice to slide on.
  abilities.slime_drip.name:
  - Drip of slime
  abilities.slime_drip.help:
  - Slows and weakens whoever is there, and leaves pools on the free tiles.
  abilities.trapdoor_drop.name:
  - Opening trapdoor
  abilities.trapdoor_drop.help:
  - Swallows whoever stands on it, and stays open for a round.
  abilities.roof_lightning.name:
  - Lightning strike
  abilities.roof_lightning.help:
  - Runs through the whole puddle.
  abilities.page_whirl.name:
  - Whirl of pages
  abilities.page_whirl.help:
  - Cuts everyone in it, and drags them toward its middle.
  abilities.barrel_roll.name:
  - Rolling barrel
  abilities.barrel_roll.help:
  - Flattens everyone in its row.
  abilities.pollen_cloud.name:
  - Cloud of pollen
  abilities.pollen_cloud.help:
  - Weakens the next attack of whoever is in it.
  abilities.hurl_cutlery.name:
  - Stolen cutlery
  abilities.pocket_goblet.name:
  - Cursed goblet
  abilities.ladle_of_soup.name:
  - Ladle of soup
  abilities.gobble.name:
  - Gobble
  abilities.gobble.help:
  - Eats each dumpling beside the Cook, which heals her, and bites any wizard there.
  abilities.hot_gravy.name:
  - Hot gravy
  abilities.spit_cinder.name:
  - Cinder
  abilities.blow_off_steam.name:
  - Blow off steam
  abilities.blow_off_steam.help:
  - Scalds everyone whom the Boiler can see, friend or foe.
  abilities.boar_charge.name:
  - Headlong charge
  abilities.boar_charge.help:
  - Runs at the first thing in its way, even a beehive, and tosses it.
  abilities.thorn_volley.name:
  - Thorn volley
  abilities.shears.name:
  - Shears
  abilities.shears.help:
  - Cuts down everyone in a cone.
  abilities.garden_hose.name:
  - Hose
  abilities.garden_hose.help:
  - Washes its target two tiles back.
  abilities.sow_nipper.name:
  - Sow
  abilities.sow_nipper.help:
  - A Nipper sprouts here, unless someone blocks the tile and takes the knock.
  abilities.snap.name:
  - Snap
  abilities.overgrowth.name:
  - Overgrowth
  abilities.overgrowth.help:
  - Brambles burst out of the marked tiles, and stay.
  abilities.ruled_lines.name:
  - Ruled lines
  abilities.ruled_lines.help:
  - Strikes a whole row and column.
  abilities.cross_out.name:
  - Cross out
  abilities.cross_out.help:
  - Strikes along both diagonals.
  abilities.sharp_word.name:
  - Sharp word
  abilities.final_demand.name:
  - Final demand
  abilities.final_demand.help:
  - Follows its target anywhere, and hits everyone within two tiles of them, the Landlady included.
  abilities.clean_sweep.name:
  - Clean sweep
  abilities.clean_sweep.help:
  - Sweeps away everyone beside the Landlady.
  abilities.barge.name:
  - Barge
  abilities.barge.help:
  - Runs at whoever is first in its way, and knocks them back.
  abilities.hurl_chairs.name:
  - Hurl chairs
  abilities.hurl_chairs.help:
  - A chair lands on each marked tile, or on whoever is there.
  abilities.wobble.name:
  - Wobble
  abilities.split_in_two.name:
  - Split
  abilities.split_in_two.help:
  - A Dollop lands on each side, if the tile is free.
  abilities.dollop_splat.name:
  - Splat
  abilities.spill_coals.name:
  - Hot coals
  abilities.spill_coals.help:
  - Burns everyone in a line, and sets the floor alight.
  abilities.reel_in.name:
  - Reel in
  abilities.reel_in.help:
  - Drags its target three tiles closer.
  abilities.tunnel_up.name:
  - Tunnel
  abilities.tunnel_up.help:
  - Comes up on the marked tile, if it is free, and throws everyone near it outward.
  abilities.icy_draught.name:
  - Icy draught
  abilities.icy_draught.help:
  - Ices the floor in a cone, and blows everyone on it away.
  abilities.eye_stalks.name:
  - Slow stare
  abilities.eye_stalks.help:
  - Its target can move one tile less in its next turn.
  abilities.bouquet.name:
  - Bouquet
  abilities.bouquet.help:
  - Bounces on to the next wizard within two tiles.
  abilities.betroth.name:
  - Betroth
  abilities.betroth.help:
  - Links a ghost and the one nearest to it. It gives back its action.
  abilities.move_in.name:
  - Move in
  abilities.move_in.help:
  - Possesses its target for a turn.
  abilities.possessed_fit.name:
  - Possessed fit
  abilities.possessed_fit.help:
  - Hits everyone within two tiles of the possessed wizard, friend or foe.
  abilities.glare.name:
  - Glare
  abilities.glare.help:
  - A beam that goes through everyone in its line.
  abilities.reflection.name:
  - Reflection
  abilities.wrong_seat.name:
  - Wrong seat
  abilities.wrong_seat.help:
  - Changes places with its target.
  abilities.poultice.name:
  - Poultice
  abilities.poultice.help:
  - Heals a friend, puts out their flames, and braces them for the next blow.
  abilities.herb_garden.name:
  - Herb garden
  abilities.herb_garden.help:
  - Heals and braces a friend and everyone beside them, and puts out their flames.
  abilities.quickstep.name:
  - Quickstep
  abilities.quickstep.help:
  - Gives a wizard an action now, and a third action on each of their next two turns.
  abilities.all_eyes.name:
  - All eyes
  abilities.all_eyes.help:
  - The whole squad watches the area that Izzy chooses, wherever they stand. It does not end her turn.
  abilities.plant_snapdragon.name:
  - Snapdragon
  abilities.plant_snapdragon.help:
  - Plants a snapdragon, which stands in the way of shots and bites the ghosts beside it.
  abilities.plant_flytrap.name:
  - Flytrap
  abilities.plant_flytrap.help:
  - Plants a flytrap, which bites the ghosts beside it and does not let them leave.
  abilities.briar_coat.help:
  - Wraps a friend in thorns. Blows are blunted, and whoever lands one regrets it.
  abilities.rose_hedge.name:
  - Rose hedge
  abilities.rose_hedge.help:
  - Wraps a friend in thorns, and every friend beside them. The ghosts beside them are pushed away.
  abilities.sundew.name:
  - Sundew
  abilities.sundew.help:
  - Drags a ghost closer and tangles it, which weakens its attack. It leaves slime where it stood.
  abilities.flypaper.name:
  - Flypaper
  abilities.flypaper.help:
  - Drags a ghost closer, and leaves slime. It is tangled and pinned, as is every ghost beside where it stops.
  abilities.mabel_bolt.name:
  - Set-square bolt
  abilities.mabel_bolt.help:
  - Knocks its target one tile to Mabel’s right, and its aim with it.
  abilities.brick_wall.name:
  - Brick wall
  abilities.brick_wall.help:
  - Builds a short wall, which stops shots and blocks sight for two rounds.
  abilities.jerry_built_wall.name:
  - Jerry-built wall
  abilities.jerry_built_wall.help:
  - Builds a short wall that falls on the ghosts beside it when it is hit, or after two rounds.
  abilities.build_sentry.name:
  - Sentry
  abilities.build_sentry.help:
  - Builds a crossbow that is always on overwatch, all round.
  abilities.build_ballista.name:
  - Ballista
  abilities.build_ballista.help:
  - Builds a heavy sentry that fires at once, and knocks back what it hits.
  abilities.mousetraps.name:
  - Mousetraps
  abilities.mousetraps.help:
  - Sets traps on four sides of a tile. They snap on ghosts that drift or are knocked in.
  abilities.better_mousetraps.name:
  - Better mousetraps
  abilities.better_mousetraps.help:
  - Sets traps on four sides of a tile. They hold what they catch, and set themselves again.
  abilities.open_trapdoor.help:
  - Opens a pit in the floor for two rounds. Knock a ghost into it.
  abilities.ice_chute.name:
  - Ice chute
  abilities.ice_chute.help:
  - Opens a pit for two rounds, with ice along its row and column. Whoever is pushed towards it slides in.
  abilities.chute_ice.name:
  - Icy slope
  abilities.chute_ice.help:
  - Ices the floor for two tiles each way.
  abilities.burst_pipe.name:
  - Burst pipe
  abilities.burst_pipe.help:
  - Drives back every ghost in a line, and leaves ice for the next push.
  abilities.burst_main.name:
  - Burst main
  abilities.burst_main.help:
  - Floods a whole cone with ice. Every ghost in it is frozen, and slides away.
  abilities.put_up_scaffold.name:
  - Scaffold
  abilities.put_up_scaffold.help:
  - Puts a platform under a wizard, who shoots further and harder from it, and is harder to hurt.
  abilities.put_up_watchtower.name:
  - Watchtower
  abilities.put_up_watchtower.help:
  - Puts up a scaffold on which a wizard ends each turn on overwatch, all round.
  abilities.wrecking_ball.name:
  - Wrecking ball
  abilities.wrecking_ball.help:
  - Swings across three tiles, and sweeps everyone there two tiles to Mabel’s right.
  abilities.demolition.name:
  - Demolition
  abilities.demolition.help:
  - Sweeps two rows of ghosts to Mabel’s right, misses friends, and leaves its victims dizzy.
  abilities.build_fan.name:
  - Extractor fan
  abilities.build_fan.help:
  - Builds a fan that blows nearby ghosts away, now and at the start of each turn.
  abilities.build_cold_fan.name:
  - Cold-store fan
  abilities.build_cold_fan.help:
  - Builds a fan whose draught also freezes the ghosts that it blows away.
  abilities.sentry_shot.name:
  - Crossbow shot
  abilities.ballista_shot.name:
  - Ballista shot
  abilities.fan_draught.name:
  - Blast of air
  abilities.fan_draught.help:
  - Blows away every ghost within two tiles.
  abilities.cold_fan_draught.name:
  - Cold blast
  abilities.cold_fan_draught.help:
  - Freezes and blows away every ghost within two tiles.
  abilities.otto_bolt.name:
  - Luring bolt
  abilities.otto_bolt.help:
  - Draws every ghost within two tiles of its target a tile towards it.
  abilities.call_frog.name:
  - Frog
  abilities.call_frog.help:
  - Calls Gerald. His tongue drags the nearest ghost, now and at the start of each turn.
  abilities.call_bullfrog.name:
  - Bullfrog
  abilities.call_bullfrog.help:
  - Calls Big Gerald. He reels the nearest ghost right in, and no ghost beside him can walk away.
  abilities.call_goat.name:
  - Scapegoat
  abilities.call_goat.help:
  - Calls Beryl. Attacks that are locked on friends within three tiles of her follow her instead.
  abilities.call_ram.name:
  - Battering ram
  abilities.call_ram.help:
  - Calls Basil, who draws attacks that are locked on friends near him, and butts the nearest ghost each turn.
  abilities.call_slime.name:
  - Pet slime
  abilities.call_slime.help:
  - Calls Pudding, who pounces on the nearest ghost, now and each turn, and drips slime.
  abilities.call_big_slime.name:
  - Double helping
  abilities.call_big_slime.help:
  - Calls a larger Pudding. When he is burst, two small ones get up.
  abilities.call_goose.name:
  - Goose
  abilities.call_goose.help:
  - Calls Duchess, the one familiar who takes orders. She can move and peck at once.
  abilities.call_swan.name:
  - Swan
  abilities.call_swan.help:
  - Calls Her Majesty, who takes orders too, and can hiss an attack out of a ghost.
  abilities.call_hedgehog.name:
  - Hedgehog
  abilities.call_hedgehog.help:
  - Calls Mr Prickles, who pricks the ghosts beside him each turn, and any ghost that hurts him.
  abilities.call_porcupine.name:
  - Porcupine
  abilities.call_porcupine.help:
  - Calls Mrs Prickles, whose quills reach two tiles, and fly again whenever she is hurt.
  abilities.send_bees.help:
  - Bees sting a ghost before each of its attacks. When it falls, they move to the nearest other.
  abilities.send_hornets.help:
  - Hornets sting a ghost as bees do, and spread to every ghost that ends its turn beside it.
  abilities.pond_water.name:
  - Pond water
  abilities.pond_water.help:
  - Gums up the ghosts in an area, which weakens their attacks, and leaves slime.
  abilities.frogspawn.name:
  - Frogspawn
  abilities.frogspawn.help:
  - Pond water with a frog in it.
  abilities.hatch_frog.name:
  - Hatching
  abilities.feeding_time.name:
  - Feeding time
  abilities.feeding_time.help:
  - Heals every familiar and machine, and each that can aim attacks the nearest ghost at once.
  abilities.second_helpings.name:
  - Second helpings
  abilities.second_helpings.help:
  - Feeding time, and it gives back its action.
  abilities.frog_tongue.name:
  - Tongue
  abilities.bullfrog_tongue.name:
  - Long tongue
  abilities.ram_butt.name:
  - Butt
  abilities.slime_pounce.name:
  - Pounce
  abilities.goose_peck.name:
  - Peck
  abilities.goose_peck.help:
  - Knocks a ghost back a tile.
  abilities.swan_hiss.name:
  - Hiss
  abilities.swan_hiss.help:
  - A ghost thinks better of its attack, unless it is a boss.
  abilities.hedgehog_spines.name:
  - Spines
  abilities.porcupine_quills.name:
  - Quills
  abilities.tame_sting.name:
  - Tickle
  abilities.tame_sting.help:
  - A very small sting, which never misses.
  abilities.wave_barger.name:
  - Rising barger
  abilities.wave_poltergeist.name:
  - Rising poltergeist
  abilities.wave_blancmange.name:
  - Rising blancmange
  abilities.wave_scuttle.name:
  - Rising scuttle
  abilities.wave_angler.name:
  - Rising angler
  abilities.wave_digger.name:
  - Rising digger
  abilities.wave_draught.name:
  - Rising draught
  abilities.wave_snail.name:
  - Rising snail
  abilities.wave_lodger.name:
  - Rising lodger
  abilities.wave_looking_glass.name:
  - Rising looking-glass
  abilities.wave_usher.name:
  - Rising usher
  units.andy.help:
  - The controller. Stops attacks with frost, and blows ghosts into each other’s way.
  units.izzy.help:
  - The guardian. Shields the others, and puts ghosts where they least want to be.
  units.white_ghost.name:
  - Sleepwalker
  units.white_ghost.help:
  - Flails at everyone beside it, friend or foe. Shove it in among its friends.
  units.lilac_ghost.name:
  - Tattler
  units.lilac_ghost.help:
  - Runs away, and rings for help. Push a ghost onto the marked tile, and none can rise.
  units.blue_ghost.name:
  - Marksman
  units.blue_ghost.help:
  - Keeps its distance, and never misses a wizard who stands in the open.
  units.red_ghost.name:
  - Spitter
  units.red_ghost.help:
  - Hems you in with slime, and spits in a straight line. Move it, and it hits a friend.
  units.green_ghost.name:
  - Hugger
  units.green_ghost.help:
  - Pins whoever is beside it, and bursts when killed. Blow it into its friends first.
  units.grey_ghost.name:
  - Lurker
  units.grey_ghost.help:
  - Walls and cover stop neither it nor its claw. Knock it away, and step out of reach.
  units.gold_ghost.name:
  - Chaperone
  units.gold_ghost.help:
  - Scolds from afar, calls up wisps, and blunts spells at ghosts near it. Collisions and burns get through.
  units.teal_ghost.name:
  - Surveyor
  units.teal_ghost.help:
  - Strikes the ground that it marked, whoever is there. See that it is a ghost.
  units.wisp.help:
  - Stings as soon as it is called. One bump puts it out, so knock it into something.
  units.ghost_king.help:
  - Strikes through walls at whoever stands still, and no frost stops him. Keep moving.
  units.candle.name:
  - Ward candle
  units.candle.help:
  - The squad’s lives are bound to it. If it goes out, every wizard who can see it is hurt.
  units.night_light.name:
  - Night light
  units.night_light.help:
  - Floats after the squad, but not in a fight. If it goes out, the battle is lost. Ward it, or move it with a spell.
  units.night_light.triggers[].actions[].text:
  - Keep the night light burning. It follows you between fights, and you lose if it goes out.
  units.night_porter.help:
  - Throws out whoever comes close. Keep your distance, and turn his spit on his friends.
  units.midnight_king.name:
  - The Midnight King
  units.midnight_king.help:
  - Attacks the whole room, and nothing can hurt him. Ring a great bell to expose him.
  units.midnight_king_exposed.name:
  - The Drowsy King
  units.midnight_king_exposed.help:
  - The bell has made him drowsy. He can be hurt until it fades.
  units.sentry.help:
  - Shoots the first ghost that moves in reach, once a round.
  units.ballista.help:
  - Fires as it is built, and then shoots the first ghost that moves in reach, once a round.
  units.extractor_fan.help:
  - Blows away the ghosts near it at the start of each turn.
  units.cold_fan.help:
  - Freezes and blows away the ghosts near it at the start of each turn.
  units.frog_familiar.name:
  - Gerald the frog
  units.frog_familiar.help:
  - Drags the nearest ghost a tile closer at the start of each turn.
  units.bullfrog_familiar.name:
  - Big Gerald
  units.bullfrog_familiar.help:
  - Reels in the nearest ghost at the start of each turn, and pins those beside him.
  units.goat_familiar.name:
  - Beryl the goat
  units.goat_familiar.help:
  - Takes the blame for any wizard near her, as she arrives and at the start of each turn.
  units.ram_familiar.name:
  - Basil the ram
  units.ram_familiar.help:
  - Takes the blame for any wizard near him, and then butts the nearest ghost.
  units.slime_familiar.name:
  - Pudding the slime
  units.slime_familiar.help:
  - Pounces on the nearest ghost at the start of each turn, and drips slime.
  units.big_slime_familiar.name:
  - Big Pudding
  units.big_slime_familiar.help:
  - Pounces on the nearest ghost at the start of each turn. Splits in two when he is burst.
  units.hedgehog_familiar.name:
  - Mr Prickles
  units.hedgehog_familiar.help:
  - Pricks the ghosts beside him each turn, and any ghost that hurts him.
  units.porcupine_familiar.name:
  - Mrs Prickles
  units.porcupine_familiar.help:
  - Her quills hit every ghost within two tiles, each turn and whenever she is attacked.
  units.goose_familiar.name:
  - Duchess the goose
  units.goose_familiar.help:
  - Takes orders, with bad grace.
  units.swan_familiar.name:
  - Her Majesty
  units.swan_familiar.help:
  - A swan. Takes orders, if they are put as suggestions.
  units.cook.name:
  - The Cook
  units.cook.help:
  - Eats the dumplings that reach her, and heals 6 for each. Burst one beside her first, or push her away from it.
  units.dumpling.name:
  - Dumpling
  units.dumpling.help:
  - Rolls four tiles straight at the Cook each turn. Any hit bursts it, for 6 damage to everyone beside it. A spell’s push comes before the burst.
  units.old_boiler.name:
  - The Old Boiler
  units.old_boiler.help:
  - Every other turn it scalds all that it can see. Get behind a wine rack, and strike once it has vented.
  units.privet_boar.name:
  - The Privet Boar
  units.privet_boar.help:
  - Charges, and then throws thorns at the nearest wizard. Bees hurt it three times as much, so get it to a hive.
  units.head_gardener.name:
  - The Head Gardener
  units.head_gardener.help:
  - Hoses the nearest wizard backwards every turn. Keep the brambles away from your back, and push him into them.
  units.nipper.name:
  - Nipper
  units.nipper.help:
  - Cannot walk, and bites whoever is within six tiles. Duck behind cover, or knock it into the brambles.
  units.miss_prim.name:
  - Miss Prim
  units.miss_prim.help:
  - Cannot be hurt in even rounds, and scolds the nearest wizard. Push her sister onto her ruled lines.
  units.miss_proper.name:
  - Miss Proper
  units.miss_proper.help:
  - Cannot be hurt in odd rounds, and scolds the nearest wizard. Push her sister onto her red cross.
  units.landlady.name:
  - The Landlady
  units.landlady.help:
  - Her bills follow you anywhere, and hurt her four times as much. Carry each one to within two tiles of her.
  units.landlady_cross.name:
  - The Landlady, cross
  units.landlady_cross.help:
  - Now sweeps away whoever is beside her. Deliver her bills from exactly two tiles off.
  units.landlady_livid.name:
  - The Landlady, livid
  units.landlady_livid.help:
  - Sweeps, and now bills the nearest wizard as well. Bring her both bills, from opposite sides.
  units.barger.name:
  - Barger
  units.barger.help:
  - Charges in a straight line, into whoever is first. Step aside, and leave a ghost in its way.
  units.poltergeist.name:
  - Poltergeist
  units.poltergeist.help:
  - Throws three chairs, which stay where they land. Step out, and then knock ghosts into them.
  units.blancmange.name:
  - Blancmange
  units.blancmange.help:
  - Splits to its left and right when killed. Have a wall or a body there, and that half is lost.
  units.dollop.name:
  - Dollop
  units.dollop.help:
  - Half a Blancmange. One bump finishes it, so knock it into the other half.
  units.scuttle.name:
  - Scuttle
  units.scuttle.help:
  - Spills a line of coals, and the floor burns after. Step aside, and push its friends in.
  units.angler.name:
  - Angler
  units.angler.help:
  - Reels you in, through whatever lies between. Duck behind cover, or let it drag you into a ghost.
  units.digger.name:
  - Digger
  units.digger.help:
  - Tunnels under walls, and bursts up where it marked. Stand clear, and leave a ghost there.
  units.draught.name:
  - Draught
  units.draught.help:
  - Ices the floor before it, and blows you along it. Get round its side, and slide ghosts on its ice.
  units.snail.name:
  - Snail
  units.snail.help:
  - Its shell soaks up spells, but one collision shatters it. Knock it into something first.
  units.matchmaker.name:
  - Matchmaker
  units.matchmaker.help:
  - Links two ghosts, who are stronger while they are close. Push them apart, or kill one to hurt the other.
  units.lodger.name:
  - Lodger
  units.lodger.help:
  - Possesses a wizard, who then lashes out at everyone near. Get out of its reach, or keep the squad apart.
  units.looking_glass.name:
  - Looking-glass
  units.looking_glass.help:
  - Reflects any spell that hits it from more than two tiles away. Get close, or knock a ghost into it.
  units.usher.name:
  - Usher
  units.usher.help:
  - Changes places with you. Push it somewhere that you want to be, and stand where you want it.
  units.mabel.name:
  - Mabel
  units.mabel.help:
  - The builder. Puts walls in the way of attacks, and traps in the way of ghosts.
  units.otto.name:
  - Otto
  units.otto.help:
  - The summoner. His familiars fight by themselves, and every one of them has a name.
  units.greta.name:
  - Greta
  units.greta.help:
  - The brawler. Throws ghosts, friends and furniture.
  units.vigil_candle.name:
  - Vigil candle
  units.seething_urn.name:
  - Seething urn
  units.seething_urn.help:
  - Keeps the ghosts in this room. It bursts when broken, so break it with a ghost beside it.
  units.burglar.name:
  - Burglar
  units.burglar.help:
  - Keeps its distance, and leaps back from the first hit of each turn. Have a wall behind it.
  units.snapdragon.help:
  - Bites every ghost beside it when the wizards’ turn ends.
  units.flytrap.help:
  - Pins every ghost beside it, and bites them when the wizards’ turn ends.
  units.tame_wisp.name:
  - Tame wisp
  units.tame_wisp.help:
  - Fights for the squad, in a small way. Ghosts may waste an attack on it.
  objects.restless_grave.name:
  - Restless grave
  objects.restless_grave.help:
  - Ghosts rise from it, a turn after it is marked. Whoever stands on it keeps them down.
  objects.great_bell.help:
  - Stand beside it to ring it. The squad gains ammunition, and the King can be hurt in this turn and the next.
  objects.swinging_bell.name:
  - Swinging bell
  objects.swinging_bell.help:
  - It can be rung again four rounds after it was last rung.
  objects.stove.name:
  - Pantry stove
  objects.stove.help:
  - Still warm after three hundred years.
  objects.boiler.name:
  - Boiler
  objects.boiler.help:
  - There is always a queue.
  objects.bell_board.name:
  - Servants’ bells
  objects.bell_board.help:
  - The King’s cocoa has a skin on it.
  objects.royal_tomb.name:
  - Royal tomb
  objects.royal_tomb.help:
  - The lid is off, and the pillow is cold.
  objects.fountain.name:
  - Fountain
  objects.fountain.help:
  - Nobody has told it that the lake has moved.
  objects.wheelbarrow.name:
  - Wheelbarrow
  objects.wheelbarrow.help:
  - No page was under any of these.
  objects.topiary.name:
  - Topiary owl
  objects.topiary.help:
  - Quill says that it is nothing like him.
  objects.buffet.name:
  - Buffet
  objects.buffet.help:
  - Nobody is to hit it.
  objects.book_pile.name:
  - Tower of books
  objects.book_pile.help:
  - Any hit topples it, four tiles along its row and column.
  objects.catalogue.name:
  - Great Catalogue
  objects.catalogue.help:
  - Quill is somewhere inside, under P.
  objects.lectern.name:
  - Open biography
  objects.lectern.help:
  - Somebody looked himself up.
  objects.royal_bed.name:
  - Royal bed
  objects.royal_bed.help:
  - It has never been slept in.
  objects.brickwork.help:
  - Stops shots and blocks sight. It crumbles in two rounds.
  objects.loose_brickwork.help:
  - Stops shots and blocks sight, and falls on the ghosts beside it.
  objects.baited_trap.name:
  - Mousetrap
  objects.baited_trap.help:
  - Snaps on the first ghost that enters, and cancels its attack. Wizards step over it.
  objects.steel_trap.name:
  - Better mousetrap
  objects.steel_trap.help:
  - Snaps on every ghost that enters, cancels its attack and pins it. Wizards step over it.
  objects.scaffold.help:
  - A wizard on it shoots further and harder, and is harder to hurt.
  objects.watchtower.help:
  - A scaffold on which a wizard ends each turn on overwatch.
  objects.thrown_wardrobe.help:
  - Stops shots and blocks sight. It falls apart in two rounds.
  objects.wine_rack.name:
  - Wine rack
  objects.wine_rack.help:
  - Shelters whoever is behind it, but two blasts of steam bring it down.
  objects.beehive.name:
  - Beehive
  objects.beehive.help:
  - Any hit or collision breaks it, and the bees sting everyone beside it.
  objects.kitchen_range.name:
  - Kitchen range
  objects.kitchen_range.help:
  - Something has been simmering on it since 1887.
  objects.cellar_bells.help:
  - Every room is ringing about the hot water.
  objects.empty_barrow.help:
  - It is full of the last gardener.
  objects.school_lectern.name:
  - Punishment book
  objects.school_lectern.help:
  - Your names are already in it.
  objects.rent_books.name:
  - Rent books
  objects.rent_books.help:
  - Nobody has ever got their deposit back.
  objects.thrown_chair.name:
  - Thrown chair
  objects.thrown_chair.help:
  - In everybody’s way. Any hit breaks it, and it falls apart by itself in two rounds.
  objects.boiling_kettle.name:
  - Boiling kettle
  objects.boiling_kettle.help:
  - Bursts when it is hit, or next round. It scalds everyone beside it, and throws them back.
  objects.boiling_chip_pan.name:
  - Boiling chip pan
  objects.boiling_chip_pan.help:
  - Bursts when it is hit, or next round. It throws back everyone beside it, and sets them and the floor alight.
  objects.door_lever.name:
  - Lever
  objects.door_lever.help:
  - Stand beside it to pull it.
  objects.pulled_door_lever.name:
  - Pulled lever
  objects.cursed_goblet.help:
  - End a move here to pick it up. It holds a little ammunition.
  objects.floor_grate.name:
  - Floor grate
  objects.floor_grate.help:
  - Every other round, it blows everyone along its row and column.
  objects.blocked_drain.name:
  - Blocked drain
  objects.blocked_drain.help:
  - It overflows, further each time.
  objects.garden_barrow.help:
  - Somebody meant to come back for it.
  objects.garden_topiary.help:
  - It was a peacock when it was last clipped.
  objects.attic_lectern.name:
  - Lectern
  objects.attic_lectern.help:
  - The pages turn by themselves, a little too fast.
  objects.attic_catalogue.name:
  - Card index
  objects.attic_catalogue.help:
  - Everything is filed under M, for Miscellaneous.
  upgrades.frost_nova.help:
  - Andy’s Frost covers an area, and cancels every attack in it.
  upgrades.frying_pan.help:
  - Danny trades his staff for a pan that hits harder than a bolt, sends ghosts flying and needs no ammunition.
  upgrades.bramble_bolt.help:
  - Izzy’s bolt drags its target twice as far and tangles it, which weakens its attack.
  upgrades.wildfire.help:
  - Danny’s Ignite sets every ghost in an area alight.
  upgrades.mirror_ward.help:
  - Izzy’s Ward is ready every turn, and puts whoever it shields on overwatch.
  upgrades.wellingtons.help:
  - Danny strides over water and slime, two tiles further with every move, and cannot be pinned.
  upgrades.dig_in.help:
  - On overwatch, Andy takes less from every attack and gathers ammunition.
  upgrades.polite_fireball.help:
  - Danny’s Fireball spares friends, can land at his own feet and needs less ammunition.
  upgrades.chain_bolt.help:
  - Andy’s bolt leaps to the ghosts beside its target, and scatters them.
  upgrades.ice_lance.help:
  - Andy learns a heavy shot that takes both actions, passes through walls and cancels an attack.
  upgrades.stop_the_clock.help:
  - Andy learns to rob every ghost near him of its attack and its next turn. It is slow to recharge.
  upgrades.switcheroo.help:
  - Izzy’s Swap works through walls. It shields a friend, or weakens a foe’s attack.
  upgrades.earthquake.help:
  - Danny’s Shockwave reaches two tiles, hits harder and throws further.
  upgrades.ghost_step.help:
  - Izzy drifts through walls and slime, two tiles further with every move, and cannot be pinned.
  campaigns.long_overdue.credits[]:
  - Chinese, Japanese and Korean are set in WenQuanYi Micro Hei.
  relics.stewed_tea.name:
  - Stewed tea
  relics.stewed_tea.help:
  - Each wizard has 1 action more in the first two rounds.
  relics.starched_robes.name:
  - Well padded
  relics.starched_robes.help:
  - Each wizard starts the fight warded.
  relics.tip_off.name:
  - Element of surprise
  relics.tip_off.help:
  - The ghosts start the fight frozen and dizzy.
  relics.live_coal.name:
  - Live coal
  relics.live_coal.help:
  - The first two ghosts that each wizard wounds catch fire.
  relics.beeswax.name:
  - Slippery floor
  relics.beeswax.help:
  - Collisions deal 3 more damage to ghosts.
  relics.snapdragon_cutting.name:
  - Snapdragon cutting
  relics.snapdragon_cutting.help:
  - A snapdragon comes up beside each wizard as the fight starts.
  relics.pins_and_needles.name:
  - Pins and needles
  relics.pins_and_needles.help:
  - Each wizard has 1 action fewer in the first round.
  relics.wet_socks.name:
  - Wet socks
  relics.wet_socks.help:
  - Wizards move 1 tile less, but cannot catch fire.
  relics.head_cold.name:
  - Head cold
  relics.head_cold.help:
  - Every second round, each wizard sneezes, and pushes everyone beside them 1 tile away. Spells reach 1 tile less.
  relics.hue_and_cry.name:
  - Hue and cry
  relics.hue_and_cry.help:
  - The ghosts expect you, and start the fight behind shields.
  relics.crash_helmet.name:
  - Crash helmet
  relics.crash_helmet.help:
  - Collisions do not hurt wizards. A ghost that collides with one takes 2 more damage.
  relics.boxing_glove.name:
  - Boxing glove
  relics.boxing_glove.help:
  - Once a turn, a wizard who ends a move beside ghosts pushes them 1 tile away.
  relics.desk_toy.name:
  - Desk toy
  relics.desk_toy.help:
  - Ghosts that collide with each other bounce 2 tiles apart. Each bounces once a turn.
  relics.dinner_gong.name:
  - Dinner gong
  relics.dinner_gong.help:
  - When a wizard knocks a ghost into something, the other ghosts within 3 tiles of it take 1 damage.
  relics.rolling_pin.name:
  - Rolling pin
  relics.rolling_pin.help:
  - 'A ghost that a wizard knocks into something is dazed: for 1 round, its attacks deal 3 less.'
  relics.skittle.name:
  - Skittle
  relics.skittle.help:
  - Once a turn, a wizard who kills a ghost by a collision gains an action.
  relics.blunderbuss.name:
  - Blunderbuss
  relics.blunderbuss.help:
  - A wizard’s first spell at a ghost in each turn deals it 1 more damage, and knocks the wizard back 1 tile.
  relics.elite_armoured.name:
  - Armoured
  relics.elite_armoured.help:
  - Takes 1 less from every spell. Collisions and burns get through.
  relics.elite_leaden.name:
  - Leaden
  relics.elite_leaden.help:
  - Cannot be pushed or pulled, but moves 1 tile less.
  relics.elite_shielded.name:
  - Shielded
  relics.elite_shielded.help:
  - Its shield of 4 is renewed in each of the first five rounds. Hit it all at once.
  relics.elite_furious.name:
  - Furious
  relics.elite_furious.help:
  - If the squad hurts it, its next attack deals 3 more, to wizards and ghosts alike.
  relics.elite_commanding.name:
  - Commanding
  relics.elite_commanding.help:
  - The attacks of other ghosts within 3 tiles deal 2 more.
  relics.elite_teeming.name:
  - Teeming
  relics.elite_teeming.help:
  - Bursts into two wisps when it dies.
  relics.elite_dreadful.name:
  - Dreadful
  relics.elite_dreadful.help:
  - Enemies within 2 tiles of it move 2 tiles less.
  relics.elite_hungry.name:
  - Hungry
  relics.elite_hungry.help:
  - Heals by the damage that its attacks deal, to wizards and ghosts alike.
  relics.box_of_matches.name:
  - Box of matches
  relics.box_of_matches.help:
  - The first ghost that each wizard wounds with a spell in a fight burns for 1 round.
  relics.warming_pan.name:
  - Warming pan
  relics.warming_pan.help:
  - A ghost that a wizard kills deals 1 fire damage to the ghosts beside it, and leaves fire for 2 rounds.
  relics.oven_gloves.name:
  - Oven gloves
  relics.oven_gloves.help:
  - Fire cannot harm wizards. One who starts a turn in fire or embers gains an action.
  relics.bellows.name:
  - Bellows
  relics.bellows.help:
  - When a burning ghost dies, the ghosts within 2 tiles burn for 1 round.
  relics.fire_poker.name:
  - Poker
  relics.fire_poker.help:
  - When a wizard pushes or pulls a burning ghost, it and the ghosts beside it then take 2 fire damage.
  relics.toasting_fork.name:
  - Toasting fork
  relics.toasting_fork.help:
  - Once a turn, a wizard who kills a burning ghost gains an action.
  relics.leaky_oil_can.name:
  - Leaky oil can
  relics.leaky_oil_can.help:
  - The first ghost that each wizard pushes or pulls in a fight spills oil on and around the tile where it stops.
  relics.piggy_bank.name:
  - Piggy bank
  relics.piggy_bank.help:
  - Pays 12 coins after each fight.
  relics.teapot.name:
  - Teapot
  relics.teapot.help:
  - After each fight, the weakest wizard heals 2 hit points.
  relics.monkeys_paw.name:
  - Monkey’s paw
  relics.monkeys_paw.help:
  - Improves a random spell of every wizard at once, and gives one of them a scar.
  relics.pocket_watch.name:
  - Pocket watch
  relics.pocket_watch.help:
  - Each wizard has 1 action more in the first round of a fight, and 1 fewer in the third.
  relics.smelling_salts.name:
  - Smelling salts
  relics.smelling_salts.help:
  - Once a fight, each wizard survives a deadly blow with 1 hit point.
  relics.poison_pen.name:
  - Poison pen
  relics.poison_pen.help:
  - A ghost that is hurt by another ghost’s attack takes 3 more damage.
  relics.peppermint.name:
  - Peppermint
  relics.peppermint.help:
  - At the start of the squad’s turn, every ghost beside a wizard is frozen.
  relics.snow_globe.name:
  - Snow globe
  relics.snow_globe.help:
  - A ghost that a wizard kills freezes the ghosts within 2 tiles, and ices the floor around it for 2 rounds.
  relics.cold_shoulder.name:
  - Cold shoulder
  relics.cold_shoulder.help:
  - A ghost whose attack hurts a wizard takes 1 frost damage, and is frozen.
  relics.ice_pick.name:
  - Ice pick
  relics.ice_pick.help:
  - A wizard’s spell that hurts a frozen ghost deals 3 more damage, and thaws it.
  relics.toffee_hammer.name:
  - Toffee hammer
  relics.toffee_hammer.help:
  - A frozen ghost shatters if a collision leaves it with 4 hit points or fewer.
  relics.weather_glass.name:
  - Weather glass
  relics.weather_glass.help:
  - Twice a fight, a wizard who freezes a ghost goes on overwatch, in every direction.
  relics.ice_skates.name:
  - Ice skates
  relics.ice_skates.help:
  - The floor within 2 tiles of each ghost turns to ice as it arrives. Whoever is pushed there slides.
  relics.alarm_clock.name:
  - Alarm clock
  relics.alarm_clock.help:
  - Every wizard starts each fight on overwatch, in every direction.
  relics.mousetrap.help:
  - Once a turn, a wizard who is hurt by a ghost’s attack shoots back. It counts as an overwatch shot.
  relics.picnic_hamper.name:
  - Picnic hamper
  relics.picnic_hamper.help:
  - When a wizard goes on overwatch, the friends beside them are braced against 2 damage.
  relics.opera_glasses.name:
  - Opera glasses
  relics.opera_glasses.help:
  - Overwatch shots, and those that summons take by themselves, mark a ghost for 1 round. The next hit on it deals 2 more.
  relics.cuckoo_clock.name:
  - Cuckoo clock
  relics.cuckoo_clock.help:
  - After their first overwatch shot in a fight, each wizard goes straight back on overwatch, in every direction.
  relics.police_whistle.name:
  - Police whistle
  relics.police_whistle.help:
  - A ghost cannot walk until its turn is over, once it is shot at from overwatch or by a summon that shoots by itself.
  relics.nightcap.name:
  - Nightcap
  relics.nightcap.help:
  - A wizard whose overwatch finds nothing to shoot at gains an action in the next turn.
  relics.bad_knee.name:
  - Bad knee
  relics.bad_knee.help:
  - Moves 1 tile less, but cannot be pushed or pulled.
  relics.cracked_spectacles.name:
  - Cracked spectacles
  relics.cracked_spectacles.help:
  - Spells reach 2 tiles less.
  relics.slow_starter.name:
  - Slow starter
  relics.slow_starter.help:
  - Has 1 action fewer in the first round of a fight, but is braced against 2 damage in it.
  relics.jumpy.name:
  - Jumpy
  relics.jumpy.help:
  - Leaps 1 tile away from a ghost whose attack hurts, whatever is in the way.
  relics.glass_jaw.name:
  - Glass jaw
  relics.glass_jaw.help:
  - After being hurt by a ghost’s attack, has 1 action fewer in the next turn.
  relics.guilty_conscience.name:
  - Guilty conscience
  relics.guilty_conscience.help:
  - The first ghost that this wizard kills in a fight returns as an angry wisp.
  relics.fear_of_the_dark.name:
  - Fear of the dark
  relics.fear_of_the_dark.help:
  - Takes 2 more damage from attacks after ending a turn with no friend within 2 tiles.
  relics.hay_fever.name:
  - Hay fever
  relics.hay_fever.help:
  - Sneezes at the end of each turn, which pushes friends beside this wizard 2 tiles away.
  relics.wellingtons.name:
  - Wellingtons
  relics.wellingtons.help:
  - Wizards wade through slime, and each starts beside a pool. Ending a turn in slime braces against 2 damage.
  relics.jelly_mould.name:
  - Jelly mould
  relics.jelly_mould.help:
  - A ghost that a wizard kills leaves slime. Twice a turn, slime that a wizard clears deals 3 damage to the ghosts on and beside it.
  relics.garden_snail.name:
  - Garden snail
  relics.garden_snail.help:
  - Wizards wade through slime. The first ghost that each knocks into something in a fight splashes slime all around.
  relics.salt_cellar.name:
  - Salt cellar
  relics.salt_cellar.help:
  - A ghost that starts its turn in slime takes 4 damage, before its attack lands.
  relics.tin_of_treacle.name:
  - Tin of treacle
  relics.tin_of_treacle.help:
  - A ghost that starts its turn in slime loses the attack that it announced, unless it is a boss.
  relics.plum_pudding.name:
  - Plum pudding
  relics.plum_pudding.help:
  - A ghost that a wizard kills with fire leaves slime. Slime cleared with fire sets the ghosts on and beside it burning.
  relics.marsh_lantern.name:
  - Marsh lantern
  relics.marsh_lantern.help:
  - Once a turn, slime that a wizard clears releases a tame wisp, unless the squad has two.
  relics.jam_jar.name:
  - Jam jar
  relics.jam_jar.help:
  - The squad starts each fight with a tame wisp, which has 3 hit points and stings for 1.
  relics.butterfly_net.name:
  - Butterfly net
  relics.butterfly_net.help:
  - The first ghost that each wizard kills in a fight returns as a tame wisp, unless the squad has two.
  relics.party_cracker.name:
  - Party cracker
  relics.party_cracker.help:
  - A summon that is destroyed deals 3 fire damage to the ghosts beside it.
  relics.jack_in_the_box.name:
  - Jack-in-the-box
  relics.jack_in_the_box.help:
  - As a summon arrives, it pushes the ghosts beside it 2 tiles away.
  relics.rubber_bone.name:
  - Rubber bone
  relics.rubber_bone.help:
  - When a wizard goes on overwatch, so do the summons within 4 tiles, in every direction.
  relics.teddy_bear.name:
  - Teddy bear
  relics.teddy_bear.help:
  - A wizard who ends the turn beside a summon is braced against 2 damage.
  relics.top_hat.name:
  - Top hat
  relics.top_hat.help:
  - Once a turn, a wizard who brings in a summon gains an action. That summon arrives with 2 damage.
  relics.tier_ectoplasm.name:
  - Ectoplasm
  relics.tier_ectoplasm.help:
  - Every ghost leaves slime where it dies.
  relics.tier_old_money.name:
  - Old money
  relics.tier_old_money.help:
  - Bosses gain a shield of 4 in rounds 1, 3 and 5.
  relics.tier_clammy_hands.name:
  - Clammy hands
  relics.tier_clammy_hands.help:
  - Whoever is hurt by a ghost’s attack moves 1 tile less in the next turn.
  relics.tier_mourning.name:
  - Mourning
  relics.tier_mourning.help:
  - When a ghost dies, the ghosts within 2 tiles are braced against 2 damage.
  relics.tier_cornered.name:
  - Cornered
  relics.tier_cornered.help:
  - Once a ghost is down to half its hit points, its attacks deal 1 more.
  relics.tier_witching_hour.name:
  - Witching hour
  relics.tier_witching_hour.help:
  - From round 3 of a fight, the ghosts’ attacks deal 2 more.
  sides.wizards.name:
  - Wizards
  sides.ghosts.name:
  - Ghosts
  runs.haunted_house.name:
  - The House on Gravy Lane
  runs.haunted_house.help:
  - Three storeys of ghosts, and one invoice.
  runs.haunted_house.victory[].text:
  - Is that the time? We had no idea that we were keeping anybody up.
  - 'Step three: invoice. I have never got as far as step three.'
  - That’s the sun. That makes it breakfast, and nobody can say that it doesn’t.
  - Listen. Nothing at all. I made that.
  - Well, it’s not haunted. It’s still falling down, but it’s doing it by itself.
  - Everybody out, and hold hands. Those who have them.
  - Lovely house. I’ve put most of it back.
  runs.haunted_house.defeat[].text:
  - Mind the step. Do call again. We’re always in.
  - I have found the flaw in the plan. It was the part where we went in.
  - Nobody can be expected to do that on one supper.
  - We are not beaten. We are lying in a hedge, thinking.
  - I said that it was a two-day job.
  - Is everybody here? One, two, three, Keith. Good.
  - So that’s what being thrown is like. Again!
  acts.cellars.name:
  - The cellars
  acts.cellars.help:
  - Damp, dark and fully occupied.
  acts.cellars.intro[].text:
  - 'The front door screamed, so we are going in by the coal chute. Step one: the cellars.'
  - Gravy Lane. I’ve a good feeling about this one.
  - The agent called it “full of character”. I count forty characters so far.
  - Rising damp. Rising everything, by the sound of it.
  - Stay close, everybody, and don’t eat anything that says hello.
  - Low ceilings! They won’t have far to go.
  acts.conservatory.name:
  - The conservatory
  acts.conservatory.help:
  - Nothing here has been pruned, or buried, properly.
  acts.conservatory.intro[].text:
  - A garden, indoors, on the first floor. I shall need a fresh sheet of paper.
  - It’s all salad. As far as the eye can see.
  - Somebody has let that wisteria suffer. I should like a word with the remains.
  - Single glazing. No wonder they’re all so cold.
  - Oh, smell that. Somebody has a pond.
  - They do say, about people in glass houses. I never heard the end of it.
  acts.attic_library.name:
  - The attic library
  acts.attic_library.help:
  - Silence, please. Screaming is a form of noise.
  acts.attic_library.intro[].text:
  - Shh. This is a branch library, and whatever is at the far end has not renewed.
  - The last floor. After this there is only roof, and I have no plan for roof.
  - Paper, paper, dry old beams. I’ll be ever so careful.
  - They have shelved these by colour. No mercy.
  - Nine tons of books, on those joists. Walk in the middle.
  - Indoor croaks, please.
  - I love a good book. You can get real distance with a good book.
  tiers.night_rates.name:
  - Night rates
  tiers.night_rates.help:
  - Shops charge a fifth more.
  tiers.lumpy_beds.name:
  - Lumpy beds
  tiers.lumpy_beds.help:
  - Rests, shops and the pause between acts heal a fifth less.
  tiers.old_wound.name:
  - Old wound
  tiers.old_wound.help:
  - One wizard starts the run with a scar.
  tiers.honours_list.name:
  - Honours list
  tiers.honours_list.help:
  - Elites have one more modifier.
  rooms.coal_hole.name:
  - The Coal Hole
  rooms.wine_vault.name:
  - The Wine Vault
  rooms.boiler_room.name:
  - The Boiler Room
  rooms.flooded_crypt.name:
  - The Flooded Crypt
  rooms.lamp_store.name:
  - The Lamp Store
  rooms.ice_house.name:
  - The Ice House
  rooms.priest_hole.name:
  - The Priest Hole
  rooms.old_well.name:
  - The Old Well
  rooms.scullery.name:
  - The Scullery
  rooms.family_vault.name:
  - The Family Vault
  rooms.great_drain.name:
  - The Great Drain
  rooms.orangery.name:
  - The Orangery
  rooms.lily_pond.name:
  - The Lily Pond
  rooms.knot_garden.name:
  - The Knot Garden
  rooms.potting_shed.name:
  - The Potting Shed
  rooms.ha_ha.name:
  - The Ha-Ha
  rooms.palm_house.name:
  - The Palm House
  rooms.frozen_fountain.name:
  - The Frozen Fountain
  rooms.topiary_walk.name:
  - The Topiary Walk
  rooms.bonfire.name:
  - The Bonfire
  rooms.watercress_beds.name:
  - The Watercress Beds
  rooms.folly.name:
  - The Folly
  rooms.reading_room.name:
  - The Reading Room
  rooms.stacks.name:
  - The Stacks
  rooms.rafters.name:
  - The Rafters
  rooms.box_room.name:
  - The Box Room
  rooms.cistern_loft.name:
  - The Cistern Loft
  rooms.bindery.name:
  - The Bindery
  rooms.observatory.name:
  - The Observatory
  rooms.gallery.name:
  - The Long Gallery
  rooms.chimney_breast.name:
  - The Chimney Breast
  rooms.card_index.name:
  - The Card Index
  rooms.servants_rooms.name:
  - The Servants’ Rooms
  objectives.clear_the_room.name:
  - Clear the room
  objectives.clear_the_room.help:
  - Banish every ghost. A few more will rise.
  objectives.clear_the_room.objectives[].text:
  - After round 6, a growing chill hurts everyone
  objectives.hold_out.name:
  - Hold out
  objectives.hold_out.help:
  - Last five rounds, while ghosts keep rising. Block a marked tile to keep one down.
  objectives.keep_the_vigil.name:
  - Keep the vigil
  objectives.keep_the_vigil.help:
  - Banish every ghost, and guard two candles. Each that goes out hurts the squad.
  objectives.keep_the_vigil.objectives[].text:
  - Keep both candles burning
  objectives.reach_the_stairs.name:
  - Reach the stairs
  objectives.reach_the_stairs.help:
  - Get every wizard to the far end of the room. After five rounds, whoever is not there takes 6 damage.
  objectives.reach_the_stairs.objectives[].text:
  - Get everyone onto the stairs
  - Whoever is late takes 6 damage
  objectives.stop_the_burglar.name:
  - Stop the Burglar
  objectives.stop_the_burglar.help:
  - Banish the Burglar, and the rest will scatter. After five rounds it escapes, and each wizard takes 4 damage.
  objectives.stop_the_burglar.objectives[].text:
  - Banish the Burglar
  - If it escapes, each wizard takes 4 damage
  objectives.smash_the_urns.help:
  - Break four urns, and the ghosts will go. After five rounds, each that is left deals every wizard 2 damage.
  objectives.smash_the_urns.objectives[].text:
  - Each one left deals every wizard 2 damage
  objectives.save_the_silver.name:
  - Save the silver
  objectives.save_the_silver.help:
  - Pick up five goblets. After five rounds, each that is left deals every wizard 2 damage.
  objectives.save_the_silver.objectives[].text:
  - Pick up the goblets
  - Each goblet left deals every wizard 2 damage
  hazards.still_air.name:
  - Still air
  hazards.still_air.help:
  - Nothing here is dangerous but the ghosts.
  hazards.falling_plaster.help:
  - Each round, the ceiling comes down in two places.
  hazards.floor_draughts.name:
  - Draughts
  hazards.floor_draughts.help:
  - Two grates take turns to blow everyone along their row and column.
  hazards.rising_flood.name:
  - Rising flood
  hazards.rising_flood.help:
  - A drain overflows, further each time. It washes everyone outward, and leaves water.
  hazards.chimney_sparks.name:
  - Chimney sparks
  hazards.chimney_sparks.help:
  - Each round, sparks start two fires. They spread through oil and grass.
  hazards.cold_snap.name:
  - Cold snap
  hazards.cold_snap.help:
  - Each round, a patch of floor turns to ice, and freezes whoever is on it.
  hazards.dripping_slime.name:
  - Dripping slime
  hazards.dripping_slime.help:
  - Each round, slime falls in two places. It gums up whoever it hits, and stays.
  hazards.trapdoors.name:
  - Trapdoors
  hazards.trapdoors.help:
  - Four trapdoors open, two at a time, and swallow whoever stands on them.
  hazards.thunderstorm.name:
  - Thunderstorm
  hazards.thunderstorm.help:
  - Rain has come through the roof. Lightning strikes each puddle in turn, and shocks everyone in it.
  hazards.paper_storm.name:
  - Paper storm
  hazards.paper_storm.help:
  - Each round, a whirl of loose pages drags everyone near it together.
  hazards.runaway_barrels.name:
  - Runaway barrels
  hazards.runaway_barrels.help:
  - Each round, a barrel rolls across the room, over everyone in its way.
  hazards.heavy_pollen.name:
  - Heavy pollen
  hazards.heavy_pollen.help:
  - Each round, two clouds of pollen leave whoever is in them too dizzy to hit hard.
  events.dumb_waiter.name:
  - The dumb waiter
  events.dumb_waiter.text:
  - A bell rings, and a hatch slides up on a covered dish. The kitchen burned down in the year of the comet.
  events.dumb_waiter.dialogue[].text:
  - I have been waiting all my life for a wall to do that.
  - We didn’t order anything.
  - That rope’s original. I don’t mean it kindly.
  events.dumb_waiter.options[].text:
  - Lift the lid
  - Send down a relic, with a note
  - Let Danny ride down
  events.dumb_waiter.options[].outcomes[].text:
  - Steak and kidney pudding, still hot. Best not to ask whose.
  - It is the head waiter. Just the head. He bites.
  - Up come a purse, three dinners and the compliments of the chef.
  - He is gone for an hour, and comes back with gravy on his hat and a new recipe.
  events.honest_mirror.name:
  - The honest mirror
  events.honest_mirror.text:
  - It shows you as you might have been, if you had practised. Your reflection looks well, and a little disappointed.
  events.honest_mirror.dialogue[].text:
  - He has a twelve-step plan. I only have eleven.
  - Oh, she’s lovely. Where’s the rest of her?
  - Mine has a newt that I haven’t met.
  events.honest_mirror.options[].text:
  - Take the criticism
  - Break it
  - Turn it to the wall
  - Let Izzy criticise it back
  events.honest_mirror.options[].outcomes[].text:
  - It is all true, and it stings for days.
  - There is a cupboard behind it. The seven years begin at once.
  - Everybody feels better, except the wall.
  - She begins with the frame. By the end it is offering lessons for nothing, if she will only stop.
  events.empty_armour.name:
  - Sir Nobody
  events.empty_armour.text:
  - A suit of armour bars the way, and throws down its gauntlet. Then it has to ask you to pass the gauntlet back.
  events.empty_armour.dialogue[].text:
  - Rust. All through. I could put my thumb through that.
  - You could do a lovely stew in him.
  - There is nothing in that helmet. He’ll go far.
  events.empty_armour.options[].text:
  - Accept the challenge
  - Have him oiled
  - Walk round him
  - Let Greta arm-wrestle him
  events.empty_armour.options[].outcomes[].text:
  - He is too stiff to fight, so he names a champion. He lends you his shield, to be fair.
  - He kneels for the first time in centuries, and knights one of you from there.
  - It takes him a while to turn. People have been using him as a money box.
  - She wins, and offers him the arm back. He insists that she have a prize.
  events.house_cat.name:
  - The cat
  events.house_cat.text:
  - The cat is on its tenth life, and on top of something valuable. It has seen you, and has decided that you did not happen.
  events.house_cat.dialogue[].text:
  - At last, a professional.
  - 'Step one: move the cat. I have no step two. Nobody ever has.'
  - I don’t lift cats. I know my limits.
  events.house_cat.options[].text:
  - Move the cat
  - Wait for it to move
  - Let Otto ask nicely
  events.house_cat.options[].outcomes[].text:
  - It goes quite well, considering.
  - It has eighteen claws, and each has its own ghost.
  - It does not. You have a nice sit down.
  - Mrs Pemberton gets up at once, and rubs herself on everybody. Everybody is allergic.
  events.thirteen_oclock.name:
  - Thirteen o’clock
  events.thirteen_oclock.text:
  - The grandfather clock strikes thirteen, and everything stops but you. There is a spare hour, if anybody wants it.
  events.thirteen_oclock.dialogue[].text:
  - A meal that nobody has named yet!
  - Is this time and a half?
  - Look, a moth, stopped in the air. Take your time, Colin.
  events.thirteen_oclock.options[].text:
  - Sleep through it
  - Spend it practising
  - Go through the ghosts’ pockets
  - Let Andy get ahead with the plan
  events.thirteen_oclock.options[].outcomes[].text:
  - It is the best hour’s sleep that you never had.
  - One of you gets it right at last. The others hold the target.
  - They have no pockets, but they have a surprising amount in them.
  - The clock is fast.
  - He is ahead of schedule for the first time in his life, and has to make tea to calm down.
  events.whist_drive.name:
  - A fourth for whist
  events.whist_drive.text:
  - The Colonel has been waiting for a game since his partner passed on, and then passed on again. You can see his cards through him.
  events.whist_drive.dialogue[].text:
  - It isn’t cheating if he is transparent.
  - Snap!
  - I have a system. It has never worked, so it is due.
  events.whist_drive.options[].text:
  - Play for money
  - Play for keepsakes
  - Let him win
  events.whist_drive.options[].outcomes[].text:
  - He pays up like a gentleman, in coins that are only slightly cold.
  - The cards that you could see were the ones that he wanted you to see.
  - He has carried it through three wars and a cremation, and is glad to see it go.
  - He trumps your ace, and apologises for a quarter of an hour.
  - He is so pleased that he gives away the whole regiment’s positions.
  events.returns_desk.name:
  - The returns desk
  events.returns_desk.text:
  - A familiar owl is covering for a colleague, who is dead and has taken it as leave. He has already found your names in the ledger.
  events.returns_desk.dialogue[].text:
  - Shh. Borrowing, returning, or merely dripping?
  - I did post it back. I have a note of the step.
  - THIS IS MY WHISPER.
  events.returns_desk.options[].text:
  - Pay your fines, and borrow two
  - Return a spell
  - Help with the shelving
  events.returns_desk.options[].outcomes[].text:
  - He stamps them so hard that the dates are legible downstairs.
  - It is early. He has to sit down. You get the deposit back, and something from behind the desk.
  - He tells you who is in the next room, and what they are sensitive about.
  events.bookworm.name:
  - The bookworm
  events.bookworm.text:
  - It has eaten its way from Aardvark to Necromancy, and remembers every word. It gives lessons, but it is peckish.
  events.bookworm.dialogue[].text:
  - What a clever girl. She looks like a Hilary.
  - It has digested the literature. That’s more than most.
  - What does Pancake taste like? Oh. Not there yet.
  events.bookworm.options[].text:
  - Let it nibble your spellbooks
  - Feed it banknotes
  - Ask about Medicine
  - Introduce it to your little friends
  events.bookworm.options[].outcomes[].text:
  - One chapter is gone for good. The rest have never been so well edited.
  - It finds them a little rich, and corrects your pronunciation.
  - It had that last week, and it is all still fresh.
  - It had skipped ahead from Leeches.
  - They start a reading group. You are left with the bill for lunch, and a thank-you present.
  events.dressing_up_box.name:
  - The dressing-up box
  events.dressing_up_box.text:
  - Crowns, capes, half a horse, and a pile of sheets with eyeholes. Something at the bottom is breathing through its mouth.
  events.dressing_up_box.dialogue[].text:
  - We already dress like this.
  - Bags I the horse.
  - Moth. You can hear it.
  events.dressing_up_box.options[].text:
  - Go as ghosts
  - Go as knights
  - Reach to the bottom
  events.dressing_up_box.options[].outcomes[].text:
  - It would not fool anybody for more than a moment. A moment will do.
  - It is only cardboard, but it believes in itself.
  - You find something good. Whatever is breathing hands it to you.
  - You find the other half of the horse. It is the half that kicks.
  events.attic_telescope.name:
  - The telescope
  events.attic_telescope.text:
  - It points through a hole in the roof at next Thursday. A brass plate advises against looking yourself up.
  events.attic_telescope.dialogue[].text:
  - One could plan things after they had happened!
  - Never mind Thursday. Look at the state of that flashing.
  - I hope that everybody’s well.
  events.attic_telescope.options[].text:
  - Look yourself up
  - Look up the racing results
  - Let Andy take notes
  events.attic_telescope.options[].outcomes[].text:
  - You pick up two excellent tricks from yourself. You also see how you came by the limp.
  - Dobbin’s Regret, by a length. A ghost on the landing takes the bet.
  - It was the wrong Thursday, and there is a shocking draught.
  - He watches the next fight twice, and hands out a running order. Nobody has ever felt so awake.
  events.dolls_house.name:
  - The doll’s house
  events.dolls_house.text:
  - It is this house, exactly. In its attic, three small wizards are bending over something. Nobody wants to look up.
  events.dolls_house.dialogue[].text:
  - Mine looks worried. Why does mine look worried?
  - There’s a tiny ham!
  - I shall keep my hands in my pockets.
  events.dolls_house.options[].text:
  - Put the dolls to bed
  - Shake it
  - Post a coin through the door
  - Let Mabel make alterations
  events.dolls_house.options[].outcomes[].text:
  - An enormous hand tucks you in. It is best not to think about it.
  - Everybody hits the ceiling. Something that was lost for years drops out of the rafters.
  - There is a crash downstairs. You chip off as much as you can carry.
  - It rolls. You had forgotten that they roll.
  - With tweezers, she puts a slope on the next room’s floor, and hard hats on the dolls.
  events.ghost_writer.name:
  - The ghost writer
  events.ghost_writer.text:
  - A typewriter is writing your memoirs. It has got as far as this sentence, and is open to suggestions.
  events.ghost_writer.dialogue[].text:
  - “Said Izzy, crossly.” I did not.
  - Put that there was a pie.
  - Could it mention the frogs? They’d be so pleased.
  events.ghost_writer.options[].text:
  - Have the painful parts cut
  - Ask for more action
  - Sell the serial rights
  events.ghost_writer.options[].outcomes[].text:
  - It never happened. There is a small gap in Chapter Two.
  - “Suddenly,” it types, with relish. At least it makes you sound good.
  - The advance is generous. Every ghost in the house has now read how you fight.
  events.wine_rack.name:
  - The wine rack
  events.wine_rack.text:
  - Four hundred bottles, laid down by somebody who never got up again. Most are labelled. One is humming.
  events.wine_rack.dialogue[].text:
  - “Notes of oak, plum and regret.”
  - We are on duty. I have put it in the plan, twice.
  - Small, aren’t they?
  events.wine_rack.options[].text:
  - Share the tonic wine
  - Uncork the one that hums
  - Take a case to sell
  - Chill the white
  events.wine_rack.options[].outcomes[].text:
  - It does you a power of good. You will be able to feel your legs again shortly.
  - It is a very old spirit, and has some very good advice.
  - It is a very old spirit, and has been shaken.
  - It clinks all the way up the stairs, like a conscience.
  - A late butler weeps to see it done properly. He tips you, and then he tips you off.
  events.coal_hole.name:
  - The coal hole
  events.coal_hole.text:
  - Something glints at the very back of the heap. The heap is twelve feet high, and is only just staying there.
  events.coal_hole.dialogue[].text:
  - Who stacked that? That’s not a heap, that’s a threat.
  - All that fire, and nobody has let it out.
  - There’s a beetle in there. Hello, Maureen.
  events.coal_hole.options[].text:
  - Send somebody in
  - Pocket a live coal
  - Let Danny reduce the heap
  events.coal_hole.options[].outcomes[].text:
  - The heap comes down. Some time later, a hand comes up, holding something.
  - It has been smouldering since the funeral, and is keen to meet people.
  - It takes four seconds. Eyebrows grow back.
  events.knocking_boiler.name:
  - The boiler
  events.knocking_boiler.text:
  - It knocks once for yes and twice for no, and it has been knocking twice since Tuesday. The needle has gone past Danger, and is on Well, Really.
  events.knocking_boiler.dialogue[].text:
  - 'Step one: nobody touch anything. That is also steps two to nine.'
  - Oh dear, oh dear. Who put this in for you?
  - Shall I hit it?
  events.knocking_boiler.options[].text:
  - Feed the meter, and run a bath
  - Hit it
  - Let Mabel bleed the pipes
  events.knocking_boiler.options[].outcomes[].text:
  - The water is brown, haunted and gloriously hot.
  - It coughs up ninety years of meter money.
  - It coughs up a little change, and then all of the water.
  - She draws off a pint of moaning, learns something about valves, and leaves a bill.
  events.wishing_well.name:
  - The well
  events.wishing_well.text:
  - 'A notice says: “Wishes, 35 coins. No refunds. No wishing for refunds.” A long way down, somebody is counting.'
  events.wishing_well.dialogue[].text:
  - I wish to see the accounts.
  - Does it do sausages?
  - It must be lonely, being a hole.
  events.wishing_well.options[].text:
  - Make a wish
  - Climb down for the takings
  - Just have a drink
  - Let Greta wind up the whole thing
  events.wishing_well.options[].outcomes[].text:
  - The bucket comes up with a selection, and a receipt.
  - 'The bucket comes up with a card: “Best wishes.” You do feel a little better.'
  - You get away with a hatful. The well tells everybody.
  - It tastes of pennies and optimism.
  - Up come the bucket, the rope, the cashier and his desk. He pays to be put back.
  events.wash_day.name:
  - Wash day
  events.wash_day.text:
  - The laundress has been washing the same sheets for a century. Several of them are residents, and have given up saying so.
  events.wash_day.dialogue[].text:
  - I only lay down for a minute.
  - That explains why they are all so white.
  - Now that’s a proper mangle.
  events.wash_day.options[].text:
  - Have your robes starched
  - Put somebody through the mangle
  - Unpeg the residents
  - Bring her a real stain
  events.wash_day.options[].outcomes[].text:
  - They would now stop a cannonball. Sitting down is out of the question.
  - They come out taller, flatter and with all the creases gone.
  - They tell you all that they know, and what was in the pockets is yours. The laundress has a wet towel, and a good arm.
  - She has not been so happy in years. She gives you the pick of the lost property, and keeps your dry socks.
  events.rat_council.name:
  - The parish council
  events.rat_council.text:
  - Nine rats are in session round a cheese. You are item four on the agenda, after drains.
  events.rat_council.dialogue[].text:
  - They have an agenda. It’s numbered!
  - Is anybody using the table?
  - I’ve sat through worse. Same chairman, I think.
  events.rat_council.options[].text:
  - Apply for a permit
  - Offer to evict the neighbours
  - Eat the table
  - Let Otto address the meeting
  events.rat_council.options[].outcomes[].text:
  - It is granted, five votes to four. You are now licensed for one more kind of bang.
  - The motion is carried, and so are you, to the door of the neighbours.
  - It is a mature Stilton. Your conduct is minuted, and circulated.
  - He knows every one of them by name, and asks after their mothers. He is given a grant.
  events.late_bees.name:
  - The late bees
  events.late_bees.text:
  - Nobody told the bees that they had died, so they have carried on. The honey glows a bit.
  events.late_bees.dialogue[].text:
  - Haunted honey! Has anybody got any toast?
  - That’s Doris. That’s Enid. That’s Doris again.
  - Somebody ought to tell them. It’s traditional.
  events.late_bees.options[].text:
  - Take the honey
  - Take the wax
  - Tell the bees
  - Smoke them to sleep first
  events.late_bees.options[].outcomes[].text:
  - It goes straight through the spoon, but it stays in you.
  - It is wonderful. A dead bee, it turns out, can sting as often as it likes.
  - You polish the next room until nothing in it can stop.
  - They take it well, and knock off early. You are remembered in the will.
  - They have their first nap in eighty years. You take only what they will not miss.
  events.frog_prince.name:
  - The lily pond
  events.frog_prince.text:
  - A frog in a small crown says that he is a prince, and that one kiss would prove it. He has the air of having said so before.
  events.frog_prince.dialogue[].text:
  - No.
  - I’ve kissed worse. I’ve married worse.
  - Has he any documents?
  events.frog_prince.options[].text:
  - Kiss the frog
  - Dredge the pond
  - Let Otto say that he is fine as he is
  events.frog_prince.options[].outcomes[].text:
  - He is a prince. Nobody is more surprised than he is.
  - He is a frog, with a streaming cold.
  - You find eleven golden balls. Princesses are very careless.
  - Nobody has ever said so. His name is Keith, and he teaches Otto all that he knows.
  events.garden_gnomes.name:
  - The gnomes
  events.garden_gnomes.text:
  - There were two when you came in. You looked at the door, and now there are three. One of them is holding your purse.
  events.garden_gnomes.dialogue[].text:
  - Nobody blink. I shall draw up a rota.
  - Concrete. And not even good concrete.
  - Ooh, they’re just the size for throwing.
  events.garden_gnomes.options[].text:
  - Shut your eyes, and count to ten
  - Snatch it back
  - Outstare them
  events.garden_gnomes.options[].outcomes[].text:
  - The purse is lighter. They have left something in exchange, and they look pleased with the deal.
  - The purse is lighter. There are now five.
  - You get your purse, and somebody else’s. Nobody sees the fishing rods move.
  - After two hours, one of them cracks. There is something inside.
  events.compost_heap.name:
  - The compost heap
  events.compost_heap.text:
  - 'It is warm, it is breathing, and it will turn anything into something else. A card says: “No cooked food or bishops.”'
  events.compost_heap.dialogue[].text:
  - Oh, that’s beautiful. Look at the crumb on it.
  - It’s had more breakfasts than I have.
  - So many worms. Give me a moment, I’ll get to you all.
  events.compost_heap.options[].text:
  - Dig in a relic
  - Dig in a spell
  - Take a cutting from the top
  - Let Izzy turn it properly
  events.compost_heap.options[].outcomes[].text:
  - It rots down in moments, and three new things come up. The warmth is good for the back.
  - It was getting woody anyway. The new growth is vigorous.
  - It takes a cutting from you, too, but only a small one.
  - It rolls over to have its underside forked. She is its favourite now.
  events.aunts_tea.name:
  - Tea with the aunts
  events.aunts_tea.text:
  - Two late aunts have kept the pot warm since the old Queen’s day. They would like to know who your people are.
  events.aunts_tea.dialogue[].text:
  - There’s a cake stand. It has storeys.
  - I can’t get my finger through the handle.
  - Milk first or second? It’s a trap either way.
  events.aunts_tea.options[].text:
  - Stay for one cup
  - Stay for cake, and the photographs
  - Mention the will
  events.aunts_tea.options[].outcomes[].text:
  - It has been brewing for ninety years. You can see sounds.
  - There are fourteen albums. Nobody shows up in any of the pictures.
  - There is a silence. One aunt pays you to leave, and the other rings for her nephew.
  events.prize_marrow.name:
  - The prize marrow
  events.prize_marrow.text:
  - It has won Best in Show for sixty years running, because nobody can get it out of the tent. It has grown round several things.
  events.prize_marrow.dialogue[].text:
  - It’s all water. They have no flavour at that size.
  - That’s load-bearing, that is.
  - I’m going to need a bigger pan.
  events.prize_marrow.options[].text:
  - Cut it open
  - Make soup of one end
  - Let Greta carry it out
  - Give it a good shove
  events.prize_marrow.options[].outcomes[].text:
  - Inside are a judge’s hat, a judge’s pencil, and something useful.
  - Inside are the judges.
  - It tastes of warm string, but there is plenty.
  - Something goes twang, but she gets it through the door. The runner-up pays handsomely.
  - It rolls through the next room and leaves it very slippery. You keep the prize money.
  feats.clerk_of_works.name:
  - Clerk of Works
  feats.clerk_of_works.help:
  - Reach the second act of a run, or earn 2 medals in the campaign.
  feats.animal_lover.name:
  - Animal Lover
  feats.animal_lover.help:
  - Beat an elite with nobody falling, or earn 4 medals in the campaign.
  feats.heavy_lifting.name:
  - Heavy Lifting
  feats.heavy_lifting.help:
  - Knock ghosts into things 7 times in one fight of a run, or earn 6 medals in the campaign.
  feats.arsonist.name:
  - Arsonist
  feats.arsonist.help:
  - Set 4 ghosts burning in one fight of a run.
  feats.deep_freeze.name:
  - Deep Freeze
  feats.deep_freeze.help:
  - Freeze 6 ghosts in one fight of a run.
  feats.pile_up.name:
  - Pile-Up
  feats.pile_up.help:
  - Knock ghosts into things 5 times in one round of a run.
  feats.night_watch.name:
  - Night Watch
  feats.night_watch.help:
  - Hit with overwatch 5 times in one fight of a run.
  feats.menagerie.name:
  - Menagerie
  feats.menagerie.help:
  - Summon 8 helpers in one fight of a run.
  feats.sticky_end.name:
  - Sticky End
  feats.sticky_end.help:
  - Hold 2 slime relics at once.
  maps.boss-boar.name:
  - The topiary walk
  maps.boss-boar.help:
  - It was meant to be a peacock.
  maps.boss-boar.objectives[].text:
  - Prune the Privet Boar
  maps.boss-boar.triggers[].actions[].text:
  - Rustle. Rustle. OINK.
  - Push the Boar into a beehive, break one beside it, or let it charge into one.
  - Buzz OFF!
  - I was supposed to be a PEACOCK!
  - After round 14, a growing chill hurts everyone.
  maps.boss-boiler.help:
  - It has been told to keep the house warm, and nobody has told it to stop.
  maps.boss-boiler.objectives[].text:
  - Burst the Old Boiler
  maps.boss-boiler.triggers[].actions[].text:
  - WHO. TOUCHED. THE THERMOSTAT.
  - Every other turn the Boiler scalds all that it can see. Hide, and then strike while its door hangs open.
  - THAT KNOCKING. IS PERFECTLY. NORMAL.
  maps.boss-cook.name:
  - The kitchen
  maps.boss-cook.help:
  - Dinner has been nearly ready for a hundred and forty years.
  maps.boss-cook.objectives[].text:
  - Banish the Cook
  maps.boss-cook.triggers[].actions[].text:
  - Out of my kitchen! Or into my pot. I’m not fussy.
  - The Cook heals by eating dumplings. Let one reach her, and then burst it.
  - Needs salt.
  - Right! Who’s for pudding?
  maps.boss-gardener.name:
  - The potting house
  maps.boss-gardener.help:
  - He does not hold with weeds, slugs or visitors.
  maps.boss-gardener.objectives[].text:
  - Banish the Head Gardener
  maps.boss-gardener.triggers[].actions[].text:
  - Wizards. And I only sprayed on Tuesday.
  - Brambles close in from both ends. They scratch ghosts too, for each tile that one is pushed.
  - Coming along lovely, they are.
  - You’ll do nicely under the roses.
  maps.boss-governesses.name:
  - The schoolroom
  maps.boss-governesses.help:
  - They have not agreed on anything since 1851, except about you.
  maps.boss-governesses.objectives[].text:
  - Dismiss Miss Prim
  - Dismiss Miss Proper
  maps.boss-governesses.triggers[].actions[].text:
  - You are late.
  - And slouching.
  - The sisters take turns to be aloof. When one falls the other hits harder, so wear both down.
  - Now who am I to correct?
  - She had not been excused!
  maps.boss-landlady.name:
  - The top of the house
  maps.boss-landlady.help:
  - Nobody leaves Gravy Lane owing rent. Nobody leaves.
  maps.boss-landlady.objectives[].text:
  - Evict the Landlady
  maps.boss-landlady.triggers[].actions[].text:
  - Three floors, three guests, and breakages. Cash, is it?
  - Her bill cannot be dodged. Take it to within two tiles of her, and away from your friends.
  - HOW much?
  - I have just DONE that floor!
  - That’s it. The rent is going up.
  maps.mission-01.triggers[].actions[].text:
  - 'Ghosts show their attacks, which land when you end your turn. That shot will follow Andy: walk him right behind the low cover.'
  - The Sleepwalker will hit every marked tile. Step away, or choose it twice to shoot it. {next_unit} selects the next wizard.
  - Each wizard has two actions, and under attack only one can be a move. When everybody has acted, press {end_turn} to end the turn.
  - Andy’s bolt pushes and Izzy’s pulls. A flail moves with its ghost, and hits other ghosts too. Aim first, and see what would change.
  - A ghost behind cover is hard to hit. From the side you cannot miss, and Frost and Fireball ignore cover.
  - With no ghost about, the squad walks together and spends no turns. Walk into the door to open it. Pancakes heal, and crystals refill ammunition.
  - Choir practice. And look, they’ve all left their beds open.
  - Danny’s bolt throws everyone beside its target outward.
  - A push into a wall or another ghost hurts too. {undo} takes back a move, and {overview} shows the whole map.
  - I smell pancakes. Pancakes fix everything.
  - For the medal, eat up before the last ghost goes. Andy’s Blink and Izzy’s Swap get past a guard.
  - Ouch.
  maps.mission-02.triggers[].actions[].text:
  - I can’t move. This one is hugging me.
  - Press {spell_3} for Andy’s Gust, and aim at the green ghost by the embers. The preview shows all that will follow.
  - A Hugger pins whoever is beside it, and bursts on them if it dies. Push it off first, or Swap away. {rewind} rewinds the turn.
  - Look at the floor. Two more are coming up, and they want a hug too.
  - There is a queue, you know.
  - A Gust across embers carries the flames onward, in a straight line.
  - More behind us! I did not plan for behind.
  - Ghosts will rise from the marked tiles when your turn ends. Get ready for them, or get away.
  maps.mission-03.triggers[].actions[].text:
  - I said that I would go ahead and find the staff. I have found them.
  - A Spitter hits whoever is first in its line. Izzy could step aside, or Swap and let somebody else stand there.
  - The stairs are in the far corner, and red arrows point to the bell-ringers. Every route meets one of them.
  - A Tattler rings for the guards in other rooms. Banish it before it can.
  - The guards are coming. A shut door stops a shot that is already announced.
  - No ghost can rise under somebody’s feet. Push another onto the marked tile, and it takes the knock.
  maps.mission-04.triggers[].actions[].text:
  - Any fire runs through a whole slick of oil, and burns everyone on it. See who is standing there first.
  - Only the urns matter. They cannot be pushed, but they burn well. To be quick, split up.
  - Wisps are frail, but they keep coming. One bump puts one out, and Shockwave clears a crowd.
  maps.mission-05.triggers[].actions[].text:
  - A Surveyor’s mark stays where it is. Step off it, or banish the Surveyor. Andy’s lightning shocks everyone in a pool.
  - Andy’s frost turns a pool to ice. Wizards can walk on it, and whoever is pushed or pulled slides to its end.
  maps.mission-06.triggers[].actions[].text:
  - Plants can’t dodge, but a Spitter’s line moves with it. Those two stand very close to the Surveyor.
  - Press {spell_5} to watch an area. The wizard shoots the first ghost that moves in it, before that ghost can take aim.
  - Izzy can heal and shield the plants. Anyone who stands on a marked tile keeps its digger down.
  maps.mission-07.triggers[].actions[].text:
  - You move Quill too, and he must survive. He is pinned, but Andy’s wind blows friends about as well. Who would be left on the mark?
  - A Lurker’s claw ignores hedges and cover, so get out of its reach. Quill’s Shush cancels one attack.
  - 'You need not win this fight: only Quill must reach the steps. Andy and Izzy can both hurry him along.'
  maps.mission-08.triggers[].actions[].text:
  - 'Izzy is trapped in small talk. Who would be better in her place: a host, or Danny and his Shockwave?'
  - A host blunts every spell at the guests near it, but not collisions or burns. Izzy’s Swap can fetch one from the back.
  maps.mission-09.triggers[].actions[].text:
  - Any hit topples a tower of books along its row and column, and into the next tower. See who is in the way first.
  - A ghost was near enough to hear that page rustle. Stand on the mark to keep its friend down, or move on and be followed.
  maps.mission-10.triggers[].actions[].text:
  - Four ghosts will rise by the far lantern, too late for any shot of yours. But the Spitter fires after they rise, from wherever it then stands.
  - Stand on the Night Porter’s mark to keep him out, or let him in and try for the medal.
  maps.mission-11.triggers[].actions[].text:
  - The copies have your old spells, and can be caught in their own blasts. {next_unit} goes from room to room.
  - More ghosts are climbing out of the book in the middle hall. Next turn they will come for whoever is still alone.
  maps.mission-12.triggers[].actions[].text:
  - The bedtime bells! Nothing else will make him so much as blink.
  - Ring a great bell, and the King can be hurt for two turns. He keeps his Huggers very close, and Andy has seen this before.
  - Each bell needs four rounds to settle, so send someone ahead to the next. The King’s attacks strike his own court too.
  - He now strikes a ring around himself as well. Be inside it, or well outside.
