// Weapons fire shots, shots deal damage, and deaths leave points and pickups.
#pragma once

#include "sim/internal.h"

// Call this once a tick for each trigger. If `pulled` and ready, it begins an attack with `weapon`
// and returns true. Either way it fires what is due of the attack under way, along the actor's aim.
bool trigger_step(Sim *sim, Actor *actor, Trigger *trigger, int32_t weapon, bool pulled);
// Has an armed flyer, bot or target attack the nearest visible foe in sight, after its wind-up.
void weapon_think(Sim *sim, Actor *actor);
// Begins an attack on the nearest player at once, ready or not, for a waypoint's `fire`.
void weapon_order_attack(Sim *sim, Actor *actor, int32_t weapon);
// Fires one volley from the centre of a shooter, which need not be in the run.
void weapon_volley_from(Sim *sim, Actor *shooter, int32_t weapon);
// Returns the angle at which `weapon` would meet `target` if it leads, or else that straight at it.
float weapon_aim_at(const Sim *sim, const Actor *shooter, int32_t weapon, const Actor *target);
// Adds a shot `muzzle` px from its owner, short of any wall, unless LIMIT_SHOTS are alive.
// It first moves on the next tick.
void shot_fire(Sim *sim, const Actor *owner, int32_t weapon, float angle, float muzzle);
void shots_step(Sim *sim);

// A shot that starts or bounces at a wall stays this far out of it.
static const float SHOT_WALL_GAP = 0.05f;

// Picks the nearest foe that a homing missile sees, and turns towards that.
void missile_think(Sim *sim, Shot *missile, const Weapon *weapon);
// `victim` is the actor that it hit directly, or NULL.
void missile_explode(Sim *sim, const Shot *missile, const Weapon *weapon, Actor *victim);
// Turns a shot with `seek` towards a foe just ahead of it.
void missile_seek(const Sim *sim, Shot *shot, const Weapon *weapon, Ticks age);
// Drags flyers to a shot with `pull`, on their next move.
void missile_pull(Sim *sim, const Shot *shot, const Weapon *weapon);

// Armour and the difficulty change the amount. The shielded, guarded and dashing take nothing.
void damage_deal(Sim *sim, Actor *actor, int32_t amount, ScoreSource source);
// Kills a living actor, whatever protects it. A turret stays as a wreck.
void damage_kill(Sim *sim, Actor *actor, ScoreSource source);
// Parts die with their parent, or leave with it. No actor before index `first` may be a part.
void damage_orphaned_parts(Sim *sim, int32_t first);
// Leaves the weapon's chill and fire on a victim. The fire's cause is that of Sim.blow.
void ailments_inflict(Sim *sim, Actor *victim, const Weapon *weapon, ScoreSource source);
// Call this once a tick for each actor that is on fire.
void ailments_burn(Sim *sim, Actor *actor);

static inline bool actor_worth_points(const Actor *actor) {
    return actor->team != TEAM_PLAYER && actor->scores;
}

// Scores, and lengthens a chain, if the dead actor is worth points.
void score_kill(Sim *sim, const Actor *actor, ScoreSource source);
// Awards the bonus for the convoy whose last member this was.
void score_waylay(Sim *sim, const Actor *last);
// Awards points that nothing multiplies. `about` is the actor that earned them, or died for them.
void score_bonus(Sim *sim, int32_t points, ScoreSource source, const Actor *about);
// Adds a percentage of the score so far, as a pickup's points.
void score_share(Sim *sim, int32_t percent, const Actor *about);
void score_load_cargo(Sim *sim, int32_t crates);
// An escape or a player's death ends a chain, or costs a share of the cargo.
void score_setback(Sim *sim, float share, Vec at);
// Ends a chain whose time is up, or counts the waves that are alive.
void score_step(Sim *sim);

// These go to the nearest floor, and are skipped while Sim.pickup_limit lie there. A dropped one
// fades.
void pickup_place(Sim *sim, int32_t item, Vec at);
void pickup_drop(Sim *sim, int32_t item, Vec at);
// Drops some that burst outwards. With an `item` of NONE there are none.
void pickups_spill(Sim *sim, int32_t item, int32_t count, Vec at);
// Gives a player's hull what the item does.
void pickup_give(Sim *sim, int32_t index, Actor *actor);
// Lays out a choice, given as its index in Level.cues.
void pickups_offer(Sim *sim, int32_t cue);
// Returns whether that choice lies there still.
bool pickups_offered(const Sim *sim, int32_t cue);
// Moves those that a door has closed on to the nearest floor.
void pickups_leave_walls(Sim *sim);
void pickups_step(Sim *sim);
