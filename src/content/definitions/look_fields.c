/* The fields of sprites, themes, the interface's style and the fonts. */
#include "content/definitions/fields.h"
#include "content/definitions/looks.h"

static const Field SPRITE_FIELDS[] = {
    FIELD("image", FIELD_FILE, Sprite, image, REQUIRED, "A PNG file."),
    FIELD("columns", FIELD_INT, Sprite, columns, "1", "Frames across.", BETWEEN(1, 64)),
    FIELD("rows", FIELD_INT, Sprite, rows, "1", "Frames down.", BETWEEN(1, 64)),
    FIELD("tile_size", FIELD_INT, Sprite, tileSize, "128", "Pixels of the image to one tile.",
          BETWEEN(4, 2048)),
    FIELD("fps", FIELD_NUMBER, Sprite, fps, "4",
          "Frames a second while idle. With 0, the frames are variants.", BETWEEN(0, 60)),
    FIELD("joined", FIELD_SPRITE, Sprite, joined, NONE,
          "For flat objects: a sheet of 10 columns and 2 rows, as for a patch of terrain, that "
          "joins neighbours of one type into one shape."),
    FIELD("block", FIELD_SPRITE, Sprite, block, NONE,
          "For flat objects: one picture, several tiles large, that is drawn in place of a block "
          "of that size."),
};

const Schema SPRITE_SCHEMA = SCHEMA("sprite", Sprite, SPRITE_FIELDS, NULL);

static const Field SUBSTITUTE_FIELDS[] = {
    FIELD("usual", FIELD_SPRITE, Substitute, usual, REQUIRED,
          "The sprite of a unit, object or prop."),
    FIELD("instead", FIELD_SPRITE, Substitute, instead, REQUIRED,
          "What the theme draws in its place."),
};

static const Schema SUBSTITUTE_SCHEMA = SCHEMA("substitute", Substitute, SUBSTITUTE_FIELDS, NULL);

static const Field THEME_FIELDS[] = {
    FIELD("floor", FIELD_SPRITE, Theme, floor, REQUIRED, "Variants of open ground."),
    FIELD("face", FIELD_SPRITE, Theme, face, REQUIRED, "Variants of a wall seen from the front."),
    FIELD("plain_faces", FIELD_INT, Theme, plainFaces, "1",
          "How many of the first frames of face are plain wall. These are used most often, and "
          "only they get torches.",
          BETWEEN(1, 64)),
    FIELD("top", FIELD_SPRITE, Theme, top, NONE,
          "Variants of a wall seen from above. Without it, that is the `background`."),
    FIELD("rim", FIELD_SPRITE, Theme, rim, NONE, "The edges of wall tops, in quarter tiles."),
    FIELD("trim", FIELD_SPRITE, Theme, trim, NONE,
          "Six frames: the top edge of a wall's face, its two ends, and the shadows cast from "
          "above, left and right."),
    FIELD("rock", FIELD_SPRITE, Theme, rock, NONE, "Variants of deep rock."),
    FIELD("decor", FIELD_SPRITE, Theme, decor, NONE, "Variants of small floor decorations."),
    FIELD("torch", FIELD_SPRITE, Theme, torch, NONE, "A light that hangs on walls."),
    FIELD("decor_percent", FIELD_INT, Theme, decorPercent, "15",
          "The percentage of floor tiles that get a decoration.", BETWEEN(0, 100)),
    FIELD("torch_percent", FIELD_INT, Theme, torchPercent, "25",
          "The highest percentage of wall faces that get a torch.", BETWEEN(0, 100)),
    FIELD("background", FIELD_COLOUR, Theme, background, "#0d0b18",
          "The colour of deep rock and of unexplored tiles."),
    FIELD("torch_light", FIELD_COLOUR, Theme, torchLight, "#ffa03888",
          "The light of a torch. Its opacity is its strength."),
    FIELD("ambient_light", FIELD_COLOUR, Theme, ambientLight, "#dcdce6",
          "Multiplies open ground that no light reaches."),
    FIELD("corner_light", FIELD_COLOUR, Theme, cornerLight, "#9696aa",
          "The same for corners and narrow passages."),
    FIELD("light_pools", FIELD_COLOUR, Theme, lightPools, NONE,
          "The colours of pools of light, such as moonlight, that are scattered over the floor.",
          UP_TO(8)),
    FIELD("music", FIELD_SOUND, Theme, music, NONE,
          "Played in a loop. In a fight, NAME@fight.ogg plays over NAME.ogg, if the same mod has "
          "that file."),
    FIELD("substitutes", FIELD_RECORD, Theme, substitutes, NONE,
          "Its own versions of props and doors.", .schema = &SUBSTITUTE_SCHEMA, UP_TO(64)),
};

