#include "app/profile/settings.h"

#include "core/memory.h"
#include "io/livesplit_link.h"

#include <limits.h>
#include <string.h>

#define FIELD(name) .key = #name, .offset = offsetof(Settings, name)

// clang-format off
#define HULL(name, seat, label)                                                                    \
    {.key = (name), .offset = offsetof(Settings, hulls[seat]), PAGE_NONE, SETTING_CHOICE,          \
     HULL_WRECKER, (label), "Each hull keeps its own records. Medals count whichever you drive.",  \
     .words = {"wrecker", "tug", "sapper", "skirmisher", "gunship"},                               \
     .labels = {"Wrecker", "Tug", "Sapper", "Skirmisher", "Gunship"}}
const Setting SETTINGS[] = {
    {FIELD(fullscreen), PAGE_DISPLAY, SETTING_SWITCH, 0, "Fullscreen",
     "F11 or Alt+Enter switches this on any screen."},
    {FIELD(vsync), PAGE_DISPLAY, SETTING_SWITCH, 1, "Vertical sync",
     "On stops tearing. Off answers the controls a little sooner.", .desktop_only = true},
    {FIELD(frame_cap), PAGE_DISPLAY, SETTING_CHOICE, 0, "Frame cap",
     "The game plays the same at any frame rate.", .desktop_only = true,
     .words = {"screen", "30", "60", "120", "144", "240", "none"},
     .labels = {"Screen's rate", "30", "60", "120", "144", "240", "None"}},
    {FIELD(renderer), PAGE_DISPLAY, SETTING_CHOICE, RENDERER_AUTO, "Renderer",
     "Takes effect the next time that the game starts.", .desktop_only = true,
     .words = {"auto", "gpu", "software"}, .labels = {"Automatic", "Graphics card", "Software"}},
    {FIELD(show_frame_rate), PAGE_DISPLAY, SETTING_SWITCH, 0, "Show frame rate",
     "Frames a second, in the bottom right corner."},

    {FIELD(volume), PAGE_SOUND, SETTING_PERCENT, 100, "Volume", "Of everything.", .high = 100},
    {FIELD(music_volume), PAGE_SOUND, SETTING_PERCENT, 80, "Music", "Of the music alone.",
     .high = 100},
    {FIELD(effects_volume), PAGE_SOUND, SETTING_PERCENT, 100, "Effects",
     "Of shots, warnings and menus.", .high = 100},

    {FIELD(aim), PAGE_CONTROLS, SETTING_CHOICE, AIM_MOUSE, "Aim with",
     "Keys: four keys aim and fire. Travel: you aim where you drive, and firing holds the aim.",
     .words = {"mouse", "keys", "travel"}, .labels = {"Mouse", "Keys", "Travel"}},
    {FIELD(confine_cursor), PAGE_CONTROLS, SETTING_SWITCH, 1, "Keep pointer in window",
     "In play, so that a wide shot cannot click on another window. Pausing frees it.",
     .desktop_only = true},
    {FIELD(hook_latch), PAGE_CONTROLS, SETTING_CHOICE, LATCH_PAD, "A tap keeps the hook",
     "A quick tap tows until the next tap, which frees your thumb to aim. Holding works too.",
     .words = {"pad", "always", "never"}, .labels = {"Controller or touch", "Always", "Never"}},
    {FIELD(dead_zone), PAGE_CONTROLS, SETTING_PERCENT, 20, "Stick dead zone",
     "Raise it if the tank drifts while you leave the sticks alone.", .high = 60},
    {FIELD(swap_sticks), PAGE_CONTROLS, SETTING_SWITCH, 0, "Swap sticks",
     "Move with the right stick and aim with the left."},

    {FIELD(runner), PAGE_SPEEDRUN, SETTING_NAME, 0, "Runner name",
     "Goes into your replays, for those you send them to. It may stay empty.",
     .high = RUNNER_NAME_SIZE},
    {FIELD(site), PAGE_SPEEDRUN, SETTING_NAME, 0, "Site for links",
     "Where Waylay is on the web. Without it, a desktop's links open by pasting into the game.",
     .high = LONGEST_SETTING},
    {FIELD(timer), PAGE_SPEEDRUN, SETTING_SWITCH, 1, "Timer",
     "The run's time, and how far you are ahead of your best."},
    {FIELD(splits), PAGE_SPEEDRUN, SETTING_CHOICE, SPLITS_BRIEFLY, "Split list",
     "Each wave's time against your best run.",
     .words = {"off", "briefly", "always"}, .labels = {"Off", "At each split", "Always"}},
    {FIELD(ghost), PAGE_SPEEDRUN, SETTING_CHOICE, GHOST_BEST, "Ghost",
     "A run to race, which never touches yours. The author's shows where to bend and trap.",
     .words = {"off", "best", "par"}, .labels = {"Off", "Your best", "Author"}},
    {FIELD(input_display), PAGE_SPEEDRUN, SETTING_SWITCH, 0, "Input display",
     "Shows the controls that you hold."},
    {FIELD(livesplit), PAGE_SPEEDRUN, SETTING_SWITCH, 0, "LiveSplit link",
     "Drives LiveSplit's TCP server on this computer.", .desktop_only = true},
    {FIELD(livesplit_port), PAGE_SPEEDRUN, SETTING_NUMBER, LIVESPLIT_PORT, "LiveSplit port",
     "The port in LiveSplit's settings: 16834 unless you changed it.", .low = 1, .high = 65535,
     .desktop_only = true},

    {FIELD(palette), PAGE_ACCESSIBILITY, SETTING_CHOICE, 0, "Colours",
     "Palettes for colour-blind players. Shapes carry the same meanings in all of them.",
     .words = {"standard", "red-green", "blue-yellow"},
     .labels = {"Standard", "Red-green safe", "Blue-yellow safe"}},
    {FIELD(shake), PAGE_ACCESSIBILITY, SETTING_SWITCH, 1, "Screen shake", "On blasts and hits."},
    {FIELD(flashes), PAGE_ACCESSIBILITY, SETTING_SWITCH, 1, "Flashes", "On blasts and hits."},
    {FIELD(large_hud), PAGE_ACCESSIBILITY, SETTING_SWITCH, 0, "Larger HUD",
     "Larger gauges, timer and hints."},
    {FIELD(auto_fire), PAGE_ACCESSIBILITY, SETTING_SWITCH, 0, "Auto-fire",
     "The gun fires unless you hold its button. Marks the run as assisted."},
    {FIELD(aim_assist), PAGE_ACCESSIBILITY, SETTING_SWITCH, 0, "Aim assist",
     "Turns your aim onto a foe that is near it. Marks the run as assisted."},
    {FIELD(game_speed), PAGE_ACCESSIBILITY, SETTING_PERCENT, 100, "Game speed",
     "Below 100% marks the run as assisted. Assisted wins still unlock levels.",
     .low = 30, .high = 100},

    {FIELD(difficulty), PAGE_NONE, SETTING_CHOICE, DIFFICULTY_NORMAL, "Difficulty",
     "How hard foes hit, and how fast they shoot. Each keeps its own records.",
     .words = {"easy", "normal", "hard"}, .labels = {"Easy", "Normal", "Hard"}},
    {FIELD(co_op), PAGE_NONE, SETTING_CHOICE, 0, "Players",
     "Two can share the keyboard. Any player can take a controller.",
     .words = {"off", "on", "three", "four"}, .labels = {"One", "Two", "Three", "Four"}},
    HULL("hull", 0, "Hull"), HULL("hull_2", 1, "Player 2"), HULL("hull_3", 2, "Player 3"),
    HULL("hull_4", 3, "Player 4"),
    {FIELD(opening_seen), PAGE_NONE, SETTING_SWITCH, 0, "Opening seen",
     "While this is off, the campaign starts with its story."},
};
// clang-format on

