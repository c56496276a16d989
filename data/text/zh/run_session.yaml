# Simplified Chinese, machine-translated. Corrections are welcome.

run_session:
  save_and_quit: "保存并离开"
  abandon: "放弃冒险"
  abandon_title: "要放弃这场冒险吗？"
  abandon_help: "冒险将就此结束，并存入历史记录。已解锁的内容会保留。"
  really_abandon: "确定放弃"
  replace_title: "要开始新的冒险吗？"
  replace_help: "你还有一场未完成的冒险（{wizards}），进行到第{floor}/{floors}层。它将被放弃，并存入历史记录。"
  replace_damaged: "无法读取未完成的冒险。其文件将被移入历史记录。"
  really_replace: "放弃并开始"
  resume: "继续那场冒险"
  open_elsewhere: "这场冒险已在另一个窗口或标签页中打开。请在那里继续，或先将其关闭。"
  end_run: "结束冒险"
  floor: "层数"
  saves_itself: "冒险会在每一步后自动保存。"
