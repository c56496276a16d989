#include "stage/playback/move_caption.h"

static void addFact(const Strings *strings, Line *facts, Line fact)
{
    *facts = facts->text[0] ? SAY(strings, "move.and", TEXT_ARG("first", facts->text),
                                  TEXT_ARG("second", fact.text))
                            : fact;
}

static Line listFacts(const Strings *strings, const MoveScore *score)
{
    const Toll *turned = &score->turned;
    int kills = score->now.kills + turned->kills;
    int damage = score->now.damage + turned->damage;
    Line facts = {""};
    if (turned->attacker) {
        addFact(strings, &facts,
                SAY(strings, "move.turned",
                    TEXT_ARG("attacker", translate(strings, turned->attacker->name)),
                    TEXT_ARG("victim", translate(strings, turned->victim->name))));
    }
    if (kills == 1 && !turned->attacker) {
        addFact(strings, &facts,
                SAY(strings, "move.kill",
                    TEXT_ARG("victim", translate(strings, score->now.victim->name))));
    } else if (kills > 0) {
        addFact(strings, &facts, SAY(strings, "move.kills", NUMBER_ARG("count", kills)));
    }
    if (damage > 0 && !(turned->attacker && kills > 0)) {
        addFact(strings, &facts, SAY(strings, "move.damage", NUMBER_ARG("count", damage)));
    }
    if (score->averted > 0) {
        addFact(strings, &facts, SAY(strings, "move.averted", NUMBER_ARG("count", score->averted)));
    }
    return facts;
}

Line describeMove(const Strings *strings, const MoveScore *score)
{
    const char *name = translate(strings, score->unit->name);
    Line facts = listFacts(strings, score);
    Line deed = score->ability ? SAY(strings, "move.cast", TEXT_ARG("name", name),
                                     TEXT_ARG("spell", translate(strings, score->ability->name)))
                               : SAY(strings, "move.other", TEXT_ARG("name", name));
    return facts.text[0] ? SAY(strings, "move.caption", TEXT_ARG("deed", deed.text),
                               TEXT_ARG("facts", facts.text))
                         : deed;
}
