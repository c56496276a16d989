/* Finds effects that can never work on what they select, and effects that set themselves off. */
#include <string.h>

#include "content/checks/site_checks.h"
#include "content/definitions/trigger_fields.h"
#include "rules/state/entity.h"

/* A longer ring of abilities that cast each other is only found in play. */
enum { MOST_CASTS_FOLLOWED = 64 };

static bool isUnplaced(const Effect *effect)
{
    return effect->to == TO_DEFAULT && !effect->hasTile && effect->area.count == 0;
}

/* True if it selects self, or self's tile, and nothing else. */
static bool selectsOnlySelf(const Site *site)
{
    const Effect *effect = site->effect;
    bool byDefault = site->trigger && isUnplaced(effect) &&
                     !(site->bearer == BY_MAP && selectsFromWholeMap(effect));
    return effectHas(effect, ON_ENTITIES | ON_TILES | ON_ONE_TILE) && effect->radius == 0 &&
           !effect->spread && (effect->to == TO_SELF || byDefault);
}

/* The Target bit that any entity of that type may count as, whatever its side. */
static unsigned targetsOfType(const EntityType *type)
{
    if (type->kind == KIND_UNIT) {
        return TARGET_UNITS;
    }
    unsigned targets = (type->hp > 0 ? TARGET_OBSTACLE : 0U) | (type->becomes ? TARGET_DOOR : 0U);
    return targets ? targets : TARGET_OBJECT;
}

static void checkFilters(const RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    const char *name = EFFECT_NAMES[effect->kind];
    unsigned possible = possibleTargetsOf(effect);
    warnIf(check, site, effect->affects && !(effect->affects & possible), "affects",
           formatLine("'%s' does nothing to what this 'affects'", name).text);
    if (effect->type && !effectHas(effect, USES_TYPE)) {
        unsigned allowed = effect->affects ? effect->affects & possible : possible;
        warnIf(check, site, !(targetsOfType(effect->type) & allowed), "type",
               formatLine("this '%s' can never work on '%s'", name, effect->type->id).text);
    }
    if (effectHas(effect, ON_ENTITIES) && selectsOnlySelf(site) && site->bearer != BY_TERRAIN &&
        site->bearer != BY_OBJECT) {
        warnIf(
            check, site, effect->affects && !(effect->affects & TARGET_SELF), "affects",
            "this works only on self, which 'affects' leaves out; add a 'radius', or 'to: other'");
    }
}

static void checkChange(const RuleCheck *check, const Site *site, const EntityType *self)
{
    const Effect *effect = site->effect;
    bool isChange = effect->kind == EFFECT_TRANSFORM ||
                    (effect->kind == EFFECT_DOOR && self->kind == KIND_OBJECT);
    warnIf(
        check, site, isChange && !effect->type && !self->becomes, "do",
        formatLine("'%s' has nothing to become; give this a 'type', or give it 'becomes'", self->id)
            .text);
    warnIf(check, site, isChange && effect->type && effect->type->kind != self->kind, "type",
           "a unit can only become a unit, and an object an object");
    warnIf(check, site, effect->kind == EFFECT_PHASE && self->becomesAt == 0, "do",
           formatLine("'%s' has no next phase; give it 'becomes' and 'becomes_at'", self->id).text);
}

static void checkOnSelf(const RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    EffectKind kind = effect->kind;
    const char *name = EFFECT_NAMES[kind];
    bool movesSelf =
        kind == EFFECT_CHARGE || (kind == EFFECT_TELEPORT && site->bearer != BY_OBJECT);
    bool lacksDirection = (kind == EFFECT_PUSH || kind == EFFECT_PULL) && site->trigger &&
                          !(kind == EFFECT_PUSH && site->trigger->when == WHEN_ENTER) &&
                          !scopeOf(site->trigger->when, site->bearer).hasOther;
    if (site->bearer == BY_TERRAIN) {
        return;
    }
    if (kind == EFFECT_SWAP || kind == EFFECT_ATTACK || kind == EFFECT_CARRY || movesSelf ||
        kind == EFFECT_THROW || kind == EFFECT_DIVERT || lacksDirection ||
        (kind == EFFECT_SIDE && !effect->side)) {
        warnIf(check, site, true, "do",
               formatLine("'%s' does nothing when it works on self; add 'to: other' or a 'radius'",
                          name)
                   .text);
    } else if (site->trigger && site->trigger->when == WHEN_DEATH) {
        warnIf(
            check, site, effectHas(effect, ON_ENTITIES), "do",
            formatLine("self is gone by now, so '%s' does nothing; add a 'radius' or 'to: other', "
                       "or use 'when: hurt'",
                       name)
                .text);
    } else if (site->bearer == BY_OBJECT && effectHas(effect, ON_ENTITIES) &&
               kind != EFFECT_TRANSFORM) {
        warnIf(check, site, !(targetsOfType(site->type) & possibleTargetsOf(effect)), "do",
               formatLine("'%s' does nothing to this object itself; add 'to: other' or a 'radius'",
                          name)
                   .text);
    } else if (site->type) {
        checkChange(check, site, site->type);
    }
}

