// One table of the player's options drives the file, the options screen and the defaults.
#pragma once

#include "app/profile/bindings.h"
#include "app/profile/progress.h"
#include "core/problems.h"
#include "replay/replay.h"

typedef enum {
    AIM_MOUSE,
    AIM_KEYS,
    AIM_TRAVEL, // The gun aims the way that the tank moves, and firing holds it.
} AimMode;

// This says on which devices a tap of the hook keeps hold until the next.
typedef enum {
    LATCH_PAD,
    LATCH_ALWAYS,
    LATCH_NEVER,
} HookLatch;

typedef enum {
    GHOST_OFF,
    GHOST_BEST,
    GHOST_PAR,
} GhostChoice;

typedef enum {
    SPLITS_OFF,
    SPLITS_BRIEFLY,
    SPLITS_ALWAYS,
} SplitsChoice;

enum {
    LONGEST_SETTING = 512 // This is in bytes.
};

// Every int is a switch (0 or 1), the index of a choice, or a whole number.
typedef struct {
    int fullscreen, vsync, frame_cap, renderer, show_frame_rate;
    int volume, music_volume,
        effects_volume; // These are percent, like `dead_zone` and `game_speed`.
    int aim, dead_zone, swap_sticks, confine_cursor, hook_latch;
    int timer, splits, ghost, input_display, livesplit, livesplit_port;
    int palette, shake, flashes, large_hud, auto_fire, aim_assist, game_speed;
    int difficulty;
    int co_op; // This counts the players after the first.
    int hulls[MAX_PLAYERS];
    int opening_seen;
    char runner[RUNNER_NAME_SIZE];
    char site[LONGEST_SETTING]; // It is the address that links start with, and may be empty.
    Bindings bindings;
} Settings;

typedef enum {
    PAGE_DISPLAY,
    PAGE_SOUND,
    PAGE_CONTROLS,
    PAGE_BINDINGS,
    PAGE_SPEEDRUN,
    PAGE_ACCESSIBILITY,
    PAGE_COUNT,
    PAGE_NONE = PAGE_COUNT, // Such a setting is chosen on other screens.
} SettingPage;

typedef enum {
    SETTING_SWITCH,
    SETTING_CHOICE,
    SETTING_PERCENT,
    SETTING_NUMBER,
    SETTING_NAME, // Its field is `high` bytes of text, and it starts empty.
} SettingType;

enum {
    MAX_CHOICES = 8
};

typedef struct {
    const char *key;
    size_t offset;
    SettingPage page;
    SettingType type;
    int initial;
    const char *label, *help;
    int low, high;                   // These bound a percentage or a number.
    const char *words[MAX_CHOICES];  // These name the choices in the file.
    const char *labels[MAX_CHOICES]; // These name them on screen.
    // A browser paces the frames itself, and gives a page neither the pointer nor a socket.
    bool desktop_only;
} Setting;

extern const Setting SETTINGS[];
extern const size_t SETTING_COUNT;

// It returns NULL for an unknown key.
const Setting *setting_for_key(Span key);
int *setting_field(Settings *settings, const Setting *setting);
int setting_value(const Settings *settings, const Setting *setting);
// These two are for a SETTING_NAME. Setting one drops its quotes and cuts it to fit.
const char *setting_name(const Settings *settings, const Setting *setting);
void setting_set_name(Settings *settings, const Setting *setting, Span name);
int setting_choice_count(const Setting *setting);
const char *difficulty_label(Difficulty difficulty);
const char *hull_label(HullType hull);

Settings settings_default(void);
// It gives the Assist bits that these settings call for.
uint32_t settings_assists(const Settings *settings);
// It gives frames a second, or 0 for the screen's own rate, or INT_MAX.
int settings_frame_cap(const Settings *settings);

// It reads settings.txt. A faulty line is reported, and its setting keeps the default. `notes` gets
// those of bindings_make_room, and may be NULL.
Settings settings_load(Problems *problems, Buffer *notes);
// It writes what differs from `saved`, adds what the file lacks, and leaves every other line alone.
bool settings_save(const Settings *settings, const Settings *saved, Problems *problems);

// It gives a new run's options, with the chosen difficulty, number of players and hulls.
RunOptions settings_run_options(const Settings *settings, const Progress *progress);
