#include "content/fields/fields.h"
#include "core/memory.h"
#include "core/random.h"
#include "sim/query.h"
#include "support/levels.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char BUSY_LEVEL[] =
    "size 20 12\nplayer 80,200\npath p 600,20 speed=90 300,200 pause=0.1 fire=orb 40,20\n"
    "curve c 90,90 500,90 300,300\npath m copy=c mirror=x\nportal blue at=200,48\n"
    "portal orange at=400,300 facing=180\nturret tile=10,6 facing=180 health=5 respawn=0\n"
    "place stalker path=p\nplace raider at=500,300\npickup rail at=90,200\npart mite of=carrier\n"
    "repeat\nwave delay=0.1\nspawn splitter path=c count=2 formation=ring end=pingpong\n"
    "spawn carrier from=200,200\nwave overlap=0.2 near=80,200\nspawn phantom path=m prize=life\n";

static void assert_round_trip(const Level *level, const FieldTable *table, const void *record,
                              size_t size) {
    const FieldNames names = level_names(&level);
    void *copy = memory_zeroed(1, size);
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->type == FIELD_ASSET || field->type == FIELD_TEXT ||
            (field->traits & FIELD_ALIAS)) {
            continue;
        }
        Buffer text = {0};
        Complaint complaint = {0};
        field_write(field, record, level, &text);
        if (!field_read(field, span_of(text.bytes), &names, copy, &complaint) ||
            memcmp((char *)copy + field->offset, (const char *)record + field->offset, 4) != 0) {
            ck_abort_msg("%s=%s did not read back. %s", field->key, text.bytes, complaint.text);
        }
        buffer_free(&text);
    }
    free(copy);
}

TEST(what_is_written_reads_back_the_same) {
    Level level = test_level(BUSY_LEVEL);
    for (int32_t i = 0; i < level.rules.kind_count; i++) {
        assert_round_trip(&level, &KIND_FIELDS, &level.rules.kinds[i], sizeof(Kind));
    }
    for (int32_t i = 0; i < level.rules.weapon_count; i++) {
        assert_round_trip(&level, &WEAPON_FIELDS, &level.rules.weapons[i], sizeof(Weapon));
    }
    assert_round_trip(&level, &TUNING_FIELDS, &level.rules.tuning, sizeof(Tuning));
    assert_round_trip(&level, &SPAWN_FIELDS, &level.spawns[0], sizeof(Spawn));
    assert_round_trip(&level, &WAVE_FIELDS, &level.waves[1], sizeof(Wave));
    assert_round_trip(&level, &LEVEL_FIELDS, &level, sizeof(Level));
    level_free(&level);
}
END_TEST

// Returns whether the level could be read.
static bool play_briefly(const char *text) {
    Level level;
    Problems problems = {0};
    const bool fine = test_level_try(&level, span_of(text), &problems);
    if (fine) {
        const RunOptions options = run_options_default();
        const StepInput input = {.controls = {{.buttons = BUTTON_FIRE | BUTTON_MISSILE}}};
        Sim *sim = sim_create(&level, &options);
        for (int tick = 0; tick < 30; tick++) {
            sim_step(sim, &input);
        }
        for (int32_t i = 0; i < sim->world.actor_count; i++) {
            if (!isfinite(vec_length(sim->actors[i].position))) {
                ck_abort_msg("an actor is nowhere in:\n%s", text);
            }
        }
        sim_free(sim);
    }
    problems_free(&problems);
    level_free(&level);
    return fine;
}

static const struct {
    const FieldTable *table;
    const char *groups[7];
} SETTINGS[] = {
    {&TUNING_FIELDS, {""}},
    {&KIND_FIELDS, {"player.", "splitter.", "carrier.", "turret.", "stalker.", "raider."}},
    {&WEAPON_FIELDS, {"gun.", "missile.", "orb_burst."}},
};

static void play_at_bound(size_t setting, const Field *field, double bound) {
    Buffer text = {0};
    buffer_append_text(&text, BUSY_LEVEL);
    for (const char *const *group = SETTINGS[setting].groups; *group; group++) {
        buffer_printf(&text, "set %s%s %.9g\n", *group, field->key,
                      field->type == FIELD_SECONDS ? bound / TICKS_PER_SECOND : bound);
    }
    ck_assert_msg(play_briefly(text.bytes), "%s refuses %g", field->key, bound);
    buffer_free(&text);
}

TEST_LOOP(every_number_plays_at_both_ends_of_its_range, COUNT_OF(SETTINGS)) {
    const FieldTable *table = SETTINGS[_i].table;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        if (field->least < field->most) {
            play_at_bound((size_t)_i, field, field->least);
            play_at_bound((size_t)_i, field, field->most);
        }
    }
}
END_TEST

TEST(a_damaged_level_is_refused_or_plays) {
    static const char alphabet[] = "0019 \n,=#.-e\"\xFF";
    Random random = random_stream(3, 0);
    int played = 0;
    for (int round = 0; round < 400; round++) {
        char text[sizeof BUSY_LEVEL];
        memcpy(text, BUSY_LEVEL, sizeof text);
        for (int edit = 0; edit <= round % 3; edit++) {
            const int32_t at = random_below(&random, sizeof text - 1);
            text[at] = alphabet[random_below(&random, sizeof alphabet - 1)];
        }
        played += play_briefly(text);
    }
    ck_assert(played > 0 && played < 400);
}
END_TEST
