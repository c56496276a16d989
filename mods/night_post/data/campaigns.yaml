# docs/modding-campaigns.md explains all that this campaign uses.

night_post:
  name: Night post
  picture: gfx/campaign.png
  variables:
    - {name: stamps, start: 1, text: Stamps}
    - {name: toll_paid}
    - {name: opened}
  roster: [andy, danny, izzy]
  carry: [wounds, ammo, relics, deaths]
  missions:
    - map: dead_letters
      at: [10, 62]
      before:
        - {who: quill, text: "This parcel must be at the palace by dawn. The postage is three stamps, and I have one."}
        - {who: andy, text: "There are two more in the dead letter office. So are the dead."}
      after:
        - {who: danny, mood: happy, if: vars.stamps >= 3, text: "Three stamps! I have only licked two of them."}
        - {who: izzy, mood: worried, if: vars.stamps < 3, text: "Stamps in hand: {vars.stamps}. Let’s hope that the King can’t count."}
        - who: greta
          text: "You lot look as if you need something carried. Or thrown. I come for one stamp."
          options:
            - text: "Hire Greta, for a stamp."
              actions:
                - {do: set, name: stamps, amount: vars.stamps - 1}
                - {do: recruit, unit: greta}
            - text: "Keep the stamp, and sit down for a bit."
              actions: [{do: heal}]
        - actions: [{do: refill, amount: 6}]
      next: [toll_gate, drains]

    - map: toll_gate
      at: [40, 36]
      squad: 3
      before:
        - who: ghost
          text: "Halt. The toll is one stamp. Otherwise I have to fetch the Marksman, and he’s on his break."
          options:
            - text: "Pay a stamp, so that one guard stays away."
              if: vars.stamps > 0
              actions:
                - {do: set, name: stamps, amount: vars.stamps - 1}
                - {do: set, name: toll_paid, amount: 1}
            - text: "Refuse, politely."
      after:
        - {who: quill, text: "The toll box held two stamps. I have left a receipt."}
        - actions:
            - {do: set, name: stamps, amount: vars.stamps + 2}
            - {do: refill}
      upgrades: [gale, frying_pan]
      next: doorstep

    - map: drains
      at: [42, 68]
      squad: 2
      before:
        - {who: quill, text: "There is room for two in the drains. They are never the same twice. The drains, I mean."}
      after:
        - {who: quill, mood: cross, text: "Stand downwind, and take these smelling salts."}
        - actions:
            - {do: give, relic: smelling_salts}
            - {do: heal, amount: 6}
            - {do: refill}
      next: doorstep

    - map: doorstep
      at: [81, 68]
      squad: 3
      required: [andy]
      before:
        - who: quill
          text: "The parcel is ticking. I mention it only for completeness."
          options:
            - text: "Open it. Whatever it is, Andy can wear it."
              if: "count{type = 'andy'} > 0"
              actions:
                - {do: set, name: opened, amount: 1}
                - {do: give, unit: andy, relic: pocket_watch}
            - text: "Leave it sealed. It is not our post."

    # With no `next`, the first of these whose `if` holds comes after the doorstep.
    - id: delivered
      if: vars.stamps >= 3 and vars.opened == 0
      name: Signed for
      help: Sealed, stamped and on time.
      at: [92, 36]
      before:
        - {who: king, text: "Our watch, back from the mender’s! It says that it is three hundred years past Our bedtime."}
      ending: true
      credits: ["The parcel arrived whole, with the right postage. Nobody in the history of the post had done both."]

    - id: returned
      name: Return to sender
      help: Something is not in order.
      at: [70, 40]
      before:
        - {who: king, mood: cross, if: vars.opened == 1, text: "This box is empty, and that wizard is ticking."}
        - {who: king, mood: cross, if: vars.stamps < 3, text: "Postage due? We do not carry change. We do not have pockets."}
        - {who: danny, mood: happy, text: "So we get to do the walk again!"}
      ending: true
      credits: ["The parcel went back. With three stamps and its seal unbroken, it might have stayed."]
