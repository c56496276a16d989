id: night_post
name: Night post
author: sdl2TBS
version: "1.0"
help: A short campaign that branches, with a squad to choose, patrols, and a generated drain.
picture: picture.png
