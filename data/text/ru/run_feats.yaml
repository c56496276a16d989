# Russian, machine-translated. Corrections are welcome.
# Feats, by their English text.
names:
  "Clerk of Works": "Прораб"
  "Reach the second act of a run, or earn 2 medals in the campaign.":
    "Дойди до второго акта забега или получи 2 медали в кампании."
  "Animal Lover": "Друг зверей"
  "Beat an elite with nobody falling, or earn 4 medals in the campaign.":
    "Победи элиту без потерь или получи 4 медали в кампании."
  "Heavy Lifting": "Тяжёлая атлетика"
  "Knock ghosts into things 7 times in one fight of a run, or earn 6 medals in the campaign.":
    "Ударь призраков обо что-нибудь 7 раз за один бой забега или получи 6 медалей в кампании."
  "Arsonist": "Поджигатель"
  "Set 4 ghosts burning in one fight of a run.": "Подожги 4 призраков за один бой забега."
  "Deep Freeze": "Глубокая заморозка"
  "Freeze 6 ghosts in one fight of a run.": "Заморозь 6 призраков за один бой забега."
  "Pile-Up": "Куча-мала"
  "Knock ghosts into things 5 times in one round of a run.":
    "Ударь призраков обо что-нибудь 5 раз за один раунд забега."
  "Night Watch": "Ночной дозор"
  "Hit with overwatch 5 times in one fight of a run.": "Попади из дозора 5 раз за один бой забега."
  "Menagerie": "Зверинец"
  "Summon 8 helpers in one fight of a run.": "Призови 8 помощников за один бой забега."
  "Sticky End": "Влипли"
  "Hold 2 slime relics at once.": "Собери сразу 2 реликвии группы «Слизь»."
