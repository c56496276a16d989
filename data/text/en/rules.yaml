# The rules in words: what cards and tooltips are put together from.

# A spell's effects, in brief. A line whose key has an ending, such as _named, is used where it fits.
effect:
  damage: Damage {amount}
  heal: Heals {amount}
  refill: Ammunition +{amount}
  push: Pushes {amount}
  status: "{name}"
  spawn: Makes {name}
  swap: Swaps places
  teleport: Teleports
  transform: Opens or shuts
  damage_element: "{amount} {element} damage"
  actions: Actions +{amount}
  actions_less: Actions −{amount}
  kill: Destroys outright
  pull: Pulls {amount}
  charge: Charges up to {amount}
  push_sideways: Pushes {amount} to the caster’s right
  throw: "Throws one neighbour ({name}), which takes {amount} damage"
  throw_harmless: "Throws one neighbour ({name})"
  throw_leap: Leaps there
  divert: Draws away the attacks that are locked on the target
  cancel: Cancels the target’s announced attack
  carry: Carries {tag} in its way onward, as {name}
  give: Gives {name}
  dispel: Removes timed statuses
  dispel_named: Removes {name}
  transform_named: Turns into {name}
  phase: Starts the next phase, if hurt enough
  side: Wins over to the caster’s side
  side_named: Sends over to {name}
  revert: Restores the original form and side
  terrain: Turns the ground into {name}
  door: Opens or shuts
  door_named: Turns the object into {name}
  cast: Also casts {name}
  attack: Attacks
  attack_named: Attacks with {name}
  set: Sets “{name}” to {amount}
  script: Has a special effect
  win: Wins the battle
  lose: Loses the battle
  say: Says something
  hint: Shows a hint
  look: Shows a place
  choice: Asks a question
  objective: Reveals an objective
  order: Changes orders

stat:
  named: "{name}: {details}"
  hp: HP {count}/{most}
  full_hp: HP {count}
  limit: At most {count} at once
  move: Move {count}
  range: Range {amount}
  area: Radius {count}
  accuracy: Aim {count}%
  falloff: −{count}% a tile
  ammo: Ammo {count}
  actions:
    one: "{count} action"
    other: "{count} actions"
  all_actions: Ends the unit’s turn
  once_a_fight: Once a fight
  cooldown:
    one: Once a turn
    other: Every {count} rounds
  delay:
    one: Lands next round
    other: Lands in {count} rounds
  rounds:
    one: "{count} round"
    other: "{count} rounds"
  burn: "{count} damage a turn"
  absorb: Blocks {count} damage
  ap_change: Actions {change}
  no_move: No movement
  move_change: Move {change}
  accuracy_change: Aim {change}%
  defence_change: Defence {change}%
  cover: Chance to hit {change}%
  cost: Costs {count}% to cross
  scorch: "{count} damage a step"
  on_death: When killed
  hp_change: Max HP {change}
  sight_change: Sight {change}
  max_ammo_change: Max ammo {change}
  ammo_change: Ammo {change}
  power_change: Power {change}
  armour_change: Armour {change}
  range_change: Range {change}
  burn_element: "{count} {element} damage a turn"
  scorch_element: "{count} {element} damage a step"
  reacts: Shoots the first enemy that moves
  swallows: Swallows whoever is pushed in
  rounds_left:
    one: "{count} round left"
    other: "{count} rounds left"
  size: Covers {count}×{count} tiles
  use_free: Free to use
  use_cost:
    one: Using it takes {count} action
    other: Using it takes {count} actions
  from_aura: From an aura
  this_turn: ends with this turn
  rounds_after_turn:
    one: "{count} round after this turn"
    other: "{count} rounds after this turn"
  sure_hit: Sure hit unless the target has cover
  graze: A miss still grazes for {count}
  graze_cover: Only {count} against a target behind cover
  watch:
    one: Watches {count} tile around the chosen spot
    other: Watches {count} tiles around the chosen spot
  fight_moves:
    one: One move a turn under fire
    other: "{count} moves a turn under fire"
  slippery: Whoever is pushed or pulled slides across it