/* A door with no `type` needs the object on its tile to have `becomes`, at some time. */
static void checkDoor(const RuleCheck *check, const Site *site)
{
    const Map *map = &check->scenario->map;
    const Effect *door = site->effect;
    for (int i = 0; i < map->mission.triggers.count; i++) {
        EffectList actions = map->mission.triggers.items[i].actions;
        for (int j = 0; j < actions.count; j++) {
            if (actions.items[j].kind == EFFECT_DOOR && actions.items[j].type &&
                samePoint(actions.items[j].at, door->at)) {
                return;
            }
        }
    }
    for (int i = 0; i < map->placements.count; i++) {
        const EntityType *type = map->placements.items[i].type;
        if (type->kind == KIND_OBJECT && samePoint(map->placements.items[i].at, door->at)) {
            checkChange(check, site, type);
        }
    }
}

static bool castsAtOnce(const Effect *effect)
{
    return effect->kind == EFFECT_CAST && !effect->condition && !landsLater(effect->ability);
}

static bool leadsBackTo(const Ability *first, const Ability *owner)
{
    const Ability *queue[MOST_CASTS_FOLLOWED] = {first};
    for (int head = 0, count = 1; head < count; head++) {
        if (queue[head] == owner) {
            return true;
        }
        for (int i = 0; i < queue[head]->effects.count && count < MOST_CASTS_FOLLOWED; i++) {
            if (castsAtOnce(&queue[head]->effects.items[i])) {
                queue[count++] = queue[head]->effects.items[i].ability;
            }
        }
    }
    return false;
}

/* True if the action's damage passes the filters of its own trigger. */
static bool damagesAgain(const Trigger *trigger, const Effect *action)
{
    const Ability *ability = castsAtOnce(action) ? action->ability : NULL;
    const Effect *damage = ability                           ? findDamage(ability)
                           : effectHas(action, DEALS_DAMAGE) ? action
                                                             : NULL;
    /* An amount such as `damage // 2` soon comes to nothing. */
    return damage && !damage->condition && !damage->formula &&
           (!trigger->ability || trigger->ability == ability) && (!trigger->direct || ability) &&
           (!trigger->element ||
            (damage->element && strcmp(trigger->element, damage->element) == 0));
}

/* True if a terrain's effect spreads over that terrain, and no other action changes the ground. */
static bool spreadsOverItself(const Site *site)
{
    for (int i = 0; i < site->trigger->actions.count; i++) {
        if (site->trigger->actions.items[i].kind == EFFECT_TERRAIN) {
            return false;
        }
    }
    const char *tag = site->effect->spread;
    return tag && featuresHaveTag(&site->terrain->features, site->terrain->id, tag);
}

static bool setsOffItsTrigger(const Site *site)
{
    const Trigger *trigger = site->trigger;
    const Effect *action = site->effect;
    if (trigger->condition || trigger->times > 0 ||
        (trigger->chance > 0 && trigger->chance < 100) || action->condition) {
        return false;
    }
    switch (trigger->when) {
    case WHEN_HIT:
        return damagesAgain(trigger, action);
    case WHEN_HURT:
        return action->kind == EFFECT_DAMAGE && damagesAgain(trigger, action) &&
               (site->terrain ? spreadsOverItself(site) : selectsOnlySelf(site));
    case WHEN_PUSH:
    case WHEN_SLAM:
        return action->kind == EFFECT_PUSH && action->to == TO_OTHER && !trigger->ability;
    case WHEN_SPAWN:
        return action->kind == EFFECT_SPAWN && site->type && action->limit == 0 &&
               strcmp(action->type->id, site->type->id) == 0 && !trigger->type && !trigger->tag;
    default:
        return false;
    }
}

static void checkLoops(const RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    if (site->ability && castsAtOnce(effect) && leadsBackTo(effect->ability, site->ability)) {
        reportWarning(
            check->diagnostics, placeOfField(site->node, "ability"),
            "casting '%s' leads back to '%s', so they never stop; add an 'if' or a 'delay'",
            effect->ability->id, site->ability->id);
    } else if (site->trigger && setsOffItsTrigger(site)) {
        reportWarning(check->diagnostics, placeOfField(site->node, "do"),
                      "this sets off its own trigger on '%s' again and again; give the trigger an "
                      "'if', 'times' or a filter such as 'ability' or 'element'",
                      TRIGGER_NAMES[site->trigger->when]);
    }
}

