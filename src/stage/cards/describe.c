#include "stage/cards/describe.h"

#include <assert.h>

#include "rules/query/intents.h"
#include "rules/query/objective_targets.h"
#include "rules/query/unit_orders.h"
#include "stage/cards/intent_rows.h"
#include "stage/cards/rule_words.h"

/* A row is continued on another past this many bytes, well before a Line would cut it short. */
enum { LONGEST_ROW = 400 };
/* A card with no more bytes of text than this needs no summary. */
enum { SHORT_CARD = 160 };
/* A summary explains up to this many statuses. Any more are only named. */
enum { MAX_SUMMARISED_STATUSES = 3 };

/* Traits that change where a unit can go, or what can be done to it. The others are too common to
 * list. */
enum {
    NOTABLE_TRAITS = TRAIT_FLOATS | TRAIT_PHASES | TRAIT_ANCHORED | TRAIT_BOSS | TRAIT_INVULNERABLE
};

/* A card that is being filled in. */
typedef struct CardWriter {
    Card *card;
    const Strings *strings;
    const Palette *colours;
    const Icons *icons;
    Wording wording;
    /* The statuses whose triggers and auras it has explained, so that each is explained once. */
    const Status *explained[MAX_CARD_ROWS];
    int explainedCount;
    const char *rowName; /* if set, the next trigger or aura starts with it */
    bool isShort;        /* a record's help takes the place of its triggers and auras */
} CardWriter;

static void addStatusRules(CardWriter *writer, const Status *status);
static void addAbilityRow(CardWriter *writer, const Ability *ability, const char *name, int range);

static CardWriter startCard(Card *card, const Engine *engine, const Map *map, const char *name,
                            const char *help, Colour border)
{
    const Strings *strings = &engine->strings;
    beginCard(card, translate(strings, name), border);
    addCardRow(card, translate(strings, help), paletteOf(engine)->text);
    return (CardWriter){card, strings, paletteOf(engine), &engine->content->style.icons,
                        .wording = {strings, engine->content, map}};
}

static Line named(const CardWriter *writer, const char *name, const char *details)
{
    return *name && *details ? SAY(writer->strings, "stat.named", TEXT_ARG("name", name),
                                   TEXT_ARG("details", details))
                             : formatLine("%s%s", name, details);
}

static bool isTooLongWith(const Line *row, const Line *more)
{
    return strlen(row->text) + strlen(more->text) > LONGEST_ROW;
}

/* Explains the statuses and relics that the effects give. */
static void addGivenStatusRules(CardWriter *writer, EffectList effects)
{
    for (int i = 0; i < effects.count; i++) {
        if (effects.items[i].status && effects.items[i].kind != EFFECT_DISPEL) {
            addStatusRules(writer, effects.items[i].status);
        }
    }
}

static Line withRowName(CardWriter *writer, Line text)
{
    Line row = formatLine("%s", writer->rowName ? writer->rowName : "");
    writer->rowName = NULL;
    appendPart(&row, text);
    return row;
}

/* `status` is the one that carries it, or NULL. */
static void addTriggerRows(CardWriter *writer, const Trigger *trigger, Carrier carrier,
                           const Status *status, bool hasHelp)
{
    if (hasHelp && !isPlainTrigger(&writer->wording, trigger)) {
        return;
    }
    const char *joint = "join.actions";
    const char *icon = status && status->icon ? status->icon : writer->icons->trigger;
    Colour tint = status ? status->colour : writer->colours->accent;
    Line row = withRowName(writer, describeOccurrence(&writer->wording, trigger, carrier));
    for (int i = 0; i < trigger->actions.count; i++) {
        if (hasHelp && !isPlainEffect(&writer->wording, &trigger->actions.items[i], false)) {
            continue;
        }
        Line action =
            describeAction(&writer->wording, trigger, carrier, &trigger->actions.items[i]);
        if (isTooLongWith(&row, &action)) {
            addCardIconRow(writer->card, icon, tint, row.text, writer->colours->text);
            row = SAY(writer->strings, "card.continued", TEXT_ARG("text", action.text));
        } else {
            row = joinWith(writer->strings, joint, row.text, action.text);
        }
        joint = "join.then";
    }
    addCardIconRow(writer->card, icon, tint,
                   SAY(writer->strings, "card.sentence", TEXT_ARG("text", row.text)).text,
                   writer->colours->text);
}

