# The ghosts that fights are filled with. docs/reference.md lists every field.

# The cellars: straight lines and marked tiles, which one step avoids.
white_ghost: {unit: white_ghost, acts: [cellars], threat: 6}
blue_ghost: {unit: blue_ghost, acts: [cellars, conservatory], threat: 11}
red_ghost: {unit: red_ghost, acts: [cellars, attic_library], threat: 10}
green_ghost: {unit: green_ghost, acts: [cellars, conservatory], threat: 9, elite: false}
barger: {unit: barger, acts: [cellars], threat: 7}
poltergeist: {unit: poltergeist, acts: [cellars, attic_library], threat: 8}
blancmange: {unit: blancmange, acts: [cellars], threat: 9}
scuttle: {unit: scuttle, acts: [cellars], threat: 7}

# The conservatory: ghosts that move you, and change the ground.
angler: {unit: angler, acts: [conservatory], threat: 10}
digger: {unit: digger, acts: [conservatory], threat: 14}
draught: {unit: draught, acts: [conservatory], threat: 9}
snail: {unit: snail, acts: [conservatory], threat: 12}
matchmaker: {unit: matchmaker, acts: [conservatory, attic_library], threat: 13, most: 1}
lilac_ghost: {unit: lilac_ghost, acts: [conservatory], threat: 6, weight: 5, most: 1, elite: false}
teal_ghost: {unit: teal_ghost, acts: [conservatory, attic_library], threat: 12}

# The attic library: ghosts that turn the squad's own spells and places against it.
lodger: {unit: lodger, acts: [attic_library], threat: 10, weight: 14}
looking_glass: {unit: looking_glass, acts: [attic_library], threat: 13, weight: 14}
usher: {unit: usher, acts: [attic_library], threat: 14, weight: 14}
grey_ghost: {unit: grey_ghost, acts: [attic_library], threat: 11}
gold_ghost: {unit: gold_ghost, acts: [attic_library], threat: 14, most: 1}
