# Default controls. Keys go by their place on a US keyboard, so WASD is ZQSD on an AZERTY one.

confirm: {keys: [Return, Keypad Enter], pad: [a]}
cancel: {keys: [Escape], pad: [b]}
menu: {keys: [F10], pad: [start]}
up: {keys: [Up, W], pad: [dpup, -lefty]}
right: {keys: [Right, D], pad: [dpright, +leftx]}
down: {keys: [Down, S], pad: [dpdown, +lefty]}
left: {keys: [Left, A], pad: [dpleft, -leftx]}
next_widget: {keys: [Tab]}

cursor_up: {keys: [I, Keypad 8], pad: [dpup, -lefty]}
cursor_right: {keys: [L, Keypad 6], pad: [dpright, +leftx]}
cursor_down: {keys: [K, Keypad 2], pad: [dpdown, +lefty]}
cursor_left: {keys: [J, Keypad 4], pad: [dpleft, -leftx]}
buttons: {keys: [B], pad: [back]}

previous_unit: {keys: [Q], pad: [leftshoulder]}
next_unit: {keys: [Tab, E], pad: [rightshoulder]}
centre: {keys: [C], pad: [rightstick]}
next_target: {keys: [F], pad: [leftstick]}
next_spell: {keys: [V], pad: [x]}
spell_1: {keys: ["1"]}
spell_2: {keys: ["2"]}
spell_3: {keys: ["3"]}
spell_4: {keys: ["4"]}
spell_5: {keys: ["5"]}
spell_6: {keys: ["6"]}
spell_7: {keys: ["7"]}
spell_8: {keys: ["8"]}
move_range: {keys: [M]}
attack_range: {keys: [R]}
threat: {keys: [T]}
squad: {keys: [G]}
explore: {keys: [N]}
undo: {keys: [Z]}
rewind: {keys: [U]}
end_turn: {keys: [Space], pad: [y]}
hurry: {keys: [Left Shift, Right Shift]}
skip: {keys: [X]}

pan_up: {keys: [W, Up], pad: [-righty]}
pan_right: {keys: [D, Right], pad: [+rightx]}
pan_down: {keys: [S, Down], pad: [+righty]}
pan_left: {keys: [A, Left], pad: [-rightx]}
zoom_in: {keys: ["=", Keypad +], pad: [+righttrigger]}
zoom_out: {keys: ["-", Keypad -], pad: [+lefttrigger]}
turn_left: {keys: [","]}
turn_right: {keys: ["."]}
spin_left: {keys: ["["]}
spin_right: {keys: ["]"]}
reset_view: {keys: [Home, "0"]}
overview: {keys: [O]}
follow: {keys: [F6]}
log: {keys: [F2]}
details: {keys: [F4]}

pause: {keys: [Space, P], pad: [y]}
step: {keys: [N], pad: [x]}
slower: {keys: [Q], pad: [leftshoulder]}
faster: {keys: [E], pad: [rightshoulder]}
viewpoint: {keys: [V]}
thinking: {keys: [T], pad: [leftstick]}
step_back: {keys: [Z]}
take_over: {keys: [G]}

quick_save: {keys: [F5]}
quick_load: {keys: [F9]}
help: {keys: [F1, H]}
camera_debug: {keys: [F3]}
console: {keys: [F8, "`"]}
fullscreen: {keys: [F11]}
