# The events of the cellars. docs/reference.md lists every field.

wine_rack:
  name: "The wine rack"
  picture: gfx/events/wine_rack.png
  acts: [cellars]
  text: "Four hundred bottles, laid down by somebody who never got up again. Most are labelled. One is humming."
  dialogue:
    - {who: izzy, text: "“Notes of oak, plum and regret.”"}
    - {who: andy, mood: worried, text: "We are on duty. I have put it in the plan, twice."}
    - {who: greta, mood: happy, text: "Small, aren’t they?"}
  options:
    - text: "Share the tonic wine"
      outcomes:
        - text: "It does you a power of good. You will be able to feel your legs again shortly."
          effects: [{do: heal, amount: 5}, {do: next_fight, relic: pins_and_needles}]
    - text: "Uncork the one that hums"
      outcomes:
        - text: "It is a very old spirit, and has some very good advice."
          weight: 2
          effects: [{do: reward, reward: improvement}]
        - text: "It is a very old spirit, and has been shaken."
          weight: 1
          effects: [{do: hurt, amount: 3}]
    - text: "Take a case to sell"
      outcomes:
        - text: "It clinks all the way up the stairs, like a conscience."
          effects: [{do: coins, amount: 30}]
    - text: "Chill the white"
      family: ice
      outcomes:
        - text: "A late butler weeps to see it done properly. He tips you, and then he tips you off."
          effects: [{do: coins, amount: 20}, {do: next_fight, relic: tip_off}]

coal_hole:
  name: "The coal hole"
  picture: gfx/events/coal_hole.png
  acts: [cellars]
  text: "Something glints at the very back of the heap. The heap is twelve feet high, and is only just staying there."
  dialogue:
    - {who: mabel, text: "Who stacked that? That’s not a heap, that’s a threat."}
    - {who: danny, mood: happy, text: "All that fire, and nobody has let it out."}
    - {who: otto, text: "There’s a beetle in there. Hello, Maureen."}
  options:
    - text: "Send somebody in"
      outcomes:
        - text: "The heap comes down. Some time later, a hand comes up, holding something."
          effects: [{do: hurt, amount: 7, who: chosen}, {do: relic}]
    - text: "Pocket a live coal"
      outcomes:
        - text: "It has been smouldering since the funeral, and is keen to meet people."
          effects: [{do: next_fight, relic: live_coal}]
    - text: "Let Danny reduce the heap"
      wizard: danny
      outcomes:
        - text: "It takes four seconds. Eyebrows grow back."
          effects: [{do: hurt, amount: 2}, {do: relic, family: fire}]

knocking_boiler:
  name: "The boiler"
  picture: gfx/events/knocking_boiler.png
  acts: [cellars]
  text: "It knocks once for yes and twice for no, and it has been knocking twice since Tuesday. The needle has gone past Danger, and is on Well, Really."
  dialogue:
    - {who: andy, mood: worried, text: "Step one: nobody touch anything. That is also steps two to nine."}
    - {who: mabel, text: "Oh dear, oh dear. Who put this in for you?"}
    - {who: greta, text: "Shall I hit it?"}
  options:
    - text: "Feed the meter, and run a bath"
      price: 20
      outcomes:
        - text: "The water is brown, haunted and gloriously hot."
          effects: [{do: heal, amount: 5}]
    - text: "Hit it"
      outcomes:
        - text: "It coughs up ninety years of meter money."
          weight: 1
          effects: [{do: coins, amount: 60}]
        - text: "It coughs up a little change, and then all of the water."
          weight: 1
          effects: [{do: coins, amount: 15}, {do: next_fight, relic: wet_socks}]
    - text: "Let Mabel bleed the pipes"
      wizard: mabel
      outcomes:
        - text: "She draws off a pint of moaning, learns something about valves, and leaves a bill."
          effects: [{do: improve, who: chosen}, {do: coins, amount: 15}]

