/* Every sentence is put together from lines in rules.yaml, whose keys come from the rules' own
 * tables: `when.KIND` and `other.KIND` for a trigger, `does.KIND` for an effect in a sentence,
 * and `effect.KIND` for one in brief. A phrase for a unit is used both as subject and as object, so
 * a translation needs words that are the same in both cases. */
#include "stage/cards/rule_words.h"

#include <stdlib.h>
#include <string.h>

#include "content/definitions/fields.h"
#include "rules/state/script.h"
#include "stage/cards/expression_words.h"

#define X(kind, name, ...) [kind] = (name),
static const char *const EFFECT_KEYS[] = {EFFECT_KINDS(X)};
static const char *const TRIGGER_KEYS[] = {TRIGGER_KINDS(X)};
static const char *const STAT_KEYS[] = {STATS(X)};
#undef X

/* A status that lasts this long is shown as if it never ended. */
enum { PERMANENT_ROUNDS = 30 };

/* An effect's surroundings. */
typedef struct EffectSetting {
    const Wording *wording;
    Parties parties;
    const Ability *spell; /* NULL in a trigger */
    Carrier carrier;
} EffectSetting;

static bool hasLine(const Strings *strings, const char *key)
{
    return tableGet(&strings->lines, key) != NULL;
}

static Line sayName(const Strings *strings, const char *key, const char *name)
{
    return SAY(strings, key, TEXT_ARG("name", name));
}

static const char *nameOfSide(const Wording *wording, const char *id)
{
    Side side = wording->map ? findSide(wording->map, id) : SIDE_NONE;
    const Faction *faction = side != SIDE_NONE ? &wording->map->sides[side]
                                               : findData(wording->content, CATALOGUE_SIDES, id);
    return translate(wording->strings, faction && faction->name ? faction->name : id);
}

/* A tag that is also a unit's id is shown as that unit's name. */
static const char *nameOfTag(const Wording *wording, const char *tag)
{
    const EntityType *type = findData(wording->content, CATALOGUE_UNITS, tag);
    return translate(wording->strings, type ? type->name : tag);
}

static const char *nameOfGround(const Wording *wording, const char *tag)
{
    const Terrain *terrain = findData(wording->content, CATALOGUE_TERRAIN, tag);
    const EntityType *object = findData(wording->content, CATALOGUE_OBJECTS, tag);
    return translate(wording->strings, terrain ? terrain->name : object ? object->name : tag);
}

void appendStatChanges(Line *line, const Strings *strings, const int stats[STAT_COUNT], Stat first)
{
    for (int stat = (int)first; stat < STAT_COUNT; stat++) {
        if (stat == STAT_MOVE && stats[stat] <= -MAX_RANGE) {
            appendPart(line, formatLine("%s", phrase(strings, "stat.no_move")));
        } else {
            appendChange(line, strings, formatLine("stat.%s_change", STAT_KEYS[stat]).text,
                         stats[stat]);
        }
    }
}

void appendTraits(Line *line, const Strings *strings, unsigned traits)
{
    for (int bit = 0; TRAIT_NAMES[bit]; bit++) {
        if (traits & (1U << bit)) {
            appendPart(line, formatLine("%s", phraseIn(strings, "trait", TRAIT_NAMES[bit])));
        }
    }
}

Line describeResistance(const Strings *strings, const char *element, int percent)
{
    return capitalised(SAY(strings,
                           percent >= 100 ? "defence.proof"
                           : percent > 0  ? "defence.resists"
                                          : "defence.weak",
                           TEXT_ARG("name", elementName(strings, element)),
                           NUMBER_ARG("count", abs(percent))));
}

void appendDefences(Line *line, const Wording *wording, const Features *features)
{
    const Strings *strings = wording->strings;
    for (int i = 0; i < features->resists.count; i++) {
        const Resistance *resistance = &features->resists.items[i];
        if (resistance->percent != 0) {
            appendPart(line, describeResistance(strings, resistance->element, resistance->percent));
        }
    }
    for (int i = 0; i < features->immune.count; i++) {
        const char *word = features->immune.items[i];
        const Status *status = findData(wording->content, CATALOGUE_STATUSES, word);
        appendPart(line, sayName(strings, status ? "defence.immune" : "defence.immune_to_tag",
                                 translate(strings, status ? status->name : word)));
    }
}

