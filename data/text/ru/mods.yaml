mod_details:
  author: "Автор: {value}"
  version: "Версия {value}"
  requires: "Требует: {value}"
  conversion: "Заменяет содержимое игры"
  conflicts: "Конфликты: {count}"
  skipped: "Не загружен"
  open: "Папка мода"
  open_all: "Папка всех модов"
  add: "Добавить мод"
  drop: "Добавь zip-архив мода или перетащи его на эту страницу."
  remove: "Удалить"
  really_remove: "Точно удалить?"

mod_faults:
  missing: "Нужен мод «{mod}», но он не установлен."
  "off": "Нужен мод «{mod}», но он выключен."
  broken: "Нужен мод «{mod}», но он не загружается."
  too_old: "Нужен мод «{mod}» версии {version} или новее."
  cycle: "Он должен загружаться после мода «{mod}», а тот ждёт его. Выключи один из них."
  same_id: "У мода «{mod}» тот же id, и вместо этого используется он."

mod_conflicts:
  field: "Действует значение мода «{winner}», а не «{loser}»."
  id: "Задано дважды. Действует «{winner}», а не «{loser}»."
  removal: "«{winner}» удаляет это, в том числе для «{loser}»."
  file: "Действует файл мода «{winner}», а не «{loser}»."

mod_parts:
  maps: "Карты"
  campaigns: "Кампании"
  units: "Бойцы"
  abilities: "Заклинания"
  objects: "Объекты"
  statuses: "Эффекты"
  relics: "Реликвии"
  terrain: "Местность"
  themes: "Темы"
  run: "Для забегов"
  other: "Прочие данные"
  scripts: "Скрипты"
  images: "Картинки"
  sounds: "Звуки"
  languages: "Языки"

mod_saves:
  lost: "Забег нельзя продолжить: в нём есть то, чего больше нет ни в игре, ни в модах: {ids}. Верни версию мода, с которой он был начат. Забег сохранён."
