/* The side panel of the Test tab: how the AI's battles on this map have gone. */
#include "editor/editor_frame.h"
#include "simulation/simulation_stats.h"

enum { LEVEL_HEIGHT = 84, TEST_ROW = 32, TEST_GAP = 6 };

int percentWon(const LevelResults *level)
{
    return (200 * level->wins + level->battles) / (2 * level->battles);
}

/* The paler part of the bar is the range in which the true rate probably lies. */
static void addWinBar(Ui *ui, Rect bar, const LevelResults *level)
{
    addBar(ui, bar, 0, ui->colours->wizards);
    if (level->battles == 0) {
        return;
    }
    double range[2];
    winInterval(level->wins, level->battles, range);
    Colour pale = fadeColour(ui->colours->wizards, 0.35);
    Rect likely = {bar.x + round(bar.w * range[0]), bar.y, round(bar.w * (range[1] - range[0])),
                   bar.h};
    addBar(ui, bar, level->wins / (double)level->battles, ui->colours->wizards);
    addBox(ui, insetRect(likely, -2), (BoxStyle){pale, pale, .radius = bar.h / 2});
}

static Line describeLevel(const Strings *strings, const LevelResults *level)
{
    Line text = SAY(strings, "editor.test.battles", NUMBER_ARG("count", level->battles));
    if (level->battles > 0) {
        appendText(&text, " · ");
        appendText(
            &text,
            SAY(strings, "editor.test.rounds", NUMBER_ARG("count", level->usualRounds)).text);
    }
    if (level->unfinished > 0) {
        appendText(&text, " · ");
        appendText(
            &text,
            SAY(strings, "editor.test.unfinished", NUMBER_ARG("number", level->unfinished)).text);
    }
    return text;
}

static void addLevelResults(Editor *editor, Rect box, Level index)
{
    Ui *ui = editor->ui;
    const Strings *strings = stringsOf(ui);
    const LevelResults *level = &editor->frame->analysis.results.levels[index];
    const LevelResults *earlier = &editor->frame->analysis.earlier[index];
    Colour fill = fadeColour(BLACK, 0.22);
    addBox(ui, box, (BoxStyle){fill, fill, .radius = 7});
    box = (Rect){box.x + 12, box.y + 6, box.w - 24, box.h - 12};
    Rect top = cutTop(&box, 30);
    Line rate = level->battles > 0
                    ? SAY(strings, "editor.test.percent", NUMBER_ARG("percent", percentWon(level)))
                    : (Line){"–"};
    addLabel(ui, cutRight(&top, 72), (TextStyle){FONT_BOLD, 22, ui->colours->accent}, ALIGN_RIGHT,
             rate.text);
    if (earlier->battles > 0) {
        addLabel(ui, cutRight(&top, 100), (TextStyle){FONT_TEXT, 13, ui->colours->dim}, ALIGN_RIGHT,
                 SAY(strings, "editor.test.was", NUMBER_ARG("percent", percentWon(earlier))).text);
    }
    addLabel(ui, top, (TextStyle){FONT_BOLD, 15, ui->colours->text}, ALIGN_LEFT,
             phraseIn(strings, "editor.test", CONTROLLER_NAMES[index]));
    cutTop(&box, 3);
    addWinBar(ui, cutTop(&box, 10), level);
    addLabel(ui, cutBottom(&box, 20), (TextStyle){FONT_TEXT, 13, ui->colours->dim}, ALIGN_LEFT,
             describeLevel(strings, level).text);
}

static const char *playtestStateKey(const Editor *editor)
{
    const EditorFrame *frame = editor->frame;
    if (isDraftCurrent(editor) && !editor->draft->playable) {
        return "editor.test.blocked";
    }
    return frame->pausesPlaytest ? "editor.test.paused"
           : isDraftCurrent(editor) && frame->analysis.stage == ANALYSIS_DONE
               ? "editor.test.done"
               : "editor.test.playing";
}

static void addFallsKey(Editor *editor, Rect row)
{
    Ui *ui = editor->ui;
    const Colour colours[] = {ui->colours->bad, ui->colours->accent};
    const char *const keys[] = {"editor.test.wizards_fall", "editor.test.others_fall"};
    double width = floor(row.w / 2);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Rect part = cutLeft(&row, width);
        addFill(ui, rectAround(rectCentre(cutLeft(&part, 34)), 12, 12), colours[i]);
        addLabel(ui, part, (TextStyle){FONT_TEXT, 13, ui->colours->dim}, ALIGN_LEFT,
                 editorPhrase(editor, keys[i]));
    }
}

void doPlaytestPanel(Editor *editor, Rect box)
{
    EditorFrame *frame = editor->frame;
    Ui *ui = editor->ui;
    addLabel(ui, cutTop(&box, 30), (TextStyle){FONT_HEADING, 22, ui->colours->accent}, ALIGN_LEFT,
             editorPhrase(editor, "editor.test.title"));
    addFittedParagraph(ui, cutTop(&box, 44), (TextStyle){FONT_TEXT, 14, ui->colours->dim},
                       ALIGN_LEFT, editorPhrase(editor, playtestStateKey(editor)));
    for (Level level = 0; level < LEVEL_COUNT; level++) {
        addLevelResults(editor, cutTop(&box, LEVEL_HEIGHT), level);
        cutTop(&box, TEST_GAP);
    }
    cutTop(&box, TEST_GAP);
    frame->hidesFalls ^=
        doToggle(ui, cutTop(&box, TEST_ROW), "editor.test.falls", &(bool){!frame->hidesFalls});
    addFallsKey(editor, cutTop(&box, TEST_ROW));
    cutTop(&box, TEST_GAP);
    frame->pausesPlaytest ^=
        doToggle(ui, cutTop(&box, TEST_ROW), "editor.test.runs", &(bool){!frame->pausesPlaytest});
}
