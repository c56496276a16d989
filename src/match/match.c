#include "match/match.h"

#include <assert.h>
#include <string.h>

#include "rules/query/side_view.h"

Controller controllerOf(const Faction sides[], const Controller chosen[MAX_SIDES], Side side)
{
    if (chosen[side] != CONTROLLER_DEFAULT) {
        return chosen[side];
    }
    int player = sides[side].player ? indexOfName(CONTROLLER_NAMES, sides[side].player) : -1;
    bool isAiOnly =
        chosen[SIDE_WIZARDS] < CONTROLLER_HUMAN && chosen[SIDE_GHOSTS] != CONTROLLER_HUMAN;
    if (player >= 0 && (player < CONTROLLER_HUMAN || (player == CONTROLLER_HUMAN && !isAiOnly))) {
        return (Controller)player;
    }
    if (side <= SIDE_GHOSTS) {
        return side == SIDE_WIZARDS ? CONTROLLER_HUMAN : CONTROLLER_NORMAL;
    }
    Controller ghosts = controllerOf(sides, chosen, SIDE_GHOSTS);
    return ghosts == CONTROLLER_HUMAN ? CONTROLLER_NORMAL : ghosts;
}

/* The slots past the map's last side hold CONTROLLER_DEFAULT, so that setups can be compared. */
static void initMatch(Match *match, const Map *map, const Setup *setup, bool records)
{
    *match = (Match){.records = records, .viewer = SIDE_NONE};
    match->setup = copySetup(setup, &match->arena);
    if (setup->console) {
        match->setup.campaign = match->setup.run = NULL; /* it counts towards neither */
    }
    for (Side side = 0; side < MAX_SIDES; side++) {
        match->setup.controllers[side] = side < map->sideCount
                                             ? controllerOf(map->sides, setup->controllers, side)
                                             : CONTROLLER_DEFAULT;
    }
}

static void recordState(Match *match)
{
    if (match->records) {
        recordSnapshot(&match->recording, &match->battle);
    }
}

/* The strongest enemy decides. Against a person, a second try with what one has learnt would be
 * cheating. */
static int rewindsFor(const Match *match, const Content *content, Side side)
{
    const Map *map = match->battle.map;
    Controller strongest = CONTROLLER_EASY;
    for (Side other = 0; other < map->sideCount; other++) {
        if (areHostile(map, side, other) && match->setup.controllers[other] > strongest) {
            strongest = match->setup.controllers[other];
        }
    }
    return strongest == CONTROLLER_HUMAN ? 0 : content->skirmish.rewinds[strongest];
}

static void startHistoryFor(Match *match, const Content *content)
{
    int rewinds[MAX_SIDES] = {0};
    for (Side side = 0; side < match->battle.map->sideCount; side++) {
        rewinds[side] = rewindsFor(match, content, side);
    }
    startHistory(&match->history, &match->battle, &match->battle, NULL, rewinds);
}

/* Only against the AI: a person would have to sit and wait, and could not move between the walks.
 */
static void allowExploring(const Match *match, Battle *battle)
{
    const Map *map = battle->map;
    battle->explores = map->explores;
    for (Side side = 0; side < map->sideCount; side++) {
        if (areHostile(map, side, SIDE_WIZARDS) &&
            match->setup.controllers[side] == CONTROLLER_HUMAN) {
            battle->explores = battle->exploring = false;
        }
    }
}

void startMatch(Match *match, const Content *content, const Map *map, const Setup *setup,
                bool records)
{
    initMatch(match, map, setup, records);
    initBattle(&match->battle, map, &content->rules, setup->seed);
    allowExploring(match, &match->battle);
    recordState(match);
    startHistoryFor(match, content);
}

static void takeRecording(Match *match, SavedGame *game)
{
    initMatch(match, game->battle.map, &game->setup, true);
    match->recording = game->recording;
    game->recording = (Recording){0};
}

void resumeMatch(Match *match, SavedGame *game)
{
    takeRecording(match, game);
    const Recording *recording = &match->recording;
    copyBattle(&match->battle, &game->battle);
    allowExploring(match, &match->battle);
    /* If the numbers or the players have changed since, the recording no longer leads to this
     * battle. */
    if (recording->entries.count == 0 ||
        recording->entries.items[recording->entries.count - 1].hash != hashBattle(&match->battle)) {
        recordState(match);
    }
    allowExploring(match, &game->turnStart);
    if (game->previousTurn.map) {
        allowExploring(match, &game->previousTurn);
    }
    startHistory(&match->history, &match->battle, &game->turnStart, &game->previousTurn,
                 game->rewinds);
}

void startReplay(Match *match, const Content *content, SavedGame *game)
{
    takeRecording(match, game);
    if (match->recording.entries.count == 0) {
        recordSnapshot(&match->recording, &game->battle);
    }
    match->replaying = true;
    seekMatch(match, 1);
    startHistoryFor(match, content);
}

