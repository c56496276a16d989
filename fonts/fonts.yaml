# The face for each role. The build copies these here from the system: Open Sans and Vollkorn, or
# DejaVu Sans where those are missing.
text: fonts/text.ttf
bold: fonts/bold.ttf
heading: fonts/heading.ttf
# For letters that those lack. The build copies WenQuanYi Micro Hei here, if the system has it.
fallback: [fonts/cjk.ttf]
