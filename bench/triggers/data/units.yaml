# The mod that the AI benchmarks play with. Every unit of a skirmish extends one of the first two, so
# each carries two triggers with Lua conditions.
andy:
  triggers: &triggers
    - &heals
      when: hit
      if: other and damage >= 4
      actions: [{do: heal, to: self, amount: damage // 4}]
    - &thorns
      when: hurt
      if: other and distance(self, other) == 1
      actions: [{do: damage, to: other, amount: 1}]

white_ghost:
  triggers: *triggers

# A list replaces the one that is inherited, so this one repeats its own.
green_ghost:
  triggers:
    - *heals
    - *thorns
    - {when: cast, ability: chill_touch, actions: [{do: status, status: hugging}]}
