# Impacts are what this game is about.
shake_per_damage: 3
