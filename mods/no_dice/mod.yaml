id: no_dice
name: No dice
help: Nothing misses and nothing is rolled. Bolts shove, ghosts show their aim, and the floor has spikes.
version: "1.0"
author: sdl2TBS
picture: picture.png
