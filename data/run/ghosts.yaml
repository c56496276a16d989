# The ghosts that fights are filled with. docs/reference.md lists every field.
white_ghost: {unit: white_ghost}
lilac_ghost: {unit: lilac_ghost}
blue_ghost: {unit: blue_ghost}
red_ghost: {unit: red_ghost}
green_ghost: {unit: green_ghost}
grey_ghost: {unit: grey_ghost}
gold_ghost: {unit: gold_ghost}
teal_ghost: {unit: teal_ghost}