static void checkOther(const RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    if (site->ability) {
        warnIf(check, site,
               !(site->ability->targets & ~(unsigned)(TARGET_EMPTY | TARGET_WALL)) &&
                   !findEffect(site->ability, EFFECT_THROW),
               "to", "this spell is never aimed at a unit or object, so 'to: other' does nothing");
    } else if (effectHas(effect, ON_ENTITIES) && effect->radius == 0) {
        TriggerKind when = site->trigger->when;
        warnIf(check, site, when == WHEN_KILL || (when == WHEN_PICKUP && site->bearer != BY_OBJECT),
               "to", "other is gone by now, so this does nothing; add a 'radius'");
        warnIf(check, site, effect->affects == TARGET_SELF, "affects",
               "this works only on other, which 'affects' leaves out");
    } else if (effect->kind == EFFECT_TELEPORT && site->bearer == BY_UNIT) {
        TriggerKind when = site->trigger->when;
        warnIf(check, site, when == WHEN_HURT || when == WHEN_ENEMY_MOVE || when == WHEN_PUSHED,
               "to",
               "other stands on that tile, so there is no room; use 'do: swap' or 'do: charge'");
    }
}

/* A boss's `becomes` is its next phase, which is not what a spell is written to bring about. */
static bool hasUnitWithOtherForm(const Content *content)
{
    const Catalogue *units = &content->catalogues[CATALOGUE_UNITS];
    for (int i = 0; i < units->records.count; i++) {
        const EntityType *unit = units->records.items[i].data;
        if (unit->becomes && unit->becomesAt == 0) {
            return true;
        }
    }
    return false;
}

static void checkTransform(const RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    const Ability *ability = site->ability;
    bool isAimed =
        ability && ability->area == 0 && isUnplaced(effect) && !(ability->targets & TARGET_TILE);
    unsigned reached =
        (isAimed ? ability->targets : ~0U) & (effect->affects ? effect->affects : ~0U);
    if (effect->type) {
        warnIf(check, site,
               !(reached & (effect->type->kind == KIND_UNIT ? TARGET_UNITS : TARGET_DOOR)), "type",
               "a unit can only become a unit, and an object an object");
    } else if (ability && !(reached & TARGET_DOOR)) {
        warnIf(check, site, !hasUnitWithOtherForm(check->content), "do",
               "units have nothing to become, except a boss's next phase; give this a 'type', or "
               "give a unit 'becomes'");
    }
}

/* True if the ability may land without having been aimed, and on any side's turn. */
static bool landsByItself(RuleCheck *check, const Ability *ability)
{
    return hasWord(&check->vocabulary, WORD_CAST_ABILITY, ability->id) ||
           hasWord(&check->vocabulary, WORD_LANDING_ABILITY, ability->id);
}

/* Only a unit whose turn it is has actions to gain or lose. */
static void checkActions(RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    const Ability *ability = site->ability;
    const Trigger *trigger = site->bearer == BY_UNIT ? site->trigger : NULL;
    bool isAimed = ability && ability->area == 0 && effect->radius == 0 &&
                   !(ability->targets & TARGET_TILE) &&
                   (isUnplaced(effect) || effect->to == TO_OTHER);
    unsigned reached = (isAimed ? ability->targets : ~0U) &
                       (effect->affects ? effect->affects : ~0U) & TARGET_UNITS;
    bool isOwnTurn = trigger ? trigger->when == WHEN_TURN || trigger->when == WHEN_MOVE
                             : ability && reached == TARGET_ENEMY && !landsByItself(check, ability);
    warnIf(check, site, isOwnTurn && reached == TARGET_ENEMY, "do",
           "an enemy has no actions on the caster's turn; give it a status with 'ap' instead");
    warnIf(check, site, trigger && trigger->when == WHEN_ENEMY_MOVE && selectsOnlySelf(site), "do",
           "self has no actions on an enemy's turn; give it a status with 'ap' instead");
    warnIf(check, site, site->trigger && site->trigger->when == WHEN_TURN_END, "do",
           "actions do not last past the end of a turn; use 'when: turn'");
}

/* A spell with no area works on the one tile that it is aimed at. Only its first effect is sure to
 * find that tile as it was. */
