pumpkin_pie:
  name: Pumpkin pie
  help: Restores a little health and ammunition to a wizard who ends a move here.
  on_pickup: eat_pie
  sprite: gfx/pie.png # one still picture, so it needs no entry in sprites.yaml
  light: "#ffb34738"
