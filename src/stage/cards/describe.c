/* The cards of spells, statuses, terrain and upgrades. */
#include "stage/cards/describe.h"

#include "rules/query/intents.h"
#include "rules/query/objective_targets.h"
#include "stage/cards/card_writer.h"
#include "stage/cards/intent_rows.h"

bool isOnceAFight(const Ability *ability)
{
    enum { LONGEST_COOLDOWN = 999 };
    return ability->cooldown == LONGEST_COOLDOWN;
}

static Line describeCooldown(const Strings *strings, const Ability *ability)
{
    if (isOnceAFight(ability)) {
        return formatLine("%s", phrase(strings, "stat.once_a_fight"));
    }
    Line line = {""};
    appendCount(&line, strings, "stat.cooldown", ability->cooldown);
    return line;
}

static bool destroysItself(const Effect *action)
{
    return action->kind == EFFECT_KILL && action->to != TO_OTHER && action->radius == 0;
}

/* Lists what an object's triggers do to whoever sets them off: "Damage 4 · Pushes 1". Returns false
 * if they also do something else, apart from using the object up. */
static bool listTrapEffects(const CardWriter *writer, const Ability *spell,
                            const Features *features, Line *parts)
{
    for (int i = 0; i < features->triggers.count; i++) {
        EffectList actions = features->triggers.items[i].actions;
        for (int j = 0; j < actions.count; j++) {
            Effect action = actions.items[j];
            if (destroysItself(&action)) {
                continue;
            }
            if (action.to != TO_OTHER || action.radius > 0 || action.formula || action.condition ||
                !isPlainEffect(&writer->wording, &action, false)) {
                return false;
            }
            action.to = TO_DEFAULT;
            appendPart(parts, describeSpellEffect(&writer->wording, spell, &action));
        }
    }
    return features->auras.count == 0;
}

/* The spell's help has said when a trap or a bomb goes off, which leaves only the numbers. Returns
 * false if the object is not so simple. */
static bool addTrapRows(CardWriter *writer, const Ability *spell, const EntityType *type)
{
    const char *name = translate(writer->strings, type->name);
    Line parts = {""};
    if (!spell->help || !type->help || type->kind != KIND_OBJECT || type->hp > 1 ||
        !listTrapEffects(writer, spell, &type->features, &parts)) {
        return false;
    }
    if (*parts.text) {
        addCardRow(writer->card, joinName(writer, name, parts.text).text, writer->colours->text);
    }
    if (type->onDeath) {
        addAbilityRow(writer, type->onDeath, name, 0);
    }
    return true;
}

/* The numbers of what a spell brings in: a unit's hit points and attacks, or an object's rules. */
static void addSpawnedRows(CardWriter *writer, const Ability *ability)
{
    const Effect *spawn = landsLater(ability) ? NULL : findEffect(ability, EFFECT_SPAWN);
    const EntityType *type = spawn ? spawn->type : NULL;
    if (!type || (type->kind == KIND_OBJECT && !hasRules(&type->features)) ||
        addTrapRows(writer, ability, type)) {
        return;
    }
    Line details = {""};
    appendCount(&details, writer->strings, "stat.full_hp", type->hp);
    appendCount(&details, writer->strings, "stat.limit", spawn->limit);
    if (*details.text) {
        addCardRow(writer->card,
                   joinName(writer, translate(writer->strings, type->name), details.text).text,
                   writer->colours->text);
    }
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *own = type->abilities.items[i];
        addAbilityRow(writer, own, translate(writer->strings, own->name), own->range);
    }
    if (type->kind == KIND_OBJECT) {
        addRuleRows(writer, &type->features, CARRIER_OBJECT, NULL, type->help);
    }
}

