# The usual font for headings has old-style numerals, which look wrong beside ideographs.
font:
  heading: fonts/bold.ttf
