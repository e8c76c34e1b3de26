#include "view/effects/bursts.h"
#include "view/world/world.h"

enum {
    MOST_EVENTS_A_TICK = 240, // Any more would be overwritten before they were seen.
    MOST_POPPED_SHOTS = 300,
    MOST_FULL_DEATHS = 4, // The rest of a tick's deaths get a fireball each.
    MOST_SPILLED_CRATES = 6,
    LARGEST_SHAKE = 7,
    // Smaller things come in hundreds, and their fireballs would hide the field.
    SMALLEST_FIREBALL_BODY = 9,
    SMALLEST_FIREBALL_SPLASH = 20,
    WIDE_SPLASH = 120, // A ring in the players' colour says that it is theirs.
    LARGEST_HUSK_BODY = 40,
    ARC_PIECE_LENGTH = 30,
    MOST_ARC_PIECES = 7,
    ARC_TICKS = 18,
};

static const Kind *event_kind(const Effects *effects, const Event *event) {
    return &effects->sim->rules.kinds[event->subject];
}

static void on_spawn(Effects *effects, const Event *event) {
    const Kind *kind = event_kind(effects, event);
    if (effects->sim->world.tick > 0 && field_contains(&effects->sim->map, event->at)) {
        const bool player = kind->role == ROLE_PLAYER;
        const Color color =
            event->team == TEAM_PLAYER ? effects->palette->yours : effects->palette->route;
        burst_ring(effects, event->at, -(player ? 120 : kind->radius * 2.4f), player ? 30 : 16,
                   color_fade(color, 0.8f));
        burst_glow(effects, event->at, kind->radius * 2.4f, 16, color_fade(color, 0.5f));
    }
}

// What is left of it goes on the way that it was going. Its sprite is NULL for a turret, which
// leaves a wreck, and in a swarm.
static Particle husk_of(const Effects *effects, const Event *event) {
    const Kind *kind = event_kind(effects, event);
    const Heading *heading = headings_find(&effects->headings, event->id);
    Particle husk = {PARTICLE_HUSK, event->at, kind->radius * ACTOR_BOX_RADII, 46,
                     .spin = event->id % 2 == 0 ? 200 : -200};
    if (heading) {
        husk.sprite = art_kind(effects->art, kind, NONE).body;
        husk.angle = heading->angle;
        husk.travel = vec_limit(vec_scale(heading->motion, 30), kind->boss ? 12 : 90);
    }
    return husk;
}

static void on_death(Effects *effects, const Event *event) {
    const Kind *kind = event_kind(effects, event);
    const float radius = kind->radius;
    const bool player = kind->role == ROLE_PLAYER;
    const bool minor = !player && !kind->boss && radius < HEAVY_BODY;
    if (minor && radius < SMALLEST_FIREBALL_BODY) {
        burst_pop(effects, event->at, COLOR_FIRE);
        return;
    }
    if (minor && ++effects->deaths_this_tick > MOST_FULL_DEATHS) {
        burst_puff(effects, event->at, radius * 2 + 14, effects->deaths_this_tick % 8);
        return;
    }
    burst_remains(effects, event->at, radius, 2 + int_min((int32_t)radius / 8, 8));
    const Particle husk = husk_of(effects, event);
    if (kind->boss) {
        burst_finale(effects, husk, radius);
        burst_shake(effects, 0.6f);
        return;
    }
    if (husk.sprite && !player && radius <= LARGEST_HUSK_BODY) {
        burst_add(effects, husk);
    }
    burst_explosion(effects, event->at, radius * 2.2f + (player ? 70 : 12), 0);
    for (int32_t i = 1; !minor && i <= (player ? 3 : 2); i++) {
        const Vec at = vec_along(event->at, (float)i * 137, radius * 1.1f + 10);
        burst_explosion(effects, at, 26 + radius * 0.6f, i * 6);
    }
    if (player) {
        burst_ring(effects, event->at, 240, 44, side_color(effects->palette, event->team));
    }
    burst_shake(effects, player ? 1 : float_min(radius / 70, 0.5f));
}

static void on_fire(Effects *effects, const Event *event) {
    if (event->other != effects->last_shooter) {
        const Color color =
            color_mix(side_color(effects->palette, event->team), COLOR_WHITE, 0.55f);
        burst_glow(effects, vec_along(event->at, event->angle, 5), 20, 6, color);
    }
    effects->last_shooter = event->other;
}

