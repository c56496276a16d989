/* The records that say how the game looks and sounds: sprites, themes, the interface's style and
 * fonts. They belong to the Content. Sprites are named by id or PNG file, and sounds and fonts by
 * file. look_fields.c explains each field. */
#pragma once

#include "base/allocation.h"
#include "base/colour.h"
#include "content/definitions/help_picture.h"

typedef struct Sprite {
    const char *id;
    const char *image;
    int columns, rows;
    int tileSize;
    double fps;
    const char *joined, *block; /* other sprites, for flat objects side by side; may be NULL */
} Sprite;

/* The rows of a unit's sprite sheet. A row that a sheet lacks is drawn as POSE_IDLE. */
typedef enum Pose { POSE_IDLE, POSE_WALK, POSE_CAST, POSE_HURT, POSE_DEATH } Pose;

/* A sprite that a theme draws in place of another. */
typedef struct Substitute {
    const char *usual, *instead;
} Substitute;

typedef struct Theme {
    const char *id;
    const char *floor, *face, *top, *rim, *trim, *rock, *decor, *torch;
    int plainFaces;
    int decorPercent, torchPercent;
    Colour background, torchLight, ambientLight, cornerLight;
    LIST(const Colour) lightPools;
    const char *music;
    LIST(const Substitute) substitutes;
} Theme;

/* Each list below makes both a struct and its table of fields. */
/* clang-format off */
#define PALETTE(X) \
    X(panel) X(sheen) X(border) X(text) X(dim) X(accent) X(ink) X(wizards) X(ghosts) X(good) \
    X(warning) X(bad) X(ammo) X(move) X(attack) X(threat) X(side3) X(side4) X(side5) X(side6) \
    X(side7) X(side8)
/* clang-format on */

/* clang-format off */
#define ICONS(X) \
    X(previous) X(next) X(centre) X(move) X(attack) X(threat) X(undo) X(rewind) X(squad) X(menu) \
    X(overview) X(rotate) X(pause) X(play) X(step) X(fast) X(skip) X(eye) X(thinking) X(heart) \
    X(ammo) X(action) X(spent) X(cover) X(skull) X(arrow) X(up) X(down) X(alert) X(medal) \
    X(lock) X(save) X(upgrade) X(logo) X(window) X(ally) X(neutral) X(use) X(trigger) X(aura) \
    X(locked) X(aimed) X(ground) X(cancel) X(follow) X(log) X(details) X(flag)
/* clang-format on */

#define SHAPES(X) \
    X(glow) \
    X(shadow) X(ring) X(select) X(reticle) X(mark) X(spark) X(smoke) X(dot) X(flash) X(chip) X(ray)

/* clang-format off */
#define CUES(X) \
    X(click) X(hover) X(select) X(refuse) X(target) X(undo) X(wizards) X(ghosts) X(hit) X(miss) \
    X(bump) X(spotted) X(heard) X(back) X(toggle) X(slide) X(confirm) X(page) X(ending) \
    X(rewind) X(save) X(talk) X(objective) X(medal) X(title) X(victory) X(defeat) \
    X(announce) X(cancel) X(graze) X(dodge) X(skid) X(explore) X(charge) X(heavy) X(slow)
/* clang-format on */

/* clang-format off */
#define RUN_SPRITES(X) \
    X(fight) X(elite) X(event) X(shop) X(rest) X(boss) X(coin) X(stall) X(fireside) X(spell) \
    X(relic) X(scar) X(map) X(daily) X(copy) X(paste)
#define RUN_CUES(X) X(travel) X(coins) X(heal) X(wound) X(learn) X(improve) X(relic) X(loss)
/* clang-format on */

#define COLOUR_MEMBER(name) Colour name;
#define NAME_MEMBER(name) const char *name;

typedef struct Palette {
    PALETTE(COLOUR_MEMBER)
} Palette;

typedef struct Icons {
    ICONS(NAME_MEMBER)
} Icons;

typedef struct Shapes {
    SHAPES(NAME_MEMBER)
} Shapes;

typedef struct UiSounds {
    CUES(NAME_MEMBER)
} UiSounds;

typedef struct RunSprites {
    RUN_SPRITES(NAME_MEMBER)
} RunSprites;

typedef struct RunSounds {
    RUN_CUES(NAME_MEMBER)
} RunSounds;

/* How long animations take, in seconds at normal speed. */
typedef struct AnimationTimes {
    double step, shove, cast, flight, hit, death, banner, ending;
    double windUp, hold; /* for the heaviest hit */
} AnimationTimes;

/* How damage of one element looks as it spreads over the ground. */
typedef struct SpreadLook {
    const char *element;
    Colour colour;
    const char *particle, *sound;
} SpreadLook;

typedef struct ElementMark {
    const char *element, *sprite;
} ElementMark;

/* What stays on the floor. */
typedef struct MarkLooks {
    const char *stain, *rubble;
    LIST(const ElementMark) elements;
} MarkLooks;

typedef struct CloseUpLook {
    double zoom, speed;
} CloseUpLook;

typedef struct BubbleStyle {
    int longest;
    double seconds, readingSpeed;
} BubbleStyle;

typedef struct Style {
    Palette colours, colourBlind;
    Icons icons;
    Shapes shapes;
    BubbleStyle bubbles;
    UiSounds sounds;
    RunSprites runSprites;
    RunSounds runSounds;
    AnimationTimes pace;
    LIST(const SpreadLook) spreads;
    MarkLooks marks;
    CloseUpLook closeUp;
    LIST(const char *) chainSounds;
    LIST(const HelpPicture) help;
} Style;

typedef enum FontRole { FONT_TEXT, FONT_BOLD, FONT_HEADING, FONT_ROLE_COUNT } FontRole;

typedef struct FontFiles {
    const char *files[FONT_ROLE_COUNT];
    LIST(const char *) fallbacks;
} FontFiles;