/* `help` is that of the record that has the features, and may be NULL. */
static void addRuleRows(CardWriter *writer, const Features *features, Carrier carrier,
                        const Status *status, const char *help)
{
    if (help && writer->isShort) {
        return;
    }
    for (int i = 0; i < features->triggers.count; i++) {
        addTriggerRows(writer, &features->triggers.items[i], carrier, status, help);
    }
    for (int i = 0; i < features->auras.count; i++) {
        const Aura *aura = &features->auras.items[i];
        addCardIconRow(writer->card, writer->icons->aura, aura->status->colour,
                       withRowName(writer, describeAura(&writer->wording, aura, carrier)).text,
                       writer->colours->text);
    }
    for (int i = 0; i < features->triggers.count; i++) {
        addGivenStatusRules(writer, features->triggers.items[i].actions);
    }
    for (int i = 0; i < features->auras.count; i++) {
        addStatusRules(writer, features->auras.items[i].status);
    }
}

/* Returns false if it has been explained already, or the card is full. */
static bool noteExplained(CardWriter *writer, const Status *status)
{
    for (int i = 0; i < writer->explainedCount; i++) {
        if (writer->explained[i] == status) {
            return false;
        }
    }
    if (writer->explainedCount == COUNT_OF(writer->explained)) {
        return false;
    }
    writer->explained[writer->explainedCount++] = status;
    return true;
}

static bool hasRules(const Features *features)
{
    return features->triggers.count + features->auras.count > 0;
}

/* For a status that the card has mentioned, and that has triggers or auras: its help, or else
 * those, after its name. */
static void addStatusRules(CardWriter *writer, const Status *status)
{
    if (!hasRules(&status->features) || !noteExplained(writer, status)) {
        return;
    }
    const char *name = translate(writer->strings, status->name);
    if (status->help) {
        addCardIconRow(writer->card, status->icon ? status->icon : writer->icons->trigger,
                       status->colour,
                       named(writer, name, translate(writer->strings, status->help)).text,
                       writer->colours->text);
    } else {
        writer->rowName = name;
        addRuleRows(writer, &status->features, CARRIER_STATUS, status, NULL);
    }
}

static bool isWorthListing(const CardWriter *writer, const Ability *ability, const Effect *effect)
{
    /* The player knows a spell that another casts only by what it does, which the help says. */
    bool namesPart = effect->kind == EFFECT_CAST || effect->kind == EFFECT_CARRY;
    return !ability->help || (!namesPart && isPlainEffect(&writer->wording, effect, true));
}

/* Returns the ability's effects as one line. If they are too many for that, it adds rows for the
 * first of them, and returns the rest. */
static Line addEffects(CardWriter *writer, const Ability *ability, const char *name,
                       const char *icon)
{
    Line details = {""};
    for (int i = 0; i < ability->effects.count; i++) {
        if (!isWorthListing(writer, ability, &ability->effects.items[i])) {
            continue;
        }
        Line part = describeSpellEffect(&writer->wording, ability, &ability->effects.items[i]);
        if (*details.text && isTooLongWith(&details, &part)) {
            addCardIconRow(writer->card, icon, ability->colour,
                           named(writer, name, details.text).text, writer->colours->text);
            details = (Line){""};
        }
        appendPart(&details, part);
    }
    return details;
}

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

