# Why the AI chose a plan. Up to three are joined into one line: "flanks Izzy, stays in cover".
why:
  waits: bides its time
  kills: goes to finish {name}
  hurts: hits {name} with {spell}
  flanks: flanks {name}
  focuses: presses the wounded {name}
  hinders: hampers {name} with {spell}
  marks: marks the ground under {name}
  threatens: takes aim at {name}
  corners: cuts off the escape
  redirects: turns an attack on {name}
  cancels: cancels an attack with {spell}
  saves: keeps an attack off {name}
  blocks: spoils the enemy's plan
  shifts: moves {name} with {spell}
  sets_up: sets up a friend's attack
  heals: heals {name}
  strengthens: protects {name} with {spell}
  watches: lies in wait
  rouses: raises the alarm
  summons: calls up a {name}
  obstructs: fouls the ground
  clears: clears the way
  screens: blocks the line of fire
  picks_up: picks up the {name}
  covers: stays in cover
  hides: gets out of harm's way
  dodges: dodges an attack
  falls_back: keeps its distance
  regroups: stays with the others
  wanders: wanders
  approaches: closes in on {name}
  tracks: follows a trail
  seeks: heads for the {name}
  fetches: runs for help
  explores: explores
  leaves: makes for the way out
  escorts: stays close to {name}
  bars: bars the way
  patrols: walks the patrol
  guards: keeps to the post
  uses: uses the {name}
  transforms: transforms {name}
  charms: wins {name} over
  reshapes: changes the ground
  aura: finds a better place to stand
  advances: helps its cause
  wins: wins the battle
