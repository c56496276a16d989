# The runs that the title offers. docs/reference.md lists every field.
haunted_house:
  name: The House on Gravy Lane
  help: Three storeys of ghosts, and one invoice.
  acts: [cellars, conservatory, attic_library]
  coins: 40
  prices: {spell: 45, improvement: 50, relic: 75, healing: 35, cure: 40}
  start_rewards: [relic]
  fight_rewards: [spell, relic, improvement]
  elite_rewards: [relic, spell]
  boss_rewards: [relic, spell, improvement]
