#include "screens/io/autosaver.h"

#include <assert.h>

static int writeOnThread(void *context)
{
    Autosaver *saver = context;
    writeOrQueueGame(saver->failed, &saver->game, saver->path, true, &saver->diagnostics);
    SDL_AtomicSet(&saver->done, true);
    return 0;
}

void startAutosave(Autosaver *saver, SavedGame *game, const char *path, WriteQueue *failed)
{
    assert(!saver->busy);
    *saver = (Autosaver){.busy = true, .game = *game, .failed = failed};
    game->arena = (Arena){0};
    SavedGame *copy = &saver->game;
    copy->battle = copy->turnStart = copy->previousTurn = (Battle){0};
    copyBattle(&copy->battle, &game->battle);
    copyBattle(&copy->turnStart, &game->turnStart);
    if (game->previousTurn.map) {
        copyBattle(&copy->previousTurn, &game->previousTurn);
    }
    const Recording *recording = &game->recording;
    copy->recording.entries.items =
        arenaCopy(&copy->arena, recording->entries.items, (size_t)recording->entries.count,
                  sizeof(ReplayEntry));
    copy->recording.events.items = arenaCopy(&copy->arena, recording->events.items,
                                             (size_t)recording->events.count, sizeof(Event));
    copy->setup = copySetup(&game->setup, &copy->arena);
    saver->path = arenaString(&copy->arena, path);
    saver->thread = SDL_CreateThread(writeOnThread, "autosave", saver);
    if (!saver->thread) {
        writeOnThread(saver); /* no thread could be started, so write it here */
    }
}

void finishAutosave(Autosaver *saver, Diagnostics *diagnostics)
{
    if (saver->busy) {
        SDL_WaitThread(saver->thread, NULL);
        moveDiagnostics(diagnostics, &saver->diagnostics);
        freeDiagnostics(&saver->diagnostics);
        freeBattle(&saver->game.battle);
        freeBattle(&saver->game.turnStart);
        freeBattle(&saver->game.previousTurn);
        freeArena(&saver->game.arena);
        *saver = (Autosaver){0};
    }
}
