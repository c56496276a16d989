# The HUD, the log and the cards.

turn:
  yours: Your turn
  wizards: Wizards’ turn
  ghosts: Ghosts’ turn
  side: "Turn: {side}"
  others: Waiting
  exploring: Exploring
  contact: Enemy in sight!
  danger: Danger!

opening:
  yours: Take aim
  ghosts: The ghosts take aim
  side: "Taking aim: {side}"

outcome:
  victory: Victory!
  defeat: Defeat
  draw: A draw
  wizards: The wizards win
  ghosts: The ghosts win
  side: "Winner: {side}"

viewpoint:
  all: Showing everything
  wizards: Showing what the wizards see
  ghosts: Showing what the ghosts see
  side: "Showing the view of: {side}"
  locked: This battle is unfinished, so the fog stays.

watch:
  viewpoint: View
  thinking: Plans
  pause: Pause
  play: Play
  step: Step
  skip: Skip
  slower: Slower
  faster: Faster

hud:
  round: "{turn} · Round {round}"
  banish: Banish every ghost
  defeat: Defeat every wizard
  left: "{objective} · {count} left"
  to_go: "{objective} · {count} to go"
  rounds_left:
    one: "{objective} · last round"
    other: "{objective} · {count} rounds"
  end_turn: End turn
  really_end: Really?
  skip: Skip
  fallen: Fallen
  rewinds:
    one: "{count} rewind left"
    other: "{count} rewinds left"
  no_target: Nothing is in reach.
  blocked: The way is blocked.
  others_can_act: The walk stops here, as others still have actions.
  free_stop: Stopped short. A unit’s first stop in a turn costs no action.
  paid_stop: Stopped short again. Only the first stop in a turn is free.
  change_places: Change places. No peeking!
  ready: Ready
  rewind: "Rewind {count}"
  more: More buttons
  follow_on: The camera follows the action.
  follow_off: The camera stays where you put it.
  details_mouse: "Right click or {key}: details"
  details_key: "{key}: details"
  details_pad: "For details: {buttons}, then More buttons."
  damage_coming: "{count} damage coming"
  damage_changes: "Damage: {count} › {after}"
  fatal:
    one: "{after} damage, one falls"
    other: "{after} damage, {count} fall"
  losing: You would lose
  nothing_coming: No damage coming
  explore: Explore
  stop: Stop
  no_turns: No turns pass
  alone: Walk alone
  found: "Found: {name}."
  all_explored: The map is all known. Choose a tile to walk to, or end the turn.

dialogue:
  next: Next
  skip: Skip
  choose: "Move onto an answer and click, or use {up} / {down} and then {confirm}."

hint:
  mouse: Click a tile to walk there, or an enemy to aim at it.
  cursor: "{cursor} move the cursor, and {confirm} walks or aims."
  pad: "{confirm}: walk or aim · {next_spell}: spells · {target}: next target · {buttons}: buttons"
  aim: "{spell}: choose a target. {cancel} puts it away."
  confirm: "{spell}: press again to cast. {cancel} puts it away."
  squad: Choose where the whole squad should go.
  travelling: On the way. {cancel} stops them.
  end_turn: No actions left. {end} ends the turn.
  really_end: There are actions left. Press {end} again to end the turn.
  finding_threat: Still working out which tiles are under threat…
  flyover: Press any key to skip.
  watch: "{spell}: choose the area to watch. {cancel} puts it away."
  announce: "{spell}: choose a target. It lands on your next turn."
  opening: Announce your first attacks. Nobody can move yet.
  sighting: Move each unit once, and announce its attack.
  exploring: Click any tile, and the squad walks there.
  exploring_cursor: "{confirm} sends the squad to the cursor."
  alone: Choose where this one should go alone.

refusal:
  over: The battle is over.
  not_yours: That unit is not yours to move.
  no_actions: No actions left.
  no_way: There is no way there.
  unknown: This unit cannot do that.
  no_ammo: Not enough ammunition.
  cooling: Still recharging.
  at_limit: There can be no more of those.
  wrong_target: It cannot be aimed at that.
  too_far: Out of range.
  too_close: Too close.
  moved: Only one move a turn while under fire.
  not_straight: It must be aimed in a straight line or a diagonal.
  opening: As a fight starts, a unit can only announce its attack.
  not_exploring: The squad cannot explore during a fight.
  nothing_to_throw: Stand next to something that this can throw.
  immovable: That one cannot be moved.
  no_line: No line of sight.
  must_choose: Answer the question first.
  pinned: This unit is held in place, and cannot walk.

