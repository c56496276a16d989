# Simplified Chinese, machine-translated. Corrections are welcome.

caption:
  routs: "{unit}用{spell}一举消灭{number}个敌人"
  deflects: "{unit}用{spell}把{attack}转向{target}"
  exposes: "{unit}用{spell}让{target}迎上{attack}"
  sidesteps: "{unit}闪身躲开，{attack}将落到{target}头上"
  redirects: "{unit}把{attack}引向{target}"
  forestalls: "{unit}抢在攻击生效前解决了{target}"
  kills: "{unit}用{spell}解决了{target}"
  cancels: "{unit}用{spell}打断了{attack}"
  dodges: "{unit}躲开了{attack}"
  spoils: "{unit}用{spell}化解了{attack}"
  shields: "{unit}替{target}挡住了{attack}"
  hits: "{unit}用{spell}击中{target}"
  aims: "{unit}瞄准了{target}"
  backfires: "{unit}误伤了{target}"
  fells: "{unit}击倒了{target}"
  reason: "{unit}{reason}"
  strengthens: "对{name}施放{spell}"
  subject: "{name}"
  object: "{name}"
  attack: "{name}的攻击"

caption_spells:
  gust:
    deflects: "{unit}把{attack}吹向{target}"
    exposes: "{unit}一阵风让{target}迎上{attack}"
  gale:
    deflects: "{unit}把{attack}吹向{target}"
    exposes: "{unit}一阵风让{target}迎上{attack}"
  izzy_bolt:
    deflects: "{unit}把{attack}拽向{target}"
    exposes: "{unit}拽来{target}，正好迎上{attack}"
  bramble_bolt:
    deflects: "{unit}把{attack}拽向{target}"
    exposes: "{unit}拽来{target}，正好迎上{attack}"

caption_names:
  white_ghost:
    name: "梦游鬼"
    subject: "梦游鬼"
    object: "梦游鬼"
    attack: "梦游鬼的攻击"
  lilac_ghost:
    name: "告密鬼"
    subject: "告密鬼"
    object: "告密鬼"
    attack: "告密鬼的攻击"
  blue_ghost:
    name: "冷枪鬼"
    subject: "冷枪鬼"
    object: "冷枪鬼"
    attack: "冷枪鬼的攻击"
  red_ghost:
    name: "口水鬼"
    subject: "口水鬼"
    object: "口水鬼"
    attack: "口水鬼的攻击"
  green_ghost:
    name: "抱抱鬼"
    subject: "抱抱鬼"
    object: "抱抱鬼"
    attack: "抱抱鬼的攻击"
  grey_ghost:
    name: "潜伏鬼"
    subject: "潜伏鬼"
    object: "潜伏鬼"
    attack: "潜伏鬼的攻击"
  gold_ghost:
    name: "监护鬼"
    subject: "监护鬼"
    object: "监护鬼"
    attack: "监护鬼的攻击"
  teal_ghost:
    name: "测绘鬼"
    subject: "测绘鬼"
    object: "测绘鬼"
    attack: "测绘鬼的攻击"
  wisp:
    name: "鬼火"
    subject: "鬼火"
    object: "鬼火"
    attack: "鬼火的攻击"
  ghost_king:
    name: "幽灵国王"
    subject: "幽灵国王"
    object: "幽灵国王"
    attack: "幽灵国王的攻击"
  ghost_king_enraged:
    name: "幽灵国王（暴怒）"
    subject: "幽灵国王"
    object: "幽灵国王"
    attack: "幽灵国王的攻击"
  candle:
    name: "守护蜡烛"
    subject: "守护蜡烛"
    object: "守护蜡烛"
  barger:
    name: "冒失鬼"
    subject: "冒失鬼"
    object: "冒失鬼"
    attack: "冒失鬼的攻击"
  poltergeist:
    name: "捣蛋鬼"
    subject: "捣蛋鬼"
    object: "捣蛋鬼"
    attack: "捣蛋鬼的攻击"
  blancmange:
    name: "奶冻鬼"
    subject: "奶冻鬼"
    object: "奶冻鬼"
    attack: "奶冻鬼的攻击"
  dollop:
    name: "小奶冻"
    subject: "小奶冻"
    object: "小奶冻"
    attack: "小奶冻的攻击"
  scuttle:
    name: "煤斗鬼"
    subject: "煤斗鬼"
    object: "煤斗鬼"
    attack: "煤斗鬼的攻击"
  angler:
    name: "钓鱼鬼"
    subject: "钓鱼鬼"
    object: "钓鱼鬼"
    attack: "钓鱼鬼的攻击"
  digger:
    name: "掘地鬼"
    subject: "掘地鬼"
    object: "掘地鬼"
    attack: "掘地鬼的攻击"
  draught:
    name: "穿堂鬼"
    subject: "穿堂鬼"
    object: "穿堂鬼"
    attack: "穿堂鬼的攻击"
  snail:
    name: "蜗牛鬼"
    subject: "蜗牛鬼"
    object: "蜗牛鬼"
    attack: "蜗牛鬼的攻击"
  matchmaker:
    name: "媒婆鬼"
    subject: "媒婆鬼"
    object: "媒婆鬼"
    attack: "媒婆鬼的攻击"
  lodger:
    name: "房客鬼"
    subject: "房客鬼"
    object: "房客鬼"
    attack: "房客鬼的攻击"
  looking_glass:
    name: "镜子鬼"
    subject: "镜子鬼"
    object: "镜子鬼"
    attack: "镜子鬼的攻击"
  usher:
    name: "领座鬼"
    subject: "领座鬼"
    object: "领座鬼"
    attack: "领座鬼的攻击"
  dumpling:
    name: "汤团"
    subject: "汤团"
    object: "汤团"
    attack: "汤团的攻击"
  nipper:
    name: "咬人草"
    subject: "咬人草"
    object: "咬人草"
    attack: "咬人草的攻击"
  cook:
    name: "厨娘"
    subject: "厨娘"
    object: "厨娘"
    attack: "厨娘的攻击"
  old_boiler:
    name: "老锅炉"
    subject: "老锅炉"
    object: "老锅炉"
    attack: "老锅炉的攻击"
  privet_boar:
    name: "树篱野猪"
    subject: "树篱野猪"
    object: "树篱野猪"
    attack: "树篱野猪的攻击"
  head_gardener:
    name: "园丁长"
    subject: "园丁长"
    object: "园丁长"
    attack: "园丁长的攻击"
  landlady:
    name: "房东太太"
    subject: "房东太太"
    object: "房东太太"
    attack: "房东太太的攻击"
  landlady_cross:
    name: "房东太太（恼火）"
    subject: "房东太太"
    object: "房东太太"
    attack: "房东太太的攻击"
  landlady_livid:
    name: "房东太太（震怒）"
    subject: "房东太太"
    object: "房东太太"
    attack: "房东太太的攻击"
