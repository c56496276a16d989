/* Tile layers drawn by a real renderer and read back, over a sweep of zooms, offsets and angles. */
#include "support/fixture.h"

#include "engine/tile_layer.h"

#ifndef __has_feature
#define __has_feature(feature) \
    0 /* NOLINT(*-reserved-*): gcc before 14 lacks it \
       */
#endif
#if defined(__SANITIZE_ADDRESS__) || __has_feature(address_sanitizer)
/* Declared here, because the header comes only with the compiler's own runtime. */
void __lsan_do_leak_check(void); /* NOLINT: the sanitizer chooses the name */
#define CHECK_LEAKS_NOW() __lsan_do_leak_check()

#else
#define CHECK_LEAKS_NOW() (void)0
#endif

enum { WIDTH = 160, HEIGHT = 120, ART = 128, MAP_CELLS = 256 };

/* Tiles have no red in them. The background and the tiles' neighbours in the atlas are all red. */
static const Colour BACKGROUND = {255, 0, 0, 255};
static const Colour NEIGHBOUR = {255, 255, 0, 255};
static const Colour GREEN = {0, 255, 0, 255};
static const Colour BLUE = {0, 0, 255, 255};
/* Clockwise from the top left. */
static const Colour QUARTERS[] = {
    {0, 255, 0, 255}, {0, 0, 255, 255}, {0, 255, 255, 255}, {0, 0, 0, 255}};

static const double ZOOMS[] = {0.5, 0.5946, 0.77, 1, 1.1892, 1.5, 2, 2.8284, 4};
static const double ANGLES[] = {0, 90, 180, 270, 0.4, 17, 45, 89.7, 133.3, 301};
static const Vec2 TILE_SIZES[] = {{TILE_SIZE, TILE_SIZE}, {24, 16}};

typedef struct Screen {
    SDL_Window *window;
    Canvas canvas;
    Image chequers[2]; /* one smooth and one crisp */
    Image quartered;
    Image marker;
} Screen;

static Image addPicture(Screen *screen, int size, const Colour quarters[4], Filter filter)
{
    Colour *pixels = allocate((size_t)size * (size_t)size, sizeof *pixels);
    for (int i = 0; i < size * size; i++) {
        bool right = i % size >= size / 2;
        pixels[i] = quarters[i / size < size / 2 ? right : 3 - right];
    }
    Image image = addImage(&screen->canvas.atlas, (Pixels){pixels, size, size, size}, filter);
    free(pixels);
    assert_true(image.levelCount > 0);
    return image;
}

static Image addPlain(Screen *screen, int size, Colour colour, Filter filter)
{
    return addPicture(screen, size, (Colour[]){colour, colour, colour, colour}, filter);
}

/* Enough to fill a shelf of the atlas at the largest size. */
static void addNeighbours(Screen *screen, int size, Filter filter)
{
    for (int i = 0; i < 1024 / size; i++) {
        addPlain(screen, size, NEIGHBOUR, filter);
    }
}

static void addPictures(Screen *screen)
{
    addNeighbours(screen, ART, FILTER_SMOOTH);
    screen->chequers[0] = addPlain(screen, ART, GREEN, FILTER_SMOOTH);
    addNeighbours(screen, ART, FILTER_SMOOTH);
    screen->quartered = addPicture(screen, ART, QUARTERS, FILTER_SMOOTH);
    addNeighbours(screen, ART, FILTER_SMOOTH);
    addNeighbours(screen, 16, FILTER_CRISP);
    screen->chequers[1] = addPlain(screen, 16, BLUE, FILTER_CRISP);
    addNeighbours(screen, 16, FILTER_CRISP);
    screen->marker = addPlain(screen, 16, WHITE, FILTER_SMOOTH);
}

static int openScreen(void **state, const char *video, const char *driver)
{
    Screen *screen = *state = allocate(1, sizeof *screen);
    SDL_setenv("SDL_VIDEODRIVER", video, 1);
    SDL_setenv("SDL_RENDER_DRIVER", driver, 1);
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    screen->window = SDL_CreateWindow("seams", 0, 0, WIDTH, HEIGHT, 0);
    SDL_Renderer *renderer = SDL_CreateRenderer(screen->window, -1, 0);
    SDL_RendererInfo info;
    assert_int_equal(SDL_GetRendererInfo(renderer, &info), 0);
    assert_string_equal(info.name, driver);
    initCanvas(&screen->canvas, renderer);
    addPictures(screen);
    return 0;
}

static int openSoftware(void **state)
{
    return openScreen(state, "dummy", "software");
}

static int openOpenGl(void **state)
{
    return openScreen(state, "x11", "opengl");
}

static int closeScreen(void **state)
{
    Screen *screen = *state;
    clearCanvas(&screen->canvas);
    SDL_DestroyRenderer(screen->canvas.renderer);
    SDL_DestroyWindow(screen->window);
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    free(screen);
    return 0;
}

/* Unloading Mesa orphans the blocks that its globals hold. Checking for leaks just before that, in
 * place of at exit, needs none of Mesa suppressed. */
