post_hat:
  name: Postmaster’s hat
  help: The rabbit in it softens a blow. Ghosts who want their post go for its wearer.
  armour: 1
  icon: gfx/relics/top_hat.png
