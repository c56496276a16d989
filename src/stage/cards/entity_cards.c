/* The cards of units and objects, in full and as a summary. */
#include <assert.h>

#include "rules/query/unit_orders.h"
#include "stage/cards/card_writer.h"
#include "stage/cards/intent_rows.h"

/* A card with no more bytes of text than this needs no summary. */
enum { SHORT_CARD = 160 };
/* A friend's summary explains up to this many statuses. Any more are only named. */
enum { MAX_SUMMARISED_STATUSES = 3 };

/* Traits that change where a unit can go, or what can be done to it. The others are too common to
 * list. */
enum {
    NOTABLE_TRAITS = TRAIT_FLOATS | TRAIT_PHASES | TRAIT_ANCHORED | TRAIT_BOSS | TRAIT_INVULNERABLE
};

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
        addCardRow(writer->card, listSpellEffects(writer, type->onPickup, "", NULL).text,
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
        addSpellStatusRules(writer, type->abilities.items[i]);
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
                       joinName(writer, name, details.text).text, status->colour);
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

/* A target is the id of a unit, a relic or a status, or else a tag. */
static Line nameTargets(const CardWriter *writer, const Content *content, const AiOrders *orders)
{
    Line names = {""};
    for (int i = 0; i < orders->targets.count; i++) {
        const char *id = orders->targets.items[i];
        const EntityType *unit = findData(content, CATALOGUE_UNITS, id);
        const Status *held = findData(content, CATALOGUE_RELICS, id);
        held = held ? held : findData(content, CATALOGUE_STATUSES, id);
        appendText(&names, i > 0 ? ", " : "");
        appendText(&names, translate(writer->strings, unit ? unit->name : held ? held->name : id));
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

static CardWriter startEntityCard(Card *card, const StageView *stage, EntityId id,
                                  bool onlyOwnIntents)
{
    const Battle *shown = stage->shown;
    const Entity *entity = entityOf(shown, id);
    assert(entity->type);
    const Palette *colours = paletteOf(stage->engine);
    CardWriter writer =
        startCard(card, stage->engine, shown->map, entity->type->name, NULL,
                  isUnit(entity) ? sideColour(colours, shown->map, entity->side) : colours->border);
    if (onlyOwnIntents) {
        summariseIntentRows(card, stage, id);
    } else {
        addIntentRows(card, stage, entity->at);
    }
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

/* A row for each of the newest `explained`, and one for the names of the rest. */
static void summariseAttachments(CardWriter *writer, const StageView *stage, EntityId id,
                                 int explained)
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
        if (rows++ < explained) {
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
    CardWriter writer = startEntityCard(card, stage, id, false);
    summariseAttachments(&writer, stage, id, MAX_SUMMARISED_STATUSES);
}

static void fillEntityCard(Card *card, const StageView *stage, EntityId id, bool isShort)
{
    const Battle *shown = stage->shown;
    const Entity *entity = entityOf(shown, id);
    const Palette *colours = paletteOf(stage->engine);
    CardWriter writer = startEntityCard(card, stage, id, false);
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

/* Of an enemy, it gives only the attack, the help and the names of the statuses. */
static void summariseEntity(Card *card, const StageView *stage, EntityId id)
{
    const Entity *entity = entityOf(stage->shown, id);
    bool isEnemy = isEnemyOf(stage->shown, entity, stage->homeSide);
    CardWriter writer = startEntityCard(card, stage, id, isEnemy);
    bool showsAttack = isEnemy && card->rowCount > 0;
    card->aside = formatLine("%d/%d", entity->hp, statOf(entity, STAT_HP));
    card->asideColour = writer.colours->accent;
    addCardRow(card, translate(writer.strings, entity->type->help), writer.colours->text);
    if (needsSideMarker(stage->shown->map, entity)) {
        addSideRow(&writer, stage, entity);
    }
    addOrderRows(&writer, stage, id);
    summariseAttachments(&writer, stage, id, isEnemy ? 0 : MAX_SUMMARISED_STATUSES);
    if (!showsAttack) {
        addSpellNames(&writer, entity->type);
    }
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
