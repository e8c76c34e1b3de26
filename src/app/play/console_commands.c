// The console offers these commands. Those that change the run go through a step.
#include "app/play/play.h"

#include "content/fields/fields.h"
#include "core/memory.h"
#include "core/number.h"
#include "platform/os/clipboard.h"
#include "platform/os/files.h"
#include "sim/sim.h"

#include <string.h>

typedef struct {
    const char *name, *operands, *help;
    void (*run)(Play *play, App *app, Span operand); // This is NULL for one that the sim runs.
} ConsoleCommand;

static void help_command(Play *play, App *app, Span operand);

static void waypoints_command(Play *play, App *app, Span operand) {
    (void)app;
    (void)operand;
    const World *world = &play->session.run->sim->world;
    if (world->dropped_count == 0) {
        console_print(&play->console, UI_WARNING, "There are none yet: drop one with waypoint.");
        return;
    }
    Buffer line = {0};
    buffer_append_text(&line, "path dropped");
    for (int32_t i = 0; i < world->dropped_count; i++) {
        buffer_printf(&line, " %s,%s", number_text_fixed((double)world->dropped[i].at.x, 0).text,
                      number_text_fixed((double)world->dropped[i].at.y, 0).text);
    }
    clipboard_set(line.bytes);
    puts(line.bytes);
    fflush(stdout);
    console_print(&play->console, UI_TEXT, "%s", line.bytes);
    console_print(&play->console, UI_MUTED, "Copied to the clipboard.");
    buffer_free(&line);
}

// "03-crossfire.wave" answers to that, to "03-crossfire" and to "crossfire".
static const char *short_name(const char *stem) {
    const char *after = stem + strspn(stem, "0123456789");
    return after > stem && (*after == '-' || *after == '_') && after[1] ? after + 1 : stem;
}

// A name that the catalog lacks is taken for a number in the campaign, or else for a path.
static Path level_find(const Catalog *catalog, Span name, Suggestion *nearest) {
    for (Listing at = {0}; catalog_next(catalog, &at);) {
        const char *file = path_basename(listing_path(at));
        const Path stem = path_stem(file);
        if (span_is(name, stem.text) || span_is(name, short_name(stem.text)) ||
            span_is(name, file)) {
            return path_from(listing_path(at));
        }
        suggest_consider_span(nearest, span_between(short_name(file), file + strlen(stem.text)));
    }
    int64_t number = 0;
    const LevelGroup *campaign = &catalog->groups[0];
    if (campaign->type == GROUP_CAMPAIGN && number_read_whole(name, &number) == NUMBER_OK &&
        number >= 1 && (uint64_t)number <= campaign->pack.count) {
        return path_from(listing_path((Listing){campaign, (size_t)number - 1}));
    }
    return path_format("%.*s", (int)name.length, name.start);
}

static void level_command(Play *play, App *app, Span name) {
    if (name.length == 0) {
        console_print(&play->console, UI_WARNING, "Write: level NAME. Tab lists them.");
        return;
    }
    Suggestion nearest = suggest_for(name);
    catalog_reload(&app->catalog, &app->toasts);
    const Path file = level_find(&app->catalog, name, &nearest);
    if (!file_exists(file.text)) {
        console_print(
            &play->console, UI_WARNING, "There is no level '%.*s': %s", SPAN_ARGS(name),
            suggest_advice(&nearest, "Tab lists them, and a file's path works too.").text);
        return;
    }
    Problems problems = {0};
    play_start(play, app,
               plan_for_sector(file.text, NULL,
                               settings_run_options(&app->settings, &app->progress), &problems),
               NULL, &problems);
    for (size_t i = 0; problems.errors > 0 && i < problems.count; i++) {
        Buffer text = {0};
        problem_format(&problems.items[i], &text);
        console_print(&play->console, UI_BAD, "%s", text.bytes);
        buffer_free(&text);
    }
    problems_free(&problems);
}

static void debug_command(Play *play, App *app, Span operand) {
    (void)app;
    (void)operand;
    play->session.presenter.debug ^= true;
    console_print(&play->console, UI_TEXT, "The debug overlay is %s.",
                  play->session.presenter.debug ? "on" : "off");
}

static const ConsoleCommand commands[] = {
    {"homing", "", "switches between homing and plain missiles", NULL},
    {"set", "NAME [VALUE]", "shows or changes tuning, as in: set missile.turn 0.8", NULL},
    {"spawn", "KIND [X,Y]", "spawns an actor, by default ahead of you", NULL},
    {"waypoint", "[clear]", "drops a waypoint where you stand, or forgets them all", NULL},
    {"waypoints", "", "prints them as a path line, and copies it", waypoints_command},
    {"bot", "[KIND]", "spawns a bot that walks them", NULL},
    {"phase", "", "takes a boss to its next phase", NULL},
    {"level", "NAME", "starts a level, by its name, number or path", level_command},
    {"debug", "", "shows the mesh, routes, sight, modes and missile targets", debug_command},
    {"help", "", "lists these", help_command},
};

