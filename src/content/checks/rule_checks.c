#include "content/checks/rule_checks.h"

#include <string.h>

#include "content/checks/site_checks.h"
#include "content/definitions/fields.h"
#include "content/maps/legend.h"
#include "content/maps/map_sides.h"

bool isShippedUnderMod(const RuleCheck *check, Place place)
{
    for (int i = 0; i < CATALOGUE_COUNT && check->content->files->layers.count > 1; i++) {
        const Node *builtIn = check->content->catalogues[i].builtIn;
        /* A catalogue may be split over several files. */
        for (int j = 0; builtIn && j < builtIn->entries.count; j++) {
            if (builtIn->entries.items[j].key->place.source == place.source) {
                return true;
            }
        }
    }
    return false;
}

/* A site with no node is one that a map's variation inherits, and was checked with the content. */
static void checkSite(void *context, const Site *site)
{
    if (!site->node) {
        return;
    }
    checkWords(context, site);
    (site->effect ? checkEffect : site->trigger ? checkTrigger : checkOwner)(context, site);
}

static const char *teamOf(const Faction *side)
{
    return side->teamName ? side->teamName : side->id;
}

/* Compares the side's team with another side's. Returns true if they share it. */
static bool isTeammate(const Faction *side, const Faction *other, Suggestion *suggestion)
{
    if (strcmp(side->id, other->id) == 0) {
        return strcmp(side->id, teamOf(side)) == 0;
    }
    considerSuggestion(suggestion, teamOf(other));
    return strcmp(teamOf(side), teamOf(other)) == 0;
}

static void checkSide(const RuleCheck *check, const Faction *side, const Node *node)
{
    const Catalogue *sides = &check->content->catalogues[CATALOGUE_SIDES];
    const Map *map = check->scenario ? &check->scenario->map : NULL;
    Suggestion suggestion = {.word = teamOf(side)};
    bool isShared = false;
    for (int i = 0; i < sides->records.count; i++) {
        isShared |= isTeammate(side, sides->records.items[i].data, &suggestion);
    }
    for (Side other = 0; map && other < map->sideCount; other++) {
        isShared |= isTeammate(side, &map->sides[other], &suggestion);
    }
    /* A side in data/sides.yaml may find its team on some map. */
    if (!isShared && givenValue(node, "team") && (map || suggestion.best)) {
        reportWarning(check->diagnostics, placeOfField(node, "team"),
                      "no other side is in the team '%s'%s", side->teamName,
                      didYouMean(&suggestion).text);
    }
    if (givenValue(node, "player") &&
        (strcmp(side->id, WIZARDS_ID) == 0 || strcmp(side->id, GHOSTS_ID) == 0)) {
        reportWarning(
            check->diagnostics, placeOfField(node, "player"),
            "'player' does nothing here: whoever starts a battle chooses who plays the %s",
            side->id);
    }
}

void checkContentRules(const Content *content, Diagnostics *diagnostics)
{
    RuleCheck check = {content, NULL, diagnostics, {.content = content}};
    visitContent(content, checkSite, &check);
    const Catalogue *sides = &content->catalogues[CATALOGUE_SIDES];
    for (int i = 0; i < sides->records.count; i++) {
        checkSide(&check, sides->records.items[i].data, sides->records.items[i].node);
    }
    for (int i = 0; i < CATALOGUE_COUNT; i++) {
        for (int j = 0; j < content->catalogues[i].records.count; j++) {
            checkMoods(&check, content->catalogues[i].records.items[j].own);
        }
    }
    freeVocabulary(&check.vocabulary);
}

static void checkUsable(RuleCheck *check, const EntityType *type, Place place)
{
    const Mission *mission = &check->scenario->map.mission;
    bool isHeard = !type->usable || (triggerKindsOf(&type->features) & (1U << WHEN_USE));
    for (int i = 0; i < mission->triggers.count && !isHeard; i++) {
        const Trigger *trigger = &mission->triggers.items[i];
        isHeard = trigger->when == WHEN_USE && countsAs(type, trigger->type);
    }
    if (!isHeard && !hasWord(&check->vocabulary, WORD_CARRIED_KIND, TRIGGER_NAMES[WHEN_USE])) {
        reportWarning(check->diagnostics, place,
                      "using '%s' does nothing; give it or the map a trigger with 'when: use'",
                      type->id);
    }
}

typedef struct PlacedCheck {
    const RuleCheck *check;
    int placement;
} PlacedCheck;

static void checkPlacedTile(void *context, const Site *site)
{
    const PlacedCheck *placed = context;
    const Scenario *scenario = placed->check->scenario;
    const Effect *effect = site->effect;
    if (effect && effect->hasTile && !insideMap(&scenario->map, effect->at)) {
        reportWarning(placed->check->diagnostics, scenario->origins.items[placed->placement],
                      "'%s' has an effect 'at' [%d, %d], which is outside this map",
                      scenario->map.placements.items[placed->placement].type->id, effect->at.x,
                      effect->at.y);
    }
}

/* A type's own rules cannot know the size of the map. Each type is checked once. */
static void checkPlacedTiles(const RuleCheck *check)
{
    const Map *map = &check->scenario->map;
    Table seen = {0};
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        if (tableGet(&seen, type->id) != type) {
            tableSet(&seen, type->id, (void *)type);
            PlacedCheck placed = {check, i};
            visitType(type, NULL, checkPlacedTile, &placed);
            for (int j = 0; j < type->abilities.count; j++) {
                visitAbility(type->abilities.items[j], NULL, checkPlacedTile, &placed);
            }
        }
    }
    freeTable(&seen);
}

static void checkNeutralObjectives(const RuleCheck *check)
{
    const Map *map = &check->scenario->map;
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        if (!objective->optional && canNeverWin(map, objective->side)) {
            const Node *node = itemOf(findValue(check->scenario->keys, "objectives"), i);
            reportWarning(check->diagnostics, placeOfField(node, "side"),
                          "this side is neutral, so its objective wins nothing; make it "
                          "'optional' if it is only for a trigger");
        }
    }
}

void checkMapRules(const Content *content, const Scenario *scenario, Diagnostics *diagnostics)
{
    RuleCheck check = {content, scenario, diagnostics, {.content = content, .scenario = scenario}};
    const Map *map = &scenario->map;
    visitMission(&map->mission, scenario->keys, checkSite, &check);
    visitVariations(map, checkSite, &check);
    checkMoods(&check, scenario->keys);
    checkPlacedTiles(&check);
    checkOrderedTargets(&check);
    checkNeutralObjectives(&check);
    for (int i = 0; i < map->placements.count; i++) {
        checkUsable(&check, map->placements.items[i].type, scenario->origins.items[i]);
    }
    for (Side side = 0; side < map->sideCount; side++) {
        const Node *node = findValue(findValue(scenario->keys, "sides"), map->sides[side].id);
        if (node) {
            checkSide(&check, &map->sides[side], node);
        }
    }
    freeVocabulary(&check.vocabulary);
}
