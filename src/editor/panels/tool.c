// These rows hold the choices of the tool in hand.
#include "editor/panels/panels.h"

static void number_stepper(Form *form, const char *label, int *value, int most) {
    const int step =
        ui_stepper(form->ui, form_row(form, 26), "number", label, short_text("%d", *value).text);
    *value = int_clamp(*value + step, 1, most);
}

static void wall_options(Form *form, Tool tool, ToolOptions *options) {
    static const char *const symmetries[] = {"off", "left, right", "top, bottom", "four ways"};
    form_heading(form, "WALLS");
    ui_choice(form->ui, form_row(form, 26), "symmetry", "Symmetry", &options->symmetry, symmetries,
              4);
    form_toggle(form, "Shots break them", &options->breakable);
    if (tool == TOOL_BRUSH) {
        number_stepper(form, "Width", &options->brush_width, 9);
    } else if (tool == TOOL_RECTANGLE) {
        form_toggle(form, "Hollow", &options->hollow);
    }
    form_note(form, "Walls stop shots, lasers and all that drives. Flyers pass over them. A tile "
                    "that something stands on takes no wall.");
}

static void path_options(Form *form, ToolOptions *options) {
    form_heading(form, "WHO TAKES THE NEW PATH");
    number_stepper(form, "How many flyers", &options->followers, 99);
    form_palette(form, (Offer){FIELD_KIND, .roles = FOR_DRONE, .none = true}, &options->follower);
    form_heading(form, "OR ONE BOT ON PATROL");
    form_palette(form, (Offer){FIELD_KIND, .roles = FOR_BOT}, &options->follower);
}

static void when_options(Form *form, bool *in_wave) {
    const ShortText with_wave = short_text("With wave %d", int_max(form->model->wave, 0) + 1);
    form_heading(form, "WHEN IT APPEARS");
    const Rect row = form_row(form, 28);
    for (int i = 0; i < 2; i++) {
        if (ui_option(form->ui, rect_column(row, i, 2, 4), "when",
                      i ? with_wave.text : "From the start", *in_wave == i)) {
            *in_wave = i;
        }
    }
}

static void placing_options(Form *form, Tool tool, ToolOptions *options) {
    when_options(form, &options->in_wave);
    if (tool == TOOL_SCENERY) {
        form_heading(form, "SCENERY");
        form_pick(form, (FormRow){.key = "picture"}, (Offer){.type = FIELD_ASSET},
                  &options->sprite);
        form_note(form, "An .svg or .png file beside the level is offered too. Select a piece to "
                        "make it spin, sway, glow or follow a path.");
    } else if (tool == TOOL_SURFACE) {
        Value material = value_from(MATERIAL_NAMES[options->material]);
        form_heading(form, "SURFACES, WHICH ARE ONLY FOR SHOW");
        if (form_palette(form, (Offer){FIELD_CHOICE, .words = MATERIAL_NAMES}, &material)) {
            options->material = form->picker->index;
        }
    } else if (tool == TOOL_PICKUP) {
        form_heading(form, "PICKUPS");
        form_palette(form, (Offer){.type = FIELD_ITEM}, &options->item);
    } else if (tool == TOOL_TURRET) {
        form_heading(form, "TURRETS");
        form_palette(form, (Offer){FIELD_KIND, .roles = FOR_TURRET}, &options->turret);
    } else {
        const unsigned ground = FOR_BOT | FOR_TANK | FOR_TARGET;
        form_heading(form, "BOTS, TANKS AND TARGETS");
        form_palette(form, (Offer){FIELD_KIND, .roles = ground}, &options->actor);
        form_heading(form, "FLYERS THAT HOVER OR HUNT");
        form_palette(form, (Offer){FIELD_KIND, .roles = FOR_DRONE}, &options->actor);
    }
}

void panel_tool(Form *form) {
    static const char *const colours[] = {"blue", "orange"};
    const Tool tool = form->tools->held;
    ToolOptions *options = &form->tools->options;
    switch (tool) {
    case TOOL_SELECT:
        panel_selection(form);
        break;
    case TOOL_AREA:
        form_heading(form, "MOVE WALLS");
        form_note(form, "Drag round some tiles. Then drag them, nudge them with the arrow keys, or "
                        "cut, copy, paste and delete them.");
        break;
    case TOOL_BRUSH:
    case TOOL_RECTANGLE:
    case TOOL_FILL:
        wall_options(form, tool, options);
        break;
    case TOOL_PATH:
    case TOOL_CURVE:
        path_options(form, options);
        break;
    case TOOL_PORTAL:
        form_heading(form, "PORTALS");
        ui_choice(form->ui, form_row(form, 26), "portal", "Next", &options->portal, colours, 2);
        form_note(form, "A level has one of each colour. What touches one comes out of the other, "
                        "the way that it faces.");
        break;
    case TOOL_DOOR:
        form_heading(form, "DOORS");
        form_note(form, "Drag over some tiles; any wall there gives way to the door. Then press K "
                        "to link it to what opens it.");
        break;
    case TOOL_LINK:
        form_heading(form, "LINKS");
        form_note(
            form,
            "Start on an actor, for its death, or on the floor, for the player's coming there.");
        form_note(form, "Drag to a door to open it then, or to close one that starts open. Drag "
                        "from an actor to scenery to break that.");
        form_note(form, "A click alone makes the wave that you are editing begin then.");
        form_note(form, "To wait for several actors, give them the same tag.");
        break;
    case TOOL_START:
        form_heading(form, "PLAYER START");
        form_note(
            form,
            "Click where the player begins. The Level tab has the player's weapons and lives.");
        break;
    default:
        placing_options(form, tool, options);
    }
}
