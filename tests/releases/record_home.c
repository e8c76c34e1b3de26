#include "releases/record.h"

#include "app/profile/progress.h"
#include "app/profile/settings.h"
#include "io/pack.h"
#include "replay/replay.h"
#include "support/scratch.h"
#include "support/test.h"

// A migration may rewrite what it reads, so it gets a copy.
static void install(const char *release_folder, const char *name) {
    const Path stored = path_join("home", name);
    size_t size = 0;
    const char *bytes = scratch_read(path_join(release_folder, stored.text).text, &size);
    scratch_write_bytes(stored.text, bytes, size);
}

static void describe_settings(const Settings *settings, Buffer *out) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        const Setting *setting = &SETTINGS[i];
        const int value = setting_value(settings, setting);
        if (setting->type == SETTING_CHOICE) {
            buffer_printf(out, "setting %s %s\n", setting->key, setting->words[value]);
        } else {
            buffer_printf(out, "setting %s %d\n", setting->key, value);
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (Slot slot = 0; slot < SLOT_COUNT; slot++) {
            buffer_printf(out, "binding %s %d %s\n", action_name(action), slot,
                          key_name(settings->bindings.keys[action][slot]).text);
        }
    }
}

static void describe_progress(const Progress *progress, Buffer *out) {
    for (size_t i = 0; i < progress->count; i++) {
        const Achievement *best = &progress->entries[i].best;
        buffer_printf(out, "progress %s: %s, %d playing, won %d, %d ticks, score %lld\n",
                      progress->entries[i].level, DIFFICULTY_WORDS[best->difficulty], best->players,
                      best->won, best->ticks, (long long)best->score);
    }
}

static void describe_pack(const Pack *pack, Buffer *out) {
    buffer_printf(out, "pack %s: in order %d\n", pack->name, pack->unlock_in_order);
    for (size_t i = 0; i < pack->count; i++) {
        buffer_printf(out, "pack level %d: %s in %s\n", (int)i, path_basename(pack->levels[i].path),
                      pack->levels[i].sector);
    }
}

void record_home(const char *release_folder, Buffer *out) {
    install(release_folder, "settings.txt");
    install(release_folder, "progress.txt");
    Problems problems = {0};
    const Settings settings = settings_load(&problems, NULL);
    Progress progress = progress_load(&problems);
    Pack pack = pack_load(path_join(release_folder, "home/levels/pack").text, &problems);
    problems_print(&problems, stderr);
    ck_assert_uint_eq(problems.count, 0);
    describe_settings(&settings, out);
    describe_progress(&progress, out);
    describe_pack(&pack, out);
    progress_free(&progress);
    pack_free(&pack);
}