static void help_command(Play *play, App *app, Span operand) {
    (void)app;
    (void)operand;
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        console_print(&play->console, UI_TEXT, "%s %s\t%s", commands[i].name, commands[i].operands,
                      commands[i].help);
    }
    console_print(&play->console, UI_MUTED,
                  "homing, set, spawn, waypoint, bot, phase and debug mark the run as assisted.");
}

static void tuning_show(Play *play, Span name) {
    const Sim *sim = play->session.run->sim;
    Buffer answer = {0};
    const bool known = rules_describe(&sim->rules, sim->level, name, &answer);
    console_print(&play->console, known ? UI_TEXT : UI_WARNING, "%s", buffer_text(&answer));
    buffer_free(&answer);
}

// `missile.` is the base missile, and most levels give the player another.
static void own_missile_mention(Play *play, Span name) {
    const Sim *sim = play->session.run->sim;
    const int32_t own = sim->rules.kinds[sim->level->player_kind].homing;
    Span owner, key;
    if (!span_split(name, '.', &owner, &key) || !span_is(owner, "missile") || own == NONE) {
        return;
    }
    const Field *field = fields_find(&WEAPON_FIELDS, key);
    const Weapon *base = sim_weapon(sim, level_find_weapon(sim->level, "homing"));
    const Weapon *weapon = sim_weapon(sim, own);
    if (field && weapon != base && fields_has(&WEAPON_FIELDS, weapon->own, field)) {
        console_print(&play->console, UI_WARNING, "Your missile here has its own: set %s.%s",
                      level_name_at(sim->level, FIELD_WEAPON, own), field->key);
    }
}

void console_command_run(Play *play, App *app, const char *line) {
    Span rest = span_of(line), word = rest;
    text_next_word(&rest, &word);
    Span after = rest, name;
    if (span_is(word, "set") && text_next_word(&after, &name)) {
        if (span_trim(after).length == 0) {
            tuning_show(play, name);
        } else {
            play_tick(play, app, line);
        }
        own_missile_mention(play, name);
        return;
    }
    Suggestion nearest = suggest_for(word);
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (span_is(word, commands[i].name) && commands[i].run) {
            commands[i].run(play, app, span_unquote(span_trim(rest)));
            return;
        }
        suggest_consider(&nearest, commands[i].name);
    }
    if (command_is_known(line)) {
        play_tick(play, app, line);
    } else {
        console_print(&play->console, UI_WARNING, "Unknown command '%.*s': %s", SPAN_ARGS(word),
                      suggest_advice(&nearest, "help lists them.").text);
    }
}

static void word_add(Buffer *words, const char *first, const char *second) {
    buffer_printf(words, "%s%s%s", first, second ? "." : "", second ? second : "");
    buffer_append_byte(words, '\0');
}

// It adds each name alone or, with `fields`, as "NAME." or, for the one being typed, with every
// key.
static void names_add(Buffer *words, const Level *level, FieldType type, const FieldTable *fields,
                      Span owner) {
    const char *name = NULL;
    for (int32_t i = 0; (name = level_name_at(level, type, i)) != NULL; i++) {
        const int32_t first =
            type == FIELD_KIND ? level_find_kind(level, name) : level_find_weapon(level, name);
        if (first == i && !(fields && span_is(owner, name))) {
            word_add(words, name, fields ? "" : NULL);
        }
        for (size_t key = 0; first == i && fields && span_is(owner, name) && key < fields->count;
             key++) {
            word_add(words, name, fields->fields[key].key);
        }
    }
}

static void tuning_names_add(Buffer *words, const Level *level, Span typed) {
    Span owner, key;
    if (!span_split(typed, '.', &owner, &key)) {
        owner = span_of("");
    }
    for (size_t i = 0; i < TUNING_FIELDS.count; i++) {
        word_add(words, TUNING_FIELDS.fields[i].key, NULL);
    }
    for (size_t i = 0; i < WEAPON_FIELDS.count; i++) {
        word_add(words, "missile", WEAPON_FIELDS.fields[i].key);
    }
    names_add(words, level, FIELD_KIND, &KIND_FIELDS, owner);
    names_add(words, level, FIELD_WEAPON, &WEAPON_FIELDS, owner);
}

void console_command_words(const Level *level, const Catalog *catalog, Span before, Buffer *words) {
    const Span command = span_trim(before);
    for (size_t i = 0; command.length == 0 && i < COUNT_OF(commands); i++) {
        word_add(words, commands[i].name, NULL);
    }
    if (span_is(command, "level")) {
        const bool by_number = ascii_is_digit(*span_end(before));
        for (Listing at = {0}; catalog_next(catalog, &at);) {
            const Path stem = path_stem(listing_path(at));
            word_add(words, by_number ? stem.text : short_name(stem.text), NULL);
        }
    } else if (span_is(command, "spawn") || span_is(command, "bot")) {
        names_add(words, level, FIELD_KIND, NULL, command);
    } else if (span_is(command, "set")) {
        tuning_names_add(words, level, span_of(span_end(before)));
    } else if (span_is(command, "waypoint")) {
        word_add(words, "clear", NULL);
    }
}
