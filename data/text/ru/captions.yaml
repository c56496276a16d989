# Russian, machine-translated. Corrections are welcome.
# The demo's captions. `object` and `attack` are in the accusative.

caption:
  routs:
    by: number
    one: "{unit} разом выводит из боя {number} врага: «{spell}»"
    few: "{unit} разом выводит из боя {number} врагов: «{spell}»"
    many: "{unit} разом выводит из боя {number} врагов: «{spell}»"
  deflects: "{unit} обращает {attack} на {target}: «{spell}»"
  exposes: "{unit} подставляет {target} под {attack}: «{spell}»"
  sidesteps: "{unit} ускользает и подставляет {target} под {attack}"
  redirects: "{unit} обращает {attack} на {target}"
  forestalls: "{unit} добивает {target}, опережая атаку"
  kills: "{unit} добивает {target}: «{spell}»"
  cancels: "{unit} срывает {attack}: «{spell}»"
  dodges: "{unit} пропускает {attack} мимо"
  spoils: "{unit} сводит на нет {attack}: «{spell}»"
  shields: "{unit} прикрывает {target}, отводя {attack}"
  hits: "{unit} бьёт {target}: «{spell}»"
  aims: "{unit} целится в {target}"
  backfires: "{unit} по ошибке бьёт {target}"
  fells: "{unit} повергает {target}"
  reason: "{unit} {reason}"
  strengthens: "накладывает «{spell}» на {name}"
  subject: "{name}"
  object: "{name}"
  attack: "атаку {name}"

caption_spells:
  gust:
    deflects: "{unit} сдувает {attack} на {target}"
    exposes: "{unit} сдувает {target} под {attack}"
  gale:
    deflects: "{unit} сдувает {attack} на {target}"
    exposes: "{unit} сдувает {target} под {attack}"
  izzy_bolt:
    deflects: "{unit} перетягивает {attack} на {target}"
    exposes: "{unit} затягивает {target} под {attack}"
  bramble_bolt:
    deflects: "{unit} перетягивает {attack} на {target}"
    exposes: "{unit} затягивает {target} под {attack}"