static void checkAimedTile(RuleCheck *check, const Site *site)
{
    const Ability *ability = site->ability;
    const Effect *effect = site->effect;
    EffectKind kind = effect->kind;
    if (ability->area > 0 || landsLater(ability) || effect->spread || !isUnplaced(effect) ||
        effect != ability->effects.items) {
        return;
    }
    bool needsRoom =
        kind == EFFECT_TELEPORT || (kind == EFFECT_SPAWN && effect->type->kind == KIND_UNIT);
    bool needsOther = kind == EFFECT_SWAP || kind == EFFECT_PUSH || kind == EFFECT_PULL ||
                      kind == EFFECT_CHARGE || kind == EFFECT_ATTACK || kind == EFFECT_CARRY;
    const char *name = EFFECT_NAMES[kind];
    if (needsRoom && !(ability->targets & ~(unsigned)TARGET_UNITS)) {
        warnIf(check, site, !landsByItself(check, ability), "do",
               formatLine("'%s' needs a free tile, but this is only aimed at units; give it "
                          "'targets: empty' and a 'range'",
                          name)
                   .text);
    } else if (needsOther && ability->targets == TARGET_SELF) {
        warnIf(check, site, !landsByItself(check, ability), "do",
               formatLine("'%s' does nothing when it is aimed at its caster; give the ability "
                          "'targets' and a 'range'",
                          name)
                   .text);
    }
}

/* Effects that need a party to the trigger who has left the map by the time that it runs. */
static void checkDeparted(const RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    EffectKind kind = effect->kind;
    TriggerKind when = site->trigger->when;
    warnIf(check, site, when == WHEN_DEATH && needsLivingSelf(kind) && !selectsOnlySelf(site), "do",
           "self is gone by now, so this does nothing; use 'do: cast', or 'when: hurt'");
    warnIf(check, site,
           kind == EFFECT_SET && ((when == WHEN_DEATH && effect->to == TO_SELF) ||
                                  (when == WHEN_KILL && effect->to == TO_OTHER)),
           "to", "it is gone by now, and keeps no variables; leave out 'to' to set the battle's");
}

static void checkReveal(const RuleCheck *check, const Site *site)
{
    const Mission *mission = &check->scenario->map.mission;
    int index = findObjective(mission, site->effect->objective);
    warnIf(check, site, index >= 0 && !mission->objectives.items[index].hidden, "objective",
           "this objective is not 'hidden', so there is nothing to reveal");
}

void checkEffect(RuleCheck *check, const Site *site)
{
    const Effect *effect = site->effect;
    EffectKind kind = effect->kind;
    checkFilters(check, site);
    checkLoops(check, site);
    if (site->ability) {
        checkAimedTile(check, site);
    } else {
        checkDeparted(check, site);
    }
    if (!check->scenario && kind == EFFECT_WIN && effect->side) {
        const Faction *side = findData(check->content, CATALOGUE_SIDES, effect->side);
        warnIf(check, site, side && side->neutral && !side->teamName, "side",
               "this side is neutral, and so cannot win");
    }
    if (check->scenario && kind == EFFECT_OBJECTIVE) {
        checkReveal(check, site);
    }
    if (selectsOnlySelf(site)) {
        checkOnSelf(check, site);
    } else if (effect->to == TO_OTHER) {
        checkOther(check, site);
    }
    checkIntentEffect(check, site);
    if (kind == EFFECT_ACTIONS) {
        checkActions(check, site);
    } else if (kind == EFFECT_TRANSFORM && !selectsOnlySelf(site)) {
        checkTransform(check, site);
    }
    if (check->scenario && kind == EFFECT_DOOR && effect->hasTile && !effect->type) {
        checkDoor(check, site);
    }
    warnIf(check, site,
           kind == EFFECT_SPAWN && effect->type->kind == KIND_OBJECT &&
               (effect->status || effect->side),
           effect->status ? "status" : "side",
           "an object has no statuses and no side, so this is ignored");
    bool needsAmount = kind == EFFECT_HEAL || kind == EFFECT_REFILL || kind == EFFECT_ACTIONS ||
                       kind == EFFECT_PUSH || kind == EFFECT_PULL || kind == EFFECT_CHARGE;
    warnIf(check, site,
           needsAmount && !effect->formula && effect->amount.low == 0 && effect->amount.high == 0,
           "amount", "with an 'amount' of 0, this does nothing");
    warnIf(check, site,
           kind == EFFECT_ATTACK && effect->ability &&
               !(effect->ability->targets & (TARGET_UNITS | TARGET_TILE) & ~(unsigned)TARGET_SELF),
           "ability", "this ability cannot be aimed at another unit; use 'do: cast'");
}