void describeAbility(Card *card, const Engine *engine, const Ability *ability)
{
    CardWriter writer =
        startCard(card, engine, NULL, ability->name, ability->help, ability->colour);
    const Strings *strings = writer.strings;
    addCardRow(card, listSpellEffects(&writer, ability, "", NULL).text, writer.colours->ammo);
    addSpawnedRows(&writer, ability);

    addCardIconRow(card, intentIcon(&engine->content->style, ability->intent),
                   writer.colours->threat, describeIntentKind(strings, ability->intent),
                   writer.colours->text);

    Line aim = describeReach(strings, ability, ability->range);
    int accuracy = ability->intent == INTENT_NONE ? ability->accuracy : 0;
    appendCount(&aim, strings, "stat.accuracy", accuracy);
    appendCount(&aim, strings, "stat.falloff", accuracy > 0 ? ability->falloff : 0);
    addCardRow(card, aim.text, writer.colours->dim);
    addCardRow(card, describeHitRules(strings, ability).text, writer.colours->dim);

    Line cost = {""};
    bool endsTurn = ability->endsTurn || ability->intent != INTENT_NONE;
    appendCount(&cost, strings, endsTurn ? "stat.all_actions" : "stat.actions", ability->cost);
    appendCount(&cost, strings, "stat.ammo", ability->ammo);
    appendPart(&cost, describeCooldown(strings, ability));
    addCardRow(card, cost.text, writer.colours->accent);
    addSpellStatusRules(&writer, ability);
}

void describeStatus(Card *card, const Engine *engine, const Status *status)
{
    CardWriter writer = startCard(card, engine, NULL, status->name, NULL, status->colour);
    addCardRow(card, translate(writer.strings, status->help), writer.colours->text);
    addCardRow(card, describeStatusDetails(&writer.wording, status, status->absorb, 0).text,
               writer.colours->accent);
    noteExplained(&writer, status);
    writer.isShort = true;
    addRuleRows(&writer, &status->features, CARRIER_STATUS, status, status->help);
}

/* Says whose goal the tile is. */
static void addGoalRows(const CardWriter *writer, const Battle *battle, Point tile)
{
    const Map *map = battle->map;
    for (int i = 0; i < map->mission.objectives.count; i++) {
        const Objective *objective = &map->mission.objectives.items[i];
        if (objective->goal == GOAL_REACH && battle->objectives[i] == OBJECTIVE_OPEN &&
            areaContains(&objective->area, tile) && isWalkable(battle, tile)) {
            Side side = sideOfObjective(map, objective);
            bool wins = !objective->optional && !map->sides[side].neutral;
            Line text =
                SAY(writer->strings, wins ? "mission.reach_to_win" : "mission.reach_optional",
                    TEXT_ARG("side", sideName(writer->strings, map, side)));
            addCardRow(writer->card, text.text, sideColour(writer->colours, map, side));
        }
    }
}

void describeTile(Card *card, const StageView *stage, Point tile)
{
    const Terrain *terrain = terrainAt(stage->shown, tile);
    CardWriter writer = startCard(card, stage->engine, stage->shown->map, terrain->name, NULL,
                                  paletteOf(stage->engine)->border);
    writer.isShort = !wantsDetails(stage->hud);
    addIntentRows(card, stage, tile);
    addCardRow(card, translate(writer.strings, terrain->help), writer.colours->text);
    addCardRow(card, describeGround(writer.strings, stage->shown, tile).text, writer.colours->text);
    addRuleRows(&writer, &terrain->features, CARRIER_TERRAIN, NULL, terrain->help);
    addGoalRows(&writer, stage->shown, tile);
    if (card->rowCount > 0) {
        Line tags = {""};
        appendTags(&tags, writer.strings, &terrain->features);
        addCardRow(card, tags.text, writer.colours->dim);
    }
}

void describeUpgrade(Card *card, const Engine *engine, const Upgrade *upgrade)
{
    CardWriter writer =
        startCard(card, engine, NULL, upgrade->name, NULL, paletteOf(engine)->accent);
    Line numbers = {""};
    appendStatChanges(&numbers, writer.strings, upgrade->features.stats, STAT_HP);
    appendChange(&numbers, writer.strings, "stat.ammo_change", upgrade->ammo);
    appendTraits(&numbers, writer.strings, upgrade->features.traits);
    addCardRow(card, numbers.text, writer.colours->accent);
    addDefenceRow(&writer, &upgrade->features);
    addRuleRows(&writer, &upgrade->features, CARRIER_UNIT, NULL, upgrade->help);
}
