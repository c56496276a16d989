/* The budget for decoded images, and images that are too large for a texture. */
#include "pictures.h"

#include "engine/art.h"
#include "engine/tile_art_painter.h"

enum { WINDOW = 64 };

#define WHOLE_BUDGET ((int64_t)IMAGE_BUDGET_MB << 20)

typedef struct Screen {
    SDL_Surface *surface;
    Canvas canvas;
    Art art;
} Screen;

static void openScreen(Screen *screen, Fixture *fixture)
{
    screen->surface = SDL_CreateRGBSurfaceWithFormat(0, WINDOW, WINDOW, 32, SDL_PIXELFORMAT_RGB888);
    initCanvas(&screen->canvas, SDL_CreateSoftwareRenderer(screen->surface));
    screen->art = (Art){.content = needContent(fixture),
                        .canvas = &screen->canvas,
                        .diagnostics = &fixture->diagnostics};
}

static void closeScreen(Screen *screen)
{
    clearArt(&screen->art);
    clearCanvas(&screen->canvas);
    SDL_DestroyRenderer(screen->canvas.renderer);
    SDL_FreeSurface(screen->surface);
}

static bool isDrawn(Screen *screen, const char *sprite)
{
    return imageOf(&screen->art, sprite)->levelCount > 0;
}

static void aSpritePastTheBudgetGetsAWarningAndTheGamesArtStays(void **state)
{
    Fixture *fixture = *state;
    writePicture(fixture, "gfx/a.png", 16, 16);
    writePicture(fixture, "gfx/b.png", 16, 16);
    writeTestFile(fixture, "data/sprites.yaml", "again: {image: gfx/icon.png}");
    Screen screen;
    openScreen(&screen, fixture);
    screen.art.budget.bytes = WHOLE_BUDGET - 16 * 16 * 4;
    assert_true(isDrawn(&screen, "gfx/a.png"));
    assert_false(isDrawn(&screen, "gfx/b.png"));
    expectDiagnostic(fixture, "b.png:1:1: warning: 16x16 pixels are not drawn");
    expectDiagnostic(fixture, "limit of 512 MB");
    assert_true(isDrawn(&screen, "gfx/icon.png"));
    assert_false(isDrawn(&screen, "again"));
    assert_int_equal(fixture->diagnostics.errors, 0);

    clearArt(&screen.art);
    assert_true(isDrawn(&screen, "gfx/b.png"));
    closeScreen(&screen);
}

static void anImagePastTheBudgetIsNotDecoded(void **state)
{
    Fixture *fixture = *state;
    /* Decoding this would be an error, since its pixels are missing. */
    FileBuilder file = buildPng((Point){8192, 8192}, &(PngParts){6, 8, .rows = BYTES("\0")});
    writeTestBytes(fixture, "gfx/a.png", file.data, file.size);
    ImageBudget budget = {.bytes = WHOLE_BUDGET / 2 + 1};
    checkSpriteAndCloseUp(needContent(fixture), "gfx/a.png", &budget, &fixture->diagnostics);
    expectDiagnostic(fixture, "warning: 8192x8192 pixels are not drawn");
    assert_int_equal(fixture->diagnostics.errors, 0);
    freeImageBudget(&budget);
}

static void aDamagedCloseUpIsFoundByTheCheck(void **state)
{
    Fixture *fixture = *state;
    writePicture(fixture, "gfx/a.png", 16, 16);
    FileBuilder file = buildPng((Point){32, 32}, &(PngParts){6, 8, .rows = BYTES("\0")});
    writeTestBytes(fixture, "gfx/a@2x.png", file.data, file.size);
    ImageBudget budget = {0};
    checkSpriteAndCloseUp(needContent(fixture), "gfx/a.png", &budget, &fixture->diagnostics);
    expectDiagnostic(fixture, "a@2x.png:1:1: warning: cannot read the image");
    freeImageBudget(&budget);
}

static void eachFlipOfATiledPictureIsCharged(void **state)
{
    Fixture *fixture = *state;
    ArtFile file = {.path = "huge.png", .size = {8192, 8192}};
    ArtPicture picture = {.file = &file, .size = file.size, .drawn = {true, true}};
    TileArt art = {.pictures = {&picture, 1}};
    checkTileArtMemory(&art, &fixture->diagnostics);
    assert_int_equal(fixture->diagnostics.list.count, 0);
    picture.drawn[2] = true;
    checkTileArtMemory(&art, &fixture->diagnostics);
    expectDiagnostic(fixture, "huge.png:1:1: warning: 8192x8192 pixels are not drawn");
}