static void finishTheme(Reader *reader, const Node *node, void *record)
{
    (void)reader;
    (void)node;
    Theme *theme = record;
    theme->torchPercent = theme->torch ? theme->torchPercent : 0;
}

const Schema THEME_SCHEMA = SCHEMA("theme", Theme, THEME_FIELDS, finishTheme);

#define COLOUR_FIELD(name) FIELD(#name, FIELD_COLOUR, Palette, name, REQUIRED, "A colour."),
#define ICON_FIELD(name) FIELD(#name, FIELD_SPRITE, Icons, name, REQUIRED, "An icon."),
#define SHAPE_FIELD(name) FIELD(#name, FIELD_SPRITE, Shapes, name, REQUIRED, "A white shape."),
#define CUE_FIELD(name) FIELD(#name, FIELD_SOUND, UiSounds, name, NONE, "A sound."),

static const Field PALETTE_FIELDS[] = {PALETTE(COLOUR_FIELD)};
static const Field ICON_FIELDS[] = {ICONS(ICON_FIELD)};
static const Field SHAPE_FIELDS[] = {SHAPES(SHAPE_FIELD)};
static const Field CUE_FIELDS[] = {CUES(CUE_FIELD)};

#define RUN_SPRITE_FIELD(name) FIELD(#name, FIELD_SPRITE, RunSprites, name, REQUIRED, "A picture."),
#define RUN_CUE_FIELD(name) FIELD(#name, FIELD_SOUND, RunSounds, name, NONE, "A sound."),

static const Field RUN_SPRITE_FIELDS[] = {RUN_SPRITES(RUN_SPRITE_FIELD)};
static const Field RUN_CUE_FIELDS[] = {RUN_CUES(RUN_CUE_FIELD)};
static const Schema RUN_SPRITES_SCHEMA = SCHEMA("run sprites", RunSprites, RUN_SPRITE_FIELDS, NULL);
static const Schema RUN_CUES_SCHEMA = SCHEMA("run sounds", RunSounds, RUN_CUE_FIELDS, NULL);

static const Field PACE_FIELDS[] = {
    FIELD("step", FIELD_NUMBER, AnimationTimes, step, REQUIRED, "Seconds to walk a tile.",
          BETWEEN(0, 10)),
    FIELD("shove", FIELD_NUMBER, AnimationTimes, shove, REQUIRED, "Seconds to be pushed a tile.",
          BETWEEN(0, 10)),
    FIELD("cast", FIELD_NUMBER, AnimationTimes, cast, REQUIRED,
          "Seconds of casting before a spell is released.", BETWEEN(0, 10)),
    FIELD("flight", FIELD_NUMBER, AnimationTimes, flight, REQUIRED,
          "Seconds for a projectile to cross a tile.", BETWEEN(0, 10)),
    FIELD("hit", FIELD_NUMBER, AnimationTimes, hit, REQUIRED,
          "Seconds that play pauses after a hit.", BETWEEN(0, 10)),
    FIELD("death", FIELD_NUMBER, AnimationTimes, death, REQUIRED,
          "Seconds that a death animation takes.", BETWEEN(0, 10)),
    FIELD("banner", FIELD_NUMBER, AnimationTimes, banner, REQUIRED,
          "Seconds that a turn's banner shows.", BETWEEN(0, 10)),
    FIELD("ending", FIELD_NUMBER, AnimationTimes, ending, REQUIRED,
          "Seconds from the end of the battle to the results screen.", BETWEEN(0, 10)),
    FIELD("wind_up", FIELD_NUMBER, AnimationTimes, windUp, "0",
          "Seconds more of casting before the heaviest hit. A lighter one takes less.",
          BETWEEN(0, 10)),
    FIELD("hold", FIELD_NUMBER, AnimationTimes, hold, "0",
          "Seconds that the picture holds as the heaviest hit lands.", BETWEEN(0, 10)),
};

static const Schema PALETTE_SCHEMA = SCHEMA("palette", Palette, PALETTE_FIELDS, NULL);
static const Schema ICONS_SCHEMA = SCHEMA("icons", Icons, ICON_FIELDS, NULL);
static const Schema SHAPES_SCHEMA = SCHEMA("shapes", Shapes, SHAPE_FIELDS, NULL);
static const Schema CUES_SCHEMA = SCHEMA("sounds", UiSounds, CUE_FIELDS, NULL);
static const Schema PACE_SCHEMA = SCHEMA("pace", AnimationTimes, PACE_FIELDS, NULL);

