#include "app/links.h"

#include "io/library/library.h"
#include "io/replay_file.h"
#include "platform/os/clipboard.h"
#include "platform/os/files.h"
#include "platform/os/host.h"
#include "replay/wlr/wlr.h"
#include "share/gather.h"
#include "share/link/link.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

// It returns false, and says why, if the setting is no address.
static bool base_find(const char *site, Toasts *toasts, Path *base) {
    const char *fault = link_base_fault(site);
    if (fault) {
        toast_warn(toasts, UI_BAD, "No link was copied. Under Options, Site for links: %s", fault);
    }
    *base = site[0] ? path_from(site) : host_address();
    return !fault;
}

// It frees `link`, which may be NULL. It returns whether it was fit to send.
static bool link_copy(Toasts *toasts, char *link, const char *base, int32_t tick) {
    const bool fits = link && strlen(link) <= LIMIT_LINK_TO_SEND;
    if (fits) {
        clipboard_set(link);
        const Path moment = tick == LINK_NO_TICK ? path_from("") : path_format(" to tick %d", tick);
        toast_tell(toasts, "Link%s copied (%d characters)", moment.text, (int)strlen(link));
    }
    if (fits && !*base) {
        toast_warn(toasts, UI_ACCENT,
                   "It opens when pasted into Waylay. For a link to click, set the site under "
                   "Options, Speedrun.");
    }
    free(link);
    return fits;
}

// It frees `bytes`, which are empty if they could not be made.
static void file_offer(Toasts *toasts, const char *name, Buffer *bytes) {
    const Path folder = path_user("shared");
    const Path path = file_unused_name(path_join(folder.text, name).text);
    OsError error = {.text = "it is too large"};
    if (bytes->size == 0 || !folder_make(folder.text, &error) ||
        !file_write_new(path.text, bytes->bytes, bytes->size, &error)) {
        toast_warn(toasts, UI_BAD, "This is too long for a link, and %s cannot be saved: %s", name,
                   error.text);
    } else {
        toast_warn(toasts, UI_WARNING, "This is too long for a link. Send the file %s",
                   host_offer_file(path.text) ? "that was just downloaded." : path.text);
    }
    buffer_free(bytes);
}

void link_copy_replay(const char *site, Toasts *toasts, const Replay *replay, int32_t tick,
                      const char *folder) {
    Path base;
    if (!base_find(site, toasts, &base)) {
        return;
    }
    Problems problems = {0};
    if (!link_copy(toasts, link_for_replay(replay, tick, base.text, "link", &problems), base.text,
                   tick)) {
        Buffer bytes = {0};
        wlr_pack(replay, &bytes);
        file_offer(toasts, replay_name_automatic(replay).text, &bytes);
    }
    if (replay_has_own_assets(replay, folder)) {
        problems_warn_file(&problems, "link", "%s", LINK_LACKS_ASSETS);
    }
    toasts_report(toasts, &problems);
}

void link_copy_replay_file(const char *site, Toasts *toasts, const char *path, const char *folder) {
    Problems problems = {0};
    Replay *replay = replay_load(path, &problems);
    if (replay) {
        link_copy_replay(site, toasts, replay, LINK_NO_TICK, folder);
    }
    replay_free(replay);
    toasts_report(toasts, &problems);
}

static void level_offer(Toasts *toasts, const ZipEntries *files) {
    const ZipEntry *level = &files->items[0];
    Buffer bytes = {0};
    if (files->count == 1) {
        buffer_append(&bytes, level->bytes.bytes, level->bytes.size);
        file_offer(toasts, level->name, &bytes);
        return;
    }
    const Path stem = path_stem(level->name);
    if (!zip_entries_write(files, zip_name_fault(stem.text) ? "level" : stem.text, &bytes)) {
        buffer_free(&bytes);
    }
    file_offer(toasts, path_format("%s.zip", stem.text).text, &bytes);
}

void link_copy_level(const char *site, Toasts *toasts, const LevelSource *source) {
    Path base;
    ZipEntries files = {0};
    Problems problems = {0};
    if (base_find(site, toasts, &base) && !level_gather(source, &files, &problems)) {
        toast_warn(toasts, UI_BAD, "No link was copied: %s",
                   problems_first_error(&problems)->message);
    }
    if (files.count > 0 && !link_copy(toasts, link_for_level(&files, base.text, "link", &problems),
                                      base.text, LINK_NO_TICK)) {
        level_offer(toasts, &files);
    }
    zip_entries_free(&files);
    problems_free(&problems);
}
