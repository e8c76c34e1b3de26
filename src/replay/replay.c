// These functions ask questions of a replay. Those in replay_build.c change one.
#include "replay/replay.h"

#include "content/crew.h"
#include "core/hash.h"

const char *const ASSIST_NAMES[ASSIST_COUNT] = {
    "console",   "practice", "slow-motion", "script", "autopilot", "take-over",
    "auto-fire", "aim",      "lost-time",   "debug",  "stepping",
};

const char *const DIFFICULTY_WORDS[DIFFICULTY_COUNT + 1] = {"easy", "normal", "hard", NULL};

Stage *replay_last_stage(const Replay *replay) {
    return &replay->stages[replay->stage_count - 1];
}

Outcome replay_outcome(const Replay *replay) {
    Outcome outcome = {.result = replay_last_stage(replay)->result};
    for (size_t i = 0; i < replay->stage_count; i++) {
        const Stage *stage = &replay->stages[i];
        outcome.ticks += stage->ticks;
        outcome.levels_won += stage->result == RESULT_WON;
        if (stage->result == RESULT_WON || i + 1 == replay->stage_count) {
            outcome.score += stage->score;
        }
    }
    if (outcome.result == RESULT_WON && outcome.levels_won < replay->goal) {
        outcome.result = RESULT_UNFINISHED;
    }
    return outcome;
}

size_t stage_place(const Replay *replay, size_t stage) {
    size_t place = 0;
    for (size_t i = 0; i < stage; i++) {
        place += replay->stages[i].result == RESULT_WON;
    }
    return place;
}

bool stage_is_retry(const Replay *replay, size_t stage) {
    return stage > 0 && replay->stages[stage - 1].result != RESULT_WON;
}

uint64_t replay_text_size(const Replay *replay) {
    size_t tuning = 0;
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        tuning += strlen(replay->tuning[i]);
    }
    uint64_t size = 0;
    for (size_t i = 0; i < replay->level_count; i++) {
        size += tuning + strlen(replay->levels[i].text);
    }
    return size;
}

const char *replay_title(const Replay *replay) {
    return replay->campaign ? replay->campaign : replay->levels[replay->stages[0].level].name;
}

// The levels that a run holds decide wherever they can: `course` is only the file's word.
static uint64_t course_of(const Replay *replay) {
    uint64_t played = 0;
    int32_t levels = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        if (!stage_is_retry(replay, i)) {
            const LevelSource source = replay_source(replay, i);
            played = course_add(played, &source);
            levels++;
        }
    }
    return levels < replay->goal && replay->course ? replay->course : played;
}

uint64_t replay_version(const Replay *replay) {
    const LevelSource first = replay_source(replay, 0);
    const int32_t rules = replay->options.rules_version;
    return replay->campaign
               ? course_version(course_of(replay), replay->goal, tuning_version(&first, rules))
               : source_version(&first, rules);
}

uint64_t run_category(uint64_t version, const RunOptions *options) {
    const uint64_t hash = hash_ints(version, (int32_t)options->difficulty, options->players);
    return hash_u64(hash_ints(hash, options->first_wave, run_options_hulls(options)),
                    options->seed);
}

void assists_list(uint32_t assists, Buffer *out) {
    const char *separator = "";
    for (int bit = 0; bit < ASSIST_COUNT; bit++) {
        if (assists >> bit & 1) {
            buffer_printf(out, "%s%s", separator, ASSIST_NAMES[bit]);
            separator = ", ";
        }
    }
}

void hulls_list(const RunOptions *options, const char *separator, Buffer *out) {
    for (int32_t seat = 0; seat < options->players; seat++) {
        buffer_printf(out, "%s%s", seat > 0 ? separator : "", HULL_NAMES[options->hulls[seat]]);
    }
}

bool replay_heist(const Replay *replay, HeistId *id) {
    return !replay->campaign && heist_identify(replay_title(replay), id);
}

uint64_t replay_usual_seed(const Replay *replay) {
    HeistId heist;
    return replay_heist(replay, &heist) ? heist.seed : run_options_default().seed;
}

