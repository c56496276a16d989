# shellcheck shell=bash
# Recipes for music: the function music_NAME turns the score music/NAME.abc into music/NAME.ogg.
# A loop gives the exact length of its score, and the peak that brings it to about -24 dBFS RMS.

music_crypt() {
  # 40 bars of 4/4 at 100 beats a minute.
  render_loop 96 -6
}

music_title() {
  # 72 bars of 3/4 at 150.
  render_loop 86.4 -7.1
}

music_garden() {
  # 40 bars of 6/8 at 80.
  render_loop 90 -7.3
}

music_library() {
  # 44 bars of 4/4 at 125.
  render_loop 84.48 -7.9
}

music_victory() {
  render_jingle
}

music_defeat() {
  render_jingle
}