/* The numbers of what a spell brings in: a unit's hit points and attacks, or an object's rules. */
static void addSpawnedRows(CardWriter *writer, const Ability *ability)
{
    const Effect *spawn = landsLater(ability) ? NULL : findEffect(ability, EFFECT_SPAWN);
    const EntityType *type = spawn ? spawn->type : NULL;
    if (!type || (type->kind == KIND_OBJECT && !hasRules(&type->features))) {
        return;
    }
    Line details = {""};
    appendCount(&details, writer->strings, "stat.full_hp", type->hp);
    appendCount(&details, writer->strings, "stat.limit", spawn->limit);
    if (*details.text) {
        addCardRow(writer->card,
                   named(writer, translate(writer->strings, type->name), details.text).text,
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
    addCardRow(card, addEffects(&writer, ability, "", NULL).text, writer.colours->ammo);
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
    addGivenStatusRules(&writer, ability->effects);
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

static void appendTags(Line *line, const Strings *strings, const Features *features)
{
    for (int i = 0; i < features->tags.count; i++) {
        appendPart(line,
                   capitalised(formatLine("%s", translate(strings, features->tags.items[i]))));
    }
}

static void addDefenceRow(CardWriter *writer, const Features *features)
{
    Line defences = {""};
    appendDefences(&defences, &writer->wording, features);
    addCardIconRow(writer->card, writer->icons->cover, writer->colours->ammo, defences.text,
                   writer->colours->text);
}

static Line describeGround(const Strings *strings, const Battle *battle, Point tile)
{
    Ground ground = groundAt(battle, tile);
    const Terrain *terrain = ground.terrain;
    Line numbers = {""};
    appendChange(&numbers, strings, "stat.cover", -terrain->cover);
    appendCount(&numbers, strings, "stat.cost",
                terrain->cost == STRAIGHT_COST || terrain->blocksMove ? 0 : terrain->cost);
    if (terrain->element && terrain->damage != 0) {
        appendPart(&numbers,
                   SAY(strings, "stat.scorch_element", NUMBER_ARG("count", terrain->damage),
                       TEXT_ARG("element", elementName(strings, terrain->element))));
    } else {
        appendCount(&numbers, strings, "stat.scorch", terrain->damage);
    }
    appendCount(&numbers, strings, "stat.swallows", terrain->swallows && !terrain->help);
    appendCount(&numbers, strings, "stat.slippery", terrain->slippery && !terrain->help);
    /* Ground that is only remembered may be past its time. */
    appendCount(&numbers, strings, "stat.rounds_left",
                ground.until > battle->turn ? roundsUntil(battle, ground.until) : 0);
    return numbers;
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

bool isOnlyScenery(const EntityType *type)
{
    return type->hp <= 0 && !type->blocksMove && !type->blocksSight && !isPickup(type) &&
           !isUsable(type) && !hasRules(&type->features);
}

bool usesAmmo(const EntityType *type)
{
    for (int i = 0; i < type->abilities.count; i++) {
        if (type->abilities.items[i]->ammo > 0) {
            return true;
        }
    }
    return false;
}

static void addAbilityRow(CardWriter *writer, const Ability *ability, const char *name, int range)
{
    Line details = addEffects(writer, ability, name, ability->icon);
    appendPart(&details, describeReach(writer->strings, ability, range));
    if (ability->intent != INTENT_NONE) {
        appendPart(&details, formatLine("%s", nameIntentKind(writer->strings, ability->intent)));
    }
    addCardIconRow(writer->card, ability->icon, ability->colour,
                   named(writer, name, details.text).text, writer->colours->text);
}

/* The keys that are short for triggers. What a unit leaves is left out if it is only scenery. */
static void addShorthandRows(CardWriter *writer, const EntityType *type)
{
    const Strings *strings = writer->strings;
    if (type->onDeath) {
        addAbilityRow(writer, type->onDeath, phrase(strings, "stat.on_death"), 0);
    }
    const EntityType *left = type->leaves;
    if (left && !isOnlyScenery(left)) {
        addCardIconRow(
            writer->card, writer->icons->trigger, writer->colours->accent,
            SAY(strings, "card.leaves", TEXT_ARG("name", translate(strings, left->name))).text,
            writer->colours->text);
    }
    if (type->kind == KIND_UNIT && type->becomes && type->becomesAt > 0) {
        addCardIconRow(writer->card, writer->icons->trigger, writer->colours->accent,
                       SAY(strings, "card.becomes", NUMBER_ARG("count", type->becomesAt),
                           TEXT_ARG("name", translate(strings, type->becomes->name)))
                           .text,
                       writer->colours->text);
    }
    if (type->onPickup) {
        addCardRow(writer->card, addEffects(writer, type->onPickup, "", NULL).text,
                   writer->colours->good);
    }
}

/* Such an ability says nothing about the unit that has it. */
static bool isForDoors(const Ability *ability)
{
    return ability->situational && ability->targets == TARGET_DOOR;
}

static void addTypeRows(CardWriter *writer, const Entity *entity)
{
    const EntityType *type = entity->type;
    addDefenceRow(writer, &type->features);
    addShorthandRows(writer, type);
    addRuleRows(writer, &type->features, type->kind == KIND_UNIT ? CARRIER_UNIT : CARRIER_OBJECT,
                NULL, type->help);
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *ability = type->abilities.items[i];
        if (!isForDoors(ability)) {
            addAbilityRow(writer, ability, translate(writer->strings, ability->name),
                          rangeOf(entity, ability));
        }
    }
    for (int i = 0; i < type->abilities.count; i++) {
        addGivenStatusRules(writer, type->abilities.items[i]->effects);
    }
}

static void addBasics(CardWriter *writer, const Entity *entity, bool inSight)
{
    const Strings *strings = writer->strings;
    const EntityType *type = entity->type;
    Line numbers = {""};
    if (inSight && (type->kind == KIND_UNIT || statOf(entity, STAT_HP) > 1)) {
        numbers = SAY(strings, "stat.hp", NUMBER_ARG("count", entity->hp),
                      NUMBER_ARG("most", statOf(entity, STAT_HP)));
    }
    if (type->kind == KIND_UNIT) {
        appendCount(&numbers, strings, "stat.actions", statOf(entity, STAT_AP));
        appendCount(&numbers, strings, "stat.move", statOf(entity, STAT_MOVE));
        appendCount(&numbers, strings, "stat.fight_moves", type->fightMoves);
        appendCount(&numbers, strings, "stat.ammo", usesAmmo(type) ? entity->ammo : 0);
    } else if (isUsable(type)) {
        appendPart(&numbers, SAY(strings, type->useCost > 0 ? "stat.use_cost" : "stat.use_free",
                                 NUMBER_ARG("count", type->useCost)));
    }
    appendStatChanges(&numbers, strings, entity->stats, STAT_ACCURACY);
    addCardRow(writer->card, numbers.text, writer->colours->accent);

    Line kind = {""};
    appendCount(&kind, strings, "stat.size", entity->size > 1 ? entity->size : 0);
    appendTraits(&kind, strings, entity->traits & NOTABLE_TRAITS);
    appendTags(&kind, strings, &type->features);
    addCardRow(writer->card, kind.text, writer->colours->dim);
}

static void addAttachmentRows(CardWriter *writer, const Style *style, const Attachment *attachment,
                              bool onBearersTurn)
{
    const Status *status = attachment->status;
    Line details = formatLine("%s", translate(writer->strings, status->help));
    appendPart(&details, describeAttachment(&writer->wording, attachment, onBearersTurn));
    appendCount(&details, writer->strings, "stat.from_aura", attachment->turns == FROM_AURA);
    const char *name = translate(writer->strings, status->name);
    Features features = status->features;
    features.auras.count = attachment->turns == FROM_AURA ? 0 : features.auras.count;
    bool explains = hasRules(&features) && noteExplained(writer, status);
    if (explains && !*details.text) {
        writer->rowName = name;
    } else {
        addCardIconRow(writer->card, statusIcon(style, status), status->colour,
                       named(writer, name, details.text).text, status->colour);
    }
    if (explains) {
        addRuleRows(writer, &features, CARRIER_STATUS, status, status->help);
    }
}

void describeType(Card *card, const Engine *engine, const EntityType *type)
{
    const Palette *colours = paletteOf(engine);
    Entity fresh = newEntity(type, (Point){0, 0}, SIDE_NONE);
    CardWriter writer = startCard(card, engine, NULL, type->name, type->help,
                                  hasFaction(type, WIZARDS_ID)  ? colours->wizards
                                  : hasFaction(type, GHOSTS_ID) ? colours->ghosts
                                                                : colours->border);
    addBasics(&writer, &fresh, true);
    for (int i = 0; i < type->relics.count; i++) {
        const Status *relic = type->relics.items[i];
        addAttachmentRows(&writer, &engine->content->style,
                          &(Attachment){relic, NO_ENTITY, PERMANENT, false, relic->absorb}, 0);
    }
    addTypeRows(&writer, &fresh);
}

static void addSideRow(CardWriter *writer, const StageView *stage, const Entity *unit)
{
    static const char *const KEYS[ALLEGIANCE_COUNT] = {[ALLEGIANCE_OWN] = "allegiance.own",
                                                       [ALLEGIANCE_ALLIED] = "allegiance.allied",
                                                       [ALLEGIANCE_NEUTRAL] = "allegiance.neutral",
                                                       [ALLEGIANCE_ENEMY] = "allegiance.enemy"};
    const Map *map = stage->shown->map;
    Allegiance allegiance = allegianceOf(map, unit->side, stage->homeSide);
    Line line = SAY(writer->strings, KEYS[allegiance],
                    TEXT_ARG("side", sideName(writer->strings, map, unit->side)));
    addCardIconRow(writer->card, allegianceIcon(stage->style, allegiance), writer->card->border,
                   line.text, writer->card->border);
}

/* A target is the id of a unit, or else a tag. */
static Line nameTargets(const CardWriter *writer, const Content *content, const AiOrders *orders)
{
    Line names = {""};
    for (int i = 0; i < orders->targets.count; i++) {
        const EntityType *unit = findData(content, CATALOGUE_UNITS, orders->targets.items[i]);
        appendText(&names, i > 0 ? ", " : "");
        appendText(&names,
                   translate(writer->strings, unit ? unit->name : orders->targets.items[i]));
    }
    return SAY(writer->strings, "orders.targets", TEXT_ARG("names", names.text));
}

static void addOrderRows(const CardWriter *writer, const StageView *stage, EntityId id)
{
    const AiOrders *orders = ordersOf(stage->shown, id).orders;
    if (!orders) {
        return;
    }
    const Strings *strings = writer->strings;
    Colour colour = writer->colours->warning;
    if (orders->text) {
        addCardRow(writer->card, translate(strings, orders->text), colour);
        return;
    }
    if (patrols(orders)) {
        addCardRow(writer->card, phrase(strings, "orders.patrol"), colour);
    } else if (guardsPost(orders) && orders->radius == 0) {
        addCardRow(writer->card, phrase(strings, "orders.stand"), colour);
    } else if (guardsPost(orders)) {
        addCardRow(writer->card,
                   SAY(strings, "orders.guard", NUMBER_ARG("count", orders->radius)).text, colour);
    }
    if (orders->targets.count > 0) {
        addCardRow(writer->card, nameTargets(writer, stage->engine->content, orders).text, colour);
    }
}

static CardWriter startEntityCard(Card *card, const StageView *stage, EntityId id)
{
    const Battle *shown = stage->shown;
    const Entity *entity = entityOf(shown, id);
    assert(entity->type);
    const Palette *colours = paletteOf(stage->engine);
    CardWriter writer =
        startCard(card, stage->engine, shown->map, entity->type->name, NULL,
                  isUnit(entity) ? sideColour(colours, shown->map, entity->side) : colours->border);
    addIntentRows(card, stage, entity->at);
    addCardRow(card, explainImmobility(writer.strings, shown, id).text, colours->warning);
    return writer;
}

static void addAllAttachmentRows(CardWriter *writer, const StageView *stage, EntityId id)
{
    AttachmentList attachments = attachmentsOf(stage->shown, id);
    for (int i = 0; i < attachments.count; i++) {
        if (!isSharedRelic(stage->shown->map, attachments.items[i].status)) {
            addAttachmentRows(writer, stage->style, &attachments.items[i],
                              entityOf(stage->shown, id)->side == sideToMove(stage->shown));
        }
    }
}

/* A row for each, or only their names if they are many. */
static void summariseAttachments(CardWriter *writer, const StageView *stage, EntityId id)
{
    AttachmentList attachments = attachmentsOf(stage->shown, id);
    Line names = {""};
    int rows = 0;
    writer->isShort = true;
    for (int i = attachments.count - 1; i >= 0; i--) {
        const Attachment *attachment = &attachments.items[i];
        if (isSharedRelic(stage->shown->map, attachment->status)) {
            continue;
        }
        if (rows++ < MAX_SUMMARISED_STATUSES) {
            addAttachmentRows(writer, stage->style, attachment,
                              entityOf(stage->shown, id)->side == sideToMove(stage->shown));
        } else {
            appendPart(&names,
                       formatLine("%s", translate(writer->strings, attachment->status->name)));
        }
    }
    addCardIconRow(writer->card, writer->icons->aura, writer->colours->ammo, names.text,
                   writer->colours->text);
}

void describeEntityBriefly(Card *card, const StageView *stage, EntityId id)
{
    CardWriter writer = startEntityCard(card, stage, id);
    summariseAttachments(&writer, stage, id);
}

static void fillEntityCard(Card *card, const StageView *stage, EntityId id, bool isShort)
{
    const Battle *shown = stage->shown;
    const Entity *entity = entityOf(shown, id);
    const Palette *colours = paletteOf(stage->engine);
    CardWriter writer = startEntityCard(card, stage, id);
    writer.isShort = isShort;
    addCardRow(card, translate(writer.strings, entity->type->help), colours->text);
    if (needsSideMarker(shown->map, entity)) {
        addSideRow(&writer, stage, entity);
    }
    addOrderRows(&writer, stage, id);
    addBasics(&writer, entity, isEntitySeenBy(shown, stage->viewer, id));
    addAllAttachmentRows(&writer, stage, id);
    addTypeRows(&writer, entity);
    Line ground = describeGround(writer.strings, shown, entity->at);
    if (*ground.text) {
        const char *name = translate(writer.strings, terrainAt(shown, entity->at)->name);
        addCardRow(card,
                   SAY(writer.strings, "card.standing", TEXT_ARG("name", name),
                       TEXT_ARG("details", ground.text))
                       .text,
                   colours->dim);
    }
}

void describeEntity(Card *card, const StageView *stage, EntityId id)
{
    fillEntityCard(card, stage, id, false);
}

static void addSpellNames(CardWriter *writer, const EntityType *type)
{
    Line spells = {""};
    for (int i = 0; i < type->abilities.count; i++) {
        const Ability *ability = type->abilities.items[i];
        if (!isForDoors(ability)) {
            appendPart(&spells, formatLine("%s", translate(writer->strings, ability->name)));
        }
    }
    addCardIconRow(writer->card, writer->icons->attack, writer->colours->accent, spells.text,
                   writer->colours->text);
}

static void summariseEntity(Card *card, const StageView *stage, EntityId id)
{
    const Entity *entity = entityOf(stage->shown, id);
    CardWriter writer = startEntityCard(card, stage, id);
    card->aside = formatLine("%d/%d", entity->hp, statOf(entity, STAT_HP));
    card->asideColour = writer.colours->accent;
    addCardRow(card, translate(writer.strings, entity->type->help), writer.colours->text);
    if (needsSideMarker(stage->shown->map, entity)) {
        addSideRow(&writer, stage, entity);
    }
    addOrderRows(&writer, stage, id);
    summariseAttachments(&writer, stage, id);
    addSpellNames(&writer, entity->type);
    Line key = promptFor(stage->engine, ACTION_DETAILS);
    const char *how = isUsingTouch(stage->engine) ? "touch.details"
                      : !*key.text                ? "hud.details_pad"
                      : stage->hud->cursor.byKeys ? "hud.details_key"
                                                  : "hud.details_mouse";
    addCardIconRow(card, writer.icons->details, writer.colours->dim,
                   SAY(writer.strings, how, TEXT_ARG("key", key.text),
                       TEXT_ARG("buttons", promptFor(stage->engine, ACTION_BUTTONS).text))
                       .text,
                   writer.colours->dim);
}

void inspectEntity(Card *card, const StageView *stage, EntityId id)
{
    bool isAUnit = isUnit(entityOf(stage->shown, id));
    fillEntityCard(card, stage, id, !isAUnit && !wantsDetails(stage->hud));
    int length = 0;
    for (int i = 0; i < card->rowCount; i++) {
        length += shownLength(card->rows[i].text.text);
    }
    if (length > SHORT_CARD && !wantsDetails(stage->hud) && isAUnit) {
        summariseEntity(card, stage, id);
    }
}
