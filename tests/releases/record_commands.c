#include "releases/record.h"

#include "core/text.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <cJSON.h>
#include <string.h>

enum {
    MOST_WORDS = 16
};

// "@NAME" is a file of the release, and "%NAME" one in the scratch folder.
static Path expand(const char *release_folder, Span word) {
    const Path rest = path_format("%.*s", (int)word.length - 1, word.start + 1);
    if (word.start[0] == '@') {
        return path_join(release_folder, rest.text);
    }
    return word.start[0] == '%' ? scratch_path(rest.text) : path_format("%.*s", SPAN_ARGS(word));
}

static RunResult run_line(const char *release_folder, Span line) {
    static Path words[MOST_WORDS];
    const Path game = run_waylay_path();
    const char *arguments[MOST_WORDS + 2] = {game.text};
    Span word;
    for (size_t i = 0; text_next_word(&line, &word); i++) {
        ck_assert_uint_lt(i, MOST_WORDS);
        words[i] = expand(release_folder, word);
        arguments[i + 1] = words[i].text;
    }
    return run_program(arguments);
}

// Notes the line's event in `seen`.
static bool is_news(const cJSON *object, Buffer *seen) {
    const char *event = cJSON_GetStringValue(cJSON_GetObjectItem(object, "event"));
    if (!event || strcmp(event, "end") == 0) {
        return true;
    }
    const Path entry = path_format(" %s ", event);
    const bool first = !strstr(buffer_text(seen), entry.text);
    if (first) {
        buffer_append_text(seen, entry.text);
    }
    return first;
}

// Wording may change, and a scratch file's name does.
static void drop_what_may_vary(cJSON *object, bool in_scratch) {
    const char *const prose[] = {"error", "message", "text"};
    for (size_t i = 0; i < sizeof prose / sizeof *prose; i++) {
        cJSON *field = cJSON_GetObjectItem(object, prose[i]);
        if (cJSON_IsString(field)) {
            cJSON_SetValuestring(field, "");
        }
    }
    if (in_scratch) {
        cJSON_DeleteItemFromObject(object, "file");
    }
}

static void append_json_lines(const char *printed, bool in_scratch, Buffer *seen, Buffer *out) {
    TextLine line = text_lines("", span_of(printed));
    while (text_next_line(&line)) {
        cJSON *object = cJSON_ParseWithLength(line.text.start, line.text.length);
        if (cJSON_IsObject(object) && (!seen || is_news(object, seen))) {
            cJSON *problem = NULL;
            cJSON_ArrayForEach(problem, cJSON_GetObjectItem(object, "problems")) {
                drop_what_may_vary(problem, in_scratch);
            }
            drop_what_may_vary(object, in_scratch);
            char *text = cJSON_PrintUnformatted(object);
            buffer_printf(out, "%s\n", text);
            cJSON_free(text);
        }
        cJSON_Delete(object);
    }
}

void record_commands(const char *release_folder, bool brief, Buffer *out) {
    const char *commands = scratch_read(path_join(release_folder, "commands.txt").text, NULL);
    TextLine line = text_lines("commands.txt", span_of(commands));
    Buffer seen = {0};
    while (text_next_line(&line)) {
        const Span command = text_before_comment(line.text);
        if (command.length > 0) {
            const RunResult result = run_line(release_folder, command);
            buffer_printf(out, "$ %.*s\n", (int)command.length, command.start);
            append_json_lines(result.out, span_has(command, '%'), brief ? &seen : NULL, out);
            buffer_printf(out, "exit %d\n", result.status);
        }
    }
    buffer_free(&seen);
}
