lines:
  turn.side: 'Turn: {side}'
  turn.others: Waiting
  outcome.side: 'Winner: {side}'
  viewpoint.side: 'Showing the view of: {side}'
  viewpoint.locked: This battle is unfinished, so the fog stays.
  hud.others_can_act: The walk stops here, as others still have actions.
  hud.free_stop: Stopped short. A unit’s first stop in a turn costs no action.
  hud.paid_stop: Stopped short again. Only the first stop in a turn is free.
  dialogue.choose: Move onto an answer and click, or use {up} / {down} and then {confirm}.
  hint.finding_threat: Still working out which tiles are under threat…
  refusal.moved: Only one move a turn while under fire.
  refusal.not_straight: It must be aimed in a straight line or a diagonal.
  refusal.opening: Before the first turn, a unit can only announce an attack.
  refusal.not_exploring: The squad cannot explore during a fight.
  refusal.must_choose: Answer the question first.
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
  log.becomes: '{name} is now: {other}.'
  float.triggered: Reaction!
  float.resisted: Resisted {count}
  float.immune: Unharmed
  float.weak: Weakness!
  float.more_actions.one: +{count} action
  float.more_actions.other: +{count} actions
  float.fewer_actions.one: −{count} action
  float.fewer_actions.other: −{count} actions
  skirmish.arena: A new arena
  results.side_left: '{count} of {most} left'
  results.side_won: Won, {count} of {most} left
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
  card.more.one: … and {count} more line
  card.more.other: … and {count} more lines
  card.page: '{count}/{most}'
  card.sentence: '{text}.'
  card.continued: … {text}
  card.aura: 'Aura for {whom}: {name}.'
  card.leaves: 'When killed: leaves {name}.'
  card.becomes: 'At {count} HP or less: becomes {name}.'
  card.standing: 'On {name}: {details}'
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
  why.uses: uses the {name}
  why.transforms: transforms {name}
  why.charms: wins {name} over
  why.reshapes: changes the ground
  why.aura: finds a better place to stand
  why.advances: helps its cause
  why.wins: wins the battle
names:
  terrain.pit.name:
  - Pit
  terrain.pit.help:
  - Swallows whoever is pushed in.
  terrain.ice.name:
  - Ice
  terrain.ice.help:
  - Slow to cross. Fire melts it into water.
  terrain.fire.name:
  - Fire
  terrain.fire.help:
  - Burns whoever enters it, and sets alight whoever stays.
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
  sides.wizards.name:
  - Wizards
  sides.ghosts.name:
  - Ghosts
