# Three rooms. The first teaches a locked shot and a flail. In the second, Danny's bolt on the middle
# ghost throws the four around it into the graves.
name: Things that go bump
help: Something is moaning under the village. It is keeping everyone up.
theme: crypt
fog: mapped
explore: true
grid: |
  ##################################
  #################....=...####Bk.p#
  ####t..####.w###..O...O...##...B.#
  ##..A.=....=b###...W.W....#..=.W.#
  #............###....B.B...+......#
  #..D..=.......+....W.W..=.#..=.W.#
  #...w....=..p###..O...O.B.##...B.#
  ##I......wc.#####c..p...t####p...#
  ##################################
legend:
  A: andy
  D: danny
  I: izzy
  w: white_ghost
  b: blue_ghost
  W: {type: white_ghost, temperament: dozing}
  B: {type: blue_ghost, temperament: posted_sniper}
  p: pancakes
  c: crystal
  t: old_grave
  k: stove
  O: pit
  "+": door
  "=": cover
objectives:
  - {goal: banish, text: Banish every ghost}
  - {goal: collect, type: pancakes, optional: true, text: Leave no pancake behind}
triggers:
  - when: round
    actions:
      - {do: say, who: ghost, mood: tired, text: "Woo. Sorry, it’s been a long night. Woooo."}
      - {do: hint, text: "Ghosts show their attacks, which land when you end your turn. That shot will follow Andy: walk him right behind the low cover."}
  - when: move
    if: round == 1
    actions:
      - {do: hint, text: "The Sleepwalker will hit every marked tile. Step away, or choose it twice to shoot it. {next_unit} selects the next wizard."}
  - when: cast
    if: round == 1
    actions:
      - {do: hint, text: "Each wizard has two actions, and under attack only one can be a move. When everybody has acted, press {end_turn} to end the turn."}
  - when: round
    round: 2
    actions:
      - {do: status, status: hunting, side: ghosts, area: {from: [1, 1], to: [13, 7]}}
      - {do: hint, text: "Andy’s bolt pushes and Izzy’s pulls. A flail moves with its ghost, and hits other ghosts too. Aim first, and see what would change."}
  - when: turn
    if: round > 2 and vars.banished < 4
    actions:
      - {do: hint, text: "A ghost behind cover is hard to hit. From the side you cannot miss, and Frost and Fireball ignore cover."}
  - when: death
    times: 4
    actions:
      - {do: set, name: banished, amount: vars.banished + 1}
  - when: turn
    if: vars.banished >= 4
    actions:
      - {do: hint, text: "With no ghost about, the squad walks together and spends no turns. Walk into the door to open it. Pancakes heal, and crystals refill ammunition."}
  - when: enter
    area: {from: [14, 1], to: [25, 7]}
    actions:
      - {do: status, status: hunting, side: ghosts, area: {from: [14, 1], to: [25, 7]}}
      # The choir keeps its places while the other ghosts answer the sighting.
      - {do: status, status: stopped, side: ghosts, area: {from: [19, 3], to: [21, 5]}}
      - {do: look, at: [19, 4]}
      - {do: say, who: izzy, text: "Choir practice. And look, they’ve all left their beds open."}
      - {do: hint, text: "Danny’s bolt throws everyone beside its target outward."}
  - when: cast
    ability: danny_bolt
    area: {from: [14, 1], to: [25, 7]}
    actions:
      - {do: hint, text: "A push into a wall or another ghost hurts too. {undo} takes back a move, and {overview} shows the whole map."}
  - when: enter
    area: {from: [26, 1], to: [32, 7]}
    actions:
      - {do: status, status: hunting, side: ghosts}
      - {do: say, who: izzy, text: "A pantry, in a crypt. The royal cook must have taken work home."}
      - {do: say, who: danny, mood: happy, text: "I smell pancakes. Pancakes fix everything."}
      - {do: hint, text: "For the medal, eat up before the last ghost goes. Andy’s Blink and Izzy’s Swap get past a guard."}
  - when: hurt
    actions:
      - {do: say, by: self, mood: hurt, text: "Ouch."}
