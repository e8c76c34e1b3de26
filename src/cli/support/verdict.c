#include "cli/support/verdict.h"

#include "content/heist/heist.h"
#include "core/number.h"
#include "replay/sha256.h"
#include "replay/splits.h"
#include "replay/verify.h"

enum {
    TIME_DECIMALS = 3
};

static void put_time(Json *json, int32_t ticks) {
    json_int(json, "ticks", ticks);
    json_fixed(json, "time", (double)ticks / TICKS_PER_SECOND, TIME_DECIMALS);
}

static void put_split(Json *json, Split split) {
    json_begin_object(json, NULL);
    json_string(json, "name", split.name);
    put_time(json, split.tick);
    json_end_object(json);
}

static void put_pauses(Json *json, const Replay *replay) {
    json_begin_array(json, "pauses");
    int32_t earlier = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        const Stage *stage = &replay->stages[i];
        for (size_t pause = 0; pause < stage->pause_count; pause++) {
            json_begin_object(json, NULL);
            json_int(json, "tick", earlier + stage->pauses[pause].tick);
            json_fixed(json, "seconds", stage->pauses[pause].milliseconds / 1000.0, TIME_DECIMALS);
            json_end_object(json);
        }
        earlier += stage->ticks;
    }
    json_end_array(json);
}

// This is what `sha256sum FILE... | cut -c1-64 | sha256sum` prints. It frees the list.
static Sha256 digest_of_list(Buffer *digests) {
    const Sha256 digest = sha256_of(span_of(buffer_text(digests)));
    buffer_free(digests);
    return digest;
}

static Sha256 tuning_digest(const Replay *replay) {
    Buffer digests = {0};
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        buffer_printf(&digests, "%s\n", sha256_of(span_of(replay->tuning[i])).text);
    }
    return digest_of_list(&digests);
}

static Sha256 level_digest(const Replay *replay) {
    if (!replay->campaign) {
        return sha256_of(span_of(replay_source(replay, 0).text));
    }
    Buffer digests = {0};
    for (size_t i = 0; i < replay->stage_count; i++) {
        if (!stage_is_retry(replay, i)) {
            buffer_printf(&digests, "%s\n", sha256_of(span_of(replay_source(replay, i).text)).text);
        }
    }
    return digest_of_list(&digests);
}

static void put_stage(Json *json, const Replay *replay, size_t index) {
    const Stage *stage = &replay->stages[index];
    json_begin_object(json, NULL);
    json_string(json, "level", replay->levels[stage->level].name);
    json_string(json, "result", result_name(stage->result));
    put_time(json, stage->ticks);
    json_int(json, "score", stage->score);
    json_begin_array(json, "splits");
    for (size_t i = 0; i < stage->split_count; i++) {
        put_split(json, split_of_stage(replay, index, i));
    }
    json_end_array(json);
    json_end_object(json);
}

static void put_heist(Json *json, const Replay *replay) {
    HeistId id;
    if (!replay_heist(replay, &id)) {
        json_string(json, "heist", NULL);
        return;
    }
    json_begin_object(json, "heist");
    json_int(json, "seed", (int64_t)id.seed);
    json_int(json, "heat", id.heat);
    json_end_object(json);
}

static void put_conditions(Json *json, const Replay *replay) {
    json_bool(json, "assisted", replay->assists != 0);
    json_begin_array(json, "assists");
    for (unsigned i = 0; i < ASSIST_COUNT; i++) {
        if (replay->assists & 1U << i) {
            json_string(json, NULL, ASSIST_NAMES[i]);
        }
    }
    json_end_array(json);
    json_int(json, "seed", (int64_t)replay->options.seed);
    json_string(json, "difficulty", DIFFICULTY_WORDS[replay->options.difficulty]);
    json_int(json, "players", replay->options.players);
    json_begin_array(json, "hulls");
    for (int32_t seat = 0; seat < replay->options.players; seat++) {
        json_string(json, NULL, HULL_NAMES[replay->options.hulls[seat]]);
    }
    json_end_array(json);
    json_int(json, "first_wave", replay->options.first_wave);
    json_int(json, "rules", replay->options.rules_version);
    json_int(json, "began", replay->began);
    json_fixed(json, "real_time", (double)replay->milliseconds / 1000, TIME_DECIMALS);
    json_fixed(json, "lost_time", (double)replay_lost_milliseconds(replay) / 1000, TIME_DECIMALS);
    const RunOrigin *origin = &replay->origin;
    json_string(json, "runner", origin->runner[0] ? origin->runner : NULL);
    json_string(json, "profile", origin->profile ? state_hash_text(origin->profile).text : NULL);
    json_int(json, "breaks", replay_break_count(replay));
    json_bool(json, "interrupted", replay->interrupted);
    json_bool(json, "campaign", replay->campaign != NULL);
}

