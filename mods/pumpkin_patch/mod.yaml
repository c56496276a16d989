id: pumpkin_patch
name: Pumpkin patch
help: A lantern-headed ghost that lobs embers, and leaves a pie.
version: "1.0"
author: sdl2TBS
picture: picture.png
