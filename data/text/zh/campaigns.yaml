# Simplified Chinese, machine-translated.

orders:
  patrol: "沿路线巡逻，直到发现敌人"
  stand: "绝不离开岗位"
  guard:
    other: "守卫岗位，最多离开{count}格"
  targets: "优先攻击：{names}"

story:
  path: "路线"
  path_of: "{number}/{most}"
  read: "继续阅读"
  replay: "再玩一次"
  other_way: "走这条路"
  new_path: "将从这里开始一条新路线，当前路线会保留。"
  value: "{name}：{value}"

squad:
  title: "选择小队"
  chosen: "已选{number}/{most}"
  required: "必须出战"
  going: "出战"
  staying: "留守"
  fallen: "已阵亡"
  health: "生命 {hp}/{most}"
  ammo: "弹药 {ammo}"
