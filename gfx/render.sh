# shellcheck shell=bash
# How an SVG becomes a PNG. Sourced by scripts/assets.
# Every setting that affects the result belongs here, since a change to this file makes every picture stale.

# plain_svg SOURCE: prints the picture as ordinary SVG. A figure is made into its sheet.
plain_svg() {
    if is_figure "$1"; then
        xsltproc --nonet --xinclude gfx/rig/sheet.xsl "$1"
    else
        cat "$1"
    fi
}

# render_picture SOURCE OUTPUT
render_picture() {
    local svg
    svg=$(plain_svg "$1") || die "cannot make a sheet from $1"
    if [[ $2 == *@2x.png ]]; then
        # A palette keeps the large copy to a third of the bytes.
        rsvg-convert --zoom 2 <<<"$svg" | pngquant --nofs --strip - >"$2"
    elif [[ $2 == gfx/units/* ]]; then
        # It also makes these large sheets quicker to decode, which is much of the time to launch.
        rsvg-convert <<<"$svg" | pngquant --nofs --strip --speed 1 - >"$2"
    else
        rsvg-convert -o "$2" <<<"$svg"
        optipng -quiet -strip all "$2"
    fi
}
