#include "app/play/seat.h"

#include "core/trig.h"

static uint32_t bit(Action action) {
    return 1U << action;
}

Seat seat_create(int32_t index, const Input *input) {
    return (Seat){.index = index,
                  .aim = 270,
                  .follows_cursor =
                      index == 0 && input->device != DEVICE_PAD && input->device != DEVICE_TOUCH,
                  .follows_travel = true};
}

static bool is_partners(const Bindings *bindings, Key key) {
    for (Action action = 0; action < ACTION_RESTART; action++) {
        if (bindings->keys[action][SLOT_PARTNER] == key) {
            return true;
        }
    }
    return false;
}

static void listen_to_key(Seat *seat, const Input *input, Action action, Key key) {
    seat->held |= input_held(input, key) ? bit(action) : 0;
    seat->tapped |= input_pressed(input, key) ? bit(action) : 0;
    seat->hook_by_pad &= action != ACTION_HOOK || !input_pressed(input, key);
}

static void listen_to_keys(Seat *seat, const Input *input, const Bindings *bindings,
                           int32_t partner) {
    for (Action action = 0; action < ACTION_RESTART; action++) {
        const Key *keys = bindings->keys[action];
        if (seat->index == partner) {
            listen_to_key(seat, input, action, keys[SLOT_PARTNER]);
        }
        for (Slot slot = SLOT_KEY; seat->index == 0 && slot <= SLOT_OTHER_KEY; slot++) {
            if (partner == NONE || !is_partners(bindings, keys[slot])) {
                listen_to_key(seat, input, action, keys[slot]);
            }
        }
    }
}

static void listen_to_pad(Seat *seat, const Pad *pad, const Settings *settings) {
    for (Action action = 0; action < ACTION_RESTART; action++) {
        const Key key = settings->bindings.keys[action][SLOT_PAD];
        seat->held |= pad_held(pad, key) ? bit(action) : 0;
        seat->tapped |= pad_pressed(pad, key) ? bit(action) : 0;
    }
    seat->hook_by_pad |= pad_pressed(pad, settings->bindings.keys[ACTION_HOOK][SLOT_PAD]);
    const float dead_zone = (float)settings->dead_zone / 100;
    const Vec move = settings->swap_sticks ? pad->right : pad->left;
    const Vec aim = settings->swap_sticks ? pad->left : pad->right;
    seat->move_stick = vec_add(seat->move_stick, stick_without_dead_zone(move, dead_zone));
    // A stick springing back overshoots its centre, which must not turn the gun round.
    seat->aim_stick =
        vec_add(seat->aim_stick, stick_without_dead_zone(aim, float_max(dead_zone, 0.35f)));
}

static void listen_to_thumbs(Seat *seat, const Input *input, const Settings *settings) {
    const TouchControls *touch = &seat->touch;
    touch_listen(&seat->touch, input, settings);
    seat->held |= touch->held;
    seat->tapped |= touch->tapped & ~bit(ACTION_PAUSE);
    seat->hook_by_pad |= (touch->tapped & bit(ACTION_HOOK)) != 0;
    seat->move_stick = vec_add(seat->move_stick, touch->move);
    if (vec_length(touch->aim) > 0) {
        // A tool that is let go keeps its aim, though no tick may see this frame.
        seat->aim_stick = touch->aim;
        seat->aim = vec_angle(touch->aim);
        seat->follows_travel = false;
    }
}

void seat_listen(Seat *seat, const Input *input, const Settings *settings, const Seating *seating) {
    seat->held = 0;
    seat->move_stick = seat->aim_stick = vec(0, 0);
    listen_to_keys(seat, input, &settings->bindings, seating_partner(seating));
    for (int pad = 0; pad < MAX_PADS; pad++) {
        if (seating->pads[pad].seat == seat->index) {
            listen_to_pad(seat, &input->pads[pad], settings);
        }
    }
    if (seat->index == 0) {
        listen_to_thumbs(seat, input, settings);
    }
    seat->ignored &= seat->held & ~seat->tapped;
    seat->follows_cursor |= seat->index == 0 && input->mouse_moved;
    seat->follows_cursor &= settings->aim == AIM_MOUSE && input->device != DEVICE_TOUCH;
}

void seat_ignore_held(Seat *seat) {
    seat->tapped = 0;
    // Moving and towing go on through a pause.
    seat->ignored = ~(bit(ACTION_FIRE) - 1) & ~bit(ACTION_HOOK);
}

// It reads `up` and the three actions after it, which are down, left and right.
static Vec direction_of(uint32_t actions, Action up) {
    const uint32_t four = actions >> up;
    return vec((float)(four >> 3 & 1) - (float)(four >> 2 & 1),
               (float)(four >> 1 & 1) - (float)(four & 1));
}

// The hook is left to hook_take.
static uint16_t buttons_take(Seat *seat, uint32_t actions) {
    uint16_t buttons = 0;
    uint32_t deferred = 0;
    for (Action action = ACTION_FIRE; action <= ACTION_CALL; action++) {
        const uint16_t button = action == ACTION_HOOK ? 0 : (uint16_t)ACTION_BUTTONS[action].bit;
        // A second tap straight after the first needs a tick of release between, to count as one.
        if (action >= ACTION_BLUE && (seat->tapped & bit(action)) && (seat->buttons & button)) {
            deferred |= bit(action);
        } else if (actions & bit(action)) {
            buttons |= button;
        }
    }
    seat->tapped = deferred;
    return buttons;
}

