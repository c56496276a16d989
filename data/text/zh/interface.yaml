# Simplified Chinese, machine-translated. Corrections are welcome.
#
# Glossary
#   wizard 巫师, ghost 幽灵, wisp 鬼火, squad 小队, friend 队友, boss 首领, elite 精英, summon 召唤物, familiar 魔宠
#   turn 回合, round 轮, action 行动点 (个), tile 格, HP 生命 (点), damage 伤害 (点), ammunition 弹药, range 射程
#   spell 法术, bolt 魔弹, announce 预告, land 生效, cancel 打断, locked 锁定, aimed 定向, overwatch 警戒, banish 驱除
#   cover 掩体, flank 侧击, graze 擦伤, push 击退, pull 拉近, hurl back 震退, collision 碰撞, slime 黏液
#   shield 护盾, ward 守护, braced 格挡, pinned 定身, frozen 冰冻, burning 燃烧, dizzy 头晕, undo 撤销, rewind 回溯
#   campaign 战役, medal 奖章, upgrade 强化, run 冒险, act 幕, floor 层, tier 进阶, relic 遗物, scar 伤疤,
#   improve 升级, feat 成就, coins 金币, mod 模组, save 存档, replay 回放
#   Andy 安迪, Danny 丹尼, Izzy 伊兹, Quill 奎尔, Mabel 梅布尔, Otto 奥托, Greta 格蕾塔. The King calls himself 朕.
#   A kind of ghost ends in 鬼. Punctuation is full-width. Only a key’s name or a path has spaces round it.

language: "简体中文（机器翻译）"

title:
  name: "巫师大战幽灵"
  motto: "巫师只有三个，幽灵多得离谱。"
  continue: "继续游戏"
  campaign: "战役"
  run: "冒险"
  skirmish: "遭遇战"
  watch: "观战"
  replays: "回放"
  mods: "模组"

menu:
  back: "返回"
  options: "设置"
  quit: "退出"
  title: "主菜单"
  "on": "开"
  "off": "关"
  percent: "{count}%"
  times: "{number}×"

skirmish:
  map: "地图"
  generated: "随机洞穴"
  arena: "随机竞技场"
  size: "大小"
  tiles: "{width} × {height}"
  haunting: "幽灵阵容"
  seed: "种子"
  seed_too_large: "种子数值过大"
  wizards: "巫师"
  ghosts: "幽灵"
  start: "开始"

controller:
  human: "玩家"
  easy: "简单AI"
  normal: "普通AI"
  hard: "困难AI"

loading:
  title: "正在挖掘洞穴"

pause:
  title: "已暂停"
  resume: "继续"
  help: "帮助"
  restart: "重新开始"

results:
  survivors: "幸存者"
  rounds: "轮数"
  time: "用时"
  seed: "种子"
  shots: "射击次数"
  hits: "命中次数"
  moves: "移动次数"
  pickups: "拾取物品"
  out_of: "{count}/{most}"
  side_left: "剩余{count}/{most}"
  side_won: "获胜，剩余{count}/{most}"
  again: "重玩此地图"
  new_map: "换张新地图"
  retry: "再试一次"
  best_move: "最佳一手 · 第{round}轮"
  watch_again: "再看一遍"
  medal: "获得奖章：{goal}"
  no_medal: "未获得奖章：{goal}"

move:
  caption: "{deed}：{facts}"
  cast: "{name}的{spell}"
  other: "{name}的行动"
  and: "{first}，{second}"
  turned: "{attacker}击中{victim}"
  kill: "击倒{victim}"
  kills: "击倒{count}个"
  damage: "造成{count}点伤害"
  averted: "避免{count}点伤害"

options:
  general: "通用"
  play: "游戏"
  camera: "镜头"
  controls: "操作"
  music: "音乐"
  effects: "音效"
  fullscreen: "全屏"
  vsync: "垂直同步"
  interface_scale: "界面大小"
  colour_blind: "色盲配色"
  language: "语言"
  animation_speed: "动画速度"
  ai_speed: "AI速度"
  confirm_end_turn: "行动点未用完时提醒"
  reduced_motion: "减少动态效果"
  shake: "屏幕震动"
  scrolling: "卷屏方式"
  curve: "镜头滑动"
  smoothness: "跟随平滑度"
  pan_speed: "平移速度"
  edge_scroll: "窗口边缘平移"
  confine_pointer: "将鼠标限制在窗口内"
  bounded: "将镜头限制在地图内"

scrolling:
  follow: "跟随"
  rooms: "按房间切换"

curve:
  ease: "缓动"
  constant: "匀速"

controls:
  keyboard: "键盘"
  pad: "手柄"
  press: "请按下新按键。按原按键可清除，点击鼠标则保持不变。"
  clash: "“{action}”与“{other}”使用了同一按键。"
  reset: "全部重置"

saves:
  save_title: "保存游戏"
  load_title: "读取存档"
  new: "新建存档"
  name: "名称"
  save: "保存"
  replace: "覆盖"
  really_replace: "确定覆盖？"
  load: "读取"
  watch: "观看"
  open_backup: "打开备份"
  erase: "删除"
  really_erase: "确定删除？"
  saved: "已保存。"
  no_quick: "还没有快速存档。"
  none: "还没有存档。战斗会在每回合以及离开时自动保存。"
  no_replays: "还没有回放。你打的每场战斗都会被记录下来。"
  when: "{year}-{month}-{day} {time}"
  about: "{place}，第{round}轮"
  about_ended: "{place}，第{round}轮 · {outcome}"
  round: "第{round}轮"
  played: "已游玩{time}"
  current: "当前战斗"
  part: "第{number}部分"
  damaged: "已损坏"
  missing: "已丢失"
  newer: "版本较新"
  damaged_help: "{file} 已损坏，且没有可用的备份。"
  backup_help: "{file} 已损坏，但 {when} 的备份完好。"
  missing_help: "{file} 已丢失，但 {when} 的备份完好。"
  newer_help: "{file} 来自更新版本的游戏，已原样保留。"

slot:
  autosave: "自动存档"
  autosave-mission: "战役自动存档"
  quick: "快速存档"

mods:
  order: "两个模组修改同一内容时，以靠下的为准。"
  none: "还没有模组。"
  folder: "请将模组文件夹或zip文件放入 {folder}，或拖到此窗口中。"
  broken: "有错误"
  named: "按路径"

reload:
  battle: "进行中的战斗"
  done: "文件已重新加载。"
  restarted: "地图有改动，战斗已重新开始。原来的战斗可在“读取存档”中找到。"

campaign:
  map: "战役地图"
  mission: "{number}. {name}"
  start: "出发"
  difficulty: "难度"
  bestiary: "图鉴"
  the_end: "剧终"
  reset: "重置"
  reset_title: "要重置战役吗？"
  reset_help: "这将清除“{name}”中的所有胜利、奖章和强化。存档和图鉴会保留。"
  really_reset: "确定重置"

difficulty:
  easy: "温和"
  normal: "惊悚"
  hard: "骇人"

upgrade:
  title: "选择一项强化"
  for: "用于{unit}"
  learns: "{unit}的新法术"
  replaces: "替换{unit}的{spell}"
  again: "再次通过本关即可重新选择。"

bestiary:
  unknown: "未知之物"
  unmet: "在战斗中遇到后，就会收录于此。"
  met: "已遇到{count}/{most}"

problems:
  title: "文件中有{count}处问题"
  dismiss: "点击此处或按 {cancel} 关闭。"
