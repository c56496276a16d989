/* What the player sees of a fight, read back from rendered frames, and what the game's art must
 * include. */
#include "support/game.h"

static const char *const HALL = "###########\n"
                                "#w....A..r#\n"
                                "#.........#\n"
                                "###########";

static bool sameName(const char *a, const char *b)
{
    return strcmp(a ? a : "", b ? b : "") == 0;
}

static const char *soundOf(const Ability *ability)
{
    return ability->sound ? ability->sound : ability->impactSound;
}

static void everySpellHasItsOwnEffectAndSound(void **state)
{
    const Catalogue *all = &needContent(*state)->catalogues[CATALOGUE_ABILITIES];
    for (int i = 0; i < all->records.count; i++) {
        const Ability *a = all->records.items[i].data;
        assert_non_null(a->particle);
        assert_non_null(soundOf(a));
        for (int j = 0; j < i; j++) {
            const Ability *b = all->records.items[j].data;
            if (sameName(a->projectile, b->projectile) && sameName(a->particle, b->particle) &&
                sameName(a->emblem, b->emblem)) {
                fail_msg("%s looks like %s", a->id, b->id);
            }
            if (sameName(soundOf(a), soundOf(b))) {
                fail_msg("%s sounds like %s", a->id, b->id);
            }
        }
    }
}

static void everyUnitHasFivePosesAndEveryGhostItsOwnVoice(void **state)
{
    const Content *content = needContent(*state);
    const Catalogue *all = &content->catalogues[CATALOGUE_UNITS];
    for (int i = 0; i < all->records.count; i++) {
        const EntityType *a = all->records.items[i].data;
        const Sprite *sprite = findData(content, CATALOGUE_SPRITES, a->sprite);
        assert_non_null(sprite);
        assert_int_equal(sprite->rows, POSE_DEATH + 1);
        assert_true(a->voice || !hasFaction(a, GHOSTS_ID));
        for (int j = 0; j < i && a->voice; j++) {
            const EntityType *b = all->records.items[j].data;
            if (sameName(a->voice, b->voice) != sameName(a->sprite, b->sprite)) {
                fail_msg("%s and %s share a voice or a sheet, but not both", a->id, b->id);
            }
        }
    }
}

static void generatedMapsUseEverySetting(void **state)
{
    Fixture *fixture = *state;
    const Catalogue *all = &needContent(fixture)->catalogues[CATALOGUE_THEMES];
    unsigned used = 0;
    for (uint64_t seed = 1; seed <= 12; seed++) {
        startGenerated(fixture, seed, 26, 18);
        for (int i = 0; i < all->records.count; i++) {
            used |= (unsigned)(fixture->scenario->theme == all->records.items[i].data) << i;
        }
    }
    assert_int_equal(used, (1U << all->records.count) - 1);
}

/* The mean of red, green and blue over a patch in the middle of the tile. */
static int brightnessOf(Game *game, Point tile)
{
    enum { SIDE = 20 };
    SDL_Surface *picture = capturePicture(game);
    Vec2 at = pixelOfTile(game, tile);
    Pixels patch =
        pixelsOf(picture, (SDL_Rect){(int)at.x - SIDE / 2, (int)at.y - SIDE / 2, SIDE, SIDE});
    int sum = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        Colour pixel = patch.first[i / SIDE * patch.pitch + i % SIDE];
        sum += pixel.r + pixel.g + pixel.b;
    }
    SDL_FreeSurface(picture);
    return sum / (3 * SIDE * SIDE);
}

static const Particle *particleOfKind(const Stage *stage, ParticleKind kind)
{
    for (int i = 0; i < stage->particles.sprites.count; i++) {
        if (stage->particles.sprites.items[i].kind == kind) {
            return &stage->particles.sprites.items[i];
        }
    }
    return NULL;
}

/* Opens the hall, unlit, where Andy has one spell that cannot miss. */
static Stage *openHall(Game *game, const char *looks)
{
    writeTestFile(game->fixture, "data/themes.yaml", "crypt: {torch_percent: 0}");
    writeTestFile(game->fixture, "data/units.yaml", "andy: {abilities: [andy_bolt]}");
    writeTestFile(game->fixture, "data/abilities.yaml",
                  formatLine("andy_bolt: {accuracy: 200, %s}", looks).text);
    Stage *stage = playMap(game, HALL, "theme: crypt\nfog: none\n");
    runTicks(game, 2 * TICKS_PER_SECOND); /* for the banner to go */
    return stage;
}

static void shootLeft(Game *game)
{
    chooseTile(game, (Point){1, 1});
    chooseTile(game, (Point){1, 1}); /* the first click only aims */
    RUN_UNTIL(game, particleOfKind(game->app->stage, PARTICLE_MISSILE));
}