void setup_describe(const Replay *replay, Buffer *out) {
    const RunOptions *options = &replay->options;
    buffer_append_text(out, DIFFICULTY_WORDS[options->difficulty]);
    if (options->players > 1) {
        buffer_printf(out, ", %d players", options->players);
    }
    if (run_options_hulls(options)) {
        buffer_append_text(out, ", ");
        hulls_list(options, " + ", out);
    }
    if (options->first_wave > 0) {
        buffer_printf(out, ", from wave %d", options->first_wave + 1);
    }
    if (options->seed != replay_usual_seed(replay)) {
        buffer_printf(out, ", seed %llu", (unsigned long long)options->seed);
    }
}

uint64_t replay_category(const Replay *replay) {
    return run_category(replay_version(replay), &replay->options);
}

uint64_t replay_lost_milliseconds(const Replay *replay) {
    uint64_t lost = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        lost += replay->stages[i].lost_milliseconds;
    }
    return lost;
}

int32_t replay_pause_count(const Replay *replay) {
    size_t pauses = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        pauses += replay->stages[i].pause_count;
    }
    return (int32_t)pauses;
}

int32_t replay_break_count(const Replay *replay) {
    int32_t breaks = 0;
    for (size_t i = 0; i < replay->stage_count; i++) {
        for (size_t pause = 0; pause < replay->stages[i].pause_count; pause++) {
            breaks += replay->stages[i].pauses[pause].is_break;
        }
    }
    return breaks;
}

bool campaign_is_sector(const char *campaign, const char *sector) {
    const size_t length = strlen(sector);
    return length > 0 && strncmp(campaign, sector, length) == 0 &&
           strcmp(campaign + length, SECTOR_SUFFIX) == 0;
}

HashText state_hash_text(uint64_t hash) {
    HashText hex;
    snprintf(hex.text, sizeof hex.text, "%016llx", (unsigned long long)hash);
    return hex;
}

LevelSource replay_source(const Replay *replay, size_t stage) {
    const ReplayLevel *level = &replay->levels[replay->stages[stage].level];
    LevelSource source = {.path = level->file, .text = level->text};
    memcpy(source.tuning, replay->tuning, sizeof source.tuning);
    return source;
}

RunOptions replay_stage_options(const Replay *replay, size_t stage) {
    RunOptions options = replay->options;
    options.first_wave = stage_place(replay, stage) > 0 ? 0 : options.first_wave;
    return options;
}

Controls replay_controls(const Replay *replay, size_t stage, int32_t tick, int32_t seat) {
    const Stage *played = &replay->stages[stage];
    const int32_t players = replay->options.players;
    if (played->ticks == 0 || tick < 0 || seat >= players) {
        return (Controls){0};
    }
    const int32_t known = int_min(tick, played->ticks - 1);
    const Controls held = played->controls[(size_t)known * (size_t)players + (size_t)seat];
    return known == tick ? held : (Controls){.aim = held.aim};
}

static size_t first_command_from(const Stage *stage, int32_t tick) {
    size_t low = 0;
    size_t high = stage->command_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (stage->commands[middle].tick < tick) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

StepInput replay_input(const Replay *replay, size_t stage, int32_t tick,
                       const char *lines[MAX_COMMANDS_A_TICK]) {
    StepInput input = {.commands = lines};
    for (int32_t seat = 0; seat < replay->options.players; seat++) {
        input.controls[seat] = replay_controls(replay, stage, tick, seat);
    }
    const Stage *played = &replay->stages[stage];
    for (size_t i = first_command_from(played, tick);
         i < played->command_count && played->commands[i].tick == tick; i++) {
        lines[input.command_count++] = played->commands[i].line;
    }
    return input;
}

bool level_suits_options(const Level *level, const RunOptions *options, const char *file,
                         Problems *problems) {
    for (int32_t seat = 0; seat < options->players; seat++) {
        if (level_hull_kind(level, options->hulls[seat]) == NONE) {
            return problems_fail(problems, file,
                                 "its rules have no player's kind 'hull_%s': choose another hull",
                                 HULL_NAMES[options->hulls[seat]]);
        }
    }
    if (options->first_wave == 0 || options->first_wave < level->wave_count) {
        return true;
    }
    return problems_fail(problems, file,
                         "there is no wave %d to start at: the level has %d, counted from 0",
                         options->first_wave, level->wave_count);
}