// It says whether the hook is held in this tick. Call it before buttons_take, which forgets the
// taps.
static bool hook_take(Seat *seat, const Settings *settings, uint32_t actions, bool towing) {
    const Ticks longest_tap = TICKS_PER_SECOND / 4;
    const uint32_t hook = bit(ACTION_HOOK);
    if (seat->hook_latched && (seat->tapped & hook)) {
        seat->ignored |= hook;
        seat->hook_latched = false;
        return false;
    }
    const bool down = actions & hook;
    const bool tapped = !down && seat->hook_ticks > 0 && seat->hook_ticks <= longest_tap;
    const bool latches = settings->hook_latch == LATCH_ALWAYS ||
                         (settings->hook_latch == LATCH_PAD && seat->hook_by_pad);
    seat->hook_latched = towing && (seat->hook_latched || (tapped && latches));
    seat->hook_ticks = down ? seat->hook_ticks + 1 : 0;
    return down || seat->hook_latched;
}

static void aim_update(Seat *seat, const Settings *settings, Vec keys, Vec move, Vec to_cursor) {
    // The aim sweeps, so that keys reach the angles between their eight.
    const float key_turn = 12;
    const bool was_firing = seat->buttons & BUTTON_FIRE;
    if (!vec_is_zero(seat->aim_stick) || !vec_is_zero(keys)) {
        seat->follows_cursor = seat->follows_travel = false;
        seat->aim = vec_is_zero(keys)
                        ? vec_angle(seat->aim_stick)
                        : angle_approach(seat->aim, vec_angle(keys), was_firing ? key_turn : 180);
    } else if (seat->follows_cursor) {
        seat->aim = vec_is_zero(to_cursor) ? seat->aim : vec_angle(to_cursor);
    } else if ((seat->follows_travel || settings->aim == AIM_TRAVEL) && !was_firing &&
               !vec_is_zero(move)) {
        seat->aim = vec_angle(move);
    }
}

// It says whether its death could start the clock of a convoy that may still be waylaid.
static bool is_unsprung(const Sim *sim, const Actor *foe) {
    return foe->spawn != NONE && sim_is_convoy(sim, &sim->level->spawns[foe->spawn]) &&
           sim->spawns[foe->spawn].deadline == 0 && !sim->spawns[foe->spawn].escaped;
}

static bool aims_near_unsprung(const Sim *sim, Vec from, float aim) {
    for (int32_t i = 0; i < sim->world.actor_count; i++) {
        const Actor *foe = &sim->actors[i];
        if (actor_alive(foe) && is_unsprung(sim, foe) &&
            fabsf(angle_between(aim, vec_angle(vec_sub(foe->position, from)))) < 30) {
            return true;
        }
    }
    return false;
}

// It gives the aim that would hit the visible foe nearest to `aim`, or `aim` if none is close to
// it.
static float aim_assisted(const Sim *sim, int32_t seat, float aim) {
    const float widest_turn = 20, reach = 800;
    // The player, not the assist, chooses when to spring an ambush.
    const float widest_turn_to_convoy = 6;
    const Actor *player = sim_player(sim, seat);
    const Weapon *gun = player ? sim_weapon(sim, sim_gun(sim, player)) : NULL;
    float best = aim, best_turn = widest_turn;
    for (int32_t i = 0; gun && i < sim->world.actor_count; i++) {
        const Actor *foe = &sim->actors[i];
        const float distance = vec_distance(player->position, foe->position);
        if (!actor_alive(foe) || foe->team == player->team || distance > reach) {
            continue;
        }
        const float flight_ticks = distance / float_max(per_tick(gun->speed), 1);
        const Vec meeting = vec_step(foe->position, actor_motion(foe), flight_ticks);
        const float leading = vec_angle(vec_sub(meeting, player->position));
        const float direct = vec_angle(vec_sub(foe->position, player->position));
        const float turn =
            float_min(fabsf(angle_between(aim, direct)), fabsf(angle_between(aim, leading)));
        if (turn < best_turn && (turn < widest_turn_to_convoy || !is_unsprung(sim, foe)) &&
            walls_visible(&sim->map, player->position, foe->position)) {
            best = leading;
            best_turn = turn;
        }
    }
    return best;
}

Controls seat_controls(Seat *seat, const Settings *settings, const Sim *sim, Vec cursor) {
    const uint32_t actions = (seat->held | seat->tapped) & ~seat->ignored;
    const Vec move = vec_add(direction_of(actions, ACTION_UP), seat->move_stick);
    const Vec aim_keys = direction_of(actions, ACTION_AIM_UP);
    const Vec position = sim->world.players[seat->index].position;
    aim_update(seat, settings, aim_keys, move, vec_sub(cursor, position));
    const bool towing = sim->world.players[seat->index].tow.type != TOW_NOTHING;
    const bool hooks = hook_take(seat, settings, actions, towing);
    seat->buttons = buttons_take(seat, actions) | (vec_is_zero(aim_keys) ? 0 : BUTTON_FIRE) |
                    (hooks ? BUTTON_HOOK : 0);

    Controls controls = {.buttons = seat->buttons};
    if (settings->auto_fire && vec_is_zero(aim_keys)) {
        const bool spares_convoy = towing && aims_near_unsprung(sim, position, seat->aim);
        controls.buttons = spares_convoy ? controls.buttons & (uint16_t)~BUTTON_FIRE
                                         : controls.buttons ^ BUTTON_FIRE;
    }
    controls_set_move(&controls, vec(float_clamp(move.x, -1, 1), float_clamp(move.y, -1, 1)));
    controls_set_aim(&controls,
                     settings->aim_assist ? aim_assisted(sim, seat->index, seat->aim) : seat->aim);
    return controls;
}
