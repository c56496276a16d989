/* What the battle has to tell the player: whose turn it is, how it ended, why something was
 * refused. hud_panels.c shows it. */
#include <string.h>

#include "content/definitions/fields.h"
#include "rules/query/side_view.h"
#include "stage/hud_parts.h"

static const char *const REFUSAL_NAMES[REFUSAL_COUNT] = {
    [ALLOWED] = "none",
    [REFUSED_BATTLE_OVER] = "over",
    [REFUSED_NOT_YOURS] = "not_yours",
    [REFUSED_NO_ACTIONS] = "no_actions",
    [REFUSED_NO_WAY] = "no_way",
    [REFUSED_UNKNOWN_ABILITY] = "unknown",
    [REFUSED_NO_AMMO] = "no_ammo",
    [REFUSED_COOLING] = "cooling",
    [REFUSED_AT_LIMIT] = "at_limit",
    [REFUSED_WRONG_TARGET] = "wrong_target",
    [REFUSED_TOO_FAR] = "too_far",
    [REFUSED_TOO_CLOSE] = "too_close",
    [REFUSED_NO_LINE] = "no_line",
    [REFUSED_IMMOVABLE] = "immovable",
};

const char *explainRefusal(const Stage *stage, Refusal refusal)
{
    return phraseIn(&stage->engine->strings, "refusal", REFUSAL_NAMES[refusal]);
}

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

static bool isAlone(const Stage *stage)
{
    return isHuman(stage, SIDE_WIZARDS) != isHuman(stage, SIDE_GHOSTS);
}

const char *describeTurn(const Stage *stage)
{
    bool yours = isAlone(stage) && isHumanTurn(stage);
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
        const Cues *sounds = &styleOf(stage)->sounds;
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
    *won = winner != SIDE_NONE && (!isAlone(stage) || isHuman(stage, winner));
    const char *name = winner == SIDE_NONE ? "draw"
                       : !isAlone(stage)   ? SIDE_NAMES[winner]
                       : *won              ? "victory"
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
