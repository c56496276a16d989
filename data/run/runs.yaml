# The runs that the title offers. docs/reference.md lists every field.
haunted_house:
  name: The House on Gravy Lane
  help: Three storeys of ghosts, and one invoice.
  acts: [cellars, conservatory, attic_library]
  tiers: [ectoplasm, night_rates, old_money, lumpy_beds, clammy_hands, old_wound, mourning, honours_list, cornered,
          witching_hour]
  coins: 40
  rest_percent: 35
  shop_healing_percent: 25
  revival_percent: 35
  act_percent: 75
  prices: {spell: 45, improvement: 50, relic: 75, healing: 35, cure: 40}
  start_rewards: [relic]
  fight_rewards: [spell, relic, improvement]
  elite_rewards: [relic, spell]
  boss_rewards: [relic, spell, improvement]
  victory:
    - {who: ghost, mood: happy, text: "Is that the time? We had no idea that we were keeping anybody up."}
    - {who: andy, mood: happy, text: "Step three: invoice. I have never got as far as step three."}
    - {who: danny, mood: happy, text: "That’s the sun. That makes it breakfast, and nobody can say that it doesn’t."}
    - {who: izzy, mood: happy, text: "Listen. Nothing at all. I made that."}
    - {who: mabel, text: "Well, it’s not haunted. It’s still falling down, but it’s doing it by itself."}
    - {who: otto, mood: happy, text: "Everybody out, and hold hands. Those who have them."}
    - {who: greta, mood: happy, text: "Lovely house. I’ve put most of it back."}
  defeat:
    - {who: ghost, mood: tired, text: "Mind the step. Do call again. We’re always in."}
    - {who: andy, mood: hurt, text: "I have found the flaw in the plan. It was the part where we went in."}
    - {who: danny, mood: hurt, text: "Nobody can be expected to do that on one supper."}
    - {who: izzy, mood: cross, text: "We are not beaten. We are lying in a hedge, thinking."}
    - {who: mabel, text: "I said that it was a two-day job."}
    - {who: otto, mood: worried, text: "Is everybody here? One, two, three, Keith. Good."}
    - {who: greta, text: "So that’s what being thrown is like. Again!"}
