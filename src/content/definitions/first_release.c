#include "content/definitions/first_release.h"

#include <string.h>

/* Each id has a space on both sides. These lists never change. */
static const char *const RELEASED_IDS[CATALOGUE_COUNT] = {
    [CATALOGUE_SPRITES] = (" andy danny izzy quill white_ghost lilac_ghost blue_ghost red_ghost "
                           "green_ghost grey_ghost gold_ghost teal_ghost wisp ghost_king "
                           "ghost_king_enraged ghost_king_overtired night_porter andy_double "
                           "danny_double izzy_double urn sapling seedling slime_pool pancakes "
                           "crystal tombstone stairs page lantern bell cover door open_door "
                           "water embers crypt_floor crypt_face crypt_rim crypt_trim "
                           "crypt_rock crypt_decor crypt_torch garden_floor garden_face "
                           "garden_rim garden_trim garden_rock garden_decor garden_torch "
                           "garden_cover garden_door garden_open_door garden_water "
                           "library_floor library_face library_rim library_trim library_rock "
                           "library_decor library_torch library_cover library_door "
                           "library_open_door library_water "),
    [CATALOGUE_TERRAIN] = (" floor wall cover water embers "),
    [CATALOGUE_STATUSES] = (" frozen burning warded blessed watching roused hunting tangled "
                            "hasted dug_in dizzy stopped "),
    [CATALOGUE_ABILITIES] = (" andy_bolt danny_bolt izzy_bolt staff overwatch shut_door frost "
                             "gust blink fireball ignite shockwave mend ward swap chill_touch "
                             "claw nip ghost_bolt red_bolt royal_bolt slime_shot explosion "
                             "alarm_bell blessing summon_wisp doom great_doom royal_roar "
                             "eat_pancakes drain_crystal frost_nova gale thunder_step dig_in "
                             "chain_bolt ice_lance stop_the_clock frying_pan wildfire griddle "
                             "polite_fireball meteor earthquake dragon_bolt bramble_bolt "
                             "mirror_ward lookouts haste bloom switcheroo shush spill_wisp "
                             "lantern_blast read_page ring_bell "),
    [CATALOGUE_TEMPERAMENTS] = (" bold wizard wanderer timid sniper clinger stalker shepherd "),
    [CATALOGUE_UNITS] = (" andy danny izzy white_ghost lilac_ghost blue_ghost red_ghost "
                         "green_ghost grey_ghost gold_ghost teal_ghost wisp ghost_king "
                         "ghost_king_enraged quill sapling seedling urn night_porter "
                         "andy_double danny_double izzy_double sleepless_king "
                         "sleepless_king_enraged sleepless_king_overtired "),
    [CATALOGUE_OBJECTS] = (" slime_pool pancakes crystal tombstone door open_door gate stairs "
                           "page lantern bell plaque old_grave "),
    [CATALOGUE_THEMES] = (" crypt garden library "),
    [CATALOGUE_HAUNTINGS] = (" few usual horde court "),
    [CATALOGUE_SPEAKERS] = (" andy danny izzy quill king ghost "),
    [CATALOGUE_UPGRADES] = (" frost_nova frying_pan gale bramble_bolt wildfire mirror_ward "
                            "wellingtons thunder_step lookouts dig_in griddle haste "
                            "polite_fireball meteor bloom chain_bolt ice_lance stop_the_clock "
                            "switcheroo earthquake dragon_bolt ghost_step andy_vest danny_vest "
                            "izzy_vest quill_vest seedling_vest "),
    [CATALOGUE_CAMPAIGNS] = (" long_overdue "),
    [CATALOGUE_SIDES] = " " WIZARDS_ID " " GHOSTS_ID " ",
};

bool isNewId(const char *fileName, const char *id)
{
    Line word = formatLine(" %.100s ", id);
    makeLowerCase(word.text);
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        if (RELEASED_IDS[i] && strcmp(CATALOGUE_FILES[i].name, fileName) == 0) {
            return !strstr(RELEASED_IDS[i], word.text);
        }
    }
    return true;
}

bool isNewToGame(const Content *content, CatalogueId catalogue, const char *id)
{
    return findEntry(content->catalogues[catalogue].builtIn, id) &&
           isNewId(CATALOGUE_FILES[catalogue].name, id);
}

#define RELEASED_ENTITY_KEYS \
    " name help sprite tint light spawn_weight on_death leaves death_sound change_sound hp " \
    "becomes "

/* For each schema that properties fill, and that has gained keys. These lists never change. */
static const struct {
    const char *noun, *keys;
} RELEASED_KEYS[] = {{"unit", RELEASED_ENTITY_KEYS
                      "side ap move sight ammo max_ammo traits abilities temperament "
                      "becomes_at voice step_sound "},
                     {"object", RELEASED_ENTITY_KEYS
                      "blocks_move blocks_sight crossed_by opened_by on_pickup flat "},
                     {"map", " name help grid legend theme fog camera objectives triggers "},
                     {"objective", " goal text id type area rounds optional hidden "},
                     {"trigger", " when actions round every times area type ability objective "}};

bool isNewKey(const char *noun, const char *key)
{
    for (int i = 0; i < COUNT_OF(RELEASED_KEYS); i++) {
        if (strcmp(RELEASED_KEYS[i].noun, noun) == 0) {
            return !strstr(RELEASED_KEYS[i].keys, formatLine(" %s ", key).text);
        }
    }
    return false;
}