forecast:
  swallowed: falls in
  from_there: From the marked tile
  aim: Aim {count}%
  distance: distance {change}%
  cover: cover {change}%
  statuses: spells {change}%
  flanked: flanked
  kills: kills {count}%
  kills_surely: kills
  sure_hit: Sure hit
  sure_flanked: "Flanked: its cover is no help from here."
  graze: "{percent}%, or {count} on a graze"
  slides: slides
  reaction_sure: "{spell}: a sure hit, unless the target has cover."
  may_kill: may kill
  absorbed: Shield takes {amount}
  reaction: "The shot can miss. {spell}: aim {count}%, less distance and cover."
  if_nobody_moves: "If nobody moves before it lands:"
  collides: collides
  moved: moves
  cleared: Clears it
  nothing: It would have no effect.
  clears:
    one: Clears {count} obstacle
    other: Clears {count} obstacles
  click: Click to aim {spell}
  click_again: Click again to fire
  point_at_target: Point at the target to fire
  press: "{confirm} to aim {spell}"
  press_again: "{confirm} to fire"
  move: Move here
  on_the_way: "On the way:"
  then: "And then:"
  armour: "Armour: {change} damage"
  resists: No damage gets through
  loses_named: loses “{name}”
  loses_status: loses a status
  becomes: becomes {name}
  changes_side: changes sides
  ground:
    one: "{count} tile becomes {name}"
    other: "{count} tiles become {name}"
  appears:
    one: "{name} appears"
    other: "{count} × {name} appear"
  perhaps: perhaps
  this_turn: Later turns of this walk are not counted.
  click_use: Click to use
  press_use: "{confirm} to use"

# Announced attacks. `now` and `then` join a name to an outcome, which is one or more of the lines below them.
intent:
  at_worst: "{intent} then, at worst, {outcome}."
  safe: safe
  hp_after: › {count}
  mark_blocked: blocked
  mark_covered: cover
  named: "{name}’s {spell}"
  unseen: An unseen attack
  numbered: "{order}. {text}"
  likeliest: "Most likely:"
  cause: "{count} damage comes from {name}."
  damage_change: "Damage coming: {now} › {count}"
  now: "{intent} {outcome}."
  then: "{intent} then {outcome}."
  hits: hits {name} for {count}
  hits_shield: hits only the shield of {name}
  others:
    one: "{count} other"
    other: "{count} others"
  grazes: only grazes {name} for {count}
  kills: kills {name}
  several:
    one: "{name}"
    other: "{count} × {name}"
  breaks: breaks the {name}
  breaks_several: breaks {count} × {name}
  gives: leaves {name} {status}
  heals: "heals {name} by {count}"
  brings:
    one: brings in {name}
    other: brings in {count} × {name}
  leaves: leaves {name}
  changes_ground:
    one: turns {count} tile into {name}
    other: turns {count} tiles into {name}
  misses: hits nobody
  covered: hits only the cover
  blocked: cannot reach its target
  cancelled: never lands
  overkill: is aimed at {name}, who dies before it lands
  later:
    one: lands next round
    other: lands in {count} rounds

intent_name:
  locked: Locks on
  aimed: Aimed
  ground: Marks the ground

intent_kind:
  locked: Announced a turn ahead. It follows its target, while that stays in range and in sight.
  aimed: Announced a turn ahead. It keeps its direction, and hits whoever is then in the way.
  ground: Announced a turn ahead. It lands on the marked tiles.

# What the player can do about each kind.
answer:
  locked: "It follows its target: take cover, get out of sight or range, or use a shield."
  locked_through_walls: "It follows its target, even through walls: get out of range, or use a shield."
  aimed: "It hits whoever is in the way: step aside, or push the attacker to move the shot."
  around: "It hits everyone beside the attacker: step away, or push the attacker elsewhere."
  in_sight:
    one: "It hits everyone whom the attacker can see within {count} tile: get out of its sight, or further away."
    other: "It hits everyone whom the attacker can see within {count} tiles: get out of its sight, or further away."
  in_reach:
    one: "It hits everyone within {count} tile of the attacker, even through walls: get further away."
    other: "It hits everyone within {count} tiles of the attacker, even through walls: get further away."
  ground: "It stays where it is marked: step off, or push an enemy onto it."
  wave: Whoever stands on the tile blocks the arrival.
  kill: Killing the attacker stops it.
  cancel: "{spell} stops it."
  kill_or_cancel: "{spell} or a kill stops it."
  boss: It cannot be cancelled.

plan:
  use: Use

mission:
  defeat_all: Defeat every enemy
  prevent: "Enemy goal ({side}): {objective}"
  reach_to_win: "{side} must get here to win."
  reach_optional: "An optional goal for: {side}"
  neutral: "Neutral: your side fights, but cannot win"

allegiance:
  own: "{side} · your side"
  allied: "{side} · ally"
  neutral: "{side} · neutral, but may fight anyone"
  enemy: "{side} · enemy"

