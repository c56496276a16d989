format: 1
difficulty: normal
won: []
met:
- andy
- danny
- izzy
- blue_ghost
- grey_ghost
- gold_ghost
- red_ghost
- teal_ghost
- green_ghost
- candle
complete: true
