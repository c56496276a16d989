# Russian, machine-translated.

orders:
  patrol: "Патрулирует, пока не заметит врага"
  stand: "Никогда не покидает пост"
  guard:
    one: "Охраняет пост и отходит не дальше чем на {count} клетку"
    few: "Охраняет пост и отходит не дальше чем на {count} клетки"
    many: "Охраняет пост и отходит не дальше чем на {count} клеток"
    other: "Охраняет пост и отходит не дальше чем на {count} клетки"
  targets: "Главные цели: {names}"

story:
  path: "Путь"
  path_of: "{number} из {most}"
  read: "Читать"
  replay: "Переиграть"
  other_way: "Пойти сюда"
  new_path: "Отсюда начнётся новый путь. Нынешний сохранится."
  value: "{name}: {value}"

squad:
  title: "Выбери отряд"
  chosen: "Выбрано: {number} из {most}"
  required: "Идёт обязательно"
  going: "Идёт"
  staying: "Остаётся"
  fallen: "Нет в живых"
  health: "ОЗ {hp}/{most}"
  ammo: "Заряды: {ammo}"
