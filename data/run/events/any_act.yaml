# Events that can happen in any act. docs/reference.md lists every field.

dumb_waiter:
  name: "The dumb waiter"
  picture: gfx/events/dumb_waiter.png
  text: "A bell rings, and a hatch slides up on a covered dish. The kitchen burned down in the year of the comet."
  dialogue:
    - {who: danny, mood: happy, text: "I have been waiting all my life for a wall to do that."}
    - {who: izzy, text: "We didn’t order anything."}
    - {who: mabel, text: "That rope’s original. I don’t mean it kindly."}
  options:
    - text: "Lift the lid"
      outcomes:
        - text: "Steak and kidney pudding, still hot. Best not to ask whose."
          weight: 2
          effects: [{do: heal, amount: 5}]
        - text: "It is the head waiter. Just the head. He bites."
          weight: 1
          effects: [{do: hurt, amount: 2}]
    - text: "Send down a relic, with a note"
      outcomes:
        - text: "Up come a purse, three dinners and the compliments of the chef."
          effects: [{do: lose_relic}, {do: coins, amount: 60}, {do: heal, amount: 4}]
    - text: "Let Danny ride down"
      wizard: danny
      outcomes:
        - text: "He is gone for an hour, and comes back with gravy on his hat and a new recipe."
          effects: [{do: heal, amount: 8, who: chosen}, {do: learn, who: chosen}]

honest_mirror:
  name: "The honest mirror"
  picture: gfx/events/honest_mirror.png
  text: "It shows you as you might have been, if you had practised. Your reflection looks well, and a little disappointed."
  dialogue:
    - {who: andy, mood: worried, text: "He has a twelve-step plan. I only have eleven."}
    - {who: greta, mood: happy, text: "Oh, she’s lovely. Where’s the rest of her?"}
    - {who: otto, text: "Mine has a newt that I haven’t met."}
  options:
    - text: "Take the criticism"
      outcomes:
        - text: "It is all true, and it stings for days."
          effects: [{do: hurt, amount: 3, who: chosen}, {do: improve, who: chosen}]
    - text: "Break it"
      outcomes:
        - text: "There is a cupboard behind it. The seven years begin at once."
          effects: [{do: reward, reward: relic}, {do: scar, who: random}]
    - text: "Turn it to the wall"
      outcomes:
        - text: "Everybody feels better, except the wall."
          effects: [{do: heal, amount: 2}]
    - text: "Let Izzy criticise it back"
      wizard: izzy
      outcomes:
        - text: "She begins with the frame. By the end it is offering lessons for nothing, if she will only stop."
          effects: [{do: reward, reward: improvement}]

empty_armour:
  name: "Sir Nobody"
  picture: gfx/events/empty_armour.png
  text: "A suit of armour bars the way, and throws down its gauntlet. Then it has to ask you to pass the gauntlet back."
  dialogue:
    - {who: mabel, text: "Rust. All through. I could put my thumb through that."}
    - {who: danny, text: "You could do a lovely stew in him."}
    - {who: izzy, text: "There is nothing in that helmet. He’ll go far."}
  options:
    - text: "Accept the challenge"
      outcomes:
        - text: "He is too stiff to fight, so he names a champion. He lends you his shield, to be fair."
          effects: [{do: next_fight, relic: starched_robes}, {do: fight, elite: true}]
    - text: "Have him oiled"
      price: 25
      outcomes:
        - text: "He kneels for the first time in centuries, and knights one of you from there."
          effects: [{do: improve, who: chosen}, {do: next_fight, relic: starched_robes}]
    - text: "Walk round him"
      outcomes:
        - text: "It takes him a while to turn. People have been using him as a money box."
          effects: [{do: coins, amount: 15}]
    - text: "Let Greta arm-wrestle him"
      wizard: greta
      outcomes:
        - text: "She wins, and offers him the arm back. He insists that she have a prize."
          effects: [{do: hurt, amount: 4, who: chosen}, {do: relic, family: collision}]