wishing_well:
  name: "The well"
  picture: gfx/events/wishing_well.png
  acts: [cellars]
  text: "A notice says: “Wishes, 35 coins. No refunds. No wishing for refunds.” A long way down, somebody is counting."
  dialogue:
    - {who: izzy, text: "I wish to see the accounts."}
    - {who: danny, text: "Does it do sausages?"}
    - {who: otto, text: "It must be lonely, being a hole."}
  options:
    - text: "Make a wish"
      price: 35
      outcomes:
        - text: "The bucket comes up with a selection, and a receipt."
          weight: 3
          effects: [{do: reward, reward: relic}]
        - text: "The bucket comes up with a card: “Best wishes.” You do feel a little better."
          weight: 1
          effects: [{do: heal, amount: 3}]
    - text: "Climb down for the takings"
      outcomes:
        - text: "You get away with a hatful. The well tells everybody."
          effects: [{do: coins, amount: 55}, {do: next_fight, relic: hue_and_cry}]
    - text: "Just have a drink"
      outcomes:
        - text: "It tastes of pennies and optimism."
          effects: [{do: heal, amount: 4, who: weakest}]
    - text: "Let Greta wind up the whole thing"
      wizard: greta
      outcomes:
        - text: "Up come the bucket, the rope, the cashier and his desk. He pays to be put back."
          effects: [{do: coins, amount: 45}, {do: hurt, amount: 2, who: chosen}]

wash_day:
  name: "Wash day"
  picture: gfx/events/wash_day.png
  acts: [cellars]
  text: "The laundress has been washing the same sheets for a century. Several of them are residents, and have given up saying so."
  dialogue:
    - {who: ghost, mood: tired, text: "I only lay down for a minute."}
    - {who: izzy, text: "That explains why they are all so white."}
    - {who: mabel, text: "Now that’s a proper mangle."}
  options:
    - text: "Have your robes starched"
      outcomes:
        - text: "They would now stop a cannonball. Sitting down is out of the question."
          effects: [{do: next_fight, relic: starched_robes}]
    - text: "Put somebody through the mangle"
      outcomes:
        - text: "They come out taller, flatter and with all the creases gone."
          effects: [{do: hurt, amount: 4, who: chosen}, {do: cure, who: chosen}, {do: improve, who: chosen}]
    - text: "Unpeg the residents"
      outcomes:
        - text: "They tell you all that they know, and what was in the pockets is yours. The laundress has a wet towel, and a good arm."
          effects: [{do: coins, amount: 15}, {do: next_fight, relic: tip_off}, {do: hurt, amount: 1}]
    - text: "Bring her a real stain"
      family: slime
      outcomes:
        - text: "She has not been so happy in years. She gives you the pick of the lost property, and keeps your dry socks."
          effects: [{do: relic, family: slime}, {do: next_fight, relic: wet_socks}]

rat_council:
  name: "The parish council"
  picture: gfx/events/rat_council.png
  acts: [cellars]
  text: "Nine rats are in session round a cheese. You are item four on the agenda, after drains."
  dialogue:
    - {who: andy, mood: happy, text: "They have an agenda. It’s numbered!"}
    - {who: danny, text: "Is anybody using the table?"}
    - {who: mabel, text: "I’ve sat through worse. Same chairman, I think."}
  options:
    - text: "Apply for a permit"
      price: 25
      outcomes:
        - text: "It is granted, five votes to four. You are now licensed for one more kind of bang."
          effects: [{do: reward, reward: spell}]
    - text: "Offer to evict the neighbours"
      outcomes:
        - text: "The motion is carried, and so are you, to the door of the neighbours."
          effects: [{do: coins, amount: 20}, {do: fight}]
    - text: "Eat the table"
      outcomes:
        - text: "It is a mature Stilton. Your conduct is minuted, and circulated."
          effects: [{do: heal, amount: 4}, {do: next_fight, relic: hue_and_cry}]
    - text: "Let Otto address the meeting"
      wizard: otto
      outcomes:
        - text: "He knows every one of them by name, and asks after their mothers. He is given a grant."
          effects: [{do: learn, who: chosen}, {do: coins, amount: 15}]