static const Field SPREAD_FIELDS[] = {
    FIELD("element", FIELD_TEXT, SpreadLook, element, REQUIRED, "The element of the damage."),
    FIELD("colour", FIELD_COLOUR, SpreadLook, colour, REQUIRED, "Of its light and particles."),
    FIELD("particle", FIELD_SPRITE, SpreadLook, particle, REQUIRED, "Thrown up from each tile."),
    FIELD("sound", FIELD_SOUND, SpreadLook, sound, NONE, "Played as it starts."),
};

static const Schema SPREAD_SCHEMA = SCHEMA("spread", SpreadLook, SPREAD_FIELDS, NULL);

static const Field ELEMENT_MARK_FIELDS[] = {
    FIELD("element", FIELD_TEXT, ElementMark, element, REQUIRED, "The element of the damage."),
    FIELD("sprite", FIELD_SPRITE, ElementMark, sprite, REQUIRED, "Variants of its mark."),
};

static const Schema ELEMENT_MARK_SCHEMA =
    SCHEMA("element's mark", ElementMark, ELEMENT_MARK_FIELDS, NULL);

static const Field MARK_FIELDS[] = {
    FIELD("stain", FIELD_SPRITE, MarkLooks, stain, NONE,
          "Left by a unit that dies, and tinted by its light."),
    FIELD("rubble", FIELD_SPRITE, MarkLooks, rubble, NONE,
          "Left by a solid object that is destroyed, and by a unit that is thrown at a wall."),
    FIELD("elements", FIELD_RECORD, MarkLooks, elements, NONE, "Left where damage lands.",
          .schema = &ELEMENT_MARK_SCHEMA, UP_TO(64)),
};

static const Schema MARKS_SCHEMA = SCHEMA("marks", MarkLooks, MARK_FIELDS, NULL);

static const Field CLOSE_UP_FIELDS[] = {
    FIELD("zoom", FIELD_NUMBER, CloseUpLook, zoom, REQUIRED,
          "The zoom that the camera closes in to, unless it is already closer.", BETWEEN(0.1, 4)),
    FIELD("speed", FIELD_NUMBER, CloseUpLook, speed, REQUIRED,
          "The share of the usual speed at which it plays.", BETWEEN(0.1, 1)),
};

static const Schema CLOSE_UP_SCHEMA = SCHEMA("close-up", CloseUpLook, CLOSE_UP_FIELDS, NULL);

static const Field BUBBLE_FIELDS[] = {
    FIELD("longest", FIELD_INT, BubbleStyle, longest, REQUIRED,
          "The most characters in a bubble. With 0, every line of dialogue is in a panel.",
          BETWEEN(0, 200)),
    FIELD("seconds", FIELD_NUMBER, BubbleStyle, seconds, REQUIRED,
          "How long a bubble stays, before the time to read it is added.", BETWEEN(0.5, 10)),
    FIELD("reading_speed", FIELD_NUMBER, BubbleStyle, readingSpeed, REQUIRED,
          "Characters that are read in a second.", BETWEEN(1, 100)),
};

static const Schema BUBBLE_SCHEMA = SCHEMA("bubbles", BubbleStyle, BUBBLE_FIELDS, NULL);

#define IN_PICTURE BETWEEN(0, HELP_PICTURE_COLUMNS - 1)

static const char *const HELP_MARK_NAMES[] = {"area", "range", "aimed", "locked",
                                              "walk", "spell", NULL};

static const Field HELP_MARK_FIELDS[] = {
    FIELD("kind", FIELD_CHOICE, HelpMark, kind, REQUIRED,
          "An attack's area or a move's range, which are boxes, or a kind of arrow.",
          .names = HELP_MARK_NAMES),
    FIELD("from", FIELD_POINT, HelpMark, from, REQUIRED, "Its start, or its top left tile.",
          IN_PICTURE),
    FIELD("to", FIELD_POINT, HelpMark, to, REQUIRED, "Its end, or its bottom right tile.",
          IN_PICTURE),
};

static const Field HELP_FIGURE_FIELDS[] = {
    FIELD("sprite", FIELD_SPRITE, HelpFigure, sprite, REQUIRED, "Its first frame is drawn."),
    FIELD("at", FIELD_POINT, HelpFigure, at, REQUIRED, "Its tile.", IN_PICTURE),
    FIELD("hp", FIELD_INT, HelpFigure, hp, "0", "The hit points in its label; 0 for no label.",
          BETWEEN(0, 99)),
    FIELD("loss", FIELD_INT, HelpFigure, loss, "0", "What it is about to lose.", BETWEEN(0, 99)),
    FIELD("order", FIELD_INT, HelpFigure, order, "0", "The number of its attack.", BETWEEN(0, 9)),
    FIELD("faint", FIELD_BOOL, HelpFigure, faint, "false", "See-through, as in a preview."),
};

