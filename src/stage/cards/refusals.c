/* Puts into words why the rules refuse a command, and why a unit cannot move. */
#include "stage/cards/describe.h"

#include "rules/query/intents.h"
#include "rules/query/objective_targets.h"

static bool hasAnnounced(const Battle *battle, EntityId id)
{
    for (int i = 0; i < battle->delayedCasts.count; i++) {
        if (battle->delayedCasts.items[i].caster == id) {
            return true;
        }
    }
    return false;
}

Line explainImmobility(const Strings *strings, const Battle *battle, EntityId id)
{
    const Entity *unit = entityOf(battle, id);
    if (!isUnitOf(unit, sideToMove(battle))) {
        return (Line){""};
    }
    if (unit->ap <= 0) {
        bool waits = battle->opening && !hasAnnounced(battle, id);
        return formatLine("%s", waits ? phrase(strings, "card.not_in_opening") : "");
    }
    AttachmentList attachments = attachmentsOf(battle, id);
    for (int i = 0; i < attachments.count && statOf(unit, STAT_MOVE) == 0; i++) {
        const Status *status = attachments.items[i].status;
        if (status->features.stats[STAT_MOVE] < 0) {
            return SAY(strings, "card.held", TEXT_ARG("name", translate(strings, status->name)));
        }
    }
    return formatLine(
        "%s", movesLeft(battle, unit) == 0
                  ? explainRefusal(strings, battle->opening ? REFUSED_OPENING : REFUSED_MOVED)
                  : "");
}

static const char *const REFUSAL_NAMES[] = {
    [ALLOWED] = "none",
    [REFUSED_BATTLE_OVER] = "over",
    [REFUSED_NOT_YOURS] = "not_yours",
    [REFUSED_NO_ACTIONS] = "no_actions",
    [REFUSED_NO_PATH] = "no_way",
    [REFUSED_UNKNOWN_ABILITY] = "unknown",
    [REFUSED_NO_AMMO] = "no_ammo",
    [REFUSED_ON_COOLDOWN] = "cooling",
    [REFUSED_AT_LIMIT] = "at_limit",
    [REFUSED_WRONG_TARGET] = "wrong_target",
    [REFUSED_TOO_FAR] = "too_far",
    [REFUSED_TOO_CLOSE] = "too_close",
    [REFUSED_NO_LINE] = "no_line",
    [REFUSED_NOTHING_TO_THROW] = "nothing_to_throw",
    [REFUSED_IMMOVABLE] = "immovable",
    [REFUSED_MUST_CHOOSE] = "must_choose",
    [REFUSED_PINNED] = "pinned",
    [REFUSED_MOVED] = "moved",
    [REFUSED_NOT_STRAIGHT] = "not_straight",
    [REFUSED_OPENING] = "opening",
    [REFUSED_NOT_EXPLORING] = "not_exploring",
    [REFUSED_PLACING] = "placing",
    [REFUSED_NOT_PLACING] = "not_placing",
    [REFUSED_OUTSIDE_DEPLOYMENT] = "outside_deployment",
};
_Static_assert(COUNT_OF(REFUSAL_NAMES) == REFUSAL_COUNT, "each refusal needs a name");

const char *explainRefusal(const Strings *strings, Refusal refusal)
{
    return phraseIn(strings, "refusal", REFUSAL_NAMES[refusal]);
}
