title: {name: Wizards vs Ghosts}
