# Who can take part in a battle. A map may add its own. docs/reference.md lists every field.

wizards:
  name: Wizards

ghosts:
  name: Ghosts
