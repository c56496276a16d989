# The modder's console. Commands, ids and the keys of data files are never translated.
console:
  title: Console
  welcome: This battle has the console, and earns no progress. Type help for the commands.
  hint: "{key} opens the console. This battle earns no progress."
  no_progress: This battle earns no progress.
  start: Start with console
  run: Run
  erase: Erase
  earlier: Earlier
  close: Close
  next_words: More
  about_help: Type help and a command to see what it does.
  about_places: "TILE, WHO and OTHER: a tile such as 3,4, the id of something on the map, or here. Left out, it is the tile that you point at."
  about_keys: Tab completes, Up and Down recall commands, Page Up and Page Down scroll, and a click on the map types its tile.
  usage: "Usage: {usage}"
  unknown: There is no command ‘{word}’.
  meant: Did you mean ‘{word}’?
  too_long: A command has a limit of {most} bytes.
  over: The battle is over.
  must_choose: A question must be answered first.
  no_tile: Point at a tile, or name one such as 3,4.
  nobody: There is no unit or object at {tile}.
  no_side: This map has no side ‘{side}’. Name another after the tile.
  no_undo: There is nothing to undo.
  undone: Undone.
  no_round: Name a round from 1 to {most}.
  not_recorded: The start of that round is not in this battle’s recording.
  round: It is round {round}.
  fog_off: You see everything. The sides know no more than they did.
  fog_on: You see what your side sees.
  entity: "{type} at {tile}"
  done: Done.
  nothing: Nothing happened.
  more: "Further events: {amount}"
  many_watches: The limit of watches is {most}. Remove one with unwatch.
  not_watched: That is not being watched.
  no_vars: Every variable is 0.
  no_trigger: There is no trigger ‘{word}’ in this battle.
  no_triggers: There are no triggers in this battle.
  not_borne: Nothing there has {word}.
  runs_left: "runs left: {left} of {most}"
  tally:
    one: "once, in round {round}: {verdict}"
    other: "{count} times, last in round {round}: {verdict}"
  wants:
    type: There is no unit or object ‘{word}’.
    status: There is no status or relic ‘{word}’.
    terrain: There is no terrain ‘{word}’.
    side: This map has no side ‘{word}’.
    place: ‘{word}’ is neither a tile from 0,0 to {tile} nor something on the map.
    number: ‘{word}’ is not a whole number from -{most} to {most}.
    name: ‘{word}’ is not a name of up to 31 letters, digits and _.
    switch: Write on or off, not ‘{word}’.
  verdict:
    none: nothing has set it off
    not_due: it is not due yet
    other_side: it is about another side, unless it has ‘side’, ‘type’ or ‘tag’
    filtered: its ‘{key}’ did not match
    was_inside: the unit was in its area already
    bearer_gone: its bearer had gone, or had lost the status
    used_up: it had run as often as ‘times’ allows
    repeated: the same action had set it off already
    at_limit: the chain of triggers was at its limit
    condition: its ‘if’ was not true
    chance: its ‘chance’ did not come up
    ran: it ran
  event:
    spawn: "{who} appears."
    queue: "{what} waits for room."
    damage: "{who} takes {amount} damage."
    resist: "{who} resists all of it."
    absorb: "{what} absorbs {amount} for {who}."
    heal: "{who} is healed by {amount}."
    actions: "Actions of {who} change by {amount}."
    death: "{who} is gone."
    status_on: "{who} gains {what}."
    status_off: "{who} loses {what}."
    teleport: "{who} has been moved."
    transform: "{who} has changed its type."
    terrain: The ground becomes {what}.
    cue: “{what}”
    won: The wizards have won.
    not_won: The battle is over, and the wizards have not won.
  help:
    help: lists the commands, or explains one
    spawn: adds a unit or an object
    hurt: deals damage
    heal: restores hit points
    kill: removes a unit or an object
    give: gives a status or a relic
    actions: gives or takes actions
    move: puts a unit on a tile
    terrain: changes the ground
    set: sets a variable of the battle, or of a unit
    round: lets every side pass until a later round, or goes back to an earlier one
    fog: with off, shows everything
    fire: runs a trigger, whatever its conditions say
    why: says why each trigger, or one, did or did not run
    trace: says that as it happens, for all triggers or those with that word in their name
    eval: works out a Lua expression, in which self is what you point at
    watch: keeps the value of an expression on screen
    unwatch: removes one watch, or all
    vars: lists the variables that are not 0
    look: describes what is on a tile
    undo: takes back the last change or move
    win: ends the battle with a win
    lose: ends the battle with a defeat
    clear: empties the log
