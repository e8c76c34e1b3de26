#include "content/fields/fields.h"
#include "support/levels.h"
#include "support/test.h"

#define FIELD "size 40 22\nplayer 640,600\n"

#define ASSERT_VEC(v, wanted_x, wanted_y)                                                          \
    do {                                                                                           \
        ck_assert_float_eq((v).x, wanted_x);                                                       \
        ck_assert_float_eq((v).y, wanted_y);                                                       \
    } while (0)

static const Kind *kind_named(const Level *level, const char *name) {
    const int32_t kind = level_find_kind(level, name);
    ck_assert_int_ne(kind, NONE);
    return &level->rules.kinds[kind];
}

static const Weapon *weapon_named(const Level *level, const char *name) {
    const int32_t weapon = level_find_weapon(level, name);
    ck_assert_int_ne(weapon, NONE);
    return &level->rules.weapons[weapon];
}

static const Waypoint *points_of(const Level *level, const char *name) {
    return &level->waypoints[level->paths[level_find_name(level, FIELD_PATH, span_of(name))].first];
}

TEST(a_first_level_is_read_whole) {
    Level level = test_level("format 1\nname First # contact\n" FIELD
                             "enemy scout base=drone health=20 speed=300\n"
                             "path zigzag 550,0 0,100 550,200 0,300 550,400\n"
                             "turret tile=4,10 facing=-90\n"
                             "wave # the first\n"
                             "  spawn scout path=zigzag from=600,0 count=5 every=0.06 end=loop\n");
    ck_assert_str_eq(level_text(&level, level.name), "First # contact");
    ck_assert(level.map.cols == 40 && level.map.rows == 22);
    ck_assert(level.goal == GOAL_WAVES && level.escapes == NONE && level.repeat == NONE);
    ASSERT_VEC(level.start, 640, 600);
    ck_assert_int_eq(level.rules.kinds[level.player_kind].team, TEAM_PLAYER);
    ck_assert_int_eq(level.paths[0].count, 5);
    ASSERT_VEC(level.placements[0].entrance.at, 144, 336);
    ck_assert_float_eq(level.placements[0].entrance.facing, 270);
    ck_assert_int_eq(level.placements[0].respawn, NONE);
    const Spawn *spawn = &level.spawns[0];
    const Kind *scout = &level.rules.kinds[spawn->entrance.kind];
    ASSERT_VEC(spawn->entrance.at, 600, 0);
    ck_assert(spawn->count == 5 && spawn->every == 4 && spawn->entrance.end == END_LOOP);
    ck_assert(scout->health == 20 && scout->radius == 16 && scout->role == ROLE_DRONE);
    ck_assert(scout->team == TEAM_ENEMY && scout->weapon == NONE && scout->touch == 0);
    level_free(&level);
}
END_TEST

TEST(a_level_from_a_word_processor_reads_like_a_plain_one) {
    Level level =
        test_level("\xEF\xBB\xBFNAME\u00A0Two\u00A0words\r\nSize\t3 x 2\r\nMAP\r\n…\r\n…\r\n"
                   "End\r\nplayer 10 ,\u00A020\r\nhint “No. #1”\r\n"
                   "place drone at = −5,5;–6 speed = 0,5\r\n");
    ck_assert_str_eq(level_text(&level, level.name), "Two words");
    ck_assert_str_eq(level_text(&level, level.hint), "No. #1");
    ASSERT_VEC(level.start, 10, 20);
    ASSERT_VEC(level.placements[0].entrance.at, -5.5f, -6);
    ck_assert_float_eq(level.rules.kinds[level.placements[0].entrance.kind].speed, 0.5f);
    level_free(&level);
}
END_TEST

TEST(a_map_gives_walls_and_turrets_in_the_order_written) {
    Level level =
        test_level("place target at=48,80\n"
                   "map\n  #####\n  #>V.#\n\n  #.<^#\n  #…#\nEND # done\nplayer tile=3,1\n");
    ck_assert(level.map.cols == 5 && level.map.rows == 4 && level.placement_count == 5);
    ck_assert(tile_is_solid(&level.map, 4, 3) && !tile_is_solid(&level.map, 3, 3));
    for (int i = 0; i < 4; i++) {
        ck_assert_float_eq(level.placements[i + 1].entrance.facing, 90 * (float)i);
    }
    ASSERT_VEC(level.placements[4].entrance.at, 112, 80);
    ASSERT_VEC(level.start, 112, 48);
    level_free(&level);
}
END_TEST

TEST(names_work_above_their_definitions_and_in_any_case) {
    Level level = test_level("WAVE\nSpawn C PATH=Late\nset c.Speed 7\nenemy c base=B\n"
                             "enemy b base=A weapon=ZAP\nenemy a base=DRONE health=9 team=Reds\n"
                             "weapon zap\npath late copy=later\npath later 1,2\n" FIELD);
    const Kind *kind = &level.rules.kinds[level.spawns[0].entrance.kind];
    ck_assert(kind->health == 9 && kind->speed == 7);
    ck_assert_int_lt(kind->base, level.spawns[0].entrance.kind);
    ck_assert_int_eq(kind->weapon, level_find_weapon(&level, "zap"));
    ck_assert_str_eq(level_text(&level, level.teams[kind->team]), "Reds");
    ASSERT_VEC(level.spawns[0].entrance.at, 1, 2);
    level_free(&level);
}
END_TEST