caption_names:
  greta:
    name: "Грета"
    object: "Грету"
    attack: "атаку Греты"
  quill:
    name: "Квилл"
    object: "Квилла"
    attack: "атаку Квилла"
  frog_familiar:
    name: "Лягух Джеральд"
    object: "Джеральда"
    attack: "атаку Джеральда"
  bullfrog_familiar:
    name: "Большой Джеральд"
    object: "Большого Джеральда"
    attack: "атаку Большого Джеральда"
  goat_familiar:
    name: "Коза Берил"
    object: "козу Берил"
    attack: "атаку козы Берил"
  ram_familiar:
    name: "Баран Бэзил"
    object: "барана Бэзила"
    attack: "атаку барана Бэзила"
  slime_familiar:
    name: "Слизень Пудинг"
    object: "Пудинга"
    attack: "атаку Пудинга"
  big_slime_familiar:
    name: "Большой Пудинг"
    object: "Большого Пудинга"
    attack: "атаку Большого Пудинга"
  hedgehog_familiar:
    name: "Мистер Колючкинс"
    object: "мистера Колючкинса"
    attack: "атаку мистера Колючкинса"
  porcupine_familiar:
    name: "Миссис Колючкинс"
    object: "миссис Колючкинс"
    attack: "атаку миссис Колючкинс"
  goose_familiar:
    name: "Гусыня Герцогиня"
    object: "Герцогиню"
    attack: "атаку Герцогини"
  swan_familiar:
    name: "Её Величество"
    object: "Её Величество"
    attack: "атаку Её Величества"
  sentry:
    name: "Самострел"
    object: "самострел"
    attack: "атаку самострела"
  ballista:
    name: "Баллиста"
    object: "баллисту"
    attack: "атаку баллисты"
  extractor_fan:
    name: "Вытяжка"
    object: "вытяжку"
    attack: "атаку вытяжки"
  cold_fan:
    name: "Ледяная вытяжка"
    object: "ледяную вытяжку"
    attack: "атаку ледяной вытяжки"
  white_ghost:
    name: "Лунатик"
    subject: "Лунатик"
    object: "Лунатика"
    attack: "взмах Лунатика"
  lilac_ghost:
    name: "Ябеда"
    subject: "Ябеда"
    object: "Ябеду"
    attack: "зов Ябеды"
  blue_ghost:
    name: "Стрелок"
    subject: "Стрелок"
    object: "Стрелка"
    attack: "выстрел Стрелка"
  red_ghost:
    name: "Плевун"
    subject: "Плевун"
    object: "Плевуна"
    attack: "плевок Плевуна"
  green_ghost:
    name: "Обнимала"
    subject: "Обнимала"
    object: "Обнималу"
    attack: "атаку Обнималы"
  grey_ghost:
    name: "Скрытень"
    subject: "Скрытень"
    object: "Скрытня"
    attack: "коготь Скрытня"
  gold_ghost:
    name: "Дуэнья"
    subject: "Дуэнья"
    object: "Дуэнью"
    attack: "атаку Дуэньи"
  teal_ghost:
    name: "Землемер"
    subject: "Землемер"
    object: "Землемера"
    attack: "удар Землемера"
  wisp:
    name: "Огонёк"
    subject: "Огонёк"
    object: "Огонька"
    attack: "укус Огонька"
  ghost_king:
    name: "Король призраков"
    subject: "Король призраков"
    object: "Короля призраков"
    attack: "атаку Короля призраков"
  ghost_king_enraged:
    name: "Король призраков в ярости"
    subject: "Разъярённый Король"
    object: "разъярённого Короля"
    attack: "атаку разъярённого Короля"
  candle:
    name: "Свеча-оберег"
    subject: "Свеча-оберег"
    object: "свечу-оберег"
  barger:
    name: "Толкач"
    subject: "Толкач"
    object: "Толкача"
    attack: "рывок Толкача"
  poltergeist:
    name: "Полтергейст"
    subject: "Полтергейст"
    object: "Полтергейста"
    attack: "бросок Полтергейста"
  blancmange:
    name: "Бланманже"
    subject: "Бланманже"
    object: "Бланманже"
    attack: "атаку Бланманже"
  dollop:
    name: "Комочек"
    subject: "Комочек"
    object: "Комочка"
    attack: "атаку Комочка"
  scuttle:
    name: "Угольщик"
    subject: "Угольщик"
    object: "Угольщика"
    attack: "атаку Угольщика"
  angler:
    name: "Удильщик"
    subject: "Удильщик"
    object: "Удильщика"
    attack: "крючок Удильщика"
  digger:
    name: "Землекоп"
    subject: "Землекоп"
    object: "Землекопа"
    attack: "атаку Землекопа"
  draught:
    name: "Сквозняк"
    subject: "Сквозняк"
    object: "Сквозняка"
    attack: "порыв Сквозняка"
  snail:
    name: "Улитка"
    subject: "Улитка"
    object: "Улитку"
    attack: "атаку Улитки"
  matchmaker:
    name: "Сваха"
    subject: "Сваха"
    object: "Сваху"
    attack: "атаку Свахи"
  lodger:
    name: "Подселенец"
    subject: "Подселенец"
    object: "Подселенца"
    attack: "атаку Подселенца"
  looking_glass:
    name: "Трюмо"
    subject: "Трюмо"
    object: "Трюмо"
    attack: "атаку Трюмо"
  usher:
    name: "Билетёр"
    subject: "Билетёр"
    object: "Билетёра"
    attack: "атаку Билетёра"
  dumpling:
    name: "Клёцка"
    subject: "Клёцка"
    object: "Клёцку"
    attack: "атаку Клёцки"
  nipper:
    name: "Кусачка"
    subject: "Кусачка"
    object: "Кусачку"
    attack: "укус Кусачки"
  cook:
    name: "Кухарка"
    subject: "Кухарка"
    object: "Кухарку"
    attack: "атаку Кухарки"
  old_boiler:
    name: "Старый Котёл"
    subject: "Старый Котёл"
    object: "Старый Котёл"
    attack: "атаку Старого Котла"
  privet_boar:
    name: "Самшитовый вепрь"
    subject: "Самшитовый вепрь"
    object: "Самшитового вепря"
    attack: "атаку Самшитового вепря"
  head_gardener:
    name: "Старший садовник"
    subject: "Старший садовник"
    object: "Старшего садовника"
    attack: "атаку Старшего садовника"
  landlady:
    name: "Хозяйка"
    subject: "Хозяйка"
    object: "Хозяйку"
    attack: "атаку Хозяйки"
  landlady_cross:
    name: "Хозяйка не в духе"
    subject: "Хозяйка"
    object: "Хозяйку"
    attack: "атаку Хозяйки"
  landlady_livid:
    name: "Хозяйка в бешенстве"
    subject: "Хозяйка"
    object: "Хозяйку"
    attack: "атаку Хозяйки"
