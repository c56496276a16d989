# The recipe is in the triggers below. `porter` is in speakers.yaml.
name: "Recipe: a counter and a choice"
help: Banish three wisps, and the porter will talk.
theme: library
fog: none
grid: |
  ################
  #......w...#...#
  #.A..=...w.#...#
  #D.........G.P.#
  #.I..=...w.#...#
  #..........#...#
  ################
legend: {A: andy, D: danny, I: izzy, w: {type: wisp, hp: 8}, P: night_porter, G: gate, "=": cover}
triggers:
  # A map's trigger runs once, unless it has `times`. A variable is 0 until it is set.
  - when: death
    type: wisp
    times: 99
    actions: [{do: set, name: wisps, amount: vars.wisps + 1}]
  - when: hurt
    side: wizards
    actions: [{do: set, name: bruised, amount: 1}]

  # At the third wisp, the porter says one of two lines, and asks a question.
  - when: set
    name: wisps
    if: vars.wisps >= 3
    actions:
      - {do: say, who: porter, if: vars.bruised == 0, text: "Three wisps, and not a scratch on you."}
      - {do: say, who: porter, if: vars.bruised == 1, text: "Three wisps. At least they got a bite in."}
      - do: choice
        who: porter
        text: Will you go quietly now?
        options:
          - text: No. Open that door.
            actions: [{do: door, at: [11, 3], type: open_door}]
          # This answer is offered only to a squad that has not been hurt.
          - text: You go quietly, or you are next.
            if: vars.bruised == 0
            actions: [{do: win}]
