#include "app/profile/ids.h"

#include "app/profile/user_file.h"
#include "core/hash.h"

// It takes the id of the next line that starts with `key`, and keeps the other lines.
static bool id_next(UserFile *file, const char *key, uint64_t *id, Problems *problems) {
    while (user_file_next(file)) {
        if (span_is(file->key, key)) {
            if (user_file_hash(file->value, id)) {
                return true;
            }
            problems_warning(problems, &file->line, file->value, "an id is 16 hexadecimal digits");
        }
        user_file_keep_line(file);
    }
    return false;
}

static void ids_save(UserFile *file, const char *key, const uint64_t *ids, size_t count,
                     Problems *problems) {
    for (size_t i = 0; i < count; i++) {
        buffer_printf(&file->body, "%s %s\n", key, state_hash_text(ids[i]).text);
    }
    user_file_save(file, problems);
}

static void profile_add(Profiles *profiles, uint64_t id) {
    for (size_t i = 0; i < profiles->count; i++) {
        id = profiles->ids[i] == id ? 0 : id;
    }
    if (id != 0 && profiles->count < MAX_PROFILES) {
        profiles->ids[profiles->count++] = id;
    }
}

Profiles profiles_load(Problems *problems) {
    Profiles profiles = {0};
    const Path path = path_user("profile.txt");
    UserFile file = user_file_open(path.text, problems);
    for (uint64_t id; id_next(&file, "id", &id, problems);) {
        profile_add(&profiles, id);
    }
    user_file_close(&file);
    return profiles;
}

// It need only differ from other players': it is no secret, and says nothing of the machine.
static uint64_t new_id(void) {
    const uint64_t moment = hash_u64(HASH_START, (uint64_t)os_unix_time());
    return hash_u64(hash_u64(moment, (uint64_t)(os_seconds() * 1e9)), os_process_id()) | 1;
}

// It gives the player an id if they have none, adds `other` unless it is 0, and saves.
static void profiles_add(Profiles *profiles, uint64_t other, Problems *problems) {
    const Path path = path_user("profile.txt");
    UserFile file = user_file_edit(path.text, problems);
    for (uint64_t id; id_next(&file, "id", &id, problems);) {
        profile_add(profiles, id);
    }
    profile_add(profiles, profiles->count == 0 ? new_id() : 0);
    profile_add(profiles, other);
    ids_save(&file, "id", profiles->ids, profiles->count, problems);
}

void profile_claim(Library *library, uint64_t profile, Toasts *toasts) {
    Profiles profiles = library->profiles;
    if (profiles.count == 0 || profile != 0) {
        Problems problems = {0};
        profiles_add(&profiles, profile, &problems);
        library_set_profiles(library, &profiles);
        toasts_report(toasts, &problems);
    }
}

static void rival_set(ChosenRivals *rivals, uint64_t id, bool chosen) {
    const bool makes_room =
        chosen && rivals->count == MAX_CHOSEN_RIVALS && !rival_is_chosen(rivals, id);
    size_t kept = 0;
    for (size_t i = makes_room; i < rivals->count; i++) {
        if (rivals->ids[i] != id) {
            rivals->ids[kept++] = rivals->ids[i];
        }
    }
    if (chosen) {
        rivals->ids[kept++] = id;
    }
    rivals->count = kept;
}

static ChosenRivals rivals_read(UserFile *file, Problems *problems) {
    ChosenRivals rivals = {0};
    for (uint64_t id; id_next(file, "rival", &id, problems);) {
        rival_set(&rivals, id, true);
    }
    return rivals;
}

ChosenRivals rivals_load(Problems *problems) {
    const Path path = path_user("rivals.txt");
    UserFile file = user_file_open(path.text, problems);
    const ChosenRivals rivals = rivals_read(&file, problems);
    user_file_close(&file);
    return rivals;
}

bool rival_is_chosen(const ChosenRivals *rivals, uint64_t id) {
    for (size_t i = 0; i < rivals->count; i++) {
        if (rivals->ids[i] == id) {
            return true;
        }
    }
    return false;
}

void rivals_choose(ChosenRivals *rivals, uint64_t id, bool chosen, Problems *problems) {
    const Path path = path_user("rivals.txt");
    UserFile file = user_file_edit(path.text, problems);
    *rivals = rivals_read(&file, problems);
    rival_set(rivals, id, chosen);
    ids_save(&file, "rival", rivals->ids, rivals->count, problems);
}

ChosenRivals rivals_load_or_warn(Toasts *toasts) {
    Problems problems = {0};
    const ChosenRivals rivals = rivals_load(&problems);
    toasts_report(toasts, &problems);
    return rivals;
}
