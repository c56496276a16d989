# The events of the attic library. docs/reference.md lists every field.

returns_desk:
  name: "The returns desk"
  picture: gfx/events/returns_desk.png
  acts: [attic_library]
  text: "A familiar owl is covering for a colleague, who is dead and has taken it as leave. He has already found your names in the ledger."
  dialogue:
    - {who: quill, mood: cross, text: "Shh. Borrowing, returning, or merely dripping?"}
    - {who: andy, mood: worried, text: "I did post it back. I have a note of the step."}
    - {who: greta, text: "THIS IS MY WHISPER."}
  options:
    - text: "Pay your fines, and borrow two"
      price: 40
      outcomes:
        - text: "He stamps them so hard that the dates are legible downstairs."
          effects: [{do: reward, reward: spell}, {do: reward, reward: improvement}]
    - text: "Return a spell"
      outcomes:
        - text: "It is early. He has to sit down. You get the deposit back, and something from behind the desk."
          effects: [{do: forget, who: chosen}, {do: relic}, {do: coins, amount: 25}]
    - text: "Help with the shelving"
      outcomes:
        - text: "He tells you who is in the next room, and what they are sensitive about."
          effects: [{do: next_fight, relic: tip_off}]

bookworm:
  name: "The bookworm"
  picture: gfx/events/bookworm.png
  acts: [attic_library]
  text: "It has eaten its way from Aardvark to Necromancy, and remembers every word. It gives lessons, but it is peckish."
  dialogue:
    - {who: otto, mood: happy, text: "What a clever girl. She looks like a Hilary."}
    - {who: izzy, text: "It has digested the literature. That’s more than most."}
    - {who: danny, text: "What does Pancake taste like? Oh. Not there yet."}
  options:
    - text: "Let it nibble your spellbooks"
      outcomes:
        - text: "One chapter is gone for good. The rest have never been so well edited."
          effects: [{do: forget, who: random}, {do: improve}]
    - text: "Feed it banknotes"
      price: 30
      outcomes:
        - text: "It finds them a little rich, and corrects your pronunciation."
          effects: [{do: reward, reward: improvement}]
    - text: "Ask about Medicine"
      outcomes:
        - text: "It had that last week, and it is all still fresh."
          weight: 3
          effects: [{do: heal, amount: 7, who: chosen}]
        - text: "It had skipped ahead from Leeches."
          weight: 1
          effects: [{do: hurt, amount: 2, who: chosen}]
    - text: "Introduce it to your little friends"
      family: summon
      outcomes:
        - text: "They start a reading group. You are left with the bill for lunch, and a thank-you present."
          effects: [{do: relic, family: summon}, {do: coins, amount: -20}]

dressing_up_box:
  name: "The dressing-up box"
  picture: gfx/events/dressing_up_box.png
  acts: [attic_library]
  text: "Crowns, capes, half a horse, and a pile of sheets with eyeholes. Something at the bottom is breathing through its mouth."
  dialogue:
    - {who: izzy, text: "We already dress like this."}
    - {who: greta, mood: happy, text: "Bags I the horse."}
    - {who: mabel, text: "Moth. You can hear it."}
  options:
    - text: "Go as ghosts"
      outcomes:
        - text: "It would not fool anybody for more than a moment. A moment will do."
          effects: [{do: next_fight, relic: tip_off}]
    - text: "Go as knights"
      outcomes:
        - text: "It is only cardboard, but it believes in itself."
          effects: [{do: next_fight, relic: starched_robes}]
    - text: "Reach to the bottom"
      outcomes:
        - text: "You find something good. Whatever is breathing hands it to you."
          weight: 3
          effects: [{do: relic}]
        - text: "You find the other half of the horse. It is the half that kicks."
          weight: 2
          effects: [{do: scar, who: chosen}]

