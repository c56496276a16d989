/* The input is a save. If it loads, the AI plays on from it, or from where a rewind would go. */
#include "saved_games.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    SavedGame game;
    if (decodeInput(data, size, &game)) {
        if (size % 4 == 0) {
            copyBattle(&game.battle, &game.turnStart);
        }
        playAndSave(&game, 8);
        freeSavedGame(&game);
    }
    return 0;
}
