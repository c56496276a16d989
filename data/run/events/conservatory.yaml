# The events of the conservatory. docs/reference.md lists every field.

late_bees:
  name: "The late bees"
  picture: gfx/events/late_bees.png
  acts: [conservatory]
  text: "Nobody told the bees that they had died, so they have carried on. The honey glows a bit."
  dialogue:
    - {who: danny, mood: happy, text: "Haunted honey! Has anybody got any toast?"}
    - {who: otto, text: "That’s Doris. That’s Enid. That’s Doris again."}
    - {who: izzy, text: "Somebody ought to tell them. It’s traditional."}
  options:
    - text: "Take the honey"
      outcomes:
        - text: "It goes straight through the spoon, but it stays in you."
          weight: 2
          effects: [{do: heal, amount: 6}]
        - text: "It is wonderful. A dead bee, it turns out, can sting as often as it likes."
          weight: 1
          effects: [{do: heal, amount: 6}, {do: scar, who: random}]
    - text: "Take the wax"
      outcomes:
        - text: "You polish the next room until nothing in it can stop."
          effects: [{do: next_fight, relic: beeswax}]
    - text: "Tell the bees"
      outcomes:
        - text: "They take it well, and knock off early. You are remembered in the will."
          effects: [{do: coins, amount: 30}]
    - text: "Smoke them to sleep first"
      family: fire
      outcomes:
        - text: "They have their first nap in eighty years. You take only what they will not miss."
          effects: [{do: heal, amount: 4}]

frog_prince:
  name: "The lily pond"
  picture: gfx/events/frog_prince.png
  acts: [conservatory]
  text: "A frog in a small crown says that he is a prince, and that one kiss would prove it. He has the air of having said so before."
  dialogue:
    - {who: izzy, mood: cross, text: "No."}
    - {who: greta, mood: happy, text: "I’ve kissed worse. I’ve married worse."}
    - {who: andy, mood: worried, text: "Has he any documents?"}
  options:
    - text: "Kiss the frog"
      outcomes:
        - text: "He is a prince. Nobody is more surprised than he is."
          weight: 1
          effects: [{do: relic}, {do: coins, amount: 30}]
        - text: "He is a frog, with a streaming cold."
          weight: 1
          effects: [{do: hurt, amount: 4, who: chosen}, {do: next_fight, relic: head_cold}]
    - text: "Dredge the pond"
      outcomes:
        - text: "You find eleven golden balls. Princesses are very careless."
          effects: [{do: coins, amount: 50}, {do: next_fight, relic: wet_socks}]
    - text: "Let Otto say that he is fine as he is"
      wizard: otto
      outcomes:
        - text: "Nobody has ever said so. His name is Keith, and he teaches Otto all that he knows."
          effects: [{do: improve, who: chosen}, {do: heal, amount: 3, who: chosen}]

garden_gnomes:
  name: "The gnomes"
  picture: gfx/events/garden_gnomes.png
  acts: [conservatory]
  text: "There were two when you came in. You looked at the door, and now there are three. One of them is holding your purse."
  dialogue:
    - {who: andy, mood: worried, text: "Nobody blink. I shall draw up a rota."}
    - {who: mabel, text: "Concrete. And not even good concrete."}
    - {who: greta, mood: happy, text: "Ooh, they’re just the size for throwing."}
  options:
    - text: "Shut your eyes, and count to ten"
      outcomes:
        - text: "The purse is lighter. They have left something in exchange, and they look pleased with the deal."
          weight: 2
          effects: [{do: coins, amount: -30}, {do: relic}]
        - text: "The purse is lighter. There are now five."
          weight: 1
          effects: [{do: coins, amount: -30}]
    - text: "Snatch it back"
      outcomes:
        - text: "You get your purse, and somebody else’s. Nobody sees the fishing rods move."
          effects: [{do: coins, amount: 35}, {do: hurt, amount: 2}]
    - text: "Outstare them"
      family: overwatch
      outcomes:
        - text: "After two hours, one of them cracks. There is something inside."
          effects: [{do: relic, family: overwatch}, {do: next_fight, relic: pins_and_needles}]

