// This screen shows the campaign's opening and ending, and a heist's getaway. Each scene is a level
// that plays with nobody at the controls until it is over, and its radio lines are the captions.
#include "app/heist/heist.h"
#include "app/menu/menu.h"
#include "app/presenter.h"
#include "app/stepper.h"
#include "io/level_file.h"

enum {
    BAR_HEIGHT = 118,
    FADE_TICKS = 30,
    LETTERS_A_SECOND = 55,
};

typedef struct {
    bool is_ending, is_getaway;
    int scene;
    Level *level;
    Sim *sim;
    Presenter presenter;
    Stepper stepper;
    Path then; // This level follows the opening, unless it is empty.
    RunOptions options;
} Story;

// It takes `level`.
static void scene_show(Story *story, App *app, Level *level, const RunOptions *options,
                       const char *path) {
    Sim *sim = sim_create(level, options);
    presenter_attach(&story->presenter, app, sim, path_dirname(path).text);
    sim_free(story->sim);
    level_destroy(story->level);
    story->level = level;
    story->sim = sim;
}

// If there is no such scene, it returns false and the last stays on show.
static bool scene_start(Story *story, App *app, int scene, Problems *problems) {
    const Path path = story_scene_path(story->is_ending ? "ending" : "opening", scene);
    Level *level = path.text[0] && !story->is_getaway ? level_load(path.text, problems) : NULL;
    if (level) {
        const RunOptions options = run_options_default();
        scene_show(story, app, level, &options, path.text);
        story->scene = scene;
    }
    return level != NULL;
}

static bool getaway_start(Story *story, App *app, Plan *plan, Problems *problems) {
    Level *level =
        plan->playlist.count > 0 ? source_read(&plan->playlist.levels[0], problems) : NULL;
    if (level) {
        scene_show(story, app, level, &plan->options, plan->playlist.levels[0].path);
        // The crew takes its perks before the picture starts.
        sim_step(story->sim, &(StepInput){0});
        sim_step(story->sim, &(StepInput){0});
    }
    plan_free(plan);
    return level != NULL;
}

static void caption_draw(const Sim *sim, Canvas *canvas, Rect bar) {
    if (sim->world.radio == NONE) {
        return;
    }
    const WaveCue *cue = &sim->level->cues[sim->world.radio];
    const Span line = span_of(level_text(sim->level, cue->text));
    Span unsaid = line;
    int32_t letters =
        (sim->world.tick - sim->world.radio_tick) * LETTERS_A_SECOND / TICKS_PER_SECOND;
    for (; letters > 0 && unsaid.length > 0; letters--) {
        text_next_character(&unsaid);
    }
    char said[512];
    span_copy(span_between(line.start, unsaid.start), said, sizeof said);
    Rect area = rect_around(rect_center(bar), 1040, bar.h - 36);
    text_left(canvas, ui_bold(22, UI_ACCENT), (Rect){area.x, area.y, 0, 30},
              level_text(sim->level, cue->speaker));
    cut_left(&area, 130, 0);
    text_draw_wrapped(canvas, ui_plain(24, UI_TEXT), area, said);
}

static void scene_draw(const Story *story, const App *app) {
    const Sim *sim = story->sim;
    Rect screen = canvas_bounds(app->canvas);
    presenter_draw(&story->presenter, app,
                   (ViewFrame){.fraction = stepper_fraction(&story->stepper), .hide_hud = true});
    const int32_t left = sim->level->goal == GOAL_SURVIVE ? sim_time_left(sim) : FADE_TICKS;
    const float light = (float)int_min(sim->world.tick, left) / FADE_TICKS;
    if (light < 1) {
        canvas_rect(app->canvas, screen, color_fade(COLOR_BLACK, 1 - light));
    }
    const Rect top = cut_top(&screen, FOOTER_HEIGHT, 0),
               bottom = cut_bottom(&screen, BAR_HEIGHT, 0);
    canvas_rect(app->canvas, top, COLOR_BLACK);
    canvas_rect(app->canvas, bottom, COLOR_BLACK);
    text_draw(app->canvas, ui_bold(20, UI_WARNING), vec(60, rect_center(top).y),
              level_text(sim->level, sim->level->name));
    caption_draw(sim, app->canvas, bottom);
}

static Transition story_leave(const Story *story) {
    if (story->is_ending) {
        return (Transition){.to = TO_ENDING, .options = story->options, .replaces = true};
    }
    if (!story->then.text[0]) {
        return transition_to(TO_BACK);
    }
    Transition next = transition_to_level(story->then.text, story->options);
    next.replaces = true;
    return next;
}

static Transition story_frame(App *app, void *state) {
    Story *story = state;
    for (int ticks = stepper_advance(&story->stepper, app->seconds, 1); ticks > 0; ticks--) {
        const StepInput input = story->is_getaway ? getaway_input(story->sim) : (StepInput){0};
        sim_step(story->sim, &input);
        // A scene's end is no victory, and must not sound like one.
        presenter_feed(&story->presenter, sim_over(story->sim) ? NULL : app->audio);
    }
    scene_draw(story, app);
    app->needs.motion = true;
    ui_zoom(&app->ui, UI_NARROW_PAGE);
    Vec at = vec(canvas_bounds(app->canvas).w - 290, FOOTER_HEIGHT / 2.0f);
    const bool onward = prompt_show(&app->ui, &at, KEY_ENTER, KEY_PAD_A, "Next") ||
                        ui_take(&app->ui, UI_ACCEPT) || sim_over(story->sim);
    bool done =
        prompt_show(&app->ui, &at, KEY_ESCAPE, KEY_PAD_B, "Skip") || ui_take(&app->ui, UI_BACK);
    if (onward && !done) {
        Problems problems = {0};
        done = !scene_start(story, app, story->scene + 1, &problems);
        toasts_report(&app->toasts, &problems);
    }
    return done ? story_leave(story) : transition_to(TO_SAME);
}

static bool story_open(App *app, void *state, Transition *from) {
    Story *story = state;
    *story = (Story){.is_ending = from->to == TO_FINALE,
                     .is_getaway = from->to == TO_GETAWAY,
                     .then = from->path,
                     .options = from->options};
    app->settings.opening_seen |= from->to == TO_OPENING;
    ui_guard_key(&app->ui, app->input.stroke);
    return story->is_getaway ? getaway_start(story, app, &from->plan, &from->problems)
                             : scene_start(story, app, 0, &from->problems);
}

static void story_resume(App *app, void *state) {
    presenter_claim_sound(&((Story *)state)->presenter, app->audio, &app->toasts);
}

static void story_close(App *app, void *state) {
    Story *story = state;
    presenter_free(&story->presenter, app->audio);
    sim_free(story->sim);
    level_destroy(story->level);
}

const ScreenType STORY_SCREEN = {.name = "story",
                                 .size = sizeof(Story),
                                 .failure = "The story cannot be shown",
                                 .is_run = true,
                                 .open = story_open,
                                 .frame = story_frame,
                                 .resume = story_resume,
                                 .close = story_close};
