id: cookbook
name: Cookbook
help: Short recipes for modders, each with a small map that shows it at work.
version: "1.0"
author: sdl2TBS
picture: picture.png
