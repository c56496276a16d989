# The acts of a run, with the stops on each floor. docs/reference.md lists every field.
cellars:
  name: The cellars
  help: Damp, dark and fully occupied.
  intro:
    - {who: andy, text: "The front door screamed, so we are going in by the coal chute. Step one: the cellars."}
    - {who: danny, mood: happy, text: "Gravy Lane. I’ve a good feeling about this one."}
    - {who: izzy, text: "The agent called it “full of character”. I count forty characters so far."}
    - {who: mabel, text: "Rising damp. Rising everything, by the sound of it."}
    - {who: otto, text: "Stay close, everybody, and don’t eat anything that says hello."}
    - {who: greta, mood: happy, text: "Low ceilings! They won’t have far to go."}
  picture: gfx/act_cellars.png
  theme: crypt
  coins: 18-26
  floors:
    - {threat: 44, stops: [fight, fight, fight]}
    - {threat: 50, stops: [event, fight, event, event]}
    - {threat: 56, stops: [fight, elite, fight, fight]}
    - {threat: 60, stops: [event, shop, elite, fight]}
    - {threat: 60, stops: [rest, event, rest]}

conservatory:
  name: The conservatory
  help: Nothing here has been pruned, or buried, properly.
  intro:
    - {who: andy, mood: worried, text: "A garden, indoors, on the first floor. I shall need a fresh sheet of paper."}
    - {who: danny, mood: worried, text: "It’s all salad. As far as the eye can see."}
    - {who: izzy, mood: cross, text: "Somebody has let that wisteria suffer. I should like a word with the remains."}
    - {who: mabel, text: "Single glazing. No wonder they’re all so cold."}
    - {who: otto, mood: happy, text: "Oh, smell that. Somebody has a pond."}
    - {who: greta, text: "They do say, about people in glass houses. I never heard the end of it."}
  picture: gfx/act_conservatory.png
  theme: garden
  coins: 22-30
  floors:
    - {threat: 74, stops: [fight, fight, fight]}
    - {threat: 78, stops: [event, shop, event]}
    - {threat: 82, stops: [fight, elite, fight, fight]}
    - {threat: 84, stops: [event, rest, event, shop]}
    - {threat: 90, stops: [fight, elite, fight]}
    - {threat: 90, stops: [rest, shop, rest]}

attic_library:
  name: The attic library
  help: Silence, please. Screaming is a form of noise.
  intro:
    - {who: quill, mood: cross, text: "Shh. This is a branch library, and whatever is at the far end has not renewed."}
    - {who: andy, text: "The last floor. After this there is only roof, and I have no plan for roof."}
    - {who: danny, text: "Paper, paper, dry old beams. I’ll be ever so careful."}
    - {who: izzy, text: "They have shelved these by colour. No mercy."}
    - {who: mabel, text: "Nine tons of books, on those joists. Walk in the middle."}
    - {who: otto, text: "Indoor croaks, please."}
    - {who: greta, mood: happy, text: "I love a good book. You can get real distance with a good book."}
  picture: gfx/act_attic.png
  theme: library
  coins: 26-34
  floors:
    - {threat: 96, stops: [fight, fight, fight]}
    - {threat: 98, stops: [event, event, shop, event]}
    - {threat: 102, stops: [fight, elite, fight]}
    - {threat: 104, stops: [event, rest, shop]}
    - {threat: 108, stops: [fight, elite, fight, fight]}
    - {threat: 108, stops: [rest, shop, rest]}