static int closeOpenGl(void **state)
{
    Screen *screen = *state;
    clearCanvas(&screen->canvas);
    CHECK_LEAKS_NOW();
    return closeScreen(state);
}

static View viewOf(Vec2 centre, double zoom, double angle)
{
    Viewport viewport = {{WIDTH, HEIGHT}, {0, 0, WIDTH, HEIGHT}, 1};
    return snapView(makeView((Shot){centre, zoom, angle}, &viewport));
}

/* A chequerboard, with its tiles turned and mirrored in every way. */
static void pickChequer(const void *context, Point cell, GroundSprite *sprite)
{
    sprite->image = &((const Screen *)context)->chequers[(cell.x + cell.y) % 2];
    sprite->turns = (cell.x / 2 + cell.y) % 4;
    sprite->mirrored = cell.y % 3 == 0;
}

static void drawBoard(Screen *screen, const View *view, Vec2 tileSize, int cells)
{
    beginFrame(&screen->canvas, BACKGROUND);
    drawTileLayer(&screen->canvas, view,
                  &(TileLayer){tileSize, {cells, cells}, pickChequer, screen});
}

typedef struct Picture {
    Colour at[HEIGHT][WIDTH];
} Picture;

static Picture capture(Screen *screen)
{
    SDL_Surface *surface = captureCanvas(&screen->canvas);
    assert_true(surface && surface->w == WIDTH && surface->h == HEIGHT);
    Picture picture;
    SDL_ConvertPixels(WIDTH, HEIGHT, SDL_PIXELFORMAT_RGBA32, surface->pixels, surface->pitch,
                      SDL_PIXELFORMAT_RGBA32, picture.at, sizeof picture.at[0]);
    SDL_FreeSurface(surface);
    return picture;
}

static bool isLike(Colour a, Colour b)
{
    return abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) <= 6;
}

static Colour chequerAt(const View *view, Vec2 tileSize, double x, double y)
{
    Vec2 world = screenToWorld(view, (Vec2){x + 0.5, y + 0.5});
    return ((int)(world.x / tileSize.x) + (int)(world.y / tileSize.y)) % 2 == 0 ? GREEN : BLUE;
}

/* Every pixel is purely one tile's, and that tile is what picking finds within a pixel or so. */
static void expectBoard(Screen *screen, Shot shot, Vec2 tileSize)
{
    View view = viewOf(shot.centre, shot.zoom, shot.angle);
    drawBoard(screen, &view, tileSize, MAP_CELLS);
    Picture picture = capture(screen);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int x = i % WIDTH;
        int y = i / WIDTH;
        Colour seen = picture.at[y][x];
        bool right = isLike(seen, chequerAt(&view, tileSize, x, y));
        for (int way = 0; way < DIRECTION_COUNT && !right; way++) {
            right = isLike(
                seen, chequerAt(&view, tileSize, x + DIRECTIONS[way].x, y + DIRECTIONS[way].y));
        }
        if (!right) {
            fail_msg("pixel %d,%d is %d,%d,%d: tile %g, zoom %g, angle %g", x, y, seen.r, seen.g,
                     seen.b, tileSize.x, shot.zoom, shot.angle);
        }
    }
}

static void tilesMeetWithoutSeamsOrBleeding(void **state)
{
    for (int z = 0; z < COUNT_OF(ZOOMS); z++) {
        for (int a = 0; a < COUNT_OF(ANGLES); a++) {
            for (int i = 0; i < 6; i++) {
                Vec2 tile = TILE_SIZES[i % 2];
                Vec2 centre = {(20 + 41 * i + a) * tile.x + 1.37 * i,
                               (230 - 37 * i + z) * tile.y - 0.61 * a};
                expectBoard(*state, (Shot){centre, ZOOMS[z], ANGLES[a]}, tile);
            }
        }
    }
}

static void expectOrientation(Screen *screen, const View *view, const GroundSprite *sprite)
{
    beginFrame(&screen->canvas, BACKGROUND);
    drawGroundSprite(&screen->canvas, view, sprite);
    Picture picture = capture(screen);
    for (int quarter = 0; quarter < 4; quarter++) {
        Vec2 offset = rectCorner(scaleRect(sprite->area, 0.5), quarter);
        offset.x *= sprite->mirrored ? -1 : 1;
        Vec2 pixel = worldToScreen(view, rotateVec(offset, -90 * sprite->turns));
        if (!isLike(picture.at[(int)pixel.y][(int)pixel.x], QUARTERS[quarter])) {
            fail_msg("quarter %d is astray: %d turns, mirrored %d, view at %g,%g", quarter,
                     sprite->turns, sprite->mirrored, view->turn.x, view->turn.y);
        }
    }
}