static void on_explode(Effects *effects, const Event *event) {
    const Weapon *weapon = sim_weapon(effects->sim, event->subject);
    const float radius = float_max((float)event->amount, 30);
    const Vec at = event->at;
    if (weapon && weapon->splash_radius < SMALLEST_FIREBALL_SPLASH) {
        burst_pop(effects, at, side_color(effects->palette, event->team));
    } else if (event->team == TEAM_PLAYER && weapon && weapon->color != NONE) {
        // A perk's blast is light with no fire or smoke, so that dozens a second hide nothing.
        const Color color = weapon_color(weapon, effects->palette);
        burst_ring(effects, at, radius, 20, color);
        if (!particles_find(&effects->particles, PARTICLE_GLOW, at, radius / 4)) {
            burst_ring(effects, at, radius * 0.6f, 24, color_fade(color, 0.6f));
            burst_glow(effects, at, float_min(radius, 110), 16, color_fade(color, 0.45f));
            burst_sparks(effects, at, 5, radius, color);
        }
    } else {
        burst_explosion(effects, at, radius, 0);
        if (event->team == TEAM_PLAYER && radius >= WIDE_SPLASH) {
            burst_ring(effects, at, radius, 30, effects->palette->yours);
        }
        burst_remains(effects, at, radius / 5, 0);
        burst_shake(effects, float_min(radius / 300, 0.55f));
    }
}

static void on_arc(Effects *effects, const Event *event) {
    const Color color = weapon_color(sim_weapon(effects->sim, event->subject), effects->palette);
    const Vec way = vec_from_angle(event->angle);
    const int32_t pieces = int_min(event->amount / ARC_PIECE_LENGTH + 2, MOST_ARC_PIECES);
    Vec from = event->at;
    for (int32_t i = 1; i <= pieces; i++) {
        const float aside = i < pieces ? random_range(&effects->random, 3, 15) : 0;
        const Vec on_line = vec_step(event->at, way, (float)(event->amount * i) / (float)pieces);
        const Vec to = vec_step(on_line, vec(-way.y, way.x), i % 2 ? aside : -aside);
        burst_add(effects, (Particle){PARTICLE_FUSE, from, 8, ARC_TICKS, color,
                                      .travel = vec_sub(to, from)});
        from = to;
    }
    burst_glow(effects, from, 26, ARC_TICKS, color);
}

static void on_damage(Effects *effects, const Event *event) {
    if (event_kind(effects, event)->role == ROLE_PLAYER) {
        effects->hurt = 1;
        burst_shake(effects, 0.55f);
        burst_ring(effects, event->at, 52, 16, effects->palette->hurts);
        burst_sparks(effects, event->at, 8, 56, effects->palette->hurts);
    }
}

static void on_impact(Effects *effects, const Event *event) {
    const Color color =
        event->other ? color_hex(0xffe6a8) : side_color(effects->palette, event->team);
    burst_spray(
        effects, event->at,
        (Sparks){event->other ? 4 : 3, 26, color, .angle = event->angle + 180, .spread = 65});
    burst_glow(effects, event->at, 16, 8, color_fade(color, 0.7f));
}

static void on_blocked(Effects *effects, const Event *event) {
    const Actor *actor = sim_find(effects->sim, event->id);
    const float radius = actor ? sim_kind(effects->sim, actor)->radius : 16;
    burst_ring(effects, event->at, radius * 1.25f + 12, 9,
               color_fade(effects->palette->guard, 0.7f));
}

static void on_teleport(Effects *effects, const Event *event) {
    const Color color = effects->palette->portals[event->subject];
    const Actor *passer = sim_find(effects->sim, event->id);
    // Flyers pass by the dozen, so each gets no more than a shot does.
    if (!passer || passer->role == ROLE_DRONE) {
        burst_ring(effects, event->at, 34, 10, color);
    } else {
        // A streak from where it went in leads the eye to where it comes out.
        const PortalColour in = portal_other((PortalColour)event->subject);
        const Vec from = effects->sim->world.portals[in].at;
        burst_trail(effects, from, event->at, 6, 20, color_fade(color, 0.6f));
        burst_ring(effects, event->at, 70, 22, color);
        burst_ring(effects, from, -70, 18, effects->palette->portals[in]);
        burst_glow(effects, event->at, 80, 20, color);
        burst_sparks(effects, event->at, 10, 70, color_mix(color, COLOR_WHITE, 0.4f));
    }
    if (event->amount > 1) {
        burst_words(effects, event->at, "LOOP", 1, 18, effects->palette->route);
    }
}

