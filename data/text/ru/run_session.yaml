# Russian, machine-translated. Corrections are welcome.

run_session:
  save_and_quit: "Сохранить и выйти"
  abandon: "Бросить забег"
  abandon_title: "Бросить забег?"
  abandon_help: "Он закончится здесь и попадёт в историю. Всё открытое в нём сохранится."
  really_abandon: "Бросить"
  replace_title: "Начать новый забег?"
  replace_help: "Незаконченный забег ({wizards}) остановлен на этапе {floor} из {floors}. Он будет брошен и попадёт в историю."
  replace_damaged: "Незаконченный забег не читается. Его файл будет перенесён в историю."
  really_replace: "Бросить и начать"
  resume: "Продолжить прежний"
  open_elsewhere: "Этот забег открыт в другом окне или вкладке. Играй там или сначала закрой его там."
  end_run: "Закончить забег"
  floor: "Этап"
  saves_itself: "Забег сохраняется сам после каждого действия."
