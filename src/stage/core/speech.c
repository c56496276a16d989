#include "stage/core/speech.h"

#include <assert.h>

#include "content/text/letters.h"
#include "stage/core/actors.h"
#include "stage/core/announcements.h"
#include "stage/core/visual_effects.h"
#include "ui/dialogue.h"

bool isRemark(const Event *event)
{
    return event->cue.kind == CUE_SAY && !event->cue.who && event->cue.trigger < 0 &&
           event->entity != NO_ENTITY;
}

static bool standsFor(const Speaker *speaker, const Battle *shown, EntityId id)
{
    for (int i = 0; i < speaker->units.count; i++) {
        if (hasTag(shown, id, speaker->units.items[i])) {
            return true;
        }
    }
    return speaker->units.count == 0 && strcmp(entityOf(shown, id)->type->id, speaker->id) == 0;
}

/* The entity that the event itself says is speaking, which may just have died; or NO_ENTITY. */
static EntityId namedUnit(const Stage *stage, const Event *event)
{
    const CueEvent *cue = &event->cue;
    bool named = event->entity != NO_ENTITY && entityOf(&stage->shown, event->entity)->type &&
                 (cue->byEntity || !cue->who || standsFor(cue->who, &stage->shown, event->entity));
    return named ? event->entity : NO_ENTITY;
}

/* Of the units in sight that the speaker stands for, the nearest to the middle of the view. */
static EntityId nearestUnitOf(const Stage *stage, const Speaker *speaker)
{
    Vec2 middle = focusOf(stage->camera.shot, &stage->camera.viewport);
    EntityId best = NO_ENTITY;
    for (EntityId id = 0; id < stage->shown.entities.count; id++) {
        if (isEntitySeenBy(&stage->shown, stage->match.viewer, id) &&
            standsFor(speaker, &stage->shown, id) &&
            (best == NO_ENTITY ||
             vecDistance(placeOf(stage, id), middle) < vecDistance(placeOf(stage, best), middle))) {
            best = id;
        }
    }
    return best;
}

/* The line's `who`, or else its unit's name with the face of the speaker that stands for it. It has
 * no name if the line has neither. */
static Speaker speakerOf(const Stage *stage, const Event *event)
{
    EntityId unit = namedUnit(stage, event);
    if (event->cue.who || unit == NO_ENTITY) {
        return event->cue.who ? *event->cue.who : (Speaker){0};
    }
    Speaker speaker = {.colour = paletteOf(stage->engine)->accent};
    const Catalogue *speakers = &stage->engine->content->catalogues[CATALOGUE_SPEAKERS];
    for (int i = 0; i < speakers->records.count; i++) {
        const Speaker *other = speakers->records.items[i].data;
        speaker = standsFor(other, &stage->shown, unit) ? *other : speaker;
    }
    speaker.name = entityOf(&stage->shown, unit)->type->name;
    return speaker;
}

void logLine(Stage *stage, const Event *event)
{
    const Strings *strings = &stage->engine->strings;
    Speaker speaker = speakerOf(stage, event);
    Line line = fillPrompts(stage->engine, event->cue.text);
    if (speaker.name) {
        line = SAY(strings, "log.says", TEXT_ARG("name", translate(strings, speaker.name)),
                   TEXT_ARG("text", line.text));
    }
    addToLog(&stage->hud, line.text, paletteOf(stage->engine)->text);
}

static bool isClearOfHud(const Stage *stage, EntityId id)
{
    View view = cameraView(&stage->camera);
    return rectContains(stage->camera.viewport.free, worldToScreen(&view, placeOf(stage, id)));
}

/* True if the results screen, or the camera's return from a `look`, would take a bubble away from
 * the reader. */
static bool isViewAboutToChange(const Playback *playback)
{
    for (int i = 0; i < playback->events.count; i++) {
        const Event *event = &playback->events.items[i];
        if (event->kind == EVENT_END || (event->kind == EVENT_CUE && event->cue.kind == CUE_LOOK)) {
            return true;
        }
    }
    return false;
}

/* Returns false if the line cannot be a bubble. */
static bool queueBubble(Stage *stage, const Event *event, const Speaker *speaker)
{
    const BubbleStyle *style = &styleOf(stage)->bubbles;
    Bubbles *bubbles = &stage->hud.bubbles;
    Line text = fillPrompts(stage->engine, event->cue.text);
    int length = readingLength(text.text);
    EntityId unit = namedUnit(stage, event);
    if (unit == NO_ENTITY && event->cue.who) {
        unit = nearestUnitOf(stage, event->cue.who);
    }
    if (unit == NO_ENTITY || !isClearOfHud(stage, unit) ||
        shownLength(text.text) > style->longest || bubbles->count == MAX_BUBBLES ||
        (isViewAboutToChange(&stage->playback) && !isRemark(event))) {
        return false;
    }
    bubbles->items[bubbles->count++] =
        (Bubble){.speaker = *speaker,
                 .text = event->cue.text,
                 .mood = event->cue.mood,
                 .unit = unit,
                 .at = placeOf(stage, unit),
                 .size = entityOf(&stage->shown, unit)->size,
                 .isRemark = isRemark(event),
                 .life = (int)(TICKS_PER_SECOND * (style->seconds + length / style->readingSpeed))};
    return true;
}

void openSpeech(Hud *hud, const CueEvent *line, const Speaker *speaker)
{
    hud->speech = line;
    hud->speaker = speaker ? *speaker : (Speaker){0};
    hud->speechTicks = 0;
}

void sayLine(Stage *stage, const Event *event)
{
    Speaker speaker = speakerOf(stage, event);
    if (!queueBubble(stage, event, &speaker) && !isRemark(event)) {
        cancelOrders(&stage->player.orders);
        stage->player.walksToUse = false;
        stage->playback.played = 0;
        openSpeech(&stage->hud, &event->cue, &speaker);
    }
}

void dropFirstBubble(Bubbles *bubbles)
{
    assert(bubbles->count > 0);
    bubbles->count--;
    memmove(bubbles->items, bubbles->items + 1, (size_t)bubbles->count * sizeof *bubbles->items);
    bubbles->panelTicks = 0;
    bubbles->box = (Rect){0};
}

void doBubbles(Stage *stage)
{
    Bubbles *bubbles = &stage->hud.bubbles;
    for (int i = 0; i < bubbles->count; i++) {
        if (shownAs(stage, bubbles->items[i].unit)) {
            bubbles->items[i].at = actorOf(stage, bubbles->items[i].unit)->at;
        }
    }
    Bubble *first = &bubbles->items[0];
    if (bubbles->count > 0 && isHudModal(&stage->hud) && first->age >= first->life / 2) {
        dropFirstBubble(bubbles); /* it must not come back after a later line */
    }
    if (bubbles->box.w == 0) {
        return;
    }
    if (first->age == 0) {
        playSoundAt(stage, styleOf(stage)->sounds.talk, first->at);
    }
    if (++first->age >= first->life) {
        dropFirstBubble(bubbles);
    }
}
