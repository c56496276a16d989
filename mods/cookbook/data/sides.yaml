# neutral: a side with no `team` is everyone's enemy. Being neutral, it need not be beaten, and
# cannot win. With `team: wizards` in place of `neutral`, the owls would be allies.
owls:
  name: Owls
  neutral: true
  colour: "#c8a078"
