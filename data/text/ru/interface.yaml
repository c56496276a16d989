# Russian, machine-translated. Corrections are welcome.
#
# The player is «ты», and the squad in events is «вы». Write ё and «ёлочки». The game cannot decline a name, so a
# placeholder stands in the nominative, in quotes, in brackets or after a colon, with verbs in the present or future.
# Statuses are nouns, so that they suit any gender.
#
# Glossary:
#   wizard маг, ghost призрак, unit боец, squad отряд, summon призванный, familiar фамильяр, elite элита
#   tile клетка, turn ход, round раунд, action действие, a move перемещение, Move (stat) скорость
#   HP ОЗ, damage урон, ammunition заряды, spell заклинание, bolt стрела, status эффект, shield щит, ward оберег
#   overwatch дозор (all round: круговой), cover укрытие, graze вскользь, braced стойка, pin держать or захват
#   announce объявить, locked on наведённая, cancel (an attack) сорвать, mark метка, rise встать, banish изгнать
#   push толкать, pull тянуть, collision столкновение, slime слизь, obstacle преграда, terrain местность
#   undo отменить, rewind откат, exploring разведка, objective задача, mission задание, skirmish схватка, seed сид
#   run забег, floor (of a run) этап, act акт, tier ступень, relic реликвия, scar шрам, feat подвиг, rest привал,
#   shop лавка, step (of Andy's plan) пункт
#   Энди, Дэнни, Иззи, Мейбл, Отто, Грета, Квилл, Джеральд. The ghosts' names are in captions.yaml.

language: "Русский (машинный перевод)"

title:
  name: "Маги против призраков"
  motto: "Три мага. Слишком много призраков."
  continue: "Продолжить"
  campaign: "Кампания"
  run: "Забег"
  skirmish: "Схватка"
  watch: "Смотреть"
  replays: "Повторы"
  mods: "Моды"

menu:
  back: "Назад"
  options: "Настройки"
  quit: "Выход"
  title: "Главное меню"
  "on": "Вкл."
  "off": "Выкл."
  percent: "{count}%"
  times: "{number}×"

skirmish:
  map: "Карта"
  generated: "Новая пещера"
  arena: "Новая арена"
  size: "Размер"
  tiles: "{width} × {height}"
  haunting: "Обитатели"
  seed: "Сид"
  seed_too_large: "Слишком большой сид"
  wizards: "Маги"
  ghosts: "Призраки"
  start: "Начать"

controller:
  human: "Человек"
  easy: "Слабый ИИ"
  normal: "Обычный ИИ"
  hard: "Сильный ИИ"

loading:
  title: "Копаем пещеры"

pause:
  title: "Пауза"
  resume: "Продолжить"
  help: "Справка"
  restart: "Начать заново"

results:
  survivors: "Уцелело"
  rounds: "Раунды"
  time: "Время"
  seed: "Сид"
  shots: "Выстрелы"
  hits: "Попадания"
  moves: "Перемещения"
  pickups: "Находки"
  out_of: "{count} из {most}"
  side_left: "В строю {count} из {most}"
  side_won: "Победа, в строю {count} из {most}"
  again: "Та же карта"
  new_map: "Новая карта"
  retry: "Ещё раз"
  best_move: "Лучший ход · раунд {round}"
  watch_again: "Пересмотреть"
  medal: "Медаль: {goal}"
  no_medal: "На этот раз без медали: {goal}"

move:
  caption: "{deed}: {facts}"
  cast: "{name}, «{spell}»"
  other: "{name}, перемещение"
  and: "{first}, {second}"
  turned: "{attacker} бьёт не туда ({victim})"
  kill: "{victim} выбывает"
  kills:
    one: "{count} боец выбывает"
    few: "{count} бойца выбывают"
    many: "{count} бойцов выбывают"
  damage: "{count} урона"
  averted: "предотвращено {count} урона"