static void on_land(Effects *effects, const Event *event) {
    burst_rays(effects, event->at, event->amount > 0 ? 280 : 170, 6, 30, COLOR_FIRE);
    burst_ring(effects, event->at, 170, 30, COLOR_GOLD);
    burst_ring(effects, event->at, 110, 36, COLOR_WHITE);
    burst_glow(effects, event->at, 150, 34, color_fade(COLOR_GOLD, 0.6f));
    burst_sparks(effects, event->at, 28, 190, COLOR_GOLD);
    burst_words(effects, vec(event->at.x, event->at.y - 30),
                event->amount > 0 ? "CRUSHED!" : "DROPPED!", event->amount, 26, COLOR_GOLD);
    burst_shake(effects, 0.8f);
}

// An ambush pays more than the gun, so its points are larger, golden and named.
static void on_score(Effects *effects, const Event *event) {
    static const char *const CAUSES[SOURCE_COUNT] = {
        [SOURCE_TRAP] = "TRAP", [SOURCE_CROSSFIRE] = "CROSSFIRE", [SOURCE_FALL] = "DROP"};
    Popup popup = {.points = event->amount, .at = event->at, .size = 15, .color = COLOR_WHITE};
    if (event->team == SOURCE_WAYLAY) {
        waylay_add_points(effects, event);
        return;
    }
    if (!sim_scores_cargo(effects->sim)) {
        popup.color = color_mix(COLOR_WHITE, COLOR_GOLD, (float)(event->subject - 1) / 9);
    } else if (CAUSES[event->team]) {
        popup = (Popup){CAUSES[event->team], .points = event->amount, .at = event->at, .size = 21,
                        .color = COLOR_GOLD};
    }
    popups_add(&effects->popups, popup);
}

static void on_hook(Effects *effects, const Event *event) {
    const Actor *load = sim_find(effects->sim, event->other);
    const Vec at = load ? load->position : event->at;
    burst_ring(effects, at, -56, 12, effects->palette->yours);
    burst_sparks(effects, at, 6, 40, COLOR_WHITE);
}

static void on_call(Effects *effects, const Event *event) {
    (void)event;
    for (int32_t seat = 0; seat < effects->sim->options.players; seat++) {
        const Actor *hull = sim_player(effects->sim, seat);
        for (int32_t ring = 0; hull && ring < 3; ring++) {
            burst_add(effects, (Particle){PARTICLE_RING, hull->position, 200, 28,
                                          effects->palette->route, .delay = 6 * ring});
        }
    }
}

static void on_wall(Effects *effects, const Event *event) {
    const Color dust = color_hex(0xc9b496);
    const bool broke = event->amount == 0;
    burst_sparks(effects, event->at, broke ? 8 : 2, broke ? 70 : 34, dust);
    if (broke) {
        burst_add(effects,
                  (Particle){PARTICLE_SMOKE, event->at, 30, 50, .color = color_fade(dust, 0.5f)});
        burst_remains(effects, event->at, 10, 3);
        burst_shake(effects, 0.25f);
    }
}

// The crates tumble out of the hull and burn, so that nobody takes them for pickups.
static void on_spill(Effects *effects, const Event *event) {
    const Actor *hull = nearest_player(effects->sim, event->at);
    const Vec at = hull ? hull->position : event->at;
    effects->spilled = 1;
    for (int32_t i = 0; i < int_min(event->amount, MOST_SPILLED_CRATES); i++) {
        const Vec way = vec_from_angle(random_range(&effects->random, 0, 360));
        burst_add(effects, (Particle){PARTICLE_HUSK, at, SHOT_BOX, 40, .travel = vec_scale(way, 80),
                                      .spin = 180, .sprite = sprite_find("pickup_cargo")});
    }
    burst_words(effects, at, "CARGO LOST", event->amount, 15, effects->palette->hurts);
}

static void on_escape(Effects *effects, const Event *event) {
    const Vec at = rect_nearest(field_rect(&effects->sim->map), event->at);
    effects->escaped = 1;
    burst_ring(effects, at, 70, 26, effects->palette->hurts);
    burst_words(effects, at, "ESCAPED", 1, 15, effects->palette->hurts);
}

