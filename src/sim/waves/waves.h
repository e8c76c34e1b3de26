// The level's script says what is placed, when waves begin and end, and who has won.
#pragma once

#include "sim/internal.h"

// Places what is there from the start.
void waves_start(Sim *sim);
// Respawns, begins waves, spawns what is due, and sets the result.
void waves_step(Sim *sim);
// A flyer has left by its path's end.
void waves_escape(Sim *sim, Actor *flyer);
// An actor has died or left: its wave no longer waits for it, and its respawn is set.
void waves_note_end(Sim *sim, const Actor *actor);
// A player has been hurt, which counts against each wave that runs.
void waves_note_damage(Sim *sim, int32_t amount);

// Brings in the actors that the level places in the arena that play is in.
void arena_place_actors(Sim *sim);
void arena_respawn_actors(Sim *sim);
// Clears the field of all but the players, and starts them in another arena.
void arena_enter(Sim *sim, int32_t arena);

// Leaves the doors and the look as the waves before RunOptions.first_wave would.
void wave_cues_start(Sim *sim);
// Runs what is due of a wave under way. Returns whether the wave need not wait for any of them.
bool wave_cues_run(Sim *sim, int32_t wave);
// Runs what is due of those above the first wave, and of waves that are over.
void wave_cues_run_rest(Sim *sim);
