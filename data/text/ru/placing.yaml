# Russian, machine-translated. Corrections are welcome.

placing:
  heading: "Расставь отряд"
  start: "В бой"
  mouse: "Щёлкни по магу, затем по отмеченной клетке. Наведи на призрака, чтобы узнать, куда он достаёт. {end} — в бой."
  cursor: "{cursor} — курсор, {confirm} — поставить мага, {end} — в бой."
  pad: "{confirm}: поставить мага · {buttons}: кнопки и реликвии · {end}: в бой"
  holding: "Выбери отмеченную клетку или другого мага для обмена. {cancel} — отмена."

refusal:
  placing: "Сначала расставь отряд и начни бой."
  not_placing: "Бой уже начался."
  outside_deployment: "Выбери свободную клетку в отмеченной области."