house_cat:
  name: "The cat"
  picture: gfx/events/house_cat.png
  text: "The cat is on its tenth life, and on top of something valuable. It has seen you, and has decided that you did not happen."
  dialogue:
    - {who: izzy, mood: happy, text: "At last, a professional."}
    - {who: andy, mood: worried, text: "Step one: move the cat. I have no step two. Nobody ever has."}
    - {who: greta, text: "I don’t lift cats. I know my limits."}
  options:
    - text: "Move the cat"
      outcomes:
        - text: "It goes quite well, considering."
          weight: 1
          effects: [{do: relic}, {do: hurt, amount: 3, who: chosen}]
        - text: "It has eighteen claws, and each has its own ghost."
          weight: 1
          effects: [{do: relic}, {do: hurt, amount: 10, who: chosen}]
    - text: "Wait for it to move"
      outcomes:
        - text: "It does not. You have a nice sit down."
          effects: [{do: heal, amount: 3}]
    - text: "Let Otto ask nicely"
      wizard: otto
      outcomes:
        - text: "Mrs Pemberton gets up at once, and rubs herself on everybody. Everybody is allergic."
          effects: [{do: relic}, {do: next_fight, relic: head_cold}]

thirteen_oclock:
  name: "Thirteen o’clock"
  picture: gfx/events/thirteen_oclock.png
  text: "The grandfather clock strikes thirteen, and everything stops but you. There is a spare hour, if anybody wants it."
  dialogue:
    - {who: danny, mood: happy, text: "A meal that nobody has named yet!"}
    - {who: mabel, text: "Is this time and a half?"}
    - {who: otto, text: "Look, a moth, stopped in the air. Take your time, Colin."}
  options:
    - text: "Sleep through it"
      outcomes:
        - text: "It is the best hour’s sleep that you never had."
          effects: [{do: heal, amount: 3}]
    - text: "Spend it practising"
      outcomes:
        - text: "One of you gets it right at last. The others hold the target."
          effects: [{do: improve, who: chosen}]
    - text: "Go through the ghosts’ pockets"
      outcomes:
        - text: "They have no pockets, but they have a surprising amount in them."
          weight: 3
          effects: [{do: coins, amount: 45}]
        - text: "The clock is fast."
          weight: 1
          effects: [{do: coins, amount: 45}, {do: fight}]
    - text: "Let Andy get ahead with the plan"
      wizard: andy
      outcomes:
        - text: "He is ahead of schedule for the first time in his life, and has to make tea to calm down."
          effects: [{do: learn, who: chosen}, {do: next_fight, relic: stewed_tea}]

whist_drive:
  name: "A fourth for whist"
  picture: gfx/events/whist_drive.png
  text: "The Colonel has been waiting for a game since his partner passed on, and then passed on again. You can see his cards through him."
  dialogue:
    - {who: izzy, text: "It isn’t cheating if he is transparent."}
    - {who: greta, mood: happy, text: "Snap!"}
    - {who: andy, text: "I have a system. It has never worked, so it is due."}
  options:
    - text: "Play for money"
      price: 30
      outcomes:
        - text: "He pays up like a gentleman, in coins that are only slightly cold."
          weight: 2
          effects: [{do: coins, amount: 90}]
        - text: "The cards that you could see were the ones that he wanted you to see."
          weight: 1
    - text: "Play for keepsakes"
      outcomes:
        - text: "He has carried it through three wars and a cremation, and is glad to see it go."
          weight: 2
          effects: [{do: relic}]
        - text: "He trumps your ace, and apologises for a quarter of an hour."
          weight: 1
          effects: [{do: lose_relic}]
    - text: "Let him win"
      outcomes:
        - text: "He is so pleased that he gives away the whole regiment’s positions."
          effects: [{do: next_fight, relic: tip_off}]