Line describeStatusDetails(const Wording *wording, const Status *status, int absorb, int rounds)
{
    const Strings *strings = wording->strings;
    Line parts = {""};
    if (status->element && status->damage != 0) {
        appendPart(&parts, SAY(strings, "stat.burn_element", NUMBER_ARG("count", status->damage),
                               TEXT_ARG("element", elementName(strings, status->element))));
    } else {
        appendCount(&parts, strings, "stat.burn", status->damage);
    }
    appendCount(&parts, strings, "stat.absorb", absorb);
    appendStatChanges(&parts, strings, status->features.stats, STAT_HP);
    appendTraits(&parts, strings, status->features.traits);
    appendDefences(&parts, wording, &status->features);
    appendCount(&parts, strings, "stat.reacts", status->reacts && !status->help);
    appendCount(&parts, strings, "stat.rounds", rounds < PERMANENT_ROUNDS ? rounds : 0);
    return parts;
}

/* A turn under way is named and not counted. It may be an extra one, as when a charmed unit has
 * just joined the side to move. */
Line describeAttachment(const Wording *wording, const Attachment *attachment, bool onBearersTurn)
{
    int turns = attachment->turns;
    bool namesTurn =
        onBearersTurn && !attachment->endsAtTurnStart && turns >= 0 && turns < PERMANENT_ROUNDS;
    Line parts = describeStatusDetails(wording, attachment->status, attachment->absorb,
                                       namesTurn ? 0 : maxInt(0, turns));
    if (namesTurn) {
        appendPart(&parts,
                   SAY(wording->strings, turns > 0 ? "stat.rounds_after_turn" : "stat.this_turn",
                       NUMBER_ARG("count", turns)));
    }
    return parts;
}

/* `key` joins its name and its details. */
static Line statusInWords(const Wording *wording, const Status *status, int rounds, const char *key)
{
    return joinWith(wording->strings, key, translate(wording->strings, status->name),
                    describeStatusDetails(wording, status, status->absorb, rounds).text);
}

static const char *shapeKey(Shape shape)
{
    switch (shape) {
    case SHAPE_CIRCLE:
        break;
    case SHAPE_LINE:
        return "shape.line";
    case SHAPE_CONE:
        return "shape.cone";
    case SHAPE_RING:
        return "shape.ring";
    case SHAPE_CROSS:
        return "shape.cross";
    case SHAPE_CHAIN:
        return "shape.chain";
    case SHAPE_MASK:
        return "shape.mask";
    }
    return "stat.area";
}

Line describeReach(const Strings *strings, const Ability *ability, int range)
{
    Line line = {""};
    if (range > 0) {
        Range span = {ability->minRange > 1 ? ability->minRange : range, range};
        appendPart(&line, SAY(strings, "stat.range", TEXT_ARG("amount", describeRange(span).text)));
    }
    int count = ability->shape == SHAPE_CHAIN  ? ability->jumps
                : ability->shape == SHAPE_MASK ? ability->mask.count
                                               : ability->area;
    if (count > 0) {
        appendPart(&line, SAY(strings, shapeKey(ability->shape), NUMBER_ARG("count", count),
                              NUMBER_ARG("distance", ability->area)));
    }
    appendCount(&line, strings, "stat.delay", ability->delay);
    appendCount(&line, strings, "stat.watch", ability->watch);
    return line;
}

Line describeHitRules(const Strings *strings, const Ability *ability)
{
    Line line = {""};
    if (ability->intent == INTENT_LOCKED && !ability->throughWalls) {
        appendCount(&line, strings, "stat.graze_cover", ability->graze);
    } else if (ability->accuracy > 0 && !landsLater(ability)) {
        appendCount(&line, strings, "stat.sure_hit", ability->sureHit);
        appendCount(&line, strings, "stat.graze", ability->graze);
    }
    return line;
}

/* "enemies", "allies and obstacles", and so on. 0 is everything. */
static Line describeGroup(const Strings *strings, unsigned affects, const char *self)
{
    static const struct {
        unsigned targets;
        const char *key;
    } GROUPS[] = {{TARGET_UNITS, "group.units"},        {TARGET_ENEMY, "group.enemies"},
                  {TARGET_ALLY, "group.allies"},        {TARGET_SELF, NULL},
                  {TARGET_OBSTACLE, "group.obstacles"}, {TARGET_DOOR, "group.doors"},
                  {TARGET_OBJECT, "group.objects"}};
    Line line = {""};
    unsigned left = affects;
    if (affects == 0 || (affects & TARGET_UNITS) == TARGET_UNITS) {
        left = TARGET_UNITS;
    }
    for (int i = 0; i < COUNT_OF(GROUPS); i++) {
        if ((left & GROUPS[i].targets) == GROUPS[i].targets) {
            left &= ~GROUPS[i].targets;
            line = joinWith(strings, "join.and", line.text,
                            GROUPS[i].key ? phrase(strings, GROUPS[i].key) : self);
        }
    }
    return line;
}