static void on_pickup(Effects *effects, const Event *event) {
    static const char *const NAMES[] = {
        [EFFECT_HEALTH] = "REPAIRED", [EFFECT_MISSILES] = "MISSILES",
        [EFFECT_LIFE] = "EXTRA LIFE", [EFFECT_SHIELD] = "SHIELD",
        [EFFECT_GUN] = "NEW GUN",     [EFFECT_UPGRADE] = "MISSILE UPGRADE",
        [EFFECT_TRAPS] = "TRAPS",     [EFFECT_WIN] = NULL,
    };
    const Item *item = &effects->sim->rules.items[event->subject];
    const Color color = item->effect == EFFECT_PERK ? perk_color(item) : effects->palette->pickup;
    if (item->effect == EFFECT_PERK) {
        burst_rays(effects, event->at, 200, 6, 30, color);
        burst_ring(effects, event->at, 220, 34, color);
        burst_glow(effects, event->at, 120, 30, color_fade(color, 0.7f));
        burst_sparks(effects, event->at, 24, 170, color);
    } else if (item->effect == EFFECT_CARGO) {
        effects->loaded = 1;
        burst_pop(effects, event->at, color);
        burst_words(effects, event->at, "CARGO", 1, 16, color);
    } else {
        burst_ring(effects, event->at, 54, 20, color);
        burst_glow(effects, event->at, 56, 18, color_fade(color, 0.6f));
    }
    if (NAMES[item->effect]) {
        burst_words(effects, event->at, NAMES[item->effect], 1, 15, color);
    }
}

static void on_heal(Effects *effects, const Event *event) {
    const Actor *healer = sim_find(effects->sim, event->other);
    const Color color = effects->palette->pickup;
    burst_spray(effects, event->at, (Sparks){1, 30, color, .angle = -90, .spread = 40});
    if (healer) {
        burst_trail(effects, healer->position, event->at, 2, 14, color_fade(color, 0.7f));
    }
}

// These events need only a few lines each.
static void on_simple(Effects *effects, const Event *event) {
    const Palette *palette = effects->palette;
    const EventType type = event->type;
    const Vec at = event->at;
    if (type == EVENT_UNHOOK || type == EVENT_UNTOW) {
        burst_ring(effects, at, 48, 16, palette->route);
    } else if (type == EVENT_TRAP) {
        burst_ring(effects, at, float_max(event_kind(effects, event)->trip, 56), 20,
                   palette->yours);
        burst_glow(effects, at, 50, 14, palette->yours);
    } else if (type == EVENT_NO_TRAP) {
        burst_words(effects, at, "NO TRAPS", 0, 14, COLOR_LABEL);
    } else if (type == EVENT_DESPAWN && event->team == TEAM_PLAYER) {
        burst_ring(effects, at, -44, 18, palette->yours); // A trap that has run out folds away.
    } else if (type == EVENT_PORTAL) {
        const Color color = palette->portals[event->subject];
        burst_ring(effects, at, -64, 16, color);
        burst_glow(effects, at, 70, 22, color);
        burst_spray(effects, at, (Sparks){9, 60, color, .angle = event->angle, .spread = 80});
    } else if (type == EVENT_DOOR && event->amount) {
        burst_ring(effects, at, 110, 30, palette->pickup);
        burst_words(effects, at, "OPEN", 1, 16, palette->pickup);
    } else if (type == EVENT_DOOR) {
        burst_sparks(effects, at, 12, 60, COLOR_GOLD);
        burst_shake(effects, 0.4f);
    } else if (type == EVENT_DIVE) {
        burst_ring(effects, at, 40, 16, palette->hurts);
    } else if (type == EVENT_GRAZE) {
        burst_sparks(effects, at, 6, 50, COLOR_WHITE);
        burst_ring(effects, at, -46, 12, palette->yours);
        burst_words(effects, at, "GRAZE", 1, 15, palette->yours);
    } else if (type == EVENT_EMPTY) {
        burst_ring(effects, at, -34, 10, COLOR_LABEL);
    } else if (type == EVENT_DASH) {
        burst_spray(effects, at,
                    (Sparks){7, 60, palette->yours, .angle = event->angle + 180, .spread = 30});
    } else if (type == EVENT_PHASE) {
        burst_explosion(effects, at, event_kind(effects, event)->radius * 1.6f, 0);
        burst_rays(effects, at, 280, 8, 30, color_fade(palette->guard, 0.55f));
        burst_ring(effects, at, 340, 36, palette->hurts);
        burst_shake(effects, 0.7f);
    }
}