attic_telescope:
  name: "The telescope"
  picture: gfx/events/attic_telescope.png
  acts: [attic_library]
  text: "It points through a hole in the roof at next Thursday. A brass plate advises against looking yourself up."
  dialogue:
    - {who: andy, mood: happy, text: "One could plan things after they had happened!"}
    - {who: mabel, text: "Never mind Thursday. Look at the state of that flashing."}
    - {who: otto, text: "I hope that everybody’s well."}
  options:
    - text: "Look yourself up"
      outcomes:
        - text: "You pick up two excellent tricks from yourself. You also see how you came by the limp."
          effects: [{do: improve, who: chosen}, {do: improve, who: chosen}, {do: scar, who: chosen}]
    - text: "Look up the racing results"
      outcomes:
        - text: "Dobbin’s Regret, by a length. A ghost on the landing takes the bet."
          weight: 2
          effects: [{do: coins, amount: 55}]
        - text: "It was the wrong Thursday, and there is a shocking draught."
          weight: 1
          effects: [{do: coins, amount: -20}, {do: next_fight, relic: head_cold}]
    - text: "Let Andy take notes"
      wizard: andy
      outcomes:
        - text: "He watches the next fight twice, and hands out a running order. Nobody has ever felt so awake."
          effects: [{do: next_fight, relic: tip_off}, {do: next_fight, relic: stewed_tea}]

dolls_house:
  name: "The doll’s house"
  picture: gfx/events/dolls_house.png
  acts: [attic_library]
  text: "It is this house, exactly. In its attic, three small wizards are bending over something. Nobody wants to look up."
  dialogue:
    - {who: andy, mood: worried, text: "Mine looks worried. Why does mine look worried?"}
    - {who: danny, mood: happy, text: "There’s a tiny ham!"}
    - {who: greta, text: "I shall keep my hands in my pockets."}
  options:
    - text: "Put the dolls to bed"
      outcomes:
        - text: "An enormous hand tucks you in. It is best not to think about it."
          effects: [{do: heal, amount: 4}]
    - text: "Shake it"
      outcomes:
        - text: "Everybody hits the ceiling. Something that was lost for years drops out of the rafters."
          effects: [{do: hurt, amount: 3}, {do: relic}]
    - text: "Post a coin through the door"
      price: 10
      outcomes:
        - text: "There is a crash downstairs. You chip off as much as you can carry."
          weight: 3
          effects: [{do: coins, amount: 60}]
        - text: "It rolls. You had forgotten that they roll."
          weight: 1
          effects: [{do: hurt, amount: 4, who: random}]
    - text: "Let Mabel make alterations"
      wizard: mabel
      outcomes:
        - text: "With tweezers, she puts a slope on the next room’s floor, and hard hats on the dolls."
          effects: [{do: next_fight, relic: beeswax}, {do: next_fight, relic: starched_robes}]

ghost_writer:
  name: "The ghost writer"
  picture: gfx/events/ghost_writer.png
  acts: [attic_library]
  text: "A typewriter is writing your memoirs. It has got as far as this sentence, and is open to suggestions."
  dialogue:
    - {who: izzy, mood: cross, text: "“Said Izzy, crossly.” I did not."}
    - {who: danny, text: "Put that there was a pie."}
    - {who: otto, text: "Could it mention the frogs? They’d be so pleased."}
  options:
    - text: "Have the painful parts cut"
      price: 30
      outcomes:
        - text: "It never happened. There is a small gap in Chapter Two."
          effects: [{do: cure}, {do: heal, amount: 3}]
    - text: "Ask for more action"
      outcomes:
        - text: "“Suddenly,” it types, with relish. At least it makes you sound good."
          effects: [{do: reward, reward: improvement}, {do: fight, elite: true}]
    - text: "Sell the serial rights"
      outcomes:
        - text: "The advance is generous. Every ghost in the house has now read how you fight."
          effects: [{do: coins, amount: 60}, {do: next_fight, relic: hue_and_cry}]
