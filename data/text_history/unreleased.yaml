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
  hud.others_can_act: The walk stops here, as others still have actions.
  hud.free_stop: Stopped short. A unit’s first stop in a turn costs no action.
  hud.paid_stop: Stopped short again. Only the first stop in a turn is free.
  hud.rewind: Rewind {count}
  hud.more: More buttons
  hud.follow_on: The camera follows the action.
  hud.follow_off: The camera stays where you put it.
  hud.details_mouse: 'Right click or {key}: details'
  hud.details_key: '{key}: details'
  hud.details_pad: Details are under More buttons.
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
  refusal.must_choose: Answer the question first.
  refusal.pinned: This unit is held in place, and cannot walk.
  boss.phase: Phase {count}/{most}
  boss.immune: Cannot be hurt
  boss.exposed: Can be hurt now
  log.hit_with: '{other} hits {name} for {count} with {spell}.'
  log.hurt_by: '{name} takes {count} damage from {other}.'
  log.opens: '{name} gives way to open ground.'
  log.collided: '{name} takes {count} damage in a collision.'
  log.stopped: '{name} stops short again, and uses the action.'
  log.triggered_cast: '{name} reacts with {spell}!'
  log.triggered: '{name}: {other} takes effect.'
  log.resisted: '{name} resists {count} damage.'
  log.weak: A weakness costs {name} {count} of that.
  log.swallowed: '{name} falls into the pit.'
  log.pulled: '{other} pulls {name} closer.'
  log.charges: '{name} charges.'
  log.more_actions.one: '{name} gains an action.'
  log.more_actions.other: '{name} gains {count} actions.'
  log.fewer_actions.one: '{name} loses an action.'
  log.fewer_actions.other: '{name} loses {count} actions.'
  log.uses: '{name} uses the {other}.'
  log.joins: '{name} changes sides: {other}.'
  log.terrain: 'The ground changes: {name}.'
  log.says: '{name}: “{text}”'
  log.answered: '{side}: “{text}”'
  log.rewound_turn: Back to the start of the previous turn.
  log.becomes: '{name} is now: {other}.'
  log.announces: '{name} prepares {spell}.'
  log.aims_at: '{name} aims {spell} at {other}.'
  log.marked: Something out of sight takes aim.
  log.wave: More enemies are on their way.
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
  action.squad: Squad or alone
  action.follow: Follow the action
  action.log: Log
  action.details: Details on cards
  action.help: Help
  action.explore: Explore onward
  tip.squad: Your next click sends everyone or, while the squad explores, only the selected unit.
  tip.rewind: Go back to the start of this turn or, before you have acted, of your previous turn. The dice will fall the same way.
  tip.follow: While this is off, the camera moves only when you ask.
  tip.log: Read all that has happened. Point at a line to see where.
  tip.details: Show every number and rule on the cards of units.
  tip.end_turn: Announced attacks land, and then the other side moves.
  tip.explore: Walk to unexplored ground, until there is something to see. Press again to stop.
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
  effect.damage_element: '{amount} {element} damage'
  effect.actions: Actions +{amount}
  effect.actions_less: Actions −{amount}
  effect.kill: Destroys outright
  effect.pull: Pulls {amount}
  effect.charge: Charges up to {amount}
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
  intent.gives: leaves {name} {status}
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
  does.push.one: pushes {whom} {count} tile
  does.push.other: pushes {whom} {count} tiles
  does.push_formula: pushes {whom} by {amount}
  does.pull.one: pulls {whom} {count} tile closer
  does.pull.other: pulls {whom} {count} tiles closer
  does.pull_formula: pulls {whom} closer by {amount}
  does.charge: charges at {whom}, as far as {amount}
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
  filter.type: '{who} is of the type {name}'
  filter.side: '{who} belongs to {name}'
  filter.tag: '{who} counts as {name}'
  filter.area: it happens in a certain area
  filter.ability: the spell is {name}
  filter.status: the status is {name}
  filter.element: it is {name} damage
  only.ground: only where it counts as {name}
  only.group: '{name} only'
  only.tag: '{name} only'
  note.side: for {name}
  note.status: with {name}
  note.if: if {condition}
  note.chance: '{count}% chance'
  note.times.one: only once
  note.times.other: at most {count} times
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
  join.plus: '{first} plus {second}'
  join.minus: '{first} minus {second}'
  join.and: '{first} and {second}'
  join.list: '{first}, {second}'
  join.note: '{first} ({second})'
  join.if: '{first}, if {second}'
  join.actions: '{first}: {second}'
  join.then: '{first}; {second}'
  sound.no_device: No sound device
  why.threatens: takes aim at {name}
  why.corners: cuts off the escape
  why.redirects: turns an attack on {name}
  why.cancels: cancels an attack with {spell}
  why.saves: keeps an attack off {name}
  why.blocks: spoils the enemy's plan
  why.dodges: dodges an attack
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
  - Its shot follows you. Duck behind cover, or get a wall between you.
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
  sides.wizards.name:
  - Wizards
  sides.ghosts.name:
  - Ghosts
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
