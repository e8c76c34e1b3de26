// The shipped recipe, and how its runs are known to be official.
#include "content/check/design.h"
#include "core/version.h"
#include "io/level_file.h"
#include "io/release_list.h"
#include "platform/os/os.h"
#include "support/levels.h"
#include "support/run.h"
#include "support/runs.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Level sound_level(uint64_t seed, int32_t heat) {
    Problems problems = {0};
    char *text = heist_text((HeistId){seed, heat}, &problems);
    Level level = {0};
    if (text && test_level_try(&level, span_of(text), &problems)) {
        design_check(&level, "heist.wave", &problems);
    }
    Buffer messages = {0};
    problems_format(&problems, &messages);
    ck_assert_msg(messages.size == 0, "seed %d: %.2000s", (int)seed, messages.bytes);
    free(text);
    return level;
}

static int32_t largest_wave(const Level *level, int32_t arena) {
    int32_t largest = 0;
    for (const Wave *wave = level->waves; wave < level->waves + level->wave_count; wave++) {
        int32_t count = 0;
        for (int32_t i = 0; wave->arena == arena && i < wave->spawn_count; i++) {
            count += level->spawns[wave->first_spawn + i].count;
        }
        largest = int_max(largest, count);
    }
    return largest;
}

TEST_LOOP(every_seed_gives_a_sound_level_of_five_sectors_that_grows, HEIST_HEATS) {
    for (uint64_t seed = 0; seed < 5; seed++) {
        Level level = sound_level(seed * HEIST_HEATS + (uint64_t)_i, _i + 1);
        HeistId id;
        ck_assert(heist_identify(level_text(&level, level.name), &id) && id.heat == _i + 1);
        unsigned themes = 0;
        for (int32_t i = 0; i < level.arena_count; i++) {
            themes |= 1U << level.arenas[i].theme;
        }
        ck_assert_uint_eq(themes, (1U << THEME_COUNT) - 1);
        ck_assert_int_gt(largest_wave(&level, 4), 4 * largest_wave(&level, 0));
        level_free(&level);
    }
}
END_TEST

TEST(every_perk_is_dealt) {
    Level level = sound_level(1, 1);
    char *recipe = heist_recipe(&(Problems){0});
    for (int32_t i = 0; i < level.rules.item_count; i++) {
        const char *name = level_text(&level, level.rules.items[i].name);
        ck_assert_msg(level.rules.items[i].effect != EFFECT_PERK ||
                          strstr(recipe, path_format(" %s |", name).text) ||
                          strstr(recipe, path_format("| %s\n", name).text),
                      "add '%s' to a deck of data/heist.txt", name);
    }
    free(recipe);
    level_free(&level);
}
END_TEST

TEST(a_seed_has_the_same_places_at_every_heat) {
    Level cool = sound_level(7, 1);
    Level hot = sound_level(7, HEIST_HEATS);
    for (int32_t i = 0; i < cool.arena_count; i++) {
        ck_assert_str_eq(level_text(&cool, cool.arenas[i].name),
                         level_text(&hot, hot.arenas[i].name));
    }
    level_free(&cool);
    level_free(&hot);
}
END_TEST

static Path record(const char *name, const char *level) {
    const Path replay = scratch_path(name);
    const RunResult run = RUN_WAYLAY("sim", scratch_write("daily.wave", level).text, "--ticks",
                                     "30", "--record", replay.text);
    ck_assert_msg(run.status == 0, "%s", run.err);
    return replay;
}

static const char *verdict(Path replay) {
    return RUN_WAYLAY("verify", replay.text, "--json").out;
}

TEST(only_the_unedited_level_of_its_seed_and_heat_is_official) {
    const char *daily = RUN_WAYLAY("endless", "--seed", "20260131", "--heat", "2").out;
    const char *honest = verdict(record("honest.wlr", daily));
    assert_contains(honest, "\"official\":true");
    assert_contains(honest, "\"heist\":{\"seed\":20260131,\"heat\":2}");

    char *edited = string_format("%sset chain.max 100\n", daily);
    assert_contains(verdict(record("edited.wlr", edited)), "\"official\":false");
    // It claims a higher heat than it has.
    edited[strlen(daily)] = '\0';
    strstr(edited, ", heat 2")[strlen(", heat ")] = '6';
    assert_contains(verdict(record("renamed.wlr", edited)), "\"official\":false");
    free(edited);
}
END_TEST

TEST(a_later_release_knows_an_earlier_one_s_daily_by_its_recipe) {
    const Path replay = record("daily.wlr", RUN_WAYLAY("endless", "--seed", "20260131").out);
    const char *recipe = RUN_WAYLAY("endless", "--recipe").out;
    scratch_write("later/data/official.txt", RUN_WAYLAY("hashes").out);
    scratch_write("later/data/heist.txt", "@level name Heist [seed]\n");
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        scratch_write(path_format("later/data/%s", DATA_FILES[i]).text, "format 1\n");
    }
    os_set_variable("WAYLAY_DATA", scratch_path("later").text);
    const char *forgotten = verdict(replay);
    scratch_write("later/data/heist/released/" WAYLAY_VERSION ".txt", recipe);
    const char *kept = verdict(replay);
    os_set_variable("WAYLAY_DATA", NULL);
    assert_contains(forgotten, "\"official\":false");
    assert_contains(kept, "\"official\":true");
}
END_TEST

TEST(each_release_with_a_heist_has_kept_its_recipe) {
    Problems problems = {0};
    Releases releases = releases_load(&problems);
    ck_assert_uint_eq(problems.count, 0);
    const Release *own = &releases.items[releases.count - 1];
    for (const Release *release = &releases.items[1]; release <= own; release++) {
        ck_assert_msg(release->heist_recipe && (strcmp(release->name, own->name) != 0 ||
                                                !strcmp(release->heist_recipe, own->heist_recipe)),
                      "run: waylay endless --recipe -o data/heist/released/%s.txt", release->name);
    }
    releases_free(&releases);
}
END_TEST
