mod_details:
  author: "作者：{value}"
  version: "版本：{value}"
  requires: "需要：{value}"
  conversion: "替换游戏原有内容"
  conflicts: "冲突：{count}"
  skipped: "未加载"
  open: "打开所在文件夹"
  open_all: "打开模组文件夹"
  add: "添加模组"
  drop: "请添加模组的zip文件，或将其拖到此页面中。"
  remove: "移除"
  really_remove: "确定移除？"

mod_faults:
  missing: "需要模组“{mod}”，但该模组尚未安装。"
  "off": "需要模组“{mod}”，但该模组已关闭。"
  broken: "需要模组“{mod}”，但该模组无法加载。"
  too_old: "需要模组“{mod}”的{version}或更高版本。"
  cycle: "它必须在“{mod}”之后加载，而后者又在等待它。请关闭其中一个。"
  same_id: "“{mod}”的ID与它相同，已改用该模组。"

mod_conflicts:
  field: "“{winner}”覆盖了“{loser}”的数值。"
  id: "重复定义。以“{winner}”为准，而非“{loser}”。"
  removal: "“{winner}”将其移除，“{loser}”的修改失效。"
  file: "“{winner}”覆盖了“{loser}”的文件。"

mod_parts:
  maps: "地图"
  campaigns: "战役"
  units: "单位"
  abilities: "法术"
  objects: "物体"
  statuses: "状态"
  relics: "遗物"
  terrain: "地形"
  themes: "主题"
  run: "冒险内容"
  other: "其他数据"
  scripts: "脚本"
  images: "图片"
  sounds: "音效"
  languages: "语言"

mod_saves:
  lost: "本次冒险无法继续，因为游戏及模组中已没有它所用的内容：{ids}。请恢复开始冒险时的模组版本。冒险进度仍会保留。"
