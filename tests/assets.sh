#!/usr/bin/env bash
# Checks that every committed PNG and OGG was built from its present source. Then, on a copy of a few
# assets, checks that each kind of change is noticed, and for just the files that it affects.
set -euo pipefail
export LC_ALL=C
project=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=support/script.sh
source "$project/tests/support/script.sh"

"$project/scripts/assets" --check

copy_sample() {
    rm -rf sample
    mkdir -p sample/{data,mods,tiled}
    (cd "$project" && cp -r --parents scripts sound gfx/{checksums,render.sh,rig} gfx/icons/{bell,book,door}.* \
        gfx/units/{andy,andy_double,urn,wisp}[.@]* "$scratch/sample")
    # A check takes longer for each recipe, so only three files of them stay.
    local file
    for file in sample/sound/*_effects.sh; do
        [[ $file != */campaign_effects.sh && $file != */tactics_effects.sh ]] || continue
        sed -n 's|^effect_\([a-z0-9_]*\)().*|sample/sound/effects/\1.ogg|p' "$file" | xargs rm -- "$file"
    done
}

# expect_stale: the check must fail, and list exactly the lines of standard input.
expect_stale() {
    if sample/scripts/assets --check >said 2>/dev/null; then fail "the check passed"; fi
    diff <(sort) <(sort said) || fail "the check listed other files than expected"
}

# changed FILE...: the lines that report a changed source.
changed() {
    printf '%s: its source has changed\n' "${@#sample/}"
}

# Changes that affect a few files each, and some that affect none.
copy_sample
(
    cd sample
    echo >>gfx/icons/bell.png
    sed -i 's/<svg /<svg opacity="0.5" /' gfx/icons/book.svg
    cp gfx/icons/door.svg mods/new.svg
    cp gfx/icons/door.png tiled/lost.png
    cp gfx/icons/door.svg data/copy.svg
    cp gfx/icons/door.png data/copy.png
    sed -i 's/<rig:values /&unused="1" /' gfx/rig/wizard.svg
    sed -i 's/^effect_frost() {/&\n  crackle 0/; s/^effect_click/effect_clack/' sound/effects.sh
    sed -i 's/^music_title() {/&\n  true/' sound/music.sh
    echo z4 >>sound/music/crypt.abc
    echo >>sound/effects/hit.ogg
    sed -i '1a # A comment.' gfx/render.sh sound/layers.sh
    sed -i 's/$/\r/' gfx/icons/door.svg gfx/rig/ghost.svg gfx/checksums sound/music/garden.abc
)
expect_stale <<END
$(changed gfx/icons/book.png gfx/units/andy{,_double}{,@2x}.png)
$(changed sound/effects/{frost,frost_nova,abridged_frost}.ogg sound/music/{title,crypt}.ogg)
gfx/icons/bell.png: was changed after it was built
sound/effects/hit.ogg: was changed after it was built
mods/new.png: has not been built
sound/effects/clack.ogg: has not been built
data/copy.png: is not in the record
tiled/lost.png: has no source
sound/effects/click.ogg: has no source
END

# What all figures share, and what all effects share.
copy_sample
echo '<!-- -->' >>sample/gfx/rig/sheet.xsl
echo 'setting=1' >>sample/sound/layers.sh
changed sample/gfx/units/*.png sample/sound/effects/*.ogg | expect_stale

# The build's settings.
echo 'setting=1' | tee -a sample/gfx/render.sh >>sample/sound/render.sh
changed sample/gfx/*/*.png sample/sound/*/*.ogg | expect_stale

rm sample/gfx/rig/prop.svg
expect 1 "urn.svg includes gfx/units/../rig/prop.svg, which does not exist" sample/scripts/assets --check
