# Simplified Chinese, machine-translated. Corrections are welcome.

placing:
  heading: "部署小队"
  start: "开始"
  mouse: "先点击巫师，再点击标记的格子。指向幽灵可查看其攻击范围。按 {end} 开始。"
  cursor: "用 {cursor} 移动光标，按 {confirm} 部署巫师。按 {end} 开始。"
  pad: "{confirm}：部署巫师 · {buttons}：按钮与遗物 · {end}：开始"
  holding: "选择标记的格子，或选择另一名巫师交换位置。按 {cancel} 放下。"

refusal:
  placing: "请先部署小队并开始战斗。"
  not_placing: "战斗已经开始。"
  outside_deployment: "请在标记区域内选择一个空格。"
