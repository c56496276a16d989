# Simplified Chinese, machine-translated. Corrections are welcome.
# Feats, by their English text.
names:
  "Clerk of Works": "工程监理"
  "Reach the second act of a run, or earn 2 medals in the campaign.":
    "在冒险中到达第2幕，或在战役中获得2枚奖章。"
  "Animal Lover": "动物之友"
  "Beat an elite with nobody falling, or earn 4 medals in the campaign.":
    "在无人倒下的情况下击败精英，或在战役中获得4枚奖章。"
  "Heavy Lifting": "力拔山兮"
  "Knock ghosts into things 7 times in one fight of a run, or earn 6 medals in the campaign.":
    "在冒险的一场战斗中使幽灵发生7次碰撞，或在战役中获得6枚奖章。"
  "Arsonist": "纵火犯"
  "Set 4 ghosts burning in one fight of a run.": "在冒险的一场战斗中点燃4个幽灵。"
  "Deep Freeze": "速冻"
  "Freeze 6 ghosts in one fight of a run.": "在冒险的一场战斗中冰冻6个幽灵。"
  "Pile-Up": "连环追尾"
  "Knock ghosts into things 5 times in one round of a run.": "在冒险的一轮战斗内使幽灵发生5次碰撞。"
  "Night Watch": "守夜人"
  "Hit with overwatch 5 times in one fight of a run.": "在冒险的一场战斗中用警戒射击命中5次。"
  "Menagerie": "动物园"
  "Summon 8 helpers in one fight of a run.": "在冒险的一场战斗中召唤8个帮手。"
  "Sticky End": "黏到最后"
  "Hold 2 slime relics at once.": "同时持有2件黏液系遗物。"
