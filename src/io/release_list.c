#include "io/release_list.h"

#include "core/version.h"
#include "io/level_file.h"
#include "io/pack.h"

#include <stdlib.h>

static void describe_file(ShippedRole role, const char *path, Buffer *out, Problems *problems) {
    // A replay holds a level together with what it includes.
    char *whole = level_text_load(path, problems);
    if (whole) {
        releases_write_file(role, path_basename(path), whole, out);
    }
    free(whole);
}

static void describe_folder(ShippedRole role, const char *name, Buffer *out, Problems *problems) {
    const Path folder = path_data(name);
    if (!folder_exists(folder.text)) {
        return;
    }
    Pack pack = pack_load(folder.text, problems);
    for (size_t i = 0; i < pack.count; i++) {
        if (role == SHIPPED_CAMPAIGN && pack_starts_sector(&pack, i)) {
            releases_write_sector(pack.levels[i].sector, out);
        }
        describe_file(role, pack.levels[i].path, out, problems);
    }
    pack_free(&pack);
}

void release_describe(Buffer *out, Problems *problems) {
    releases_write_heading(WAYLAY_VERSION, out);
    for (size_t i = 0; i < DATA_FILE_COUNT; i++) {
        describe_file(SHIPPED_TUNING, path_data(DATA_FILES[i]).text, out, problems);
    }
    describe_folder(SHIPPED_CAMPAIGN, "levels", out, problems);
    describe_folder(SHIPPED_BONUS, "bonus", out, problems);
}

Releases releases_load(Problems *problems) {
    Releases releases = {0};
    const Path list = path_data("official.txt");
    char *listed = text_file_load(list.text, problems);
    if (listed) {
        releases_read(&releases, list.text, listed, problems);
    }
    free(listed);
    for (size_t i = 0; i < releases.count; i++) {
        const Path recipe =
            path_data(path_format("heist/released/%s.txt", releases.items[i].name).text);
        releases.items[i].heist_recipe =
            file_exists(recipe.text) ? text_file_load(recipe.text, problems) : NULL;
    }
    Buffer own = {0};
    release_describe(&own, problems);
    releases_read(&releases, "this build", own.bytes, problems);
    buffer_free(&own);
    releases.items[releases.count - 1].heist_recipe = heist_recipe(problems);
    return releases;
}