static void aBoltLightsTheWallAndLandsWithAFlashAndAHold(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, "flight: straight");
    const Actor *andy = actorOf(stage, idOnStage(game, "andy"));
    const Actor *ghost = actorOf(stage, idOnStage(game, "white_ghost"));
    const Point wall = {3, 0};
    int unlit = brightnessOf(game, wall);
    assert_true(andy->facing.x > 0);

    shootLeft(game);
    assert_true(andy->facing.x < 0);
    assert_int_equal(andy->pose, POSE_CAST);
    RUN_UNTIL(game, particleOfKind(stage, PARTICLE_MISSILE)->at.x < tileCentre(wall).x);
    assert_true(brightnessOf(game, wall) > unlit + 5);

    RUN_UNTIL(game, ghost->flash > 0);
    assert_int_equal(ghost->pose, POSE_HURT);
    assert_true(brightnessOf(game, (Point){1, 1}) > 200);
    runTicks(game, 10);
    assert_true(isPlaying(&stage->playback));
}

static void aLobRisesAndComesDown(void **state)
{
    Game *game = *state;
    Stage *stage = openHall(game, "flight: lob");
    shootLeft(game);
    double first = particleOfKind(stage, PARTICLE_MISSILE)->height;
    double highest = first;
    double last = first;
    for (const Particle *missile; (missile = particleOfKind(stage, PARTICLE_MISSILE));
         runTicks(game, 1)) {
        last = missile->height;
        highest = fmax(highest, last);
    }
    assert_true(highest > fmax(first, last) + TILE_SIZE / 2.0);
}

static void torchlightFlickersOnTheFloor(void **state)
{
    Game *game = *state;
    writeTestFile(game->fixture, "data/themes.yaml", "crypt: {torch_percent: 100}");
    playMap(game, "#########\n#.......#\n#.......#\n#A.....w#\n#########",
            "theme: crypt\nfog: none\n");
    runTicks(game, 2 * TICKS_PER_SECOND);
    int darkest = 255;
    int brightest = 0;
    for (int i = 0; i < 6; i++) {
        runTicks(game, 9);
        int brightness = brightnessOf(game, (Point){5, 1});
        darkest = minInt(darkest, brightness);
        brightest = maxInt(brightest, brightness);
    }
    assert_true(brightest >= darkest + 3);
}

static int andysWidth(Game *game, Detail detail)
{
    Art *art = &game->app->engine.art;
    art->detail = detail;
    int width = (int)imageOf(art, "andy")->size.x;
    art->detail = DETAIL_NORMAL;
    return width;
}

static void closeUpsAreReadOnlyWhenTheCameraIsClose(void **state)
{
    Game *game = *state;
    playMap(game, "###\n#A#\n#.#\n#.#\n#.#\n#.#\n#.#\n#w#\n###", "");
    int usual = andysWidth(game, DETAIL_NORMAL);
    hashPicture(game);
    assert_int_equal(andysWidth(game, DETAIL_CLOSE_IF_LOADED), usual);

    movePointerTo(game, pixelOfTile(game, (Point){1, 1}));
    turnWheel(game, 12);
    runUntilIdle(game);
    hashPicture(game);
    assert_int_equal(andysWidth(game, DETAIL_CLOSE_IF_LOADED), 2 * usual);
    assert_int_equal(game->app->engine.problems.errors, 0);
}

static void copyArt(const Game *game, const char *from, const char *to)
{
    Arena arena = {0};
    Bytes bytes;
    assert_true(readDiskFile(formatLine(SOURCE_FOLDER "/%s", from).text, MAX_ASSET_BYTES, &arena,
                             &bytes, &game->fixture->diagnostics));
    writeTestBytes(game->fixture, to, bytes.data, bytes.size);
    freeArena(&arena);
}

static void aModsArtIsNotReplacedByTheGamesCloseUp(void **state)
{
    Game *game = *state;
    copyArt(game, "gfx/units/wisp.png", "gfx/units/andy.png");
    playMap(game, HALL, "");
    assert_int_equal(andysWidth(game, DETAIL_CLOSE), andysWidth(game, DETAIL_NORMAL));
}

static void aCloseUpOfTheWrongSizeIsReported(void **state)
{
    Game *game = *state;
    copyArt(game, "gfx/units/wisp.png", "gfx/units/andy.png");
    copyArt(game, "gfx/units/wisp.png", "gfx/units/andy@2x.png");
    checkSprite(needContent(game->fixture), "andy", &game->fixture->diagnostics);
    expectDiagnostic(game->fixture, "expected an image of 1536x1920");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SHIPPED_TEST(everySpellHasItsOwnEffectAndSound),
        SHIPPED_TEST(everyUnitHasFivePosesAndEveryGhostItsOwnVoice),
        SHIPPED_TEST(generatedMapsUseEverySetting),
        GAME_TEST(aBoltLightsTheWallAndLandsWithAFlashAndAHold),
        GAME_TEST(aLobRisesAndComesDown),
        GAME_TEST(torchlightFlickersOnTheFloor),
        GAME_TEST(closeUpsAreReadOnlyWhenTheCameraIsClose),
        GAME_TEST(aModsArtIsNotReplacedByTheGamesCloseUp),
        GAME_TEST(aCloseUpOfTheWrongSizeIsReported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
