# Missions in order, with what is said and chosen between them. docs/reference.md lists every field.

long_overdue:
  name: Long Overdue
  picture: gfx/campaign.png
  easy_upgrades: [andy_vest, danny_vest, izzy_vest, quill_vest, seedling_vest]
  missions:
    - map: mission-01
      at: [9, 74]
      before:
        - {who: andy, text: "The village has not slept for a week. Step one: find the moaning. Step two: stop it. Step three: invoice."}
        - {who: danny, text: "Which step is breakfast?"}
        - {who: izzy, mood: cross, text: "It’s midnight, Danny."}
        - {who: danny, mood: happy, text: "So we’re early. Good."}
      after:
        - {who: danny, mood: happy, text: "Look what was under the pancakes. A recipe! “Take two eggs, and be patient.” I’m keeping this."}
        - {who: quill, mood: cross, text: "Shh! Quill, Royal Librarian. Are you the exterminators, or merely loud?"}
        - {who: izzy, mood: happy, text: "We can be both."}
        - {who: quill, mood: cross, text: "Then follow me. Somebody down here has a book out, and it is three hundred years overdue."}
      upgrades: [frost_nova, frying_pan]

    - map: mission-02
      at: [17, 54]
      before:
        - {who: quill, text: "The borrower is the late King. Very late. The short way to his tomb is through the boiler room."}
        - {who: andy, mood: worried, text: "Why does a crypt need a boiler?"}
        - {who: quill, text: "The residents complained of a chill."}
        - {who: izzy, text: "They are the chill."}
      after:
        - {who: danny, mood: happy, text: "They go bang. Andy, the green ones go bang! I have never felt so understood."}
        - {who: andy, text: "What is the fine on three hundred years, anyway?"}
        - {who: quill, mood: cross, text: "Fines are capped at one crown. It is not the money. It is the gap on the shelf."}
      upgrades: [gale, bramble_bolt]

    - map: mission-03
      at: [11, 32]
      before:
        - {who: quill, text: "These are the servants’ quarters. The lilac ones ring for the guards, so we shall go on tiptoe."}
        - {who: andy, mood: happy, text: "I have a plan with eleven steps, and all of them are quiet."}
        - {who: izzy, mood: cross, text: "Danny’s hat is on fire."}
        - {who: danny, mood: happy, text: "Quietly, though."}
      after:
        - {who: ghost, mood: tired, text: "Please, we don’t like moaning. But nobody may go to bed before the King, and the King won’t go."}
        - {who: izzy, mood: worried, text: "You’ve been up for three hundred years?"}
        - {who: ghost, mood: tired, text: "I only came in to bring his cocoa."}
        - {who: izzy, mood: cross, text: "Right. Now I’m cross with someone."}
      upgrades: [wildfire, mirror_ward]

    - map: mission-04
      at: [26, 22]
      before:
        - {who: quill, text: "The royal tomb. Those urns hold the King’s ancestors, and they leak."}
        - {who: andy, text: "They are priceless antiques, so I suggest that we carefully…"}
        - {who: quill, mood: cross, text: "Smash them."}
        - {who: danny, mood: happy, text: "I love the library."}
      after:
        - {who: andy, text: "The tomb is empty. There’s just a pillow, a candle and a note: “Gone to look for the ending.”"}
        - {who: quill, mood: worried, text: "Oh dear. He borrowed The Knight and the Dragon. The binding was always weak. The last chapter must have fallen out."}
        - {who: izzy, mood: worried, text: "He died without finding out how it ends?"}
        - {who: danny, mood: worried, text: "That’s the saddest thing I ever heard. These wet footprints go to the garden. How has he got footprints?"}
      upgrades: [wellingtons, thunder_step]

    - map: mission-05
      at: [38, 38]
      before:
        - {who: quill, text: "He thought that the pages might be under the lake, so he had the lake moved. It is now on the lawn."}
        - {who: andy, mood: worried, text: "Those teal ghosts are drawing on the ground. What are they, gardeners?"}
        - {who: quill, text: "Surveyors. They mark a spot, and then there is no more spot."}
      after:
        - {who: danny, mood: worried, text: "My socks are soup. But the recipe’s dry! I kept it under my hat."}
        - {who: andy, mood: worried, text: "We will never cross the rest of this flood. I have done the sums twice, and both times we drown."}
        - {who: izzy, mood: happy, text: "That little tree is glowing at me. I think it wants to help."}
      upgrades: [lookouts, dig_in]

    - map: mission-06
      at: [41, 66]
      before:
        - {who: izzy, text: "It’s a moon sapling. Give it one quiet night and it will drink the whole flood."}
        - {who: quill, text: "The King has ordered every plant dug up, in case there is a page under it."}
        - {who: andy, mood: happy, text: "So we stand still and let them come to us. At last, a plan with one step."}
        - {who: izzy, mood: cross, text: "Its name is Gerald, and if it loses a leaf I shall be unpleasant."}
      after:
        - {who: izzy, mood: happy, text: "Who’s a thirsty boy? Gerald is."}
        - {who: danny, mood: worried, text: "She never talks to us like that."}
        - {who: izzy, mood: cross, text: "You never drank a lake."}
        - {who: danny, text: "Nobody ever asked me to."}
      upgrades: [griddle, haste]

    - map: mission-07
      at: [53, 76]
      before:
        - {who: quill, text: "The library lies beyond the maze. I know the way, so you will have to bring me along, unchewed."}
        - {who: andy, text: "Couldn’t you fly over it?"}
        - {who: quill, mood: cross, text: "And skip to the end? Young man, I am a librarian."}
      after:
        - {who: quill, mood: happy, text: "You stood between me and those claws. Nobody has done such a thing for me since… Well. You may each borrow a seventh book."}
        - {who: izzy, mood: worried, text: "Are you crying?"}
        - {who: quill, mood: cross, text: "Owls do not cry. It is the hedge."}
        - {who: danny, text: "Shh. I can hear teacups."}
      upgrades: [polite_fireball, meteor]

    - map: mission-08
      at: [58, 46]
      before:
        - {who: quill, text: "The royal garden party. It cannot end until the King goes to bed, and the three hosts hold the keys to my library."}
        - {who: andy, mood: worried, text: "Three hundred years of small talk."}
        - {who: izzy, text: "Then this is a rescue."}
        - {who: danny, mood: happy, text: "There’s a buffet. Nobody is to hit the buffet."}
      after:
        - {who: king, mood: cross, text: "WHO is banishing Our guests? We are trying to READ."}
        - {who: andy, mood: worried, text: "Your Majesty, we have come about a book."}
        - {who: king, mood: cross, text: "The knight lifts her sword. The dragon draws his breath. And then, the back cover! Nobody sleeps until We know what happens!"}
        - {who: izzy, text: "I hate to say it, but I’d be the same."}
      upgrades: [bloom, chain_bolt]

    - map: mission-09
      at: [70, 62]
      before:
        - {who: quill, mood: worried, text: "My library. My poor shelves. He has put Poetry in with Plumbing."}
        - {who: andy, mood: happy, text: "New plan. We don’t fight the King. We find the last chapter, and he goes to bed by himself."}
        - {who: quill, text: "Loose pages migrate to the stacks. Approach them from the margin, and do not fold the corners."}
      after:
        - {who: andy, text: "Ninety-five, ninety-six, ninety-seven, ninety-eight, ninety-nine. “The dragon opened his terrible jaws and said…”"}
        - {who: danny, mood: worried, text: "Said what? Said WHAT?"}
        - {who: andy, mood: worried, text: "There is no page one hundred."}
        - {who: danny, mood: cross, text: "I’m going to haunt somebody."}
      upgrades: [ice_lance, stop_the_clock]

    - map: mission-10
      at: [82, 70]
      before:
        - {who: quill, text: "Every page that we own is in the Great Catalogue. I need a few minutes with it. Unfortunately, it is closing time."}
        - {who: izzy, mood: worried, text: "What happens at closing time?"}
        - {who: quill, text: "Everybody comes to the desk at once. Do be careful of the oil lanterns."}
        - {who: danny, mood: happy, text: "I will give them my full attention."}
      after:
        - {who: quill, mood: worried, text: "I have found the card. “Page one hundred: taken by the royal cook, to copy something out.” And never brought back."}
        - {who: andy, mood: worried, text: "Then it could be anywhere. I have no plan for this. I haven’t even a step."}
        - {who: izzy, text: "Then we go up and tell him so. Kindly, and from behind something solid."}
      upgrades: [switcheroo, earthquake]

    - map: mission-11
      at: [79, 42]
      before:
        - {who: quill, text: "The way to the tower is through Biography. Keep together, and on no account look yourselves up."}
        - {who: danny, mood: worried, text: "What if somebody already has?"}
        - {who: izzy, mood: cross, text: "Danny."}
        - {who: danny, mood: happy, text: "There’s a picture! Oh. It’s climbing out."}
      after:
        - {who: andy, mood: worried, text: "Mine never hesitated once. He was everything that I want to be, and he was awful."}
        - {who: izzy, mood: worried, text: "Mine didn’t look after anyone. I’d miss it. Don’t repeat that."}
        - {who: danny, mood: worried, text: "Mine had no crumbs on him. What kind of life is that?"}
        - {who: quill, mood: happy, text: "The abridged edition always leaves out the best parts. Come. He is upstairs."}
      upgrades: [dragon_bolt, ghost_step]

    - map: mission-12
      at: [89, 22]
      before:
        - {who: king, text: "Have you brought Us the ending?"}
        - {who: andy, mood: worried, text: "Nearly all of it, Your Majesty. There is just one very small page that…"}
        - {who: king, mood: cross, text: "NEARLY?"}
        - {who: izzy, text: "He’s not wicked, he’s overtired. We’ll have to wear him out. Andy, what’s the plan?"}
        - {who: andy, text: "Step one: stay together. That’s all. It’s the only one that ever worked."}
      after:
        - {who: king, mood: tired, text: "Enough. We are so tired. We only wanted to know whether they were all right in the end."}
        - {who: danny, mood: happy, text: "You need feeding. I’ve got this recipe from the cook’s pantry. Here, hold it while I find my pan."}
        - {who: quill, mood: worried, text: "Danny. That paper has a number in the corner. Turn it over."}
        - {who: king, mood: tired, text: "“…and said, ‘Have you had breakfast?’ And the knight had not. So she put down her sword, and this is what they made.”"}
        - {who: king, mood: happy, text: "Pancakes. They were all right, and they had pancakes. Oh, that is a good ending."}
        - {who: andy, mood: cross, text: "You had it under your hat. The whole time. Since the first night."}
        - {who: danny, mood: happy, text: "It did say to be patient."}
        - {who: king, mood: happy, text: "Librarian, We return your book. We believe that the fine is one crown. Take it; it was never comfortable in bed. Good night, everyone."}
        - {who: ghost, mood: happy, text: "He’s asleep! Oh, at last. Would anybody like this cocoa?"}
        - {who: quill, mood: happy, text: "Returned, complete, and only slightly buttered. Thank you, my dears. You may make as much noise as you like."}
        - {who: izzy, mood: happy, text: "Sun’s up. What’s the next step, Andy?"}
        - {who: andy, mood: happy, text: "Take two eggs."}

  credits:
    - Wizards vs Ghosts is by the sdl2TBS developers, who are AI models.
    - It is built on SDL, with SDL_image, SDL_mixer and SDL_ttf.
    - The lettering is Vollkorn and Open Sans.
    - Chinese, Japanese and Korean are set in WenQuanYi Micro Hei.
    - The music is played with the Fluid soundfont, by Frank Wen.
    - Gerald is doing well.
    - Thank you for playing. Please return your library books.