static const Schema HELP_MARK_SCHEMA = SCHEMA("help mark", HelpMark, HELP_MARK_FIELDS, NULL);
static const Schema HELP_FIGURE_SCHEMA =
    SCHEMA("help figure", HelpFigure, HELP_FIGURE_FIELDS, NULL);

static const Field PICTURE_FIELDS[] = {
    FIELD("rule", FIELD_TEXT, HelpPicture, rule, REQUIRED,
          "Its title is the text `help.RULE`, and its explanation is `help.RULE_text`."),
    FIELD("marks", FIELD_RECORD, HelpPicture, marks, NONE, "Drawn under the figures.",
          .schema = &HELP_MARK_SCHEMA, UP_TO(8)),
    FIELD("figures", FIELD_RECORD, HelpPicture, figures, NONE, "Drawn in this order.",
          .schema = &HELP_FIGURE_SCHEMA, UP_TO(10)),
};

static const Schema HELP_PICTURE_SCHEMA = SCHEMA("help picture", HelpPicture, PICTURE_FIELDS, NULL);

static const Field STYLE_FIELDS[] = {
    FIELD("colours", FIELD_RECORD, Style, colours, REQUIRED, "The interface's palette.",
          .schema = &PALETTE_SCHEMA),
    FIELD("colour_blind", FIELD_RECORD, Style, colourBlind, REQUIRED,
          "The palette for the colour-blind option.", .schema = &PALETTE_SCHEMA),
    FIELD("icons", FIELD_RECORD, Style, icons, REQUIRED, "Buttons and badges.",
          .schema = &ICONS_SCHEMA),
    FIELD("shapes", FIELD_RECORD, Style, shapes, REQUIRED, "Lights, markers and particles.",
          .schema = &SHAPES_SCHEMA),
    FIELD("bubbles", FIELD_RECORD, Style, bubbles, REQUIRED, "Speech bubbles in battle.",
          .schema = &BUBBLE_SCHEMA),
    FIELD("sounds", FIELD_RECORD, Style, sounds, REQUIRED,
          "Sounds that belong to no unit or spell.", .schema = &CUES_SCHEMA),
    FIELD("run_sprites", FIELD_RECORD, Style, runSprites, REQUIRED,
          "For a run's screens. The stops, the coin, the stall and the fireside keep their own "
          "colours; the rest are white.",
          .schema = &RUN_SPRITES_SCHEMA),
    FIELD("run_sounds", FIELD_RECORD, Style, runSounds, REQUIRED,
          "For what happens between a run's fights.", .schema = &RUN_CUES_SCHEMA),
    FIELD("pace", FIELD_RECORD, Style, pace, REQUIRED, "How long animations take.",
          .schema = &PACE_SCHEMA),
    FIELD("spreads", FIELD_RECORD, Style, spreads, NONE,
          "How damage with `spread` looks, by element. Any other element shows white sparks.",
          .schema = &SPREAD_SCHEMA, UP_TO(64)),
    FIELD("marks", FIELD_RECORD, Style, marks, NONE, "What a fight leaves on the floor.",
          .schema = &MARKS_SCHEMA),
    FIELD("close_up", FIELD_RECORD, Style, closeUp, REQUIRED, "How the last kill is shown.",
          .schema = &CLOSE_UP_SCHEMA),
    FIELD("chain_sounds", FIELD_SOUND, Style, chainSounds, NONE,
          "For the second kill of a chain, the third, and so on. The last one repeats.", UP_TO(16)),
    FIELD("help", FIELD_RECORD, Style, help, NONE,
          "The rules on the help screen, each with a picture five tiles wide and two high.",
          .schema = &HELP_PICTURE_SCHEMA, UP_TO(8)),
};

const Schema STYLE_SCHEMA = SCHEMA("style", Style, STYLE_FIELDS, NULL);

static const Field FONT_FIELDS[] = {
    FIELD("text", FIELD_FILE, FontFiles, files[FONT_TEXT], REQUIRED, "Body text."),
    FIELD("bold", FIELD_FILE, FontFiles, files[FONT_BOLD], REQUIRED, "Numbers and labels."),
    FIELD("heading", FIELD_FILE, FontFiles, files[FONT_HEADING], REQUIRED, "Names and titles."),
    FIELD("fallback", FIELD_TEXT, FontFiles, fallbacks, NONE,
          "Font files to try in turn for a letter that those three lack. A missing one is skipped.",
          UP_TO(8)),
};

const Schema FONTS_SCHEMA = SCHEMA("fonts", FontFiles, FONT_FIELDS, NULL);
