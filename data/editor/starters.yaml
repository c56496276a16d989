# What the editor offers to start from.
#
# A starting point for a mission adds its `item` to the map's `list`, and then shows the value at `show` in it. First the
# user picks each of `picks` on the map: a tile, or with `shape: area` a box. `place` puts a unit or an object there.
# With `unit`, the user then chooses a unit, starting at that one, and it is $unit in the item.
# In the item, $NAME is the tile that was picked and $NAME.area the box. Any other $NAME is the line starters.ID.NAME in
# data/text, which also has each starting point's `name` and `help`, and a prompt for each pick.
mission:
  dialogue:
    icon: gfx/portraits/andy.png
    list: triggers
    item:
      when: round
      round: 1
      actions:
        - {do: say, who: andy, text: $line}
    show: actions.0.text
  wave:
    icon: white_ghost
    picks: [{name: where}]
    unit: white_ghost
    list: triggers
    item:
      when: round
      round: 2
      actions:
        - {do: spawn, type: $unit, at: $where, status: hunting}
        - {do: spawn, type: $unit, at: $where, status: hunting}
  lever:
    icon: lever
    picks: [{name: lever, place: door_lever}, {name: door, place: gate}]
    list: triggers
    item:
      when: use
      area: $lever.area
      actions:
        - {do: door, at: $lever}
        - {do: door, at: $door, type: open_door}
  reach:
    icon: stairs
    picks: [{name: where, shape: area}]
    list: objectives
    item: {goal: reach, text: $line, area: $where.area}
    show: text
  ambush:
    icon: red_ghost
    picks: [{name: trap, shape: area}, {name: where}]
    unit: red_ghost
    list: triggers
    item:
      when: enter
      area: $trap.area
      actions:
        - {do: spawn, type: $unit, at: $where, status: hunting}
  survive:
    icon: gfx/icons/hourglass.png
    list: objectives
    item: {goal: survive, text: $line, rounds: 5}
    show: rounds

# A new campaign. The open map becomes its first mission, unless it is outside the mod.
campaign:
  picture: gfx/campaign.png
  missions:
    - {map: mission-01, at: [15, 70]}