TEST(the_last_set_wins_and_reaches_what_inherits) {
    Level level =
        test_level(FIELD "set drone.health 5\nenemy a base=drone\nset drone.health = 6\n"
                         "enemy b base=drone health=7\nplace drone at=1,1 speed=1\n"
                         "set missile.turn 0,6\nset player.lives 1\nset turret.priming 1\n");
    ck_assert(kind_named(&level, "a")->health == 6 && kind_named(&level, "b")->health == 7);
    ck_assert_int_eq(level.rules.kinds[level.placements[0].entrance.kind].health, 6);
    ck_assert_float_eq(weapon_named(&level, "homing")->turn, 0.6f);
    ck_assert_int_eq(level.rules.tuning.player_lives, 1);
    ck_assert_int_eq(kind_named(&level, "turret")->priming, 60);
    level_free(&level);
}
END_TEST

TEST(a_levels_name_hides_the_same_one_in_data) {
    Level level = test_level(FIELD "enemy scout base=gunner radius=9\nenemy bot base=bot speed=1\n"
                                   "weapon gun damage=77\nweapon homing turn=1\n");
    ck_assert_float_eq(kind_named(&level, "scout")->radius, 9);
    ck_assert_int_eq(kind_named(&level, "dart")->weapon, NONE);
    ck_assert(kind_named(&level, "bot")->speed == 1 && kind_named(&level, "bot")->patience == 900);
    ck_assert_int_eq(level.rules.weapons[level.rules.kinds[level.player_kind].weapon].damage, 77);
    ck_assert_float_eq(weapon_named(&level, "homing")->range, 1000);
    level_free(&level);
}
END_TEST

TEST(kind_keys_on_a_line_change_that_line_alone) {
    Level level = test_level(FIELD "turret tile=1,1 health=5\nturret tile=2,1 health=5\n"
                                   "place turret at=100,100 health=6 respawn=2\nturret tile=5,1\n");
    const Placement *placed = level.placements;
    ck_assert_int_eq(placed[0].entrance.kind, placed[1].entrance.kind);
    ck_assert_int_eq(level.rules.kinds[placed[1].entrance.kind].health, 5);
    ck_assert_int_eq(level.rules.kinds[placed[2].entrance.kind].health, 6);
    ck_assert_str_eq(level_name_at(&level, FIELD_KIND, placed[2].entrance.kind), "turret");
    ck_assert_int_eq(placed[3].entrance.kind, level_find_kind(&level, "turret"));
    ck_assert_int_eq(placed[2].respawn, 120);
    ASSERT_VEC(placed[2].entrance.at, 112, 112);
    level_free(&level);
}
END_TEST

TEST(a_copy_is_mirrored_shifted_and_reversed) {
    Level level = test_level(FIELD "path a -10,0 100,50 speed=70 pause=1 fire=gun 200,50 speed=90\n"
                                   "path b copy=a mirror=xy shift=0,6 reverse=on\n");
    const Waypoint *b = points_of(&level, "b");
    ASSERT_VEC(b[0].at, 1080, 660);
    ASSERT_VEC(b[2].at, 1290, 710);
    ck_assert(b[1].speed == 90 && b[2].speed == 70 && b[1].pause == 60 && b[2].number == 2);
    ck_assert(b[1].fire == level_find_weapon(&level, "gun") && b[0].fire == NONE);
    level_free(&level);
}
END_TEST

TEST(a_curve_passes_through_its_points_with_no_corner) {
    Level level = test_level(FIELD "curve c 100,100 500,100 500,500 speed=50 100,500 100,100\n");
    const Waypoint *points = level.waypoints;
    const int32_t legs = level.paths[0].count - 1;
    int32_t written = 0;
    for (int32_t i = 0; i < legs; i++) {
        const Vec next = points[(i + 2) % legs].at;
        ck_assert_float_gt(vec_dot(vec_towards(points[i].at, points[i + 1].at),
                                   vec_towards(points[i + 1].at, next)),
                           0.97f);
        ck_assert_float_eq(points[i].speed, written == 2 ? 50 : 0);
        if (points[i].number != NONE) {
            ck_assert_int_eq(points[i].number, written++);
            ck_assert(points[i].at.x == 100 || points[i].at.x == 500);
        }
    }
    ck_assert_int_eq(written, 4);
    level_free(&level);
}
END_TEST

TEST_LOOP(points_may_be_punctuated_as_in_code, 4) {
    static const char *const lines[] = {FIELD "path p 1,2, 3.5,4,", FIELD "path p (1, 2), (3.5, 4)",
                                        FIELD "path p 1;2 3,5;4", FIELD "path p 1 , 2\t3.5, 4"};
    Level level = test_level(lines[_i]);
    ck_assert_int_eq(level.waypoint_count, 2);
    ASSERT_VEC(level.waypoints[1].at, 3.5f, 4);
    level_free(&level);
}
END_TEST