/* Draws a picture whose upper half is red and lower half blue, and returns its texture's size. */
static Point drawTwoColours(Screen *screen, int width, int height)
{
    Colour *pixels = allocate((size_t)width * (size_t)height, sizeof *pixels);
    for (int i = 0; i < width * height; i++) {
        pixels[i] = i < width * height / 2 ? (Colour){255, 0, 0, 255} : (Colour){0, 0, 255, 255};
    }
    Image image =
        addImage(&screen->canvas.atlas, (Pixels){pixels, width, height, width}, FILTER_NONE);
    free(pixels);
    assert_true(image.size.x == width && image.size.y == height);
    beginFrame(&screen->canvas, BLACK);
    drawImage(&screen->canvas, &image, (Rect){0, 0, WINDOW, WINDOW}, WHITE, BLEND_NORMAL);
    flushCanvas(&screen->canvas);
    SDL_RenderFlush(screen->canvas.renderer);
    const Uint32 *drawn = screen->surface->pixels;
    assert_int_equal(drawn[0] & 0xffffff, 0xff0000);
    assert_int_equal(drawn[WINDOW * WINDOW - 1] & 0xffffff, 0x0000ff);
    Point size;
    SDL_QueryTexture(image.levels[0].texture, NULL, NULL, &size.x, &size.y);
    return size;
}

static void aLargeImageTakesATextureOfItsOwnSize(void **state)
{
    Screen screen;
    openScreen(&screen, *state);
    Point size = drawTwoColours(&screen, 2050, 300);
    ASSERT_AT(size, 2050, 300);
    /* This would fit on a shared page, but only once. */
    size = drawTwoColours(&screen, 1024, 512);
    ASSERT_AT(size, 1024, 512);
    closeScreen(&screen);
}

static void anImageTooLargeForATextureIsDrawnFromASmallerOne(void **state)
{
    Screen screen;
    openScreen(&screen, *state);
    Point size = drawTwoColours(&screen, 8192, 16);
    ASSERT_AT(size, 4096, 8);
    closeScreen(&screen);
}

static void aPackedImageTakesNoTextureUntilItIsDrawn(void **state)
{
    enum { SIDE = 4 * WINDOW };
    Screen screen;
    openScreen(&screen, *state);
    Colour *pixels = allocate((size_t)SIDE * SIDE, sizeof *pixels);
    for (int i = 20 * SIDE; i < SIDE * SIDE; i++) {
        pixels[i] = (Colour){(uint8_t)i, (uint8_t)(i / SIDE), 90, 200};
    }
    Atlas *atlas = &screen.canvas.atlas;
    Image images[2] = {addPackedImage(atlas, (Pixels){pixels, SIDE, SIDE, SIDE})};
    assert_int_equal(atlas->pages.count, 0);
    images[1] = addImage(atlas, (Pixels){pixels, SIDE, SIDE, SIDE}, FILTER_SMOOTH);
    for (int size = SIDE; size >= WINDOW / 2; size /= 2) {
        SDL_Surface *pictures[2];
        for (int i = 0; i < 2; i++) {
            beginFrame(&screen.canvas, BLACK);
            drawImage(&screen.canvas, &images[i], (Rect){0, 0, size, size}, WHITE, BLEND_NORMAL);
            pictures[i] = captureCanvas(&screen.canvas);
        }
        assert_memory_equal(pictures[0]->pixels, pictures[1]->pixels,
                            sizeof(Colour) * WINDOW * WINDOW);
        SDL_FreeSurface(pictures[0]);
        SDL_FreeSurface(pictures[1]);
    }
    free(pixels);
    closeScreen(&screen);
}

static Image packPlainImage(Screen *screen, int side, Colour colour)
{
    Colour *pixels = allocate((size_t)side * (size_t)side, sizeof *pixels);
    for (int i = 0; i < side * side; i++) {
        pixels[i] = colour;
    }
    Image image = addPackedImage(&screen->canvas.atlas, (Pixels){pixels, side, side, side});
    free(pixels);
    return image;
}

/* Draws a frame with only that image, and returns the colour of a pixel. */
static Uint32 drawAlone(Screen *screen, const Image *image, Rect box, Point pixel)
{
    beginFrame(&screen->canvas, BLACK);
    drawImage(&screen->canvas, image, box, WHITE, BLEND_NORMAL);
    flushCanvas(&screen->canvas);
    SDL_RenderFlush(screen->canvas.renderer);
    return ((const Uint32 *)screen->surface->pixels)[pixel.y * WINDOW + pixel.x] & 0xffffff;
}

static void texturesThatFallOutOfUseAreFreedAndComeBack(void **state)
{
    enum { SIDE = 400, COUNT = 12, FRAMES_EACH = 70 };
    Screen screen;
    openScreen(&screen, *state);
    Image images[COUNT];
    for (int i = 0; i < COUNT; i++) {
        images[i] = packPlainImage(&screen, SIDE, (Colour){0, 0, (uint8_t)(100 + i), 255});
    }
    for (int frame = 0; frame < 2 * COUNT * FRAMES_EACH; frame++) {
        int shown = frame / FRAMES_EACH % COUNT;
        assert_int_equal(drawAlone(&screen, &images[shown], (Rect){0, 0, SIDE, SIDE}, (Point){0}),
                         100 + shown);
        assert_in_range(screen.canvas.atlas.pages.count, 1, 3);
    }
    closeScreen(&screen);
}