card:
  not_in_opening: As a fight starts, only those who see an enemy and are seen can announce.
  more:
    one: … and {count} more line
    other: … and {count} more lines
  page: "{count}/{most}"
  sentence: "{text}."
  continued: … {text}
  aura: "Aura for {whom}: {name}."
  leaves: "When killed: leaves {name}."
  becomes: "At {count} HP or less: becomes {name}."
  standing: "On {name}: {details}"
  held: "Cannot move: {name}."

shape:
  line: Line, length {count}
  cone: Cone, length {count}
  ring: Ring, radius {count}
  cross: Cross, radius {count}
  chain:
    one: Jumps once, to a unit within {distance}
    other: Jumps {count} times, to a unit within {distance}
  mask:
    one: Pattern of {count} tile
    other: Pattern of {count} tiles

trait:
  crosses_slime: Crosses slime
  takes_pickups: Picks things up
  opens_doors: Opens doors
  floats: Floats
  phases: Passes through walls
  anchored: Cannot be moved
  bystander: Bystander
  boss: "Boss: its attacks cannot be cancelled"
  invulnerable: Takes no damage

defence:
  resists: Takes {count}% less {name} damage
  weak: Takes {count}% more {name} damage
  proof: Takes no {name} damage
  immune: Immune to {name}
  immune_to_tag: Immune to {name} statuses

element:
  collision: collision
  fire: fire
  frost: frost
  ice: ice
  lightning: lightning
  poison: poison
  thorn: thorn

# Triggers. A line that ends in _here is for an object or terrain, and one in _own for a status.
when:
  round: Each round
  round_once: In round {round}
  round_every:
    one: Each round from round {round}
    other: Every {count} rounds from round {round}
  turn: At the start of its turn
  turn_here: When a unit starts its turn here
  turn_end: At the end of its turn
  turn_end_here: When a unit ends its turn here
  spawn: On arriving
  enter: On entering a tile
  enter_here: When a unit enters
  move: After moving
  enemy_move: When an enemy moves in sight
  pushed: When pushed or pulled
  collide: On a collision
  push: After pushing or pulling a unit
  slam: After knocking a unit into something
  summon: After summoning
  inflict: After giving a status
  cast: After casting
  hit: On dealing damage
  hurt: When hurt
  hurt_here: When damaged
  kill: On a kill
  death: When killed
  death_here: When destroyed
  status: On gaining a status
  status_own: When this begins
  expire: On losing a status
  expire_own: When this ends
  use: On using an object
  use_here: When used
  pickup: On picking something up
  pickup_here: When picked up
  set: When a counter changes
  sight: When an enemy is sighted
  spent: When no actions are left
  objective: When an objective is done

# What the other party of each kind of trigger is called.
other:
  turn_here: that unit
  turn_end_here: that unit
  enter_here: that unit
  spawn: the summoner
  enemy_move: that enemy
  pushed: the attacker
  collide: the other party
  push: that unit
  slam: that unit
  summon: the newcomer
  inflict: the receiver
  cast: the target
  hit: the victim
  hurt: the attacker
  kill: the victim
  death: the killer
  status: the giver
  expire: the remover
  use: the object
  use_here: the user
  pickup: the object
  pickup_here: the taker

# These and the `other` lines are used both as subject and as object.
party:
  unit: this unit
  object: this object
  tile: this tile
  bearer: the bearer
  occupant: the unit here
  caster: the caster
  target: the target
  other: the other party

group:
  units: all units
  enemies: enemies
  allies: allies
  obstacles: obstacles
  doors: doors
  objects: objects
  tiles: the ground
  tagged_statuses: "{name} statuses"

place:
  within:
    one: "{what} within {count} tile"
    other: "{what} within {count} tiles"
  around:
    one: "{what} within {count} tile of {who}"
    other: "{what} within {count} tiles of {who}"
  near: a free tile near {who}
  under: the ground under {who}
  fixed: "{what} at a certain place"
  joined: all the connected {name}
  on_joined: "{what} on the connected {name}"

