#include "io/playlist.h"

#include "core/memory.h"
#include "io/level_file.h"
#include "io/pack.h"

#include <stdlib.h>
#include <string.h>

bool playlist_add_file(Playlist *playlist, const char *path, Problems *problems) {
    char *text = text_file_load(path, problems);
    const bool added = text && playlist_add_text(playlist, path, text, problems);
    free(text);
    return added;
}

bool playlist_add_text(Playlist *playlist, const char *path, const char *text, Problems *problems) {
    LevelSource source;
    if (!source_from_text(path, text, &source, problems)) {
        return false;
    }
    ARRAY_PUSH(playlist->levels, playlist->count, playlist->capacity, source);
    return true;
}

static void refuse_sector(const Pack *pack, const char *path, const char *sector,
                          Problems *problems) {
    Buffer names = {0};
    for (size_t i = 0; i < pack->count; i++) {
        if (pack_starts_sector(pack, i) && pack->levels[i].sector[0]) {
            buffer_printf(&names, "%s%s", names.size ? ", " : "", pack->levels[i].sector);
        }
    }
    problems_fail(problems, path, "there is no sector '%s': %s%s", sector,
                  names.size ? "choose from " : "give a pack whose pack.txt has 'sector' lines",
                  buffer_text(&names));
    buffer_free(&names);
}

static void add_pack(Playlist *playlist, const char *folder, const char *sector,
                     Problems *problems) {
    Pack pack = pack_load(folder, problems);
    const char *name = pack.name;
    size_t count = 0;
    for (size_t i = 0; i < pack.count; i++) {
        if (pack_level_in_sector(&pack.levels[i], sector)) {
            name = sector ? pack.levels[i].sector : name;
            count++;
        }
    }
    const bool fits = count > 0 && count <= LIMIT_REPLAY_LEVELS;
    if (sector && count == 0) {
        refuse_sector(&pack, folder, sector, problems);
    } else if (!fits) {
        problems_fail(problems, folder,
                      "this folder has %s levels: a full run takes 1 to %d .wave files",
                      count ? "too many" : "no", LIMIT_REPLAY_LEVELS);
    }
    for (size_t i = 0; fits && i < pack.count; i++) {
        if (pack_level_in_sector(&pack.levels[i], sector)) {
            playlist_add_file(playlist, pack.levels[i].path, problems);
        }
    }
    playlist->campaign = string_copy(path_format("%s%s", name, sector ? SECTOR_SUFFIX : "").text);
    playlist->goal = (int32_t)count;
    pack_free(&pack);
}

Playlist playlist_load(const char *path, Problems *problems) {
    return playlist_load_sector(path, NULL, problems);
}

Playlist playlist_load_sector(const char *path, const char *sector, Problems *problems) {
    const size_t errors = problems->errors;
    const bool is_pack = path_is_pack(path);
    Playlist playlist = {.folder = is_pack ? pack_folder(path, problems) : path_dirname(path)};
    if (!is_pack && sector) {
        refuse_sector(&(Pack){0}, path, sector, problems);
    } else if (!is_pack) {
        playlist_add_file(&playlist, path, problems);
    } else if (problems->errors == errors) {
        add_pack(&playlist, playlist.folder.text, sector, problems);
    }
    if (problems->errors > errors) {
        playlist_free(&playlist);
    }
    return playlist;
}

const char *pack_sector_of_run(const Pack *pack, const char *campaign) {
    for (size_t i = 0; i < pack->count; i++) {
        if (campaign_is_sector(campaign, pack->levels[i].sector)) {
            return pack->levels[i].sector;
        }
    }
    return NULL;
}

Playlist playlist_of_replay(const Replay *replay) {
    Playlist playlist = {0};
    for (size_t stage = 0; stage < replay->stage_count; stage++) {
        if (!stage_is_retry(replay, stage)) {
            const LevelSource source = replay_source(replay, stage);
            ARRAY_PUSH(playlist.levels, playlist.count, playlist.capacity, source_copy(&source));
        }
    }
    if (replay->campaign) {
        playlist.campaign = string_copy(replay->campaign);
        playlist.goal = replay->goal;
    }
    return playlist;
}

void playlist_free(Playlist *playlist) {
    for (size_t i = 0; i < playlist->count; i++) {
        source_free(&playlist->levels[i]);
    }
    free(playlist->levels);
    free(playlist->campaign);
    *playlist = (Playlist){0};
}

int32_t playlist_find(const Playlist *playlist, const char *name) {
    for (size_t i = 0; i < playlist->count; i++) {
        const char *path = playlist->levels[i].path;
        if (span_is(span_of(name), path_basename(path)) ||
            span_is(span_of(name), path_stem(path).text)) {
            return (int32_t)i;
        }
    }
    return NONE;
}

uint64_t playlist_course(const Playlist *playlist) {
    uint64_t course = 0;
    for (size_t i = 0; playlist->count == (size_t)playlist->goal && i < playlist->count; i++) {
        course = course_add(course, &playlist->levels[i]);
    }
    return course;
}

Run *playlist_start(const Playlist *playlist, size_t index, const RunOptions *options,
                    Problems *problems) {
    Run *run = run_start(&playlist->levels[index], options, problems);
    if (run && playlist->campaign) {
        run_set_campaign(run, playlist->campaign, playlist->goal);
        run->replay->course = playlist_course(playlist);
    }
    return run;
}

bool playlist_check(Playlist *playlist, Problems *problems) {
    for (size_t i = 0; i < playlist->count; i++) {
        Level *level = source_read(&playlist->levels[i], problems);
        if (!level) {
            playlist_free(playlist);
            return false;
        }
        level_destroy(level);
    }
    return true;
}

Playlist contest_load(const char *path, Problems *problems) {
    Playlist contest = playlist_load(path, problems);
    playlist_check(&contest, problems);
    return contest;
}

static bool plays_level(const Replay *replay, size_t stage, const LevelSource *level) {
    return strcmp(replay_source(replay, stage).text, level->text) == 0;
}

static bool plays_any_level(const Replay *replay, const Playlist *contest) {
    for (size_t i = 0; i < contest->count; i++) {
        if (plays_level(replay, 0, &contest->levels[i])) {
            return true;
        }
    }
    return false;
}

static bool plays_in_order(const Replay *replay, const Playlist *contest) {
    for (size_t i = 0; i < replay->stage_count; i++) {
        const size_t place = stage_place(replay, i);
        if (place >= contest->count || !plays_level(replay, i, &contest->levels[place])) {
            return false;
        }
    }
    return contest->campaign && replay->goal == contest->goal;
}

const char *contest_mismatch(const Playlist *contest, const Replay *replay) {
    if (!(replay->campaign ? plays_in_order(replay, contest) : plays_any_level(replay, contest))) {
        return "it was played on another level than the given one, or on an edited copy";
    }
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        if (strcmp(replay->tuning[i], contest->levels[0].tuning[i]) != 0) {
            return "it was played with another tuning than this build's";
        }
    }
    return replay->options.rules_version == RULES_VERSION
               ? NULL
               : "it was played under the rules of an earlier release";
}