void freeMatch(Match *match)
{
    freeHistory(&match->history);
    freeRecording(&match->recording);
    freePaths(&match->paths);
    ARRAY_FREE(&match->events);
    ARRAY_FREE(&match->seenEvents);
    freeProjector(&match->projector);
    freeBattle(&match->before);
    freeBattle(&match->battle);
    freeArena(&match->arena);
}

SavedGame savedGameOf(const Match *match)
{
    SavedGame game = {.setup = match->setup,
                      .battle = match->battle,
                      .turnStart = match->history.turnStart.battle,
                      .previousTurn = match->history.previousTurn.battle,
                      .recording = match->recording};
    memcpy(game.rewinds, match->history.rewinds, sizeof game.rewinds);
    if (match->replaying) {
        game.turnStart = match->battle;
        game.recording = recordingStart(&match->recording, match->replayed);
    }
    return game;
}

void setViewer(Match *match, Side side)
{
    assert(side >= SIDE_NONE && side < match->battle.map->sideCount);
    match->viewer = side;
    match->seenEvents.count = 0;
}

void takeShownBattle(const Match *match, Battle *shown)
{
    if (match->viewer == SIDE_NONE) {
        copyBattle(shown, &match->battle);
    } else {
        takeView(shown, &match->battle, match->viewer);
    }
}

void takeMoverView(const Match *match, Battle *view)
{
    takeView(view, &match->battle, sideToMove(&match->battle));
}

static EntityId toShownId(const Match *match, EntityId id)
{
    if (id == NO_ENTITY || id >= match->battle.entities.count) {
        return NO_ENTITY;
    }
    if (match->viewer == SIDE_NONE) {
        return id;
    }
    return typeKnownBy(&match->battle, match->viewer, id)
               ? viewIdOf(&match->battle, match->viewer, id)
               : NO_ENTITY;
}

EntityId shownIdOf(const Match *match, EntityId moverViewId)
{
    return toShownId(match, trueIdOf(&match->battle, sideToMove(&match->battle), moverViewId));
}

/* Call before the battle changes. */
static void beginEvents(Match *match)
{
    match->events.count = match->seenEvents.count = 0;
    if (match->viewer != SIDE_NONE || match->records) {
        copyBattle(&match->before, &match->battle);
    }
}

static void showEventsToViewer(Match *match)
{
    if (match->viewer != SIDE_NONE) {
        projectEvents(&match->projector, &match->before, match->viewer, &match->events,
                      &match->seenEvents);
        return;
    }
    for (int i = 0; i < match->events.count; i++) {
        ARRAY_PUSH(&match->seenEvents, match->events.items[i]);
    }
}

Refusal playCommand(Match *match, const Command *command)
{
    assert(!match->replaying);
    /* Undo history is kept only in a recorded match. */
    if (match->records) {
        prepareHistory(&match->history, &match->battle,
                       isHumanSide(match, sideToMove(&match->battle)));
    }
    beginEvents(match);
    Refusal refusal =
        applyTracedCommand(&match->battle, &match->paths, command, &match->events, match->notes);
    if (refusal == ALLOWED) {
        showEventsToViewer(match);
    }
    if (refusal == ALLOWED && match->records) {
        addToHistory(&match->history, &match->battle, command, &match->events);
        recordCommand(&match->recording, command, &match->events, &match->battle);
    }
    return refusal;
}

Refusal playViewCommand(Match *match, const Command *command)
{
    Command actual = toTrueCommand(&match->battle, *command);
    return playCommand(match, &actual);
}

void playIntervention(Match *match, const Intervention *intervention)
{
    assert(match->setup.console && match->records && !match->replaying);
    const Command command = {.kind = COMMAND_CONSOLE};
    prepareHistory(&match->history, &match->battle, isHumanSide(match, sideToMove(&match->battle)));
    beginEvents(match);
    applyIntervention(&match->battle, intervention, &match->events, match->notes);
    showEventsToViewer(match);
    if (match->events.count > 0) {
        addToHistory(&match->history, &match->battle, &command, &match->events);
        recordCommand(&match->recording, &command, &match->events, &match->battle);
    }
}

/* How many entries lead up to the last start of that round, or 0. */
static int entriesBeforeRound(const Recording *recording, int round)
{
    int found = 0;
    Battle battle = {0};
    for (int i = 0; i < recording->entries.count; i++) {
        const ReplayEntry *entry = &recording->entries.items[i];
        if (entry->snapshot) {
            copyBattle(&battle, entry->snapshot);
            continue;
        }
        assert(battle.map); /* a recording starts with a snapshot */
        int before = entry->command.kind == COMMAND_BEGIN ? 0 : roundOf(&battle);
        for (int j = 0; j < entry->eventCount; j++) {
            applyEvent(&battle, &recording->events.items[entry->firstEvent + j]);
        }
        found = before < round && roundOf(&battle) == round ? i + 1 : found;
    }
    freeBattle(&battle);
    return found;
}