static Line within(const Strings *strings, const char *key, const char *what, int radius,
                   const char *centre)
{
    return SAY(strings, key, TEXT_ARG("what", what), NUMBER_ARG("count", radius),
               TEXT_ARG("who", centre));
}

static const char *selfName(const Strings *strings, Carrier carrier)
{
    static const char *const KEYS[] = {[CARRIER_UNIT] = "party.unit",
                                       [CARRIER_OBJECT] = "party.object",
                                       [CARRIER_TERRAIN] = "party.tile",
                                       [CARRIER_STATUS] = "party.bearer"};
    return phrase(strings, KEYS[carrier]);
}

Line describeAura(const Wording *wording, const Aura *aura, Carrier carrier)
{
    const Strings *strings = wording->strings;
    bool hasNoSide = carrier == CARRIER_OBJECT || carrier == CARRIER_TERRAIN;
    Line whom = describeGroup(strings, hasNoSide ? 0 : aura->affects, selfName(strings, carrier));
    whom = carrier == CARRIER_TERRAIN || (hasNoSide && aura->radius == 0)
               ? formatLine("%s", phrase(strings, "party.occupant"))
               : within(strings, "place.within", whom.text, aura->radius, "");
    if (aura->tag) {
        whom = joinWith(strings, "join.note", whom.text,
                        sayName(strings, "only.tag", nameOfTag(wording, aura->tag)).text);
    }
    return SAY(strings, "card.aura", TEXT_ARG("whom", whom.text),
               TEXT_ARG("name", statusInWords(wording, aura->status, 0, "join.note").text));
}

/* True if `affects` leaves out enemies or allies whom the effect would otherwise reach. */
static bool narrowsTargets(const EffectSetting *setting, const Effect *effect)
{
    const Ability *spell = setting->spell;
    unsigned reached = TARGET_ENEMY | TARGET_ALLY;
    if (effect->to == TO_SELF || (effect->to == TO_DEFAULT && !spell)) {
        reached = setting->carrier == CARRIER_TERRAIN ? reached : 0;
    } else if (spell && spell->area == 0 && !(spell->targets & TARGET_TILE)) {
        reached &= spell->targets;
    }
    return effectHas(effect, ON_UNITS) && effect->affects != 0 && effect->radius == 0 &&
           (reached & ~effect->affects);
}

/* Whom or where it works on, before its filters. */
static Line describeRecipient(const EffectSetting *setting, const Effect *effect)
{
    const Strings *strings = setting->wording->strings;
    bool onGround = setting->carrier == CARRIER_TERRAIN && effect->to != TO_OTHER;
    const char *who = effect->to == TO_OTHER                       ? setting->parties.other
                      : effect->to == TO_DEFAULT && setting->spell ? setting->parties.target
                                                                   : setting->parties.self;
    bool onTiles = effectHas(effect, ON_TILES | ON_ONE_TILE);
    Line group = onTiles ? formatLine("%s", phrase(strings, "group.tiles"))
                         : describeGroup(strings, effect->affects, setting->parties.self);
    if (effect->spread) {
        return SAY(strings, onTiles ? "place.joined" : "place.on_joined",
                   TEXT_ARG("what", group.text),
                   TEXT_ARG("name", translate(strings, effect->spread)));
    }
    if (effect->to == TO_DEFAULT && (effect->hasTile || effect->area.count > 0)) {
        return within(strings, "place.fixed", group.text, 0, "");
    }
    if (effect->radius > 0 && !effectHas(effect, ON_ONE_TILE)) {
        return within(strings, who == setting->parties.self ? "place.within" : "place.around",
                      group.text, effect->radius, who);
    }
    if (onGround && !onTiles) {
        return formatLine("%s", phrase(strings, "party.occupant"));
    }
    if (effect->kind == EFFECT_SPAWN && effect->type && effect->type->kind == KIND_UNIT) {
        return within(strings, "place.near", "", 0, who);
    }
    return effectHas(effect, ON_TILES) && !onGround ? within(strings, "place.under", "", 0, who)
                                                    : formatLine("%s", who);
}

