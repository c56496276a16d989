# The mod that the AI benchmarks play with. Every unit of a skirmish extends one of these two, so
# each carries two triggers with Lua conditions.
andy:
  triggers: &triggers
    - when: hit
      if: other and damage >= 4
      actions: [{do: heal, to: self, amount: damage // 4}]
    - when: hurt
      if: other and distance(self, other) == 1
      actions: [{do: damage, to: other, amount: 1}]

white_ghost:
  triggers: *triggers
