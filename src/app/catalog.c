#include "app/catalog.h"

#include "core/memory.h"
#include "io/level_file.h"
#include "platform/os/files.h"

#include <stdlib.h>
#include <string.h>

static void group_add(Catalog *catalog, GroupType type, const char *id, const char *folder,
                      Problems *problems) {
    LevelGroup group = {.type = type};
    if (folder_exists(folder)) {
        group.pack = pack_load(folder, problems);
    }
    if (type == GROUP_USER_LEVELS) {
        free(group.pack.name);
        group.pack.name = string_copy("Your levels");
    } else if (group.pack.count == 0) {
        pack_free(&group.pack);
        return;
    }
    group.id = string_copy(id);
    ARRAY_PUSH(catalog->groups, catalog->count, catalog->capacity, group);
}

Catalog catalog_load(Problems *problems) {
    Catalog catalog = {0};
    group_add(&catalog, GROUP_CAMPAIGN, "campaign", path_data("levels").text, problems);
    group_add(&catalog, GROUP_BONUS, "bonus", path_data("bonus").text, problems);
    group_add(&catalog, GROUP_BONUS, "examples", path_data("examples").text, problems);
    const Path folder = path_user("levels");
    StringList list;
    folder_list(folder.text, &list, NULL);
    for (size_t i = 0; i < list.count; i++) {
        group_add(&catalog, GROUP_USER_PACK, path_join("user", list.items[i]).text,
                  path_join(folder.text, list.items[i]).text, problems);
    }
    string_list_free(&list);
    group_add(&catalog, GROUP_USER_LEVELS, "user", folder.text, problems);
    return catalog;
}

void catalog_free(Catalog *catalog) {
    for (size_t i = 0; i < catalog->count; i++) {
        free(catalog->groups[i].id);
        pack_free(&catalog->groups[i].pack);
    }
    free(catalog->groups);
    *catalog = (Catalog){0};
}

bool catalog_next(const Catalog *catalog, Listing *at) {
    *at = at->group ? (Listing){at->group, at->index + 1} : (Listing){catalog->groups, 0};
    const LevelGroup *end = catalog->groups + catalog->count;
    while (at->group < end && at->index == at->group->pack.count) {
        *at = (Listing){at->group + 1, 0};
    }
    return at->group < end;
}

Listing catalog_find(const Catalog *catalog, const char *path) {
    const Path real = path_real(path);
    for (Listing at = {0}; real.text[0] && catalog_next(catalog, &at);) {
        if (span_is(span_of(path_basename(path)), path_basename(listing_path(at))) &&
            strcmp(real.text, path_real(listing_path(at)).text) == 0) {
            return at;
        }
    }
    return (Listing){0};
}

static bool level_has_text(const char *path, const char *text) {
    Problems ignored = {0};
    LevelSource source;
    const bool same = source_load(path, &source, &ignored) && strcmp(source.text, text) == 0;
    source_free(&source);
    problems_free(&ignored);
    return same;
}

Path catalog_folder_of(const Catalog *catalog, const char *file, const char *text) {
    const char *first = NULL;
    for (Listing at = {0}; catalog_next(catalog, &at);) {
        if (strcmp(path_basename(listing_path(at)), file) != 0) {
            continue;
        }
        if (level_has_text(listing_path(at), text)) {
            return path_dirname(listing_path(at));
        }
        first = first ? first : listing_path(at);
    }
    return first ? path_dirname(first) : path_from("");
}

Listing catalog_next_to_win(const Catalog *catalog, const Progress *progress) {
    Listing at = {catalog->groups[0].type == GROUP_CAMPAIGN ? catalog->groups : NULL, 0};
    while (at.group && progress_won(progress, listing_key(at).text)) {
        at = listing_next(at);
    }
    return at;
}

const char *listing_path(Listing listing) {
    return listing.group->pack.levels[listing.index].path;
}

Path listing_key(Listing listing) {
    return path_format("%s/%s", listing.group->id, path_basename(listing_path(listing)));
}

Listing listing_next(Listing listing) {
    const bool more = listing.group && listing.index + 1 < listing.group->pack.count;
    return more ? (Listing){listing.group, listing.index + 1} : (Listing){0};
}

bool listing_unlocked(Listing listing, const Progress *progress) {
    return !listing.group->pack.unlock_in_order || listing.index == 0 ||
           progress_was_open(progress, listing_key(listing).text) ||
           progress_won(progress, listing_key(listing).text) ||
           progress_won(progress, listing_key((Listing){listing.group, listing.index - 1}).text);
}

Path par_replay_path(const char *level_path) {
    return path_format("%s/par/%s.wlr", path_dirname(level_path).text, path_stem(level_path).text);
}

Path story_scene_path(const char *story, int index) {
    const Path path =
        path_format("%s/story/%s-%d.wave", path_data("levels").text, story, index + 1);
    return file_exists(path.text) ? path : path_from("");
}

void catalog_reload(Catalog *catalog, Toasts *toasts) {
    Problems problems = {0};
    catalog_free(catalog);
    *catalog = catalog_load(&problems);
    toasts_report(toasts, &problems);
}
