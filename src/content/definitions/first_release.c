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

/* The ids that each record or file named, as " owner(id,id)". This list never changes. */
static const char RELEASED_REFERENCES[] =
    " overwatch(watching) frost(frozen) ignite(burning) ward(warded) slime_shot(slime_pool) "
    "alarm_bell(roused) blessing(blessed) summon_wisp(wisp) frost_nova(frozen,andy,frost_nova,"
    "frost) dig_in(watching,dug_in,andy,dig_in,overwatch) stop_the_clock(stopped,andy,"
    "stop_the_clock) wildfire(burning,danny,wildfire,ignite) griddle(pancakes,danny,griddle) "
    "dragon_bolt(burning,danny,dragon_bolt,danny_bolt) bramble_bolt(tangled,izzy,bramble_bolt,"
    "izzy_bolt) mirror_ward(warded,watching,izzy,mirror_ward,ward) lookouts(watching,izzy,"
    "lookouts,overwatch) haste(hasted,izzy,haste) switcheroo(warded,dizzy,izzy,switcheroo,swap) "
    "shush(frozen) spill_wisp(wisp) lantern_blast(burning) ring_bell(stopped) andy(andy_bolt,"
    "frost,gust,blink,overwatch,staff,shut_door,wizard,tombstone) danny(danny_bolt,fireball,"
    "ignite,shockwave,overwatch,staff,shut_door) izzy(izzy_bolt,mend,ward,swap,overwatch,staff,"
    "shut_door) white_ghost(chill_touch,wanderer) lilac_ghost(alarm_bell,timid) blue_ghost("
    "ghost_bolt,sniper) red_ghost(red_bolt,slime_shot,bold) green_ghost(chill_touch,explosion,"
    "clinger) grey_ghost(claw,stalker) gold_ghost(blessing,summon_wisp,shepherd) teal_ghost(doom,"
    "sniper) wisp(nip,clinger) ghost_king(royal_bolt,summon_wisp,bold,ghost_king_enraged) "
    "ghost_king_enraged(royal_bolt,great_doom,royal_roar) quill(shush,wizard) urn(spill_wisp,"
    "shepherd) night_porter(red_bolt,royal_roar) andy_double(andy_bolt,frost,gust,blink,staff,"
    "crystal) danny_double(danny_bolt,fireball,ignite,shockwave,staff,pancakes) izzy_double("
    "izzy_bolt,mend,ward,swap,staff,pancakes) sleepless_king(sleepless_king_enraged) "
    "sleepless_king_enraged(sleepless_king_overtired) sleepless_king_overtired(claw,doom,"
    "royal_roar,stalker) pancakes(eat_pancakes) crystal(drain_crystal) door(open_door) open_door("
    "door) page(read_page) lantern(lantern_blast) bell(ring_bell) court(ghost_king) frying_pan("
    "danny,frying_pan,staff) gale(andy,gale,gust) wellingtons(danny) thunder_step(andy,"
    "thunder_step,blink) polite_fireball(danny,polite_fireball,fireball) meteor(danny,meteor,"
    "fireball) bloom(izzy,bloom,mend) chain_bolt(andy,chain_bolt,andy_bolt) ice_lance(andy,"
    "ice_lance) earthquake(danny,earthquake,shockwave) ghost_step(izzy) andy_vest(andy) "
    "danny_vest(danny) izzy_vest(izzy) quill_vest(quill) seedling_vest(seedling) long_overdue("
    "andy_vest,danny_vest,izzy_vest,quill_vest,seedling_vest,andy,danny,izzy,quill,frost_nova,"
    "frying_pan,gale,bramble_bolt,ghost,wildfire,mirror_ward,wellingtons,thunder_step,lookouts,"
    "dig_in,griddle,haste,polite_fireball,meteor,king,bloom,chain_bolt,ice_lance,stop_the_clock,"
    "switcheroo,earthquake,dragon_bolt,ghost_step) generator(floor,wall,door,cover,water,embers,"
    "andy,danny,izzy) skirmish(usual,crypt,garden,library)";

bool isNewReference(const char *owner, const char *id)
{
    Line start = formatLine(" %.100s(", owner);
    const char *list = strstr(RELEASED_REFERENCES, start.text);
    if (!list) {
        return true;
    }
    list += strlen(start.text);
    return !strstr(formatLine(",%.*s,", (int)strcspn(list, ")"), list).text,
                   formatLine(",%.100s,", id).text);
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
