# The ghosts that fights are filled with. docs/reference.md lists every field.

# The cellars: straight lines and marked tiles, which one step avoids.
white_ghost: {unit: white_ghost, wave: wave_white, acts: [cellars], threat: 6}
blue_ghost: {unit: blue_ghost, wave: wave_blue, acts: [cellars, conservatory], threat: 11}
red_ghost: {unit: red_ghost, wave: wave_red, acts: [cellars, attic_library], threat: 10}
green_ghost: {unit: green_ghost, wave: wave_green, acts: [cellars, conservatory], threat: 9, elite: false}
barger: {unit: barger, wave: wave_barger, acts: [cellars], threat: 7}
poltergeist: {unit: poltergeist, wave: wave_poltergeist, acts: [cellars, attic_library], threat: 8}
blancmange: {unit: blancmange, wave: wave_blancmange, acts: [cellars], threat: 9}
scuttle: {unit: scuttle, wave: wave_scuttle, acts: [cellars], threat: 7}

# The conservatory: ghosts that move you, and change the ground.
angler: {unit: angler, wave: wave_angler, acts: [conservatory], threat: 10}
digger: {unit: digger, wave: wave_digger, acts: [conservatory], threat: 14}
draught: {unit: draught, wave: wave_draught, acts: [conservatory], threat: 9}
snail: {unit: snail, wave: wave_snail, acts: [conservatory], threat: 12}
matchmaker: {unit: matchmaker, acts: [conservatory, attic_library], threat: 13, most: 1}
lilac_ghost: {unit: lilac_ghost, acts: [conservatory], threat: 6, weight: 5, most: 1, elite: false}
teal_ghost: {unit: teal_ghost, wave: wave_teal, acts: [conservatory, attic_library], threat: 12}

# The attic library: ghosts that turn the squad's own spells and places against it.
lodger: {unit: lodger, wave: wave_lodger, acts: [attic_library], threat: 10, weight: 14}
looking_glass: {unit: looking_glass, wave: wave_looking_glass, acts: [attic_library], threat: 13, weight: 14}
usher: {unit: usher, wave: wave_usher, acts: [attic_library], threat: 14, weight: 14}
grey_ghost: {unit: grey_ghost, wave: wave_grey, acts: [attic_library], threat: 11}
gold_ghost: {unit: gold_ghost, acts: [attic_library], threat: 14, most: 1}
