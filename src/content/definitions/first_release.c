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

/* The ids that each field of a record or file named, as " owner.key(id,id)". This never changes. */
static const char *const RELEASED_REFERENCES[] = {
    (" overwatch.effects(watching) frost.effects(frozen) ignite.effects(burning)"
     " ward.effects(warded) slime_shot.effects(slime_pool) alarm_bell.effects(roused)"
     " blessing.effects(blessed) summon_wisp.effects(wisp) frost_nova.effects(frozen)"
     " dig_in.effects(watching,dug_in) stop_the_clock.effects(stopped) wildfire.effects(burning)"
     " griddle.effects(pancakes) dragon_bolt.effects(burning) bramble_bolt.effects(tangled)"
     " mirror_ward.effects(warded,watching) lookouts.effects(watching) haste.effects(hasted)"
     " switcheroo.effects(warded,dizzy) shush.effects(frozen) spill_wisp.effects(wisp)"
     " lantern_blast.effects(burning) ring_bell.effects(stopped)"
     " andy.abilities(andy_bolt,frost,gust,blink,overwatch,staff,shut_door)"
     " andy.temperament(wizard) andy.leaves(tombstone)"
     " danny.abilities(danny_bolt,fireball,ignite,shockwave,overwatch,staff,shut_door)"
     " izzy.abilities(izzy_bolt,mend,ward,swap,overwatch,staff,shut_door)"
     " white_ghost.abilities(chill_touch) white_ghost.temperament(wanderer)"
     " lilac_ghost.abilities(alarm_bell) lilac_ghost.temperament(timid)"
     " blue_ghost.abilities(ghost_bolt) blue_ghost.temperament(sniper)"
     " red_ghost.abilities(red_bolt,slime_shot) red_ghost.temperament(bold)"
     " green_ghost.abilities(chill_touch) green_ghost.on_death(explosion)"
     " green_ghost.temperament(clinger) grey_ghost.abilities(claw)"
     " grey_ghost.temperament(stalker) gold_ghost.abilities(blessing,summon_wisp)"
     " gold_ghost.temperament(shepherd) teal_ghost.abilities(doom)"
     " teal_ghost.temperament(sniper) wisp.abilities(nip) wisp.temperament(clinger)"
     " ghost_king.abilities(royal_bolt,summon_wisp) ghost_king.temperament(bold)"
     " ghost_king.becomes(ghost_king_enraged)"
     " ghost_king_enraged.abilities(royal_bolt,great_doom,royal_roar) quill.abilities(shush)"
     " quill.temperament(wizard) urn.abilities(spill_wisp) urn.temperament(shepherd)"
     " night_porter.abilities(red_bolt,royal_roar)"
     " andy_double.abilities(andy_bolt,frost,gust,blink,staff) andy_double.leaves(crystal)"
     " danny_double.abilities(danny_bolt,fireball,ignite,shockwave,staff)"
     " danny_double.leaves(pancakes) izzy_double.abilities(izzy_bolt,mend,ward,swap,staff)"
     " izzy_double.leaves(pancakes) sleepless_king.becomes(sleepless_king_enraged)"
     " sleepless_king_enraged.becomes(sleepless_king_overtired)"
     " sleepless_king_overtired.abilities(claw,doom,royal_roar)"
     " sleepless_king_overtired.temperament(stalker) pancakes.on_pickup(eat_pancakes)"
     " crystal.on_pickup(drain_crystal) door.becomes(open_door) open_door.becomes(door)"
     " page.on_pickup(read_page) lantern.on_death(lantern_blast) bell.on_pickup(ring_bell)"
     " court.leader(ghost_king)"),
    (" frost_nova.unit(andy) frost_nova.learns(frost_nova) frost_nova.forgets(frost)"
     " frying_pan.unit(danny) frying_pan.learns(frying_pan) frying_pan.forgets(staff)"
     " gale.unit(andy) gale.learns(gale) gale.forgets(gust) bramble_bolt.unit(izzy)"
     " bramble_bolt.learns(bramble_bolt) bramble_bolt.forgets(izzy_bolt) wildfire.unit(danny)"
     " wildfire.learns(wildfire) wildfire.forgets(ignite) mirror_ward.unit(izzy)"
     " mirror_ward.learns(mirror_ward) mirror_ward.forgets(ward) wellingtons.unit(danny)"
     " thunder_step.unit(andy) thunder_step.learns(thunder_step) thunder_step.forgets(blink)"
     " lookouts.unit(izzy) lookouts.learns(lookouts) lookouts.forgets(overwatch)"
     " dig_in.unit(andy) dig_in.learns(dig_in) dig_in.forgets(overwatch) griddle.unit(danny)"
     " griddle.learns(griddle) haste.unit(izzy) haste.learns(haste) polite_fireball.unit(danny)"
     " polite_fireball.learns(polite_fireball) polite_fireball.forgets(fireball)"
     " meteor.unit(danny) meteor.learns(meteor) meteor.forgets(fireball) bloom.unit(izzy)"
     " bloom.learns(bloom) bloom.forgets(mend) chain_bolt.unit(andy)"
     " chain_bolt.learns(chain_bolt) chain_bolt.forgets(andy_bolt) ice_lance.unit(andy)"
     " ice_lance.learns(ice_lance) stop_the_clock.unit(andy)"
     " stop_the_clock.learns(stop_the_clock) switcheroo.unit(izzy) switcheroo.learns(switcheroo)"
     " switcheroo.forgets(swap) earthquake.unit(danny) earthquake.learns(earthquake)"
     " earthquake.forgets(shockwave) dragon_bolt.unit(danny) dragon_bolt.learns(dragon_bolt)"
     " dragon_bolt.forgets(danny_bolt) ghost_step.unit(izzy) andy_vest.unit(andy)"
     " danny_vest.unit(danny) izzy_vest.unit(izzy) quill_vest.unit(quill)"
     " seedling_vest.unit(seedling)"
     " long_overdue.easy_upgrades(andy_vest,danny_vest,izzy_vest,quill_vest,seedling_vest)"
     " long_overdue.missions(andy,danny,izzy,quill,frost_nova,frying_pan,gale,bramble_bolt,"
     "ghost,wildfire,mirror_ward,wellingtons,thunder_step,lookouts,dig_in,griddle,haste,"
     "polite_fireball,meteor,king,bloom,chain_bolt,ice_lance,stop_the_clock,switcheroo,"
     "earthquake,dragon_bolt,ghost_step) generator.floor(floor) generator.wall(wall)"
     " generator.door(door) generator.scatter(cover,water,embers)"
     " generator.squad(andy,danny,izzy) skirmish.haunting(usual)"
     " skirmish.themes(crypt,garden,library)")};

bool isNewReference(const char *owner, const char *key, const char *id)
{
    Line start = formatLine(" %.100s.%.100s(", owner, key);
    const char *list = NULL;
    for (int i = 0; i < COUNT_OF(RELEASED_REFERENCES) && !list; i++) {
        list = strstr(RELEASED_REFERENCES[i], start.text);
    }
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