# Effects, as part of a sentence.
does:
  damage: "{amount} damage to {whom}"
  damage_element: "{amount} {element} damage to {whom}"
  damage_formula: hurts {whom} for {amount}
  damage_formula_element: hurts {whom} for {amount}, as {element} damage
  heal: heals {whom} by {amount}
  refill: "{amount} ammunition for {whom}"
  refill_formula: raises the ammunition of {whom} by {amount}
  actions:
    one: "{count} more action for {whom}"
    other: "{count} more actions for {whom}"
  actions_less: actions −{amount} for {whom}
  actions_formula: changes the actions of {whom} by {amount}
  kill: destroys {whom}
  push:
    one: pushes {whom} by {count} tile
    other: pushes {whom} by {count} tiles
  push_formula: pushes {whom} by {amount}
  pull:
    one: pulls {whom} closer by {count} tile
    other: pulls {whom} closer by {count} tiles
  pull_formula: pulls {whom} closer by {amount}
  charge: charges at {whom}, as far as {amount}
  push_sideways: pushes {whom} sideways by {amount}
  throw: throws one neighbour ({name}) at {whom}, for {amount}
  throw_harmless: throws one neighbour ({name}) at {whom}
  throw_leap: leaps to {whom}
  divert: draws away the attacks that are locked on {whom}
  cancel: cancels the announced attack of {whom}
  carry: carries {tag} on the way to {whom} onward, as {name}
  swap: swaps places with {whom}
  teleport: teleports to {whom}
  status: "{name} for {whom}"
  give: gives {name} to {whom}
  dispel: removes timed statuses from {whom}
  dispel_named: removes {name} from {whom}
  spawn: brings {name} onto {whom}
  transform: turns {whom} into the next form
  transform_named: turns {whom} into {name}
  phase: the next phase for {whom}, if hurt enough
  side: wins {whom} over
  side_named: sends {whom} over to {name}
  revert: returns {whom} to the original form and side
  terrain: turns {whom} into {name}
  door: opens or shuts what is on {whom}
  door_named: turns what is on {whom} into {name}
  door_self: changes to its next form
  door_self_named: turns into {name}
  cast: casts {name} at {whom}
  attack: attacks {whom}
  attack_named: attacks {whom} with {name}
  set: sets “{name}” to {amount}
  set_own: sets “{name}” to {amount} for {whom}
  script: a special effect
  win: the battle is won
  lose: the battle is lost
  say: says something
  hint: shows a hint
  look: shows a place
  choice: asks a question
  objective: reveals an objective
  order: changes orders

# These and the `clause` lines follow "if".
filter:
  type: "{who} is of the type {name}"
  side: "{who} belongs to {name}"
  tag: "{who} counts as {name}"
  stands_on: "{who} stands on {name}"
  bearer_tag: "{bearer} counts as {name}"
  direct: a spell or attack deals it
  reaction: it is an overwatch shot
  area: it happens in a certain area
  ability: the spell is {name}
  status: the status is {name}
  element: it is {name} damage

only:
  ground: only where it counts as {name}
  group: "{name} only"
  tag: "{name} only"
  nearest:
    one: only the nearest
    other: only the nearest {count}

note:
  side: for {name}
  status: with {name}
  if: if {condition}
  chance: "{count}% chance"
  times:
    one: only once
    other: at most {count} times
  times_per_turn:
    one: once a turn
    other: at most {count} times a turn

clause:
  adjacent: "{who} is adjacent"
  distance:
    one: "{who} is {bound} tile away"
    other: "{who} is {bound} tiles away"
  hp: "{who} has {bound} HP"
  damage: the damage is {bound}
  variable: “{name}” is {bound}
  dealt: the damage so far is {bound}
  own_variable: “{name}” is {bound} for {who}
  round: the round is {bound}
  round_reached: the round has reached “{name}”
  rounds: it is round {first}, {second}, {third} and so on
  under_half: "{who} is below half health"
  half_health: "{who} is at half health or less"
  wounded: "{who} is wounded"
  unhurt: "{who} is at full health"
  status: "{who} has the status {name}"
  no_status: "{who} lacks the status {name}"
  no_tag: "{who} does not count as {name}"
  ability: a spell caused it
  other: someone else is involved
  written: “{text}” holds

bound:
  at_most: at most {count}
  at_least: at least {count}
  exactly: exactly {count}
  not: not {count}
  under: less than {count}
  over: more than {count}

# What an amount can depend on. A `value_of` line is its form inside a `formula` line.
value:
  damage: as much as the damage
  dealt: the damage dealt so far
  distance: the distance to {who}
  start_distance: the starting distance to {who}
  variable: the value of “{name}”
  round: the number of the round

value_of:
  damage: the damage
  dealt: the damage dealt so far
  distance: the distance to {who}
  start_distance: the starting distance to {who}
  variable: the value of “{name}”
  round: the number of the round

formula:
  half: half {value}
  third: a third of {value}
  share: 1/{count} of {value}
  times: "{count} times {value}"
  written: “{text}”

join:
  both: "{first} and {second}" # of conditions or outcomes, where `and` is of names
  clauses: "{first}, {second}" # the same, for `list`
  sentences: "{first} {second}"
  plus: "{first} plus {second}"
  minus: "{first} minus {second}"
  and: "{first} and {second}"
  list: "{first}, {second}"
  note: "{first} ({second})"
  if: "{first}, if {second}"
  actions: "{first}: {second}"
  then: "{first}; {second}"
