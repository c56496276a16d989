/* A file in replays/ is named by the hash of its recording. A resumed save can therefore work out
 * the name of the replay that led up to it, and replaces that file when it writes a longer one, so
 * one battle leaves one replay.
 *
 * A recording that outgrows the size limit of a file is split: its start is written as a complete
 * replay and dropped from memory, and the rest begins with a snapshot of that point. */
#include "screens/session/replay_files.h"

#include <assert.h>
#include <inttypes.h>

#include "base/hash.h"
#include "screens/session/autosave.h"
#include "screens/session/saving.h"

bool hasBeenPlayed(const Recording *recording)
{
    return recording->entries.count > 2; /* the snapshot, and the command that begins it */
}

uint64_t hashRecording(const Recording *recording)
{
    uint64_t hash = 0;
    for (int i = 0; i < recording->entries.count; i++) {
        hash = hashNumber(hash, recording->entries.items[i].hash);
    }
    return hash;
}

/* The name of the recording's file in replays/, without its extension. */
static Line replayName(const Recording *recording)
{
    return formatLine("%016" PRIx64, hashRecording(recording));
}

void startReplayFiles(App *app)
{
    const Stage *stage = app->stage;
    /* A battle with the console may have been loaded from a player's own, whose replay stays. */
    app->saves.battle.replay = stage->match.replaying || hasConsole(stage)
                                   ? (Line){""}
                                   : replayName(&stage->match.recording);
}

/* Also deletes the battle's shorter replay, since the new file contains all of it. */
static bool writeIntoReplays(App *app, SavedGame *game)
{
    Line name = replayName(&game->recording);
    Line *shorter = &app->saves.battle.replay;
    const char *path = userPath(app, "replays", name.text, REPLAY_ENDING, &game->arena);
    if (isRegularFile(path)) {
        return true;
    }
    if (!writeGameTo(app, game, path, true)) {
        return false;
    }
    const char *old = userPath(app, "replays", shorter->text, REPLAY_ENDING, &game->arena);
    if (*shorter->text && strcmp(shorter->text, name.text) != 0) {
        remove(old);
    }
    *shorter = name;
    return true;
}

/* The parts are a.replay, a-2.replay, a-3.replay and so on. A pipe or a device receives them all.
 */
static const char *recordPartPath(const char *path, int part, Arena *arena)
{
    if (part == 1 || !(isAbsent(path) || isRegularFile(path))) {
        return path;
    }
    const char *dot = strrchr(baseName(path), '.');
    const char *ending = dot ? dot : "";
    return arenaFormat(arena, "%.*s-%d%s", (int)(strlen(path) - strlen(ending)), path, part,
                       ending);
}

static void writeRecordPart(App *app, SavedGame *game)
{
    assert(app->saves.recordPath);
    SaveState *saves = &app->saves;
    const char *path = recordPartPath(saves->recordPath, ++saves->recordParts, &game->arena);
    if (checkOutputFile(path, OUTPUT_REPLAY, &app->engine.problems)) {
        writeGameTo(app, game, path, false);
    } else {
        saves->refused = true;
    }
}

/* Writes the first `count` entries as a complete replay. */
static void writeFirstPart(App *app, int count)
{
    SavedGame game = labelledGame(app);
    game.recording = recordingStart(&app->stage->match.recording, count);
    game.battle = game.turnStart = game.previousTurn = (Battle){0};
    seekRecording(&game.recording, count, &game.battle);
    if (app->saves.recordPath) {
        writeRecordPart(app, &game);
    }
    if (!app->saves.recordPath || !isWatching(app->stage)) {
        writeIntoReplays(app, &game);
    }
    freeBattle(&game.battle);
    freeArena(&game.arena);
}

void splitLongRecording(App *app)
{
    Stage *stage = app->stage;
    BattleFiles *files = &app->saves.battle;
    while (!stage->match.replaying && !recordingFitsInFile(&stage->match.recording, &files->size)) {
        awaitAutosave(app);
        writeFirstPart(app, files->size.entries);
        dropRecordingStart(&stage->match.recording, files->size.entries);
        files->size = (RecordingSize){0};
        files->replay = (Line){""};
        files->earlierParts++;
    }
}

bool writeReplay(App *app)
{
    splitLongRecording(app);
    SavedGame game = labelledGame(app);
    bool worthKeeping = hasBeenPlayed(&game.recording) || game.label.earlierParts > 0;
    bool written = !worthKeeping || writeIntoReplays(app, &game);
    freeArena(&game.arena);
    return written;
}

void finishRecording(App *app)
{
    if (app->saves.recordPath && hasBattle(app)) {
        splitLongRecording(app);
        SavedGame game = labelledGame(app);
        writeRecordPart(app, &game);
        freeArena(&game.arena);
        app->saves.recordPath = NULL;
    }
}
