# The editor's forms: its Mission, Units, Spells and Campaign tabs.

forms:
  add: "添加"
  add_field: "添加字段……"
  add_field_tip: "列出这里还能设置的内容。"
  back: "返回（Escape）"
  base_prompt: "以哪个为基础？"
  change: "修改现有的……"
  change_tip: "模组只保存你改动的字段，游戏本身的文件保持不变。"
  close: "关闭（Escape）"
  copy: "复制一份"
  delete: "删除"
  delete_tip: "从模组中移除它，或移除你对它的修改。"
  deleted: "已删除。撤销即可恢复。"
  down: "下移"
  less: "减少"
  list: "从列表中选择"
  mission: "任务"
  more: "增加"
  name_prompt: "叫什么名字？"
  new: "新建……"
  new_tip: "创建你自己的条目，其 id 由名字生成。"
  move_marker: "点击或拖动以放置这个任务的标记。"
  none: "无"
  open_marker: "点击标记以打开对应的任务。"
  no_match: "没有匹配项。"
  nothing_placed: "那里没有单位或物体。"
  unit_prompt: "出现哪个单位？"
  pick: "在地图上选取"
  placed: "修改已放置的单位"
  placed_prompt: "点击地图上的单位或物体。"
  placed_tip: "单独设置某个单位或物体的阵营、生命、命令或其他字段。"
  play_sound: "试听"
  remove: "移除"
  reset: "恢复默认值"
  search: "输入文字以搜索"
  starters: "添加到任务……"
  starters_tip: "现成的对话、敌潮、拉杆或目标，可随意修改。"
  too_long: "内容太长，无法在这里修改。请在文件中编辑，或恢复默认值。"
  try: "试一试"
  try_tip: "用它开始一场小型战斗，返回后不会丢失任何内容。"
  type_it: "输入后按 Enter 键。"
  up: "上移"
  use_typed: "就用这个"

record_kinds:
  units:
    name: "单位"
    none: "模组还没有单位。以任意巫师或幽灵为基础新建一个，它就会出现在地图的素材栏中。"
  objects:
    name: "物体"
    none: "模组还没有物体。门、拾取物、陷阱和布景都是物体。"
  spells:
    name: "法术"
    none: "模组还没有法术。以任意法术为基础新建一个，再把它加入单位的 abilities 字段。"
  statuses:
    name: "状态"
    none: "模组还没有状态。法术和触发器会把状态施加给单位。"
  campaigns:
    name: "战役"
    none: "模组还没有战役。新战役从当前地图开始，可在 missions 字段下添加更多地图。"
  speakers:
    name: "说话者"
    none: "模组还没有说话者。说话者就是对话中使用的名字和头像。"

starters:
  dialogue:
    name: "一句对话"
    help: "战斗开始时有人说话。"
    line: "第一步：想想该说什么。"
  wave:
    name: "一波幽灵"
    help: "稍后的某一轮会出现更多幽灵。"
    where: "点击幽灵出现的位置。"
  lever:
    name: "开门的拉杆"
    help: "放置一根拉杆和一扇上锁的门，并把它们连起来。"
    lever: "点击放置拉杆的位置。"
    door: "再点击放置门的位置。"
  reach:
    name: "到达区域"
    help: "所有巫师都站到那里即获胜。"
    where: "拖动框选要到达的区域。"
    line: "让所有人到达出口"
  ambush:
    name: "伏击"
    help: "巫师进入某个区域时会出现幽灵。"
    trap: "拖动框选触发伏击的区域。"
    where: "再点击幽灵出现的位置。"
  survive:
    name: "坚守"
    help: "巫师坚持若干轮即获胜。"
    line: "坚持到天亮"

names:
  "Lever": "拉杆"
  "Stand beside it to pull it.": "站在旁边即可拉动。"
  "Pulled lever": "已拉下的拉杆"
