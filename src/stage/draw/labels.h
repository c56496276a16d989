/* The numbers and icons that are drawn on the map, and the choice of a place for each that covers
 * no figure and no other label. Positions are in pixels. */
#pragma once

#include "stage/draw/draw_context.h"

enum { MAX_LABEL_PARTS = 12, MAX_LABEL_TEXT = 64, MAX_OBSTACLES = 256 };

typedef struct LabelPart {
    const char *icon; /* may be NULL */
    char text[MAX_LABEL_TEXT];
    Colour colour;
    bool isBadge; /* dark on a disc of its colour; badges come before the other parts */
} LabelPart;

/* A row of badges, and then one dark capsule that holds the other parts. */
typedef struct Label {
    Colour border;
    double opacity;
    bool isSolid; /* a box filled with the border's colour, so that it is not taken for a unit's */
    bool isSmall; /* for a few icons, with no border */
    Rect owner;   /* the label has a pointer that reaches to this, unless it is empty */
    LabelPart parts[MAX_LABEL_PARTS];
    int count;
} Label;

/* What has been drawn in this frame, which later labels keep off. Any past the limit is ignored. */
typedef struct LabelLayout {
    const DrawContext *draw;
    const View *view;
    double textSize, height;
    struct {
        Rect box;
        double weight;
    } obstacles[MAX_OBSTACLES];
    int count;
} LabelLayout;

/* Parts past the limit are left out. */
void addLabelPart(Label *label, const char *icon, const char *text, Colour colour);
void addLabelBadge(Label *label, int number, Colour colour);

/* It starts with the figures and pickups on screen as obstacles. */
void startLabels(LabelLayout *layout, const DrawContext *draw, const View *view);
/* False if tiles are so small that labels would hide the map. */
bool hasRoomForLabels(const LabelLayout *layout);
/* Later labels keep off the box, though less than off a face. */
void avoidMark(LabelLayout *layout, Rect box);
double labelWidth(const LabelLayout *layout, const Label *label);
/* Centres it on the place that covers the least, preferring earlier ones, or nearby if all are
 * poor. Returns its box. */
Rect drawLabel(LabelLayout *layout, const Label *label, const Vec2 *places, int placeCount);