static void addNote(Line *notes, const Strings *strings, Line note)
{
    *notes = joinWith(strings, "join.clauses", notes->text, note.text);
}

/* Its filters and its condition, to go in brackets. */
static Line describeLimits(const EffectSetting *setting, const Effect *effect)
{
    const Strings *strings = setting->wording->strings;
    Line notes = {""};
    if (narrowsTargets(setting, effect)) {
        Line group = describeGroup(strings,
                                   effect->affects & TARGET_UNITS ? effect->affects & TARGET_UNITS
                                                                  : effect->affects,
                                   setting->parties.self);
        addNote(&notes, strings, sayName(strings, "only.group", group.text));
    }
    if (effect->nearest > 0) {
        addNote(&notes, strings,
                SAY(strings, "only.nearest", NUMBER_ARG("count", effect->nearest)));
    }
    if (effect->tag && effect->kind != EFFECT_DISPEL && effect->kind != EFFECT_CARRY) {
        addNote(&notes, strings,
                effect->kind == EFFECT_TERRAIN
                    ? sayName(strings, "only.ground", nameOfGround(setting->wording, effect->tag))
                    : sayName(strings, "only.tag", nameOfTag(setting->wording, effect->tag)));
    }
    if (effect->type && !effectHas(effect, USES_TYPE)) {
        addNote(&notes, strings,
                sayName(strings, "only.group", translate(strings, effect->type->name)));
    }
    if (effect->side && effect->kind != EFFECT_SIDE && strcmp(effect->side, ANY_SIDE_ID) != 0) {
        addNote(&notes, strings,
                sayName(strings, effectHas(effect, USES_SIDE) ? "note.side" : "only.group",
                        nameOfSide(setting->wording, effect->side)));
    }
    if (effect->kind == EFFECT_SPAWN && effect->status) {
        addNote(&notes, strings,
                sayName(strings, "note.status", translate(strings, effect->status->name)));
    }
    if (effect->kind == EFFECT_TERRAIN && effect->rounds > 0) {
        addNote(&notes, strings, SAY(strings, "stat.rounds", NUMBER_ARG("count", effect->rounds)));
    }
    if (effect->condition) {
        Line clause = describeCondition(strings, setting->wording->content, &setting->parties,
                                        effect->condition->source);
        addNote(&notes, strings, SAY(strings, "note.if", TEXT_ARG("condition", clause.text)));
    }
    return notes;
}

/* The thing that the effect gives, makes, removes or uses; empty if it names none. */
static Line describeSubject(const Wording *wording, const Effect *effect, bool inBrief)
{
    const Strings *strings = wording->strings;
    const Status *status = effect->status;
    if (status && (effect->kind == EFFECT_STATUS || effect->kind == EFFECT_GIVE)) {
        int rounds = effect->rounds > 0 ? effect->rounds : status->rounds;
        return statusInWords(wording, status, status->isRelic ? 0 : rounds,
                             inBrief ? "join.actions" : "join.note");
    }
    if (effect->kind == EFFECT_THROW) {
        return describeGroup(strings, effect->affects ? effect->affects : TARGET_ENEMY,
                             phrase(strings, "party.caster"));
    }
    if (effect->kind == EFFECT_DISPEL && !status && effect->tag) {
        return sayName(strings, "group.tagged_statuses", translate(strings, effect->tag));
    }
    const char *name = effect->terrain                                ? effect->terrain->name
                       : effect->type && effectHas(effect, USES_TYPE) ? effect->type->name
                       : effect->ability                              ? effect->ability->name
                       : status                                       ? status->name
                                                                      : effect->name;
    return formatLine("%s", effect->kind == EFFECT_SIDE && effect->side
                                ? nameOfSide(wording, effect->side)
                                : translate(strings, name));
}

/* The line GROUP.KIND, or a variant of it that suits the effect better. */
static Line keyFor(const Strings *strings, const char *group, const Effect *effect, bool isNamed,
                   bool isOnSelf)
{
    const struct {
        bool applies;
        const char *ending;
    } variants[] = {{effect->sideways, "_sideways"},
                    {effect->affects == TARGET_SELF, "_leap"},
                    {!effect->formula && effect->amount.high == 0, "_harmless"},
                    {effect->formula && effect->element, "_formula_element"},
                    {effect->formula != NULL, "_formula"},
                    {effect->element != NULL, "_element"},
                    {!effect->formula && effect->amount.high < 0, "_less"},
                    {effect->to != TO_DEFAULT, "_own"},
                    {isOnSelf && isNamed, "_self_named"},
                    {isOnSelf, "_self"},
                    {isNamed, "_named"}};
    for (int i = 0; i < COUNT_OF(variants); i++) {
        Line key = formatLine("%s.%s%s", group, EFFECT_KEYS[effect->kind], variants[i].ending);
        if (variants[i].applies && hasLine(strings, key.text)) {
            return key;
        }
    }
    return formatLine("%s.%s", group, EFFECT_KEYS[effect->kind]);
}