boss:
  phase: Phase {count}/{most}
  immune: Cannot be hurt
  exposed: Can be hurt now

log:
  hit_with: "{other} hits {name} for {count} with {spell}."
  hurt_by: "{name} takes {count} damage from {other}."
  opens: "{name} gives way to open ground."
  collided: "{name} takes {count} damage in a collision."
  casts: "{name} uses {spell}."
  reacts: "{name} fires from overwatch!"
  missed: "{name} misses."
  hit: "{other} hits {name} for {count}."
  hurt: "{name} takes {count} damage."
  absorbed: "{name}’s shield takes {count}."
  healed: "{name} regains {count} HP."
  refilled: "{name} gains {count} ammunition."
  cleared: "{other} clears the {name}."
  fell: "{name} falls."
  destroyed: "{name} is destroyed."
  banished: "{name} is banished."
  changed: "{name} changes!"
  startled: "{name} stops short, and keeps the action."
  stopped: "{name} stops short again, and uses the action."
  triggered_cast: "{name} reacts with {spell}!"
  triggered: "{name}: {other} takes effect."
  wears_off: "{name}: {other} has ended."
  resisted: "{name} resists {count} damage."
  weak: "A weakness costs {name} {count} of that."
  swallowed: "{name} falls into the pit."
  pulled: "{other} pulls {name} closer."
  charges: "{name} charges."
  thrown: "{name} flies through the air."
  more_actions:
    one: "{name} gains an action."
    other: "{name} gains {count} actions."
  fewer_actions:
    one: "{name} loses an action."
    other: "{name} loses {count} actions."
  uses: "{name} uses the {other}."
  joins: "{name} changes sides: {other}."
  terrain: "The ground changes: {name}."
  says: "{name}: “{text}”"
  answered: "{side}: “{text}”"
  heard: Something stirs, not far off.
  objective_new: "New objective: {objective}"
  objective_done: "Done: {objective}"
  time_up: "Time is up: {objective}"
  objective_failed: "Failed: {objective}"
  undone: Undone.
  rewound_turn: Back to the start of the previous turn.
  rewound: Back to the start of the turn.
  becomes: "{name} is now: {other}."
  announces: "{name} prepares {spell}."
  aims_at: "{name} aims {spell} at {other}."
  marked: Something out of sight takes aim.
  wave: More enemies are on their way.
  hazard: "Look out: {spell}."
  dodged: "{name}’s attack is dodged."
  dodged_unseen: An attack from out of sight is dodged.
  covered: "{name} is in cover."
  no_line: "{name} has no line to the target."
  out_of_range: "{name} cannot reach the target."
  cancelled: "{name}’s attack is cancelled."
  grazed: "{other} grazes {name} for {count}."
  spreads: "It spreads through the ground: {name}."
  slides: "{name} slides."
  watches: "{name} watches an area."
  exploring: All is quiet. The squad explores, and no turns pass.
  contact: Exploring ends. Everyone has full actions.

float:
  damage: "−{count}"
  healed: "+{count}"
  refilled: "+{count} ammo"
  absorbed: "Blocked {count}"
  triggered: Reaction!
  resisted: "Resisted {count}"
  immune: Unharmed
  weak: Weakness!
  more_actions:
    one: "+{count} action"
    other: "+{count} actions"
  fewer_actions:
    one: "−{count} action"
    other: "−{count} actions"
  miss: Miss
  reaction: Overwatch!
  dodged: Dodged!
  covered: In cover
  no_line: No line
  out_of_range: Out of range
  cancelled: Cancelled!
  graze: Graze
  chain: "Chain ×{count}"

thinking:
  plan: "{rank}. {steps} ({score})"
  move: Move
  wait: Wait
  weighed:
    one: "{count} tile weighed"
    other: "{count} tiles weighed; the brightest are best"

debug:
  zone: Zone
  room: Room
  bounds: Bounds
  limits: Limits of the centre
  margin: Well in view
  dead_zone: Dead zone
  target: Target
