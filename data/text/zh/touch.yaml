# Lines for a touch screen. One whose key is also found outside `touch` takes the place of that line.

touch:
  spell_button: "第{number}个法术按钮"
  cancel: "取消"
  tap_again: "再点一次"
  details: "长按查看详情"
  use_again: "再点一次即可使用"
  gesture:
    tap: "点按"
    second_tap: "再点一次"
    hold: "长按"
    drag: "拖动"
    pinch: "双指开合"
    cancel: "“取消”按钮"
  gesture_does:
    tap: "选择巫师，或预览某个格子或目标的结果"
    second_tap: "移动、攻击或使用"
    hold: "查看单位、格子、法术或按钮的详细说明"
    drag: "平移地图、滚动日志或翻页"
    pinch: "缩放"
    cancel: "收起法术或停止行进"
  hint:
    mouse: "点按格子或敌人可预览，再点一次即可行动。"
    aim: "{spell}：点按目标，再点一次即可施放。"
    confirm: "{spell}：再点一次按钮即可施放。"
    travelling: "行进中。点按即可停下。"
    end_turn: "行动点已用完。"
    really_end: "还有剩余行动点。再点一次即可结束回合。"
    flyover: "点按即可跳过。"
    watch: "{spell}：请选择警戒区域。"
    exploring: "点按任意格子两次，小队就会前往。"
  placing:
    mouse: "先点按巫师，再点按标记的格子两次。点按幽灵可查看其攻击范围。"
    holding: "点按标记的格子两次，或点按另一名巫师两次以交换位置。"
  forecast:
    click: "点按以用{spell}瞄准"
    click_again: "再点一次即可发动"
    point_at_target: "点按目标两次即可发动"
    click_use: "点按两次即可使用"
  dialogue:
    choose: "点按一个回答，再点一次即可确认。"
  problems:
    dismiss: "点按此处关闭。"
  help:
    ground_text: "油会燃烧，水会结冰、导电，深坑会吞人。长按任何东西都能查看说明。"
    preview_text: "点按格子或目标即可预览全部后果，再点一次即可行动。未揭示新信息的移动可以撤销。"
    exploring_text: "洞穴里四下没有幽灵时，点按两次即可移动全队，且不消耗回合。"
