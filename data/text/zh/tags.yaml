# Simplified Chinese, machine-translated. Corrections are welcome.
# Tags and kinds of damage, which the rules on cards name.
names:
  "water": "水"
  "oil": "油"
  "sting": "蜇刺"
  "paperwork": "账单"
  "summon": "召唤物"
  "burning": "燃烧"
  "frozen": "冰冻"
  "watching": "警戒中"
  "betrothed": "已订婚者"
  "governess": "家庭教师"
