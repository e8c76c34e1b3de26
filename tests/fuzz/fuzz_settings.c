// Loads settings.txt, changes one setting, saves, and requires the same settings back.
#include "fuzz/fuzz.h"

#include "app/profile/settings.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    fuzz_write_user_file("settings.txt", bytes, size);
    Problems problems = {0};
    const Settings loaded = settings_load(&problems, NULL);
    const bool read_to_the_end = problems.warnings < PROBLEMS_KEPT;
    Settings changed = loaded;
    changed.fullscreen = !changed.fullscreen;
    REQUIRE(settings_save(&changed, &loaded, &problems));
    fuzz_finish_problems(&problems);

    const Settings again = settings_load(&problems, NULL);
    for (size_t i = 0; read_to_the_end && i < SETTING_COUNT; i++) {
        REQUIRE(setting_value(&again, &SETTINGS[i]) == setting_value(&changed, &SETTINGS[i]));
    }
    REQUIRE(!read_to_the_end ||
            memcmp(&again.bindings, &changed.bindings, sizeof again.bindings) == 0);
    fuzz_finish_problems(&problems);
    return 0;
}