static void groundSpritesAreRotatedAndMirroredCorrectly(void **state)
{
    Screen *screen = *state;
    for (int a = 0; a < COUNT_OF(ANGLES); a++) {
        for (int i = 0; i < 8 * 3; i++) {
            View view = viewOf((Vec2){0, 0}, (double[]){0.5, 1.1892, 2}[i / 8], ANGLES[a]);
            GroundSprite sprite = {&screen->quartered,
                                   rectAround((Vec2){0, 0}, TILE_SIZE, TILE_SIZE), i % 4,
                                   i / 4 % 2 == 1, WHITE};
            expectOrientation(screen, &view, &sprite);
        }
    }
}

/* Counts the pixels that differ between a picture and the same one moved by `shift`: the marker's,
 * or else the tiles'. */
static int countChanges(const Picture *before, const Picture *after, Point shift, bool ofMarker)
{
    int changes = 0;
    for (int y = maxInt(0, -shift.y); y < minInt(HEIGHT, HEIGHT - shift.y); y++) {
        for (int x = maxInt(0, -shift.x); x < minInt(WIDTH, WIDTH - shift.x); x++) {
            Colour was = before->at[y][x];
            Colour is = after->at[y + shift.y][x + shift.x];
            changes += !isLike(was, is) && ofMarker == (isLike(was, WHITE) || isLike(is, WHITE));
        }
    }
    return changes;
}

static Picture drawMarked(Screen *screen, const View *view, Vec2 marked, Vec2 tileSize)
{
    drawBoard(screen, view, tileSize, MAP_CELLS);
    Vec2 pixel = worldToScreen(view, marked);
    double size = 6 * view->scale;
    drawImage(&screen->canvas, &screen->marker, rectAround(pixel, size, size), WHITE, BLEND_NORMAL);
    Picture picture = capture(screen);
    assert_true(isLike(picture.at[(int)pixel.y][(int)pixel.x], WHITE));
    return picture;
}

/* A pan slides the whole picture as one, so the marker keeps its distance from every edge. */
static void aMarkerKeepsItsPlaceOnItsTileWhilePanning(void **state)
{
    for (int i = 0; i < COUNT_OF(ZOOMS) * COUNT_OF(ANGLES); i++) {
        double zoom = ZOOMS[i / COUNT_OF(ANGLES)];
        double angle = ANGLES[i % COUNT_OF(ANGLES)];
        Vec2 tile = TILE_SIZES[zoom > 1.5 || i % 3 == 0];
        Vec2 marked = {200.5 * tile.x, 77.5 * tile.y};
        View first = viewOf(marked, zoom, angle);
        Picture before = drawMarked(*state, &first, marked, tile);
        for (int step = 1; step <= 4; step++) {
            View view = viewOf(addVec(marked, (Vec2){0.83 * step, -0.37 * step}), zoom, angle);
            Picture after = drawMarked(*state, &view, marked, tile);
            Point shift = {(int)(view.origin.x - first.origin.x),
                           (int)(view.origin.y - first.origin.y)};
            /* OpenGL clips a slanted tile at the window's edge, after which a pixel exactly on its
             * side can fall either way. */
            int ties = fmod(angle, 90) == 0 ? 0 : 40;
            if (countChanges(&before, &after, shift, true) > 0 ||
                countChanges(&before, &after, shift, false) > ties) {
                fail_msg("it wobbles at zoom %g, angle %g", zoom, angle);
            }
        }
    }
}

static void onlyWhatIsInViewIsDrawn(void **state)
{
    Screen *screen = *state;
    for (int a = 0; a < COUNT_OF(ANGLES); a++) {
        View view = viewOf((Vec2){650, 650}, 0.5, ANGLES[a]);
        drawBoard(screen, &view, TILE_SIZES[0], 20);
        int quads = screen->canvas.quads;
        assert_true(quads >= 20 && quads <= 45);
        flushCanvas(&screen->canvas);
        drawBoard(screen, &view, TILE_SIZES[0], 4096);
        assert_int_equal(screen->canvas.quads, quads);
        flushCanvas(&screen->canvas);
        Box cells = visibleCells(&view, TILE_SIZES[0], (Point){4096, 4096}, 0);
        assert_true(cells.to.x - cells.from.x < 8 && cells.to.y - cells.from.y < 8);
    }
    View away = viewOf((Vec2){-1000, 650}, 1, 0);
    drawBoard(screen, &away, TILE_SIZES[0], 20);
    assert_int_equal(screen->canvas.quads, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tilesMeetWithoutSeamsOrBleeding),
        cmocka_unit_test(groundSpritesAreRotatedAndMirroredCorrectly),
        cmocka_unit_test(aMarkerKeepsItsPlaceOnItsTileWhilePanning),
        cmocka_unit_test(onlyWhatIsInViewIsDrawn),
    };
    int failures = cmocka_run_group_tests_name("software", tests, openSoftware, closeScreen);
    const char *display = getenv("DISPLAY");
    if (display && *display) {
        failures += cmocka_run_group_tests_name("opengl", tests, openOpenGl, closeOpenGl);
    } else {
        print_message("[  SKIPPED ] opengl: DISPLAY is not set\n");
    }
    SDL_Quit();
    return failures;
}
