#include "cli/support/trial.h"

#include "io/pack.h"

Pack trial_pack(const char *path, Problems *problems) {
    const Path folder = pack_folder(path, problems);
    const Pack pack = problems->errors ? (Pack){0} : pack_load(folder.text, problems);
    if (!pack.count && !problems->errors) {
        problems_add(problems, SEVERITY_ERROR, path, 0, 0,
                     "this folder has no .wave file: name a level, or a folder of levels");
    }
    return pack;
}

RunOptions trial_options(const Arguments *arguments) {
    RunOptions options = run_options_default();
    options.seed = (uint64_t)option_whole(arguments, "seed", (int64_t)options.seed);
    options.difficulty =
        (Difficulty)option_choice(arguments, "difficulty", (int)options.difficulty);
    return options;
}
