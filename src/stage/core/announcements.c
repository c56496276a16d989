#include "stage/core/announcements.h"

#include <string.h>

#include "content/definitions/fields.h"
#include "rules/query/side_view.h"

void addToLog(Hud *hud, const char *text, Colour colour)
{
    if (strcmp(hud->log[0].text.text, text) != 0 || hud->log[0].age > 0) {
        memmove(hud->log + 1, hud->log, (LOG_LINES - 1) * sizeof *hud->log);
        hud->log[0] = (Message){formatLine("%s", text), colour, 0};
    }
}

void showNotice(Hud *hud, const char *text)
{
    hud->notice = (Message){.text = formatLine("%s", text)};
}

static bool isSinglePlayer(const Stage *stage)
{
    return isHuman(stage, SIDE_WIZARDS) != isHuman(stage, SIDE_GHOSTS);
}

const char *describeTurn(const Stage *stage)
{
    bool yours = isSinglePlayer(stage) && isHumanTurn(stage);
    return phraseIn(&stage->engine->strings, "turn",
                    yours ? "yours" : SIDE_NAMES[sideToMove(&stage->shown)]);
}

Colour turnColour(const Stage *stage)
{
    const Palette *colours = paletteOf(stage->engine);
    return sideToMove(&stage->shown) == homeSide(stage) ? colours->accent : colours->ghosts;
}

void announceTurn(Stage *stage)
{
    Side side = sideToMove(&stage->shown);
    if (isWorthAnnouncing(stage, side) && !stage->backdrop) {
        const UiSounds *sounds = &styleOf(stage)->sounds;
        stage->hud.banner = (Message){formatLine("%s", describeTurn(stage)), turnColour(stage), 0};
        playSound(&stage->engine->audio, side == SIDE_WIZARDS ? sounds->wizards : sounds->ghosts,
                  0);
    }
}

bool isWorthAnnouncing(const Stage *stage, Side side)
{
    return !isTravelling(&stage->player) &&
           (stage->viewer != otherSide(side) || seesEnemy(&stage->shown, stage->viewer));
}

const char *describeOutcome(const Stage *stage, bool *won)
{
    Outcome outcome = stage->shown.outcome;
    Side winner = outcome == OUTCOME_WIZARDS  ? SIDE_WIZARDS
                  : outcome == OUTCOME_GHOSTS ? SIDE_GHOSTS
                                              : SIDE_NONE;
    *won = winner != SIDE_NONE && (!isSinglePlayer(stage) || isHuman(stage, winner));
    const char *name = winner == SIDE_NONE      ? "draw"
                       : !isSinglePlayer(stage) ? SIDE_NAMES[winner]
                       : *won                   ? "victory"
                                                : "defeat";
    return phraseIn(&stage->engine->strings, "outcome", name);
}

void announceOutcome(Stage *stage)
{
    bool won = false;
    Line text = formatLine("%s", describeOutcome(stage, &won));
    const Palette *colours = paletteOf(stage->engine);
    stage->hud.banner = (Message){text, won ? colours->accent : colours->bad, 0};
    if (!stage->backdrop) {
        playSound(&stage->engine->audio,
                  won ? styleOf(stage)->sounds.victory : styleOf(stage)->sounds.defeat, 0);
    }
}