static void (*const HANDLERS[EVENT_TYPE_COUNT])(Effects *effects, const Event *event) = {
    [EVENT_SPAWN] = on_spawn,     [EVENT_DEATH] = on_death,       [EVENT_FIRE] = on_fire,
    [EVENT_EXPLODE] = on_explode, [EVENT_DAMAGE] = on_damage,     [EVENT_IMPACT] = on_impact,
    [EVENT_BLOCKED] = on_blocked, [EVENT_TELEPORT] = on_teleport, [EVENT_LAND] = on_land,
    [EVENT_SCORE] = on_score,     [EVENT_ESCAPE] = on_escape,     [EVENT_PICKUP] = on_pickup,
    [EVENT_HEAL] = on_heal,       [EVENT_HOOK] = on_hook,         [EVENT_TOW] = on_hook,
    [EVENT_CALL] = on_call,       [EVENT_WAYLAID] = waylay_burst, [EVENT_SPILL] = on_spill,
    [EVENT_WALL] = on_wall,       [EVENT_ARC] = on_arc,           [EVENT_UNHOOK] = on_simple,
    [EVENT_UNTOW] = on_simple,    [EVENT_TRAP] = on_simple,       [EVENT_NO_TRAP] = on_simple,
    [EVENT_DESPAWN] = on_simple,  [EVENT_PORTAL] = on_simple,     [EVENT_DOOR] = on_simple,
    [EVENT_DIVE] = on_simple,     [EVENT_GRAZE] = on_simple,      [EVENT_EMPTY] = on_simple,
    [EVENT_DASH] = on_simple,     [EVENT_PHASE] = on_simple,
};

// These are shown wherever they happen, and however busy the tick is.
static bool is_news(EventType type) {
    return type == EVENT_ESCAPE || type == EVENT_WAYLAID || type == EVENT_SCORE ||
           type == EVENT_CALL || type == EVENT_SPILL;
}

void effects_feed(Effects *effects) {
    const Sim *sim = effects->sim;
    if (sim->world.arena_tick == sim->world.tick && sim->world.tick > 0) {
        particles_clear(&effects->particles);
    }
    headings_follow(&effects->headings, sim);
    particles_tick(&effects->particles);
    popups_tick(&effects->popups);
    effects->shake = float_max(effects->shake * 0.9f - 0.005f, 0);
    effects->hurt = float_max(effects->hurt - 0.04f, 0);
    effects->escaped = float_max(effects->escaped - 0.02f, 0);
    effects->loaded = float_max(effects->loaded - 0.06f, 0);
    effects->spilled = float_max(effects->spilled - 0.02f, 0);
    effects->last_shooter = 0;
    effects->deaths_this_tick = 0;
    if (effects->finale_in > 0) {
        burst_shake(effects, --effects->finale_in == 0 ? 1 : 0.08f);
    }
    for (int32_t i = 0, shown = 0; i < sim->event_count; i++) {
        const Event *event = &sim->events[i];
        const bool seen = shown < MOST_EVENTS_A_TICK && rect_contains(effects->watched, event->at);
        if (HANDLERS[event->type] && (seen || is_news(event->type))) {
            HANDLERS[event->type](effects, event);
            shown += event->type != EVENT_SCORE;
        }
    }
    waylay_trace_convoys(effects);
    if (!sim_over(sim)) {
        trails_feed(effects);
    } else if (effects->aftermath == 0) {
        effects->ended_in_finale = effects->finale_in > 0;
        // Shots stop with the run, so they burst instead of hanging in the air.
        for (int32_t i = 0; i < int_min(sim->world.shot_count, MOST_POPPED_SHOTS); i++) {
            const Color color = side_color(effects->palette, sim->shots[i].team);
            burst_add(effects, (Particle){PARTICLE_RING, sim->shots[i].position, 16, 22, color,
                                          .delay = SHOTS_LINGER_TICKS - 1});
        }
    }
    effects->aftermath = sim_over(sim) ? int_min(effects->aftermath + 1, SHOTS_LINGER_TICKS) : 0;
}

void effects_reset(Effects *effects, int32_t tick) {
    particles_clear(&effects->particles);
    *effects =
        (Effects){.particles = effects->particles, .random = random_stream(0, (uint64_t)tick)};
    effects->particles.clock = tick;
}

Vec effects_shake(const Effects *effects, float time) {
    const float reach = LARGEST_SHAKE * effects->shake * effects->shake;
    return vec(trig_sin(time * 97) * reach, trig_cos(time * 71) * reach);
}