compost_heap:
  name: "The compost heap"
  picture: gfx/events/compost_heap.png
  acts: [conservatory]
  text: "It is warm, it is breathing, and it will turn anything into something else. A card says: “No cooked food or bishops.”"
  dialogue:
    - {who: izzy, mood: happy, text: "Oh, that’s beautiful. Look at the crumb on it."}
    - {who: danny, mood: worried, text: "It’s had more breakfasts than I have."}
    - {who: otto, text: "So many worms. Give me a moment, I’ll get to you all."}
  options:
    - text: "Dig in a relic"
      outcomes:
        - text: "It rots down in moments, and three new things come up. The warmth is good for the back."
          effects: [{do: lose_relic}, {do: reward, reward: relic}, {do: heal, amount: 2}]
    - text: "Dig in a spell"
      outcomes:
        - text: "It was getting woody anyway. The new growth is vigorous."
          effects: [{do: forget, who: chosen}, {do: reward, reward: spell}, {do: reward, reward: improvement}]
    - text: "Take a cutting from the top"
      outcomes:
        - text: "It takes a cutting from you, too, but only a small one."
          effects: [{do: next_fight, relic: snapdragon_cutting}]
    - text: "Let Izzy turn it properly"
      wizard: izzy
      outcomes:
        - text: "It rolls over to have its underside forked. She is its favourite now."
          effects: [{do: improve, who: chosen}, {do: next_fight, relic: snapdragon_cutting}]

aunts_tea:
  name: "Tea with the aunts"
  picture: gfx/events/aunts_tea.png
  acts: [conservatory]
  text: "Two late aunts have kept the pot warm since the old Queen’s day. They would like to know who your people are."
  dialogue:
    - {who: danny, mood: happy, text: "There’s a cake stand. It has storeys."}
    - {who: greta, mood: worried, text: "I can’t get my finger through the handle."}
    - {who: andy, mood: worried, text: "Milk first or second? It’s a trap either way."}
  options:
    - text: "Stay for one cup"
      outcomes:
        - text: "It has been brewing for ninety years. You can see sounds."
          effects: [{do: next_fight, relic: stewed_tea}]
    - text: "Stay for cake, and the photographs"
      outcomes:
        - text: "There are fourteen albums. Nobody shows up in any of the pictures."
          effects: [{do: heal, amount: 6}, {do: next_fight, relic: pins_and_needles}]
    - text: "Mention the will"
      outcomes:
        - text: "There is a silence. One aunt pays you to leave, and the other rings for her nephew."
          effects: [{do: coins, amount: 30}, {do: fight, elite: true}]

prize_marrow:
  name: "The prize marrow"
  picture: gfx/events/prize_marrow.png
  acts: [conservatory]
  text: "It has won Best in Show for sixty years running, because nobody can get it out of the tent. It has grown round several things."
  dialogue:
    - {who: izzy, text: "It’s all water. They have no flavour at that size."}
    - {who: mabel, text: "That’s load-bearing, that is."}
    - {who: danny, mood: happy, text: "I’m going to need a bigger pan."}
  options:
    - text: "Cut it open"
      outcomes:
        - text: "Inside are a judge’s hat, a judge’s pencil, and something useful."
          weight: 1
          effects: [{do: relic}]
        - text: "Inside are the judges."
          weight: 1
          effects: [{do: fight}]
    - text: "Make soup of one end"
      outcomes:
        - text: "It tastes of warm string, but there is plenty."
          effects: [{do: heal, amount: 3}]
    - text: "Let Greta carry it out"
      wizard: greta
      outcomes:
        - text: "Something goes twang, but she gets it through the door. The runner-up pays handsomely."
          effects: [{do: hurt, amount: 4, who: chosen}, {do: improve, who: chosen}, {do: coins, amount: 30}]
    - text: "Give it a good shove"
      family: collision
      outcomes:
        - text: "It rolls through the next room and leaves it very slippery. You keep the prize money."
          effects: [{do: next_fight, relic: beeswax}, {do: coins, amount: 15}]