TEST(waves_hold_their_spawns_pickups_hints_and_music) {
    Level level = test_level(FIELD "hint Go # now\nmusic boss\npickup life at=9,9\npath p 0,0 9,0\n"
                                   "wave delay=1\nspawn drone path=p count=3 prize=rail\n"
                                   "repeat\nwave overlap=2 near=50,60\nhint \"No. #1\"\n"
                                   "music my tune.ogg\npickup health at=9,9 after=1\n"
                                   "spawn drone path=p formation=vee\nspawn tank from=99,99\n");
    const Wave *waves = level.waves;
    ck_assert_str_eq(level_text(&level, level.hint), "Go");
    ck_assert_str_eq(level_text(&level, waves[1].hint), "No. #1");
    ck_assert_str_eq(level_text(&level, waves[1].music), "my tune.ogg");
    ck_assert(waves[0].delay == 60 && waves[0].overlap == NONE && waves[0].within == 0);
    ck_assert(waves[1].overlap == 120 && waves[1].within == 96 && level.repeat == 1);
    ck_assert(waves[1].first_spawn == 1 && waves[1].spawn_count == 2 && level.spawns[2].wave == 1);
    ck_assert(level.starting_pickup_count == 1 && waves[1].first_pickup == 1);
    ck_assert(level.spawns[0].every == 24 && level.spawns[1].every == 0);
    ck_assert_int_eq(level.spawns[0].prize, level_find_item(&level, "rail"));
    level_free(&level);
}
END_TEST

TEST(parts_are_grouped_by_owner_and_inherited) {
    Level level = test_level(FIELD "part mite of=a at=1,0\npart mite of=b at=2,0\n"
                                   "part dart of=a at=3,0\nenemy a base=drone becomes=c\n"
                                   "enemy b base=a\nenemy c base=a\n");
    const Kind *heir = kind_named(&level, "c");
    ck_assert(heir->part_count == 2 && kind_named(&level, "b")->part_count == 1);
    ck_assert_float_eq(level.parts[heir->first_part].offset.x, 1);
    ck_assert_float_eq(level.parts[heir->first_part + 1].offset.x, 3);
    level_free(&level);
}
END_TEST

TEST(the_header_gives_goal_theme_pars_and_portals) {
    Level level = test_level(FIELD "goal all\nescapes 0\ntheme reactor\npar time 1:20\n"
                                   "par score 900 500 100\nportal orange at=5,6 facing=90\n");
    ck_assert(level.goal == GOAL_ALL && level.escapes == 0 && level.theme == THEME_REACTOR);
    ck_assert(level.par_times[MEDAL_GOLD] == 80 * 60 && level.par_times[MEDAL_SILVER] == 100 * 60);
    ck_assert_int_eq(level.par_scores[MEDAL_BRONZE], 100);
    ck_assert(!level.portals[PORTAL_BLUE].open && level.portals[PORTAL_ORANGE].facing == 90);
    level_free(&level);
}
END_TEST

TEST(formations_keep_their_spacing_and_face_the_first_leg) {
    Level level = test_level(FIELD "path down 100,0 100,500\nwave\n"
                                   "spawn drone path=down count=3 formation=line spacing=10\n"
                                   "spawn drone path=down count=3 formation=vee spacing=10\n"
                                   "spawn drone path=down count=6 formation=ring spacing=10\n"
                                   "spawn drone path=down count=4 formation=grid spacing=10\n");
    ASSERT_VEC(level_formation_offset(&level, &level.spawns[0], 0), 10, 0);
    ASSERT_VEC(level_formation_offset(&level, &level.spawns[1], 2), -8, -8);
    ck_assert_float_eq_tol(vec_distance(level_formation_offset(&level, &level.spawns[2], 5),
                                        level_formation_offset(&level, &level.spawns[2], 0)),
                           10, 0.01f);
    ASSERT_VEC(level_formation_offset(&level, &level.spawns[3], 3), -5, -10);
    level_free(&level);
}
END_TEST

TEST(a_missing_size_start_and_name_get_defaults) {
    Level level;
    Problems problems = {0};
    ck_assert(test_level_try(&level, span_of("goal none"), &problems));
    ck_assert_uint_eq(problems.warnings, 2);
    ck_assert(level.map.cols == 40 && field_contains(&level.map, level.start));
    ck_assert_str_eq(level_text(&level, level.name), "Untitled");
    problems_free(&problems);
    level_free(&level);
}
END_TEST

TEST(commas_between_keys_are_ignored) {
    Level level =
        test_level("enemy a base=bot, health=7 , reload=0,5\nplace a at=300,200, facing=90");
    const Entrance *placed = &level.placements[0].entrance;
    ck_assert_int_eq(level.rules.kinds[placed->kind].role, ROLE_BOT);
    ck_assert_int_eq(level.rules.kinds[placed->kind].health, 7);
    ck_assert_int_eq(level.rules.kinds[placed->kind].reload, 30);
    ck_assert(placed->at.x == 300 && placed->at.y == 200 && placed->facing == 90);
    level_free(&level);
}
END_TEST