static bool isOnOwnObject(const EffectSetting *setting, const Effect *effect)
{
    return setting->carrier == CARRIER_OBJECT && effect->to != TO_OTHER && effect->radius == 0 &&
           !effect->hasTile && effect->area.count == 0;
}

static Line describeEffect(const EffectSetting *setting, const Effect *effect, bool inBrief)
{
    const Strings *strings = setting->wording->strings;
    Line subject = describeSubject(setting->wording, effect, inBrief);
    Range range = effect->amount;
    if (effect->kind == EFFECT_ACTIONS && range.high < 0) {
        range = (Range){-range.high, -range.low};
    }
    Line amount = effect->formula
                      ? describeFormula(strings, &setting->parties, effect->formula->source)
                      : describeRange(range);
    Line text = SAY(
        strings,
        keyFor(strings, inBrief ? "effect" : "does", effect, *subject.text,
               isOnOwnObject(setting, effect))
            .text,
        TEXT_ARG("amount", amount.text), ((Argument){"count", amount.text, range.high}),
        TEXT_ARG("name", subject.text), TEXT_ARG("whom", describeRecipient(setting, effect).text),
        TEXT_ARG("tag", translate(strings, effect->tag)),
        TEXT_ARG("element", effect->element ? elementName(strings, effect->element) : ""));
    return joinWith(strings, "join.note", text.text, describeLimits(setting, effect).text);
}

static Parties partiesOfSpell(const Strings *strings)
{
    const char *target = phrase(strings, "party.target");
    return (Parties){phrase(strings, "party.caster"), target, target, true};
}

Line describeSpellCondition(const Wording *wording, const Effect *effect)
{
    Parties parties = partiesOfSpell(wording->strings);
    Line clause =
        describeCondition(wording->strings, wording->content, &parties, effect->condition->source);
    return capitalised(SAY(wording->strings, "note.if", TEXT_ARG("condition", clause.text)));
}

Line describeSpellEffect(const Wording *wording, const Ability *ability, const Effect *effect)
{
    EffectSetting setting = {wording, partiesOfSpell(wording->strings), ability, CARRIER_UNIT};
    bool isPlain =
        effect->to == TO_DEFAULT && effect->radius == 0 && !effect->formula && !effect->spread;
    return capitalised(describeEffect(&setting, effect, isPlain));
}

/* The line GROUP.KIND, or GROUP.KIND_here for an object or terrain if there is one. */
static Line triggerKey(const Strings *strings, const char *group, const Trigger *trigger,
                       Carrier carrier)
{
    Line here = formatLine("%s.%s_here", group, TRIGGER_KEYS[trigger->when]);
    bool isPlace = carrier == CARRIER_OBJECT || carrier == CARRIER_TERRAIN;
    return isPlace && hasLine(strings, here.text)
               ? here
               : formatLine("%s.%s", group, TRIGGER_KEYS[trigger->when]);
}

static bool hasOtherParty(const Strings *strings, const Trigger *trigger, Carrier carrier)
{
    return hasLine(strings, triggerKey(strings, "other", trigger, carrier).text);
}

static Parties partiesOf(const Strings *strings, const Trigger *trigger, Carrier carrier)
{
    Line key = hasOtherParty(strings, trigger, carrier)
                   ? triggerKey(strings, "other", trigger, carrier)
                   : (Line){"party.other"};
    const char *other = tableGet(&strings->lines, key.text);
    return (Parties){selfName(strings, carrier), other ? other : "",
                     phrase(strings, "party.target"), false};
}

