#include "stage/core/announcements.h"

#include <string.h>

#include "rules/mission/objectives.h"
#include "rules/query/side_view.h"

void addToLog(Hud *hud, const char *text, Colour colour)
{
    addToLogAt(hud, text, colour, (LogPlace){0});
}

void addToLogAt(Hud *hud, const char *text, Colour colour, LogPlace place)
{
    if (strcmp(hud->log[0].text.text, text) != 0 || hud->log[0].age > 0) {
        memmove(hud->log + 1, hud->log, (LOG_LINES - 1) * sizeof *hud->log);
        hud->log[0] = (Message){formatLine("%s", text), colour, 0, place};
        hud->logScroll += hud->logScroll >= 1; /* so that the lines being read stay in view */
    }
}

void showNotice(Hud *hud, const char *text)
{
    hud->notice = (Message){.text = formatLine("%s", text)};
}

/* The wizards and the ghosts have lines of their own, unless the map has renamed them. */
static bool hasOwnLines(const Stage *stage, Side side)
{
    const Faction *faction = &stage->shown.map->sides[side];
    const Faction *usual = findData(stage->engine->content, CATALOGUE_SIDES, faction->id);
    return side <= SIDE_GHOSTS &&
           (!faction->name || (usual && usual->name && strcmp(usual->name, faction->name) == 0));
}

Line describeSide(const Stage *stage, const char *group, Side side)
{
    const Strings *strings = &stage->engine->strings;
    const Map *map = stage->shown.map;
    Line key = formatLine("%s.%s", group, hasOwnLines(stage, side) ? map->sides[side].id : "side");
    return SAY(strings, key.text, TEXT_ARG("side", sideName(strings, map, side)));
}

static bool isOnlyPerson(const Stage *stage, Side side)
{
    return isHuman(stage, side) && nextPersonsSide(stage, side + 1) == side;
}

static bool showsUnitOf(const Stage *stage, Side side)
{
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (isUnitOf(entityOf(&stage->shown, id), side)) {
            return true;
        }
    }
    return false;
}

/* The side whose turn it is said to be. One that the viewer may not know of is not named: its turn
 * is shown as more of the enemy's before it, or else as that of SIDE_NONE. */
static Side namedMover(const Stage *stage)
{
    Side mover = sideToMove(&stage->shown);
    Side side = mover;
    while (side > SIDE_GHOSTS && !isHuman(stage, side) && !showsUnitOf(stage, side)) {
        side--;
    }
    return side != mover && (isHuman(stage, side) || isFriendly(stage, side)) ? SIDE_NONE : side;
}

Line describeTurn(const Stage *stage)
{
    if (stage->shown.placing) {
        return formatLine("%s", phrase(&stage->engine->strings, "placing.heading"));
    }
    Side side = namedMover(stage);
    const char *group = stage->shown.opening && side != SIDE_NONE ? "opening" : "turn";
    if (side == SIDE_NONE || isOnlyPerson(stage, side)) {
        return formatLine(
            "%s", phraseIn(&stage->engine->strings, group, side == SIDE_NONE ? "others" : "yours"));
    }
    return describeSide(stage, group, side);
}

Line describeHeading(const Stage *stage)
{
    const Strings *strings = &stage->engine->strings;
    if (stage->shown.exploring) {
        return formatLine("%s", phrase(strings, "turn.exploring"));
    }
    return stage->shown.opening || stage->shown.placing
               ? describeTurn(stage)
               : SAY(strings, "hud.round", TEXT_ARG("turn", describeTurn(stage).text),
                     NUMBER_ARG("round", roundsPlayed(&stage->shown)));
}

Colour turnColour(const Stage *stage)
{
    const Palette *colours = paletteOf(stage->engine);
    Side side = namedMover(stage);
    return side != SIDE_NONE && isOnlyPerson(stage, side)
               ? colours->accent
               : sideColour(colours, stage->shown.map, side);
}

void announceTurn(Stage *stage)
{
    Side side = sideToMove(&stage->shown);
    if (isWorthAnnouncing(stage, side) && !stage->backdrop) {
        const UiSounds *sounds = &styleOf(stage)->sounds;
        stage->hud.banner = (Message){describeTurn(stage), .colour = turnColour(stage)};
        playSound(
            &stage->engine->audio,
            areAllied(stage->shown.map, side, SIDE_WIZARDS) ? sounds->wizards : sounds->ghosts, 0);
    }
}

void announceExploring(Stage *stage, bool starts)
{
    const Palette *colours = paletteOf(stage->engine);
    const UiSounds *sounds = &styleOf(stage)->sounds;
    const char *key = starts                                   ? "turn.exploring"
                      : seesEnemy(&stage->shown, SIDE_WIZARDS) ? "turn.contact"
                                                               : "turn.danger";
    if (!stage->backdrop) {
        stage->hud.banner = (Message){formatLine("%s", phrase(&stage->engine->strings, key)),
                                      .colour = starts ? colours->accent : colours->bad};
        playSound(&stage->engine->audio, starts ? sounds->explore : sounds->spotted, 0);
    }
}

bool isWorthAnnouncing(const Stage *stage, Side side)
{
    return showsUnitOf(stage, side) && !isTravelling(&stage->player);
}

Line describeOutcome(const Stage *stage, bool *won)
{
    const Strings *strings = &stage->engine->strings;
    Team winner = stage->shown.winner;
    bool personal = !isWatching(stage) && !isHotSeat(stage);
    *won = winner != SIDE_NONE && (!personal || isFriendly(stage, winner));
    if (winner != SIDE_NONE && !personal) {
        return describeSide(stage, "outcome", winner);
    }
    const char *name = winner == SIDE_NONE ? "draw" : *won ? "victory" : "defeat";
    return formatLine("%s", phraseIn(strings, "outcome", name));
}

void announceOutcome(Stage *stage)
{
    bool won = false;
    Line text = describeOutcome(stage, &won);
    const Palette *colours = paletteOf(stage->engine);
    stage->hud.banner = (Message){text, .colour = won ? colours->accent : colours->bad};
    if (!stage->backdrop) {
        playSound(&stage->engine->audio,
                  won ? styleOf(stage)->sounds.victory : styleOf(stage)->sounds.defeat, 0);
    }
}
