#include "core/buffer.h"
#include "core/memory.h"
#include "core/random.h"
#include "sim/space/space.h"
#include "support/game.h"
#include "support/test.h"

#include <string.h>

enum {
    CROWD = 400
};

static Vec point_near(Random *random, Vec centre, float scatter) {
    const float x = random_range(random, -scatter, scatter);
    return vec_add(centre, vec(x, random_range(random, -scatter, scatter)));
}

static void write_walled_field(Buffer *text) {
    buffer_append_text(text, "goal none\nplayer 100,352\npath a 700,300 500,400\nmap\n");
    for (int row = 0; row < 22; row++) {
        for (int col = 0; col < 40; col++) {
            buffer_append_byte(text, col == 21 && row > 8 && row < 14 ? '#' : '.');
        }
        buffer_append_byte(text, '\n');
    }
    buffer_append_text(text, "end\n");
}

// Places `count` actors round a point, taking turns through some kinds and their keys.
static void write_pile(Buffer *text, const char *const *kinds, int count, Vec centre,
                       float scatter) {
    Random random = random_stream(8, (uint64_t)count);
    for (int i = 0, kind = 0; i < count; i++, kind = kinds[kind + 1] ? kind + 1 : 0) {
        const Vec at = point_near(&random, centre, scatter);
        const int x = (int)at.x + (tile_of(at.x) == 21) * TILE_SIZE; // It is moved off the wall.
        buffer_printf(text, "place %s at=%d,%d\n", kinds[kind], x, (int)at.y);
    }
}

static bool sweeps_agree(Sim *sim, Random *random, int32_t i) {
    const Vec from = point_near(random, vec(620, 352), 80);
    const Sweep sweep = {.from = from,
                         .to = point_near(random, from, i % 3 ? 20 : 900),
                         .radius = (float)(i % 4 * 3),
                         .flags = i % 11 ? BODY_SHOOTABLE : BODY_TURRET,
                         .spared_team = i % 5 - 1,
                         .spared = (Id)(i % 7),
                         .duration = (float)(i % 9) / 8,
                         .bullet = i % 2,
                         .entering = i % 13 < 4};
    float fractions[2] = {1, 1};
    const Actor *fast = bodies_sweep(sim, &sweep, &fractions[0]);
    sim->options.plain = true;
    const Actor *plain = bodies_sweep(sim, &sweep, &fractions[1]);
    sim->options.plain = false;
    return fast == plain && fractions[0] == fractions[1];
}

// The plain list is a whole one, so this also shows that the oldest few are the start of it.
static bool areas_agree(Sim *sim, Random *random, int32_t i) {
    BodyArea area = {.centre = point_near(random, vec(660, 352), 120),
                     .filter = {i % 4, i % 3 ? BODY_LIVING : 0, i % 5 ? BODY_SHOOTABLE : 0},
                     .ring = (RingTest)(i % 7 % 3)};
    area.reach = random_range(random, 0, 150);
    Actor *expected[CROWD + 1];
    sim->options.plain = true;
    const ActorList all = bodies_in_area(sim, &area);
    memcpy(expected, all.actors, (size_t)all.count * sizeof(Actor *));
    sim->options.plain = false;
    area.most = i % 9;
    const ActorList found = bodies_in_area(sim, &area);
    return found.count == (area.most ? int_min(all.count, area.most) : all.count) &&
           memcmp(found.actors, expected, (size_t)found.count * sizeof(Actor *)) == 0;
}

// The first crowd is too small for cells, some bodies are too wide for them, and the tighter
// crowds need the tree.
TEST_LOOP(each_search_of_a_crowd_gives_what_trying_all_does, 5) {
    static const char *const KINDS[] = {"drone path=a end=circuit",
                                        "mine",
                                        "drone radius=150 hitbox=3",
                                        "dart path=a end=hold team=red",
                                        "turret",
                                        "mine trip=30",
                                        NULL};
    static const float SCATTERS[] = {200, 300, 30, 2, 0};
    Buffer text = {0};
    write_walled_field(&text);
    write_pile(&text, KINDS, _i ? CROWD : 20, vec(620, 352), SCATTERS[_i]);
    Game *game = game_start(text.bytes);
    game_wait(game, 1);
    bodies_index(game->sim);
    Random random = random_stream(9, (uint64_t)_i);
    for (int32_t i = 0; i < 1200; i++) {
        ck_assert_msg(sweeps_agree(game->sim, &random, i), "sweep %d", i);
        ck_assert_msg(areas_agree(game->sim, &random, i), "area %d", i);
        Actor *victim = &game->sim->actors[i / 6 % game->sim->world.actor_count];
        victim->health = i % 12 ? victim->health : 0;
        bodies_update_flags(game->sim, victim);
    }
    buffer_free(&text);
}
END_TEST

static const char *const PILES[][5] = {
    {"turret priming=0.1", "bunker priming=0.2", NULL},
    {"warden", "scout", "mender heal=8", "gunner weapon=stinger windup=0 team=red", NULL},
    {"mender heal=30", "ember health=1", "turret priming=0.1", NULL},
    {"warden becomes=mender below=99 team=red", "warden team=red", "silo priming=0.1", NULL},
    {"mine priming=0.3", "dart path=a end=circuit", NULL},
    {"tank", "target", "raider team=red", NULL},
    {"mite team=player trip=1 ram=off touch=1", "dart path=a end=loop", "scout path=a", NULL},
    {"bomber", "drone weapon=rail team=red", NULL},
};

// A second pile stands behind the wall.
TEST_LOOP(a_pile_plays_as_it_does_with_the_plain_method, 2 * COUNT_OF(PILES)) {
    Buffer text = {0};
    write_walled_field(&text);
    write_pile(&text, PILES[_i / 2], 200, vec(630, 352), _i % 2 ? 12 : 0);
    write_pile(&text, PILES[(_i / 2 + 1) % COUNT_OF(PILES)], 50, vec(725, 352), 3);
    const Level *level = game_start(text.bytes)->sim->level;
    RunOptions options = run_options_default();
    Sim *fast = sim_create(level, &options);
    options.plain = true;
    Sim *plain = sim_create(level, &options);
    for (int tick = 0; tick < 64; tick++) {
        sim_step(fast, &(StepInput){0});
        sim_step(plain, &(StepInput){0});
        ck_assert_int_eq(fast->event_count, plain->event_count);
        ck_assert_uint_eq(sim_hash(fast), sim_hash(plain));
    }
    sim_free(fast);
    sim_free(plain);
    buffer_free(&text);
}
END_TEST