const size_t SETTING_COUNT = COUNT_OF(SETTINGS);

const Setting *setting_for_key(Span key) {
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        if (span_is(key, SETTINGS[i].key)) {
            return &SETTINGS[i];
        }
    }
    return NULL;
}

int *setting_field(Settings *settings, const Setting *setting) {
    return (int *)(void *)((char *)settings + setting->offset);
}

int setting_value(const Settings *settings, const Setting *setting) {
    return *(const int *)(const void *)((const char *)settings + setting->offset);
}

const char *setting_name(const Settings *settings, const Setting *setting) {
    return (const char *)settings + setting->offset;
}

void setting_set_name(Settings *settings, const Setting *setting, Span name) {
    Buffer plain = {0};
    while (name.length > 0) {
        const uint32_t character = text_next_character(&name);
        const bool is_quote = character == '"' || (character >= 0x201C && character <= 0x201E);
        if (!is_quote && !character_is_control(character)) {
            text_append_character(&plain, character);
        }
    }
    char *field = memset((char *)settings + setting->offset, 0, (size_t)setting->high);
    span_copy(span_trim(span_of(buffer_text(&plain))), field, (size_t)setting->high);
    buffer_free(&plain);
}

int setting_choice_count(const Setting *setting) {
    int count = 0;
    while (count < MAX_CHOICES && setting->words[count]) {
        count++;
    }
    return count;
}

const char *difficulty_label(Difficulty difficulty) {
    return setting_for_key(span_of("difficulty"))->labels[difficulty];
}

const char *hull_label(HullType hull) {
    return setting_for_key(span_of("hull"))->labels[hull];
}

Settings settings_default(void) {
    Settings settings = {.bindings = bindings_default()};
    for (size_t i = 0; i < SETTING_COUNT; i++) {
        *setting_field(&settings, &SETTINGS[i]) = SETTINGS[i].initial;
    }
    return settings;
}

int settings_frame_cap(const Settings *settings) {
    static const int caps[] = {0, 30, 60, 120, 144, 240, INT_MAX};
    return caps[settings->frame_cap];
}

uint32_t settings_assists(const Settings *settings) {
    return (settings->auto_fire ? ASSIST_AUTO_FIRE : 0U) |
           (settings->aim_assist ? ASSIST_AIM : 0U) |
           (settings->game_speed < 100 ? ASSIST_SLOW_MOTION : 0U);
}

RunOptions settings_run_options(const Settings *settings, const Progress *progress) {
    RunOptions options = run_options_default();
    options.difficulty = (Difficulty)settings->difficulty;
    options.players = settings->co_op + 1;
    for (int32_t seat = 0; seat < options.players; seat++) {
        const HullType hull = (HullType)settings->hulls[seat];
        options.hulls[seat] = hull_is_open(hull, progress) ? hull : HULL_WRECKER;
    }
    return options;
}