static Line describeFilters(const Wording *wording, const Trigger *trigger, const char *who,
                            const char *bearer)
{
    const Strings *strings = wording->strings;
    bool hasSide = trigger->side && strcmp(trigger->side, ANY_SIDE_ID) != 0;
    const struct {
        const char *key, *name;
    } filters[] = {
        {"filter.type", trigger->type ? translate(strings, trigger->type->name) : NULL},
        {"filter.side", hasSide ? nameOfSide(wording, trigger->side) : NULL},
        {"filter.tag", trigger->tag ? nameOfTag(wording, trigger->tag) : NULL},
        {"filter.stands_on", trigger->standsOn ? nameOfGround(wording, trigger->standsOn) : NULL},
        {"filter.bearer_tag", trigger->bearerTag ? nameOfTag(wording, trigger->bearerTag) : NULL},
        {"filter.direct", trigger->direct ? "" : NULL},
        {"filter.reaction", trigger->reaction ? "" : NULL},
        {"filter.area", trigger->area.count > 0 ? "" : NULL},
        {"filter.ability", trigger->ability ? translate(strings, trigger->ability->name) : NULL},
        {"filter.status", trigger->status ? translate(strings, trigger->status->name) : NULL},
        {"filter.element", trigger->element ? elementName(strings, trigger->element) : NULL}};
    Line line = {""};
    for (int i = 0; i < COUNT_OF(filters); i++) {
        if (filters[i].name) {
            Line clause = SAY(strings, filters[i].key, TEXT_ARG("who", who),
                              TEXT_ARG("bearer", bearer), TEXT_ARG("name", filters[i].name));
            line = joinWith(strings, "join.both", line.text, clause.text);
        }
    }
    return line;
}

static Line describeMoment(const Strings *strings, const Trigger *trigger, Carrier carrier)
{
    Line key = triggerKey(strings, "when", trigger, carrier);
    if (trigger->when == WHEN_ROUND && (trigger->round > 0 || trigger->every > 1)) {
        key = formatLine("when.%s", trigger->every > 0 ? "round_every" : "round_once");
    } else if ((trigger->when == WHEN_STATUS || trigger->when == WHEN_EXPIRE) &&
               carrier == CARRIER_STATUS && !trigger->status) {
        appendText(&key, "_own");
    }
    return SAY(strings, key.text, NUMBER_ARG("round", maxInt(1, trigger->round)),
               NUMBER_ARG("count", trigger->every));
}

Line describeOccurrence(const Wording *wording, const Trigger *trigger, Carrier carrier)
{
    const Strings *strings = wording->strings;
    Parties parties = partiesOf(strings, trigger, carrier);
    Line conditions = describeFilters(
        wording, trigger, hasOtherParty(strings, trigger, carrier) ? parties.other : parties.self,
        parties.self);
    if (trigger->condition) {
        conditions = joinWith(
            strings, "join.both", conditions.text,
            describeCondition(strings, wording->content, &parties, trigger->condition->source)
                .text);
    }
    Line notes = {""};
    if (trigger->chance > 0 && trigger->chance < 100) {
        addNote(&notes, strings, SAY(strings, "note.chance", NUMBER_ARG("count", trigger->chance)));
    }
    if (trigger->times > 0) {
        addNote(&notes, strings,
                SAY(strings, trigger->per == PER_TURN ? "note.times_per_turn" : "note.times",
                    NUMBER_ARG("count", trigger->times)));
    }
    Line line = joinWith(strings, "join.if", describeMoment(strings, trigger, carrier).text,
                         conditions.text);
    return joinWith(strings, "join.note", line.text, notes.text);
}

Line describeAction(const Wording *wording, const Trigger *trigger, Carrier carrier,
                    const Effect *action)
{
    EffectSetting setting = {wording, partiesOf(wording->strings, trigger, carrier), NULL, carrier};
    return describeEffect(&setting, action, false);
}

static bool isPlainTest(const Wording *wording, const Script *condition)
{
    return !condition || isPlainCondition(wording->strings, wording->content, condition->source);
}

bool isPlainEffect(const Wording *wording, const Effect *effect, bool inSpell)
{
    const Parties parties = {"self", "other", "target", inSpell};
    return effect->kind != EFFECT_SET && !effect->script &&
           isPlainTest(wording, effect->condition) &&
           (!effect->formula ||
            isPlainFormula(wording->strings, &parties, effect->formula->source));
}

bool isPlainTrigger(const Wording *wording, const Trigger *trigger)
{
    bool hasPlainAction = false;
    for (int i = 0; i < trigger->actions.count; i++) {
        hasPlainAction |= isPlainEffect(wording, &trigger->actions.items[i], false);
    }
    return hasPlainAction && trigger->when != WHEN_SET && isPlainTest(wording, trigger->condition);
}
