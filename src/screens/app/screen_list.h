/* The one list of screens. Each row gives a screen's id and the function that runs it.
 *
 * The list makes the ScreenId enum (below), the functions' declarations (common/screen.h) and the
 * table that calls them (tick.c). A row without a function, or whose function has not been
 * written, stops the build. */
#pragma once

#define SCREEN_LIST(X) \
    X(SCREEN_TITLE, doTitleScreen) \
    X(SCREEN_SKIRMISH, doSkirmishScreen) \
    X(SCREEN_LOADING, doLoadingScreen) \
    X(SCREEN_BATTLE, doBattleScreen) \
    X(SCREEN_CONSOLE, doConsoleScreen) \
    X(SCREEN_PAUSE, doPauseScreen) \
    X(SCREEN_RESULTS, doResultsScreen) \
    X(SCREEN_OPTIONS, doOptionsScreen) \
    X(SCREEN_CONTROLS, doControlsScreen) \
    X(SCREEN_HELP, doHelpScreen) \
    X(SCREEN_SAVE, doSavesScreen) \
    X(SCREEN_LOAD, doSavesScreen) \
    X(SCREEN_REPLAYS, doSavesScreen) \
    X(SCREEN_DATA_NOTICE, doDataNoticeScreen) \
    X(SCREEN_MODS, doModsScreen) \
    X(SCREEN_EDITOR, doEditorScreen) \
    X(SCREEN_NEW_RUN, doNewRunScreen) \
    X(SCREEN_RUN, doRunScreen) \
    X(SCREEN_RUN_MAP, doRunMapScreen) \
    X(SCREEN_RUN_MENU, doRunMenuScreen) \
    X(SCREEN_RUN_HISTORY, doRunHistoryScreen) \
    X(SCREEN_PAST_RUN, doPastRunScreen) \
    X(SCREEN_FEATS, doFeatsScreen) \
    X(SCREEN_ABANDON_RUN, doAbandonRunScreen) \
    X(SCREEN_REPLACE_RUN, doReplaceRunScreen) \
    X(SCREEN_CAMPAIGN, doCampaignScreen) \
    X(SCREEN_STORY, doStoryScreen) \
    X(SCREEN_SQUAD, doSquadScreen) \
    X(SCREEN_UPGRADE, doUpgradeScreen) \
    X(SCREEN_BESTIARY, doBestiaryScreen) \
    X(SCREEN_CREDITS, doCreditsScreen) \
    X(SCREEN_RESET, doResetScreen)

#define SCREEN_ID(id, function) id,
typedef enum ScreenId { SCREEN_LIST(SCREEN_ID) SCREEN_COUNT } ScreenId;
#undef SCREEN_ID
