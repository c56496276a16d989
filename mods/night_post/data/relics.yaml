postbag_strap:
  name: Stuffed postbag
  help: All those letters soften a blow. Ghosts who want their post go for its carrier.
  armour: 1
  tags: [postie]
  icon: gfx/icons/book.png