static void put_run(Json *json, const Verdict *verdict) {
    const Replay *replay = verdict->replay;
    const Outcome outcome = replay_outcome(replay);
    json_string(json, "level", replay_title(replay));
    json_bool(json, "official", verdict->release != NULL);
    json_string(json, "release", verdict->release ? verdict->release->name : NULL);
    json_string(json, "result", result_name(outcome.result));
    put_time(json, outcome.ticks);
    json_int(json, "score", outcome.score);
    json_string(json, "hash", state_hash_text(replay_last_stage(replay)->hash).text);
    json_string(json, "level_sha256", level_digest(replay).text);
    json_string(json, "tuning_sha256", tuning_digest(replay).text);
    json_string(json, "sector", verdict->release ? release_sector(verdict->release, replay) : NULL);
    put_heist(json, replay);
    json_begin_array(json, "splits");
    for (size_t i = 0, count = split_count(replay); i < count; i++) {
        put_split(json, split_at(replay, i));
    }
    json_end_array(json);
    put_pauses(json, replay);
    put_conditions(json, replay);
    if (replay->campaign) {
        json_begin_array(json, "levels");
        for (size_t i = 0; i < replay->stage_count; i++) {
            put_stage(json, replay, i);
        }
        json_end_array(json);
    }
}

void verdict_json(const Verdict *verdict, Buffer *out) {
    Json json = {.out = out};
    json_begin_object(&json, NULL);
    json_string(&json, "file", verdict->file);
    json_bool(&json, "ok", verdict->replay != NULL);
    if (verdict->replay) {
        put_run(&json, verdict);
    } else {
        json_string(&json, "error", verdict->error);
    }
    if (verdict->desync != NONE) {
        json_int(&json, "desync_second", desync_second(verdict->desync));
    }
    json_end_object(&json);
    json_end_line(&json);
}

static void say_clock(const Replay *replay, Buffer *out) {
    const int32_t pauses = replay_pause_count(replay);
    double paused = 0;
    for (const Stage *stage = replay->stages; stage <= replay_last_stage(replay); stage++) {
        for (size_t i = 0; i < stage->pause_count; i++) {
            paused += stage->pauses[i].milliseconds / 1000.0;
        }
    }
    if (replay->milliseconds > 0) {
        buffer_printf(out, "  real time %s s\n",
                      number_text_fixed((double)replay->milliseconds / 1000, 1).text);
    }
    const uint64_t lost = replay_lost_milliseconds(replay);
    if (lost >= 50) { // Less would be printed as 0.0.
        buffer_printf(out, "  lost time %s s\n", number_text_fixed((double)lost / 1000, 1).text);
    }
    buffer_printf(out, "  pauses    %d", pauses);
    if (pauses > 0) {
        buffer_printf(out, ", of %s s in all", number_text_fixed(paused, 1).text);
    }
    if (replay_break_count(replay) > 0) {
        buffer_printf(out, "\n  breaks    %d, in which the game was left",
                      replay_break_count(replay));
    }
    buffer_append_byte(out, '\n');
}

static void say_setup(const Verdict *verdict, Buffer *out) {
    const Replay *replay = verdict->replay;
    const RunOptions *options = &replay->options;
    buffer_append_text(out, replay->campaign ? "  campaign  " : "  level     ");
    text_append_harmless(out, span_of(replay_title(replay)));
    if (replay->origin.runner[0]) {
        buffer_append_text(out, "\n  runner    ");
        text_append_harmless(out, span_of(replay->origin.runner));
    }
    buffer_append_text(out, verdict->release ? "\n  official  yes, as in " : "\n  official  no");
    text_append_harmless(out, span_of(verdict->release ? verdict->release->name : ""));
    buffer_printf(out, "\n  setup     %s, %d player%s, seed %llu",
                  DIFFICULTY_WORDS[options->difficulty], options->players,
                  plural_s(options->players), (unsigned long long)options->seed);
    if (run_options_hulls(options)) {
        buffer_append_text(out, ", driving ");
        hulls_list(options, " + ", out);
    }
    if (options->first_wave > 0) {
        buffer_printf(out, ", skipping the first %d wave%s", options->first_wave,
                      plural_s(options->first_wave));
    }
    buffer_append_byte(out, '\n');
}

void verdict_text(const Verdict *verdict, Buffer *out) {
    const Replay *replay = verdict->replay;
    const Outcome outcome = replay_outcome(replay);
    text_append_harmless(out, span_of(verdict->file));
    buffer_printf(out, ": ok%s\n",
                  replay->interrupted ? ", as far as it was saved before the game stopped" : "");
    say_setup(verdict, out);
    buffer_append_text(out, replay->assists ? "  assisted  yes" : "  assisted  no");
    // A newer release may set assists that have no name here.
    buffer_append_text(out, replay->assists & ((1U << ASSIST_COUNT) - 1) ? ": " : "");
    assists_list(replay->assists, out);
    buffer_printf(out, "\n  result    %s, score %lld\n  time      %s (%d ticks)\n",
                  result_name(outcome.result), (long long)outcome.score,
                  time_text(outcome.ticks).text, outcome.ticks);
    say_clock(replay, out);
    for (size_t i = 0, count = split_count(replay); i < count; i++) {
        const Split split = split_at(replay, i);
        buffer_printf(out, "  %-9s %s  ", i == 0 ? "splits" : "", time_text(split.tick).text);
        text_append_harmless(out, span_of(split.name));
        buffer_append_byte(out, '\n');
    }
    buffer_printf(out, "  hash      %s\n", state_hash_text(replay_last_stage(replay)->hash).text);
}