static void aFlippedImageIsDrawnInItsPlaceFromAMirroredCopy(void **state)
{
    enum { SIDE = 2 * WINDOW };
    Screen screen;
    openScreen(&screen, *state);
    /* Its left quarter is clear, and its blue is the column. */
    Colour row[SIDE] = {{0}};
    for (int x = SIDE / 4; x < SIDE; x++) {
        row[x] = (Colour){0, 0, (uint8_t)x, 255};
    }
    Image image = addPackedImage(&screen.canvas.atlas, (Pixels){row, SIDE, SIDE, 0});
    assert_true(canMirror(&image, 0));
    Rect flipped = {WINDOW, 0, -SIDE, SIDE};
    assert_int_equal(drawAlone(&screen, &image, flipped, (Point){0, 0}), WINDOW - 1);
    assert_int_equal(drawAlone(&screen, &image, flipped, (Point){31, 0}), SIDE / 4);
    assert_int_equal(drawAlone(&screen, &image, flipped, (Point){32, 0}), 0);
    assert_int_equal(drawAlone(&screen, &image, (Rect){0, 0, SIDE, SIDE}, (Point){40, 0}), 40);
    closeScreen(&screen);
}

static void anImageLargerThanTheWindowIsDrawnInItsPlace(void **state)
{
    Screen screen;
    openScreen(&screen, *state);
    Colour pixels[16 * 16];
    for (int i = 0; i < COUNT_OF(pixels); i++) {
        pixels[i] = (Colour){0, (uint8_t)(i / 16), (uint8_t)(i % 16), 255};
    }
    Image image = addImage(&screen.canvas.atlas, (Pixels){pixels, 16, 16, 16}, FILTER_CRISP);
    Rect box = {-75, -105, 320, 320};
    assert_int_equal(drawAlone(&screen, &image, box, (Point){4, 14}), 0x0503);
    assert_int_equal(drawAlone(&screen, &image, box, (Point){5, 15}), 0x0604);
    assert_int_equal(drawAlone(&screen, &image, box, (Point){WINDOW - 1, WINDOW - 1}), 0x0806);
    closeScreen(&screen);
}

static void aRefusedTextureIsReported(void **state)
{
    Fixture *fixture = *state;
    writePicture(fixture, "gfx/a.png", 16, 16);
    Screen screen;
    openScreen(&screen, fixture);
    screen.canvas.atlas.renderer = NULL;
    assert_false(isDrawn(&screen, "gfx/a.png"));
    expectDiagnostic(fixture, "a.png:1:1: warning: the image is not drawn, because the graphics");
    closeScreen(&screen);
}

static void aLargeSpriteTakesATextureAndIsReportedOnlyWhenDrawn(void **state)
{
    Fixture *fixture = *state;
    writePicture(fixture, "gfx/a.png", 128, 128);
    Screen screen;
    openScreen(&screen, fixture);
    screen.canvas.atlas.renderer = NULL;
    const Image *image = imageOf(&screen.art, "gfx/a.png");
    assert_int_equal(fixture->diagnostics.list.count, 0);
    drawImage(&screen.canvas, image, (Rect){0, 0, WINDOW, WINDOW}, WHITE, BLEND_NORMAL);
    expectDiagnostic(fixture, "a.png:1:1: warning: the image is not drawn, because the graphics");
    closeScreen(&screen);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(aSpritePastTheBudgetGetsAWarningAndTheGamesArtStays),
        FIXTURE_TEST(anImagePastTheBudgetIsNotDecoded),
        FIXTURE_TEST(aDamagedCloseUpIsFoundByTheCheck),
        FIXTURE_TEST(eachFlipOfATiledPictureIsCharged),
        FIXTURE_TEST(aLargeImageTakesATextureOfItsOwnSize),
        FIXTURE_TEST(anImageTooLargeForATextureIsDrawnFromASmallerOne),
        FIXTURE_TEST(aPackedImageTakesNoTextureUntilItIsDrawn),
        FIXTURE_TEST(texturesThatFallOutOfUseAreFreedAndComeBack),
        FIXTURE_TEST(aFlippedImageIsDrawnInItsPlaceFromAMirroredCopy),
        FIXTURE_TEST(anImageLargerThanTheWindowIsDrawnInItsPlace),
        FIXTURE_TEST(aRefusedTextureIsReported),
        FIXTURE_TEST(aLargeSpriteTakesATextureAndIsReportedOnlyWhenDrawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
