# The screens of a run, outside its battles.

run:
  menu: Menu
  map: Map
  floor: "Floor {count} of {most}"
  act: "Act {number}: {name}"
  tier: "Tier {number}"
  no_rules: The usual rules.
  coins: Coins
  coins_help: Won in fights, and spent in shops and at some events.
  copy: Copy the seed code
  copy_help: Anyone who enters it gets the same house, squad and tier.
  copied: Copied
  lent: For the next fight only.
  scar_help: A scar. A rest or a shop can cure it.
  family_count: "{family} (you have {count})"
  changes: What happened
  feat_earned: "Feat: {name}"
  go_here: You can go here next.
  visited: You have been here.
  ahead: This lies further on.
  last_stop: Win here, and the run is won.
  fight: Start the fight
  reward: Choose a reward
  first_reward: Choose something to take in with you
  skip: Skip
  leave: Leave
  shop_text: Buy all that you can afford. The management regrets nothing.
  rest_text: "There is time for one thing: healing, improving a spell, or curing a scar."
  give_up: "{who} has no room. Which spell makes way?"
  give_up_help: The spell that you choose is forgotten, with any improvement. Highlight one to compare it.
  who: Who does it?

run_stop:
  fight: Fight
  elite: Elite fight
  event: Event
  shop: Shop
  rest: Rest
  boss: Boss

run_stop_help:
  event: Something odd is waiting, and you choose how to meet it.
  shop: Spend coins on relics, spells, improvements, healing and cures.
  rest: Heal the squad, improve one spell, or cure one scar.

run_reward:
  spell: A choice of new spells
  improvement: A choice of improved spells
  relic: A choice of relics

run_offer:
  spell: "New spell for {who}"
  improvement: "Improves {who}’s {spell}"
  relic: Relic, for the whole run
  healing: For the whole squad
  cure: "Cures {who} of this scar"
  goes_with: "Goes with: {fact}"
  healing_name: A pot of tea
  healing_help: "Heals each wizard by {count}% of their full health."
  changed: "{fact} (was {old})"
  added: "New: {fact}"
  removed: "In place of: {fact}"

run_offer_short:
  spell: "Spell for {who}"
  improvement: "Improves {spell}"
  relic: Relic
  healing: Heal the squad
  cure: "Cure scar: {who}"

run_family:
  fire: Fire
  ice: Ice
  collision: Collision
  overwatch: Overwatch
  summon: Summon
  slime: Slime

run_who:
  all: Everyone
  chosen: A wizard of your choice
  random: A random wizard
  weakest: The weakest wizard

run_effect:
  price:
    one: Costs 1 coin
    other: "Costs {count} coins"
  coins:
    one: "+1 coin"
    other: "+{count} coins"
  lose_coins:
    one: "−1 coin"
    other: "−{count} coins"
  heal: "{who} heals {count} HP"
  hurt: "{who} loses {count} HP"
  relic: A random relic
  relic_named: "Relic: {name}"
  relic_family: "A random relic ({family})"
  lose_relic: Lose a random relic
  lose_relic_named: "Lose {name}"
  learn: "{who} learns a spell, if there is room"
  learn_family: "{who} learns a spell ({family}), if there is room"
  forget: "{who} forgets a random spell"
  improve: "{who} improves a random spell"
  scar: "{who} gets a scar"
  scar_named: "{who} gets {name}"
  cure: "{who} is cured of a scar"
  next_fight_named: "In the next fight: {name}"
  fight: A fight, with its rewards
  fight_elite: An elite fight, with its rewards
  nothing: Nothing changes
  on_gain: "At once: {effect}"
  after_fight: "After each fight: {effect}"

run_change:
  health: "{who} {change} HP"
  gained: "New relic: {name}"
  lost: "Lost: {name}"
  lent: "In the next fight: {name}"
  learnt: "{who} learnt {name}"
  forgot: "{who} forgot {name}"
  improved: "{who} now has {name}"
  scarred: "{who} is scarred: {name}"
  cured: "{who} is cured of {name}"
  fell: "{who} fell, and is back with {count} HP"

run_refusal:
  no_way: No way leads here now.
  taken: Sold
  too_dear: Not enough coins
  pointless: It would change nothing
  wizard: "Needs {who}"
  family: "Needs a wizard, spell or relic of the {family} family"
  relic: You lack the relic that it takes
  spell: There is no spell to give up

run_new:
  choose:
    one: Choose a wizard
    other: "Choose {count} wizards"
  health: "{count} HP"
  squad: Squad
  tier: Tier
  next_tier: Win a run to open the next tier, which adds a rule.
  code: Seed code
  paste: Paste
  daily: Daily
  daily_help: "The run of {date}, the same for everyone."
  code_help: Leave it empty for a new house, or enter a friend’s code to play their run.
  code_good: This code sets the house, the squad and the tier.
  code_number: This number sets the house. The squad and the tier are yours to choose.
  code_mistyped: That is not a whole code yet, or has a wrong character.
  code_other_data: That code was made with other mods, or another version of the game.
  practice: "A practice run: it earns no feats and opens no tier."
  start: Start
  missing: "Pick {count} more"
  resume: Continue run

run_end:
  won: Victory
  lost: Defeat
  abandoned: Abandoned
  daily: "Daily run of {date}"
  close: Finish
  fight_won:
    one: Won in 1 round.
    other: "Won in {count} rounds."
  fight_lost: "Lost in round {count}."
  watch: Choose it to watch the replay.
  fights: Fights won
  elites: Elites beaten
  bosses: Bosses beaten
  fallen: Wizards fallen
  relics: Relics
  tier_opened: "Tier {number} is open"
  best_move: "Best move: floor {floor}, round {round}"

run_history:
  title: History
  empty: Each run is kept here when it ends, with its replays.
  unreadable: Unreadable
  fight: "Fight {number}"
  needs_mods: Its route and build cannot be read with the mods that are on. Its fights can still be watched.

run_feats:
  title: Feats
  earned: "{count} of {most} earned"
  unlocks: "Unlocks {name}"

bestiary_tab:
  ghosts: Ghosts
  friends: Friends
  spells: Spells
  relics: Relics
  unmet: Come across this one in a run, and it will be written up here.
