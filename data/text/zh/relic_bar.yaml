# Simplified Chinese, machine-translated. Corrections are welcome.

relic:
  triggered: "已触发：{name}。"
  carried_by: "持有方：{side}"
