/* One job at a time goes through the stages. A change takes it back to the first, once the changes
 * have paused. Until then the old draft, problems and results stay on show. */
#include "editor/editor_frame.h"
#include "engine/host/host.h"

/* Without a thread, a step may hold up a frame, so it waits for a longer pause. */
enum { PAUSE_TICKS = 10, PAUSE_TICKS_WITHOUT_THREAD = 24, CHECK_DELAY_TICKS = 60 };
/* Fewer battles than this are not worth comparing with. */
enum { FEWEST_BATTLES_TO_KEEP = 5 };

static bool stepLoading(void *context)
{
    Analysis *analysis = context;
    analysis->loaded = loadDraft(analysis->snapshot, analysis->previous);
    analysis->snapshot = NULL;
    if (analysis->loaded) {
        analysis->search = startProblemSearch(analysis->loaded);
        stepProblemSearch(analysis->search);
    }
    return true;
}

static bool stepChecking(void *context)
{
    return stepProblemSearch(((Analysis *)context)->search);
}

static bool stepPlaying(void *context)
{
    return stepPlaytest(((Analysis *)context)->playtest);
}

static JobMode jobModeOf(const Editor *editor)
{
    return editor->frame->deterministic ? JOB_FIXED_STEPS
           : isInBrowser()              ? JOB_IN_TICKS
                                        : JOB_ON_THREAD;
}

static void endAnalysisWork(Analysis *analysis)
{
    stopJob(&analysis->job);
    freeProjectSnapshot(analysis->snapshot);
    releaseDraft(analysis->loaded);
    if (analysis->search) {
        endProblemSearch(analysis->search);
    }
    endPlaytest(analysis->playtest);
    analysis->snapshot = NULL;
    analysis->loaded = NULL;
    analysis->search = NULL;
    analysis->playtest = NULL;
    analysis->stage = ANALYSIS_DONE;
}

void resetAnalysis(Editor *editor)
{
    Analysis *analysis = &editor->frame->analysis;
    endAnalysisWork(analysis);
    ARRAY_FREE(&analysis->results.falls);
    *analysis = (Analysis){.stage = ANALYSIS_DONE, .isUrgent = true};
    freeProblems(&editor->problems);
}

static bool isAnalysisStale(const Editor *editor)
{
    const Analysis *analysis = &editor->frame->analysis;
    return analysis->revision != projectRevision(editor->project) || analysis->map != editor->map;
}

bool isDraftCurrent(const Editor *editor)
{
    return !isAnalysisStale(editor) && editor->frame->analysis.stage != ANALYSIS_LOADING;
}

static void beginLoading(Editor *editor)
{
    Analysis *analysis = &editor->frame->analysis;
    endAnalysisWork(analysis);
    analysis->revision = projectRevision(editor->project);
    analysis->map = editor->map;
    analysis->snapshot = snapshotProject(editor->project, editor->map);
    analysis->previous = editor->draft;
    analysis->stage = ANALYSIS_LOADING;
    startJob(&analysis->job, analysis->isUrgent ? JOB_IN_TICKS : jobModeOf(editor), stepLoading,
             analysis);
    analysis->isUrgent = false;
}

static void takeProblems(Editor *editor)
{
    freeProblems(&editor->problems);
    editor->problems = problemsFound(editor->frame->analysis.search);
}

static void takeLoadedDraft(Editor *editor)
{
    Analysis *analysis = &editor->frame->analysis;
    if (!analysis->loaded) {
        analysis->stage = ANALYSIS_DONE;
        reportFileError(&editor->failures, projectId(editor->project), "%s",
                        editorPhrase(editor, "editor.cannot_load"));
        return;
    }
    releaseDraft(editor->draft);
    editor->draft = analysis->loaded;
    analysis->loaded = NULL;
    takeProblems(editor);
    if (analysis->results.levels[LEVEL_HARD].battles >= FEWEST_BATTLES_TO_KEEP) {
        memcpy(analysis->earlier, analysis->results.levels, sizeof analysis->earlier);
    }
    ARRAY_FREE(&analysis->results.falls);
    analysis->results = (PlaytestResults){0};
    analysis->stage = ANALYSIS_CHECKING;
}

static void takeJobResults(Editor *editor)
{
    Analysis *analysis = &editor->frame->analysis;
    if (analysis->stage == ANALYSIS_LOADING) {
        takeLoadedDraft(editor);
    } else if (analysis->stage == ANALYSIS_CHECKING && analysis->job.isFinished) {
        takeProblems(editor);
        bool canPlay = editor->draft->playable && editor->draft->mapName;
        analysis->playtest = canPlay ? startPlaytest(editor->draft) : NULL;
        analysis->stage = canPlay ? ANALYSIS_PLAYING : ANALYSIS_DONE;
    } else if (analysis->stage == ANALYSIS_PLAYING) {
        readPlaytest(analysis->playtest, &analysis->results);
        analysis->stage = analysis->job.isFinished ? ANALYSIS_DONE : ANALYSIS_PLAYING;
    }
}

static void startNextJob(Editor *editor)
{
    const EditorFrame *frame = editor->frame;
    Analysis *analysis = &editor->frame->analysis;
    JobMode mode = jobModeOf(editor);
    int64_t quiet = editor->ticks - analysis->changedAt;
    bool waits =
        mode != JOB_ON_THREAD && (editor->ui->input->clickHeld || editor->ui->input->dragging);
    if (isAnalysisStale(editor)) {
        int pause = mode == JOB_IN_TICKS ? PAUSE_TICKS_WITHOUT_THREAD : PAUSE_TICKS;
        if (quiet >= pause && !waits) {
            beginLoading(editor);
        }
    } else if (waits || (mode == JOB_FIXED_STEPS && editor->tab != EDITOR_TEST)) {
        return;
    } else if (analysis->stage == ANALYSIS_CHECKING &&
               (mode != JOB_IN_TICKS || quiet >= CHECK_DELAY_TICKS)) {
        startJob(&analysis->job, mode, stepChecking, analysis);
    } else if (analysis->stage == ANALYSIS_PLAYING && !frame->pausesPlaytest) {
        startJob(&analysis->job, mode, stepPlaying, analysis);
    }
}

void updateAnalysis(Editor *editor)
{
    Analysis *analysis = &editor->frame->analysis;
    if (analysis->seenRevision != projectRevision(editor->project)) {
        analysis->seenRevision = projectRevision(editor->project);
        analysis->changedAt = editor->ticks;
    }
    if (analysis->isUrgent || (editor->trial.kind != TRIAL_NONE && isAnalysisStale(editor))) {
        beginLoading(editor);
    }
    if (analysis->job.step && pollJob(&analysis->job)) {
        takeJobResults(editor);
    }
    if (!analysis->job.step) {
        startNextJob(editor);
    }
}