bool returnToRound(Match *match, int round)
{
    assert(match->setup.console && !match->replaying);
    int count = entriesBeforeRound(&match->recording, round);
    if (count == 0) {
        return false;
    }
    seekRecording(&match->recording, count, &match->battle);
    clampBattle(&match->battle);
    allowExploring(match, &match->battle);
    match->seenEvents.count = 0;
    recordState(match);
    int rewinds[MAX_SIDES];
    memcpy(rewinds, match->history.rewinds, sizeof rewinds);
    freeHistory(&match->history);
    match->history = (History){0};
    startHistory(&match->history, &match->battle, &match->battle, NULL, rewinds);
    return true;
}

bool isHumanSide(const Match *match, Side side)
{
    return side != SIDE_NONE && match->setup.controllers[side] == CONTROLLER_HUMAN &&
           !match->replaying;
}

bool canUndo(const Match *match)
{
    return match->history.undo.count > 0 && match->battle.outcome == OUTCOME_OPEN;
}

bool rewindsToPreviousTurn(const Match *match)
{
    const History *history = &match->history;
    return !history->acted || !isHumanSide(match, sideToMove(&history->turnStart.battle));
}

/* The side that would pay for a rewind, or SIDE_NONE if there is nothing to go back to. */
static Side rewindingSide(const Match *match)
{
    const History *history = &match->history;
    const Battle *battle = &match->battle;
    const Battle *earlier =
        rewindsToPreviousTurn(match) ? &history->previousTurn.battle : &history->turnStart.battle;
    if (!earlier->map || earlier->outcome != OUTCOME_OPEN || earlier->placing ||
        !isHumanSide(match, sideToMove(earlier))) {
        return SIDE_NONE;
    }
    if (battle->outcome == OUTCOME_OPEN) {
        return sideToMove(battle);
    }
    bool won =
        battle->winner != SIDE_NONE && areAllied(battle->map, battle->winner, sideToMove(earlier));
    return won ? SIDE_NONE : sideToMove(earlier);
}

bool canRewind(const Match *match)
{
    Side side = rewindingSide(match);
    return isHumanSide(match, side) && match->history.rewinds[side] > 0;
}

EntityId undoCommand(Match *match)
{
    assert(canUndo(match));
    EntityId unit = restoreLastCommand(&match->history, &match->battle);
    match->seenEvents.count = 0;
    recordState(match);
    return toShownId(match, unit);
}

EntityId rewindTurn(Match *match)
{
    assert(canRewind(match));
    match->history.rewinds[rewindingSide(match)]--;
    EntityId unit = rewindsToPreviousTurn(match)
                        ? restorePreviousTurn(&match->history, &match->battle)
                        : restoreTurnStart(&match->history, &match->battle);
    match->seenEvents.count = 0;
    recordState(match);
    return toShownId(match, unit);
}

const ReplayEntry *nextReplayEntry(const Match *match)
{
    return match->replayed < match->recording.entries.count
               ? &match->recording.entries.items[match->replayed]
               : NULL;
}

void playReplayEntry(Match *match)
{
    assert(match->replaying && nextReplayEntry(match));
    const ReplayEntry *entry = &match->recording.entries.items[match->replayed++];
    beginEvents(match);
    if (entry->snapshot) {
        copyBattle(&match->battle, entry->snapshot);
        return;
    }
    for (int i = 0; i < entry->eventCount; i++) {
        const Event *event = &match->recording.events.items[entry->firstEvent + i];
        ARRAY_PUSH(&match->events, *event);
        applyEvent(&match->battle, event);
    }
    showEventsToViewer(match);
}

void seekMatch(Match *match, int count)
{
    match->replayed = clampInt(count, 1, match->recording.entries.count);
    match->seenEvents.count = 0;
    seekRecording(&match->recording, match->replayed, &match->battle);
}

void takeOverMatch(Match *match, const Content *content, Side side)
{
    Controller *controllers = match->setup.controllers;
    /* The AI that played this side takes the place of every person. */
    for (Side other = 0; other < match->battle.map->sideCount; other++) {
        if (controllers[other] == CONTROLLER_HUMAN) {
            controllers[other] = controllers[side];
        }
    }
    controllers[side] = CONTROLLER_HUMAN;
    match->setup.campaign = NULL; /* a mission counts only if it is played from its start */
    match->setup.run = NULL;
    match->replaying = false;
    truncateRecording(&match->recording, match->replayed);
    uint64_t recorded = hashBattle(&match->battle);
    /* Under changed numbers, a recording can leave a unit alive with no hit points. */
    clampBattle(&match->battle);
    allowExploring(match, &match->battle);
    if (hashBattle(&match->battle) != recorded) {
        recordState(match);
    }
    startHistoryFor(match, content);
}