options:
  general: "Общие"
  play: "Игра"
  camera: "Камера"
  controls: "Управление"
  music: "Музыка"
  effects: "Звуки"
  fullscreen: "Полный экран"
  vsync: "Верт. синхронизация"
  interface_scale: "Размер интерфейса"
  colour_blind: "Цвета для дальтоников"
  language: "Язык"
  animation_speed: "Скорость анимации"
  ai_speed: "Скорость ИИ"
  confirm_end_turn: "Напоминать о действиях"
  reduced_motion: "Меньше анимации"
  shake: "Тряска экрана"
  scrolling: "Прокрутка"
  curve: "Движение"
  smoothness: "Плавность слежения"
  pan_speed: "Скорость прокрутки"
  edge_scroll: "Прокрутка у края окна"
  confine_pointer: "Держать указатель в окне"
  bounded: "Не уходить за край карты"

scrolling:
  follow: "Слежение"
  rooms: "По комнатам"

curve:
  ease: "Плавное"
  constant: "Равномерное"

controls:
  keyboard: "Клавиатура"
  pad: "Геймпад"
  press: "Нажми новую клавишу или кнопку. Та же самая снимет назначение, щелчок оставит как есть."
  clash: "«{action}» и «{other}» назначены на одну кнопку."
  reset: "Сбросить всё"

saves:
  save_title: "Сохранить"
  load_title: "Загрузить"
  new: "Новое сохранение"
  name: "Название"
  save: "Сохранить"
  replace: "Перезаписать"
  really_replace: "Точно перезаписать?"
  load: "Загрузить"
  watch: "Смотреть"
  open_backup: "Открыть копию"
  erase: "Удалить"
  really_erase: "Точно удалить?"
  saved: "Сохранено."
  no_quick: "Быстрого сохранения ещё нет."
  none: "Сохранений пока нет. Бой сохраняется каждый ход и при выходе."
  no_replays: "Повторов пока нет. Каждый твой бой записывается."
  when: "{day}.{month}.{year} {time}"
  about: "{place}, раунд {round}"
  about_ended: "{place}, раунд {round}. {outcome}."
  round: "Раунд {round}"
  played: "В игре: {time}"
  current: "Этот бой"
  part: "Часть {number}"
  damaged: "Повреждено"
  missing: "Нет файла"
  newer: "Версия новее"
  damaged_help: "Файл {file} повреждён, и исправной резервной копии нет."
  backup_help: "Файл {file} повреждён. Резервная копия от {when} исправна."
  missing_help: "Файл {file} не найден. Резервная копия от {when} исправна."
  newer_help: "Файл {file} создан в более новой версии игры и оставлен как есть."

slot:
  autosave: "Автосохранение"
  autosave-mission: "Автосохранение кампании"
  quick: "Быстрое сохранение"

mods:
  order: "Если два мода меняют одно и то же, действует нижний."
  none: "Модов пока нет."
  folder: "Положи папку или zip-архив мода в {folder} или перетащи в это окно."
  broken: "Ошибка"
  named: "По пути"

reload:
  battle: "текущий бой"
  done: "Файлы загружены заново."
  restarted: "Карта изменилась, и бой начинается заново. Прежний — в меню «Загрузить»."

campaign:
  map: "Карта кампании"
  mission: "{number}. {name}"
  start: "В путь"
  difficulty: "Сложность"
  bestiary: "Бестиарий"
  the_end: "Конец"
  reset: "Сброс"
  reset_title: "Сбросить кампанию?"
  reset_help: "Все победы, медали и улучшения в кампании «{name}» будут забыты. Сохранения и бестиарий останутся."
  really_reset: "Сбросить"

difficulty:
  easy: "Нестрашно"
  normal: "Жутковато"
  hard: "Кошмарно"

upgrade:
  title: "Выбери улучшение"
  for: "Получает {unit}"
  learns: "{unit}: новое заклинание"
  replaces: "{unit}: вместо «{spell}»"
  again: "Чтобы выбрать другое, пройди это задание ещё раз."

bestiary:
  unknown: "Нечто неведомое"
  unmet: "Встреться с ним в бою, и здесь появится запись."
  met: "Встречено: {count} из {most}"

problems:
  title:
    1: "В файле ошибка"
    one: "В файлах {count} ошибка"
    few: "В файлах {count} ошибки"
    many: "В файлах {count} ошибок"
  dismiss: "Щёлкни здесь или нажми {cancel}, чтобы закрыть."
