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

# A layer that plays over a theme's music in a fight. It has the same length, and is at about -26.
music_crypt@fight() {
  render_loop 96 -9.3
}

music_garden@fight() {
  render_loop 90 -9.4
}

music_library@fight() {
  render_loop 84.48 -9.9
}

# A boss's music is at about -22, as loud as a theme's with its fight layer.
music_king() {
  # 40 bars of 4/4 at 128.
  render_loop 75 -7.5
}

music_midnight() {
  # 64 bars of 3/4 at 160.
  render_loop 72 -6.3
}

music_household() {
  # 80 bars of 2/4 at 150.
  render_loop 64 -7.1
}

music_victory() {
  render_jingle
}

music_defeat() {
  render_jingle
}
