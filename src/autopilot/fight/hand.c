#include "autopilot/fight/hand.h"

enum {
    DRIFT_TICKS = 20
};
// These are in degrees a tick.
static const float FASTEST_TURN = 24;
static const float FINEST_TURN = 6;
static const float RESTING_TURN = 5;

void hand_start(Hand *hand, const Agent *agent) {
    const AutopilotOptions *options = agent->options;
    *hand = (Hand){.aim = agent->self->aim,
                   .random = random_stream(options->seed, (uint64_t)options->seat)};
}

static void turn(Hand *hand, const Agent *agent, float angle, float limit, Controls *controls) {
    if (agent->tick % DRIFT_TICKS == 0) {
        const float error = agent->options->aim_error;
        hand->drift_goal = random_range(&hand->random, -error, error);
    }
    hand->drift = float_lerp(hand->drift, hand->drift_goal, 0.15f);
    hand->aim = angle_approach(hand->aim, angle, limit);
    controls_set_aim(controls, hand->aim + hand->drift);
}

float hand_point(Hand *hand, const Agent *agent, float angle, Controls *controls) {
    const float off = fabsf(angle_between(hand->aim, angle));
    const float limit = float_clamp(off * 0.5f, FINEST_TURN, FASTEST_TURN);
    turn(hand, agent, angle, agent->style->snaps ? 180 : limit, controls);
    return fabsf(angle_between(hand->aim, angle));
}

void hand_rest(Hand *hand, const Agent *agent, float angle, Controls *controls) {
    const float off = fabsf(angle_between(hand->aim, angle));
    turn(hand, agent, angle, float_min(off * 0.1f, RESTING_TURN), controls);
}
