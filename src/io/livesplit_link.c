#include "io/livesplit_link.h"

#include "convert/livesplit.h"
#include "core/memory.h"
#include "core/number.h"
#include "platform/os/os.h"
#include "platform/process/socket.h"
#include "replay/splits.h"

#include <stdlib.h>
#include <string.h>

static const double RETRY_SECONDS = 1;
static const double TIME_INTERVAL_SECONDS = 0.05;
static const double ANSWER_SECONDS = 0.5;

enum {
    MOST_UNSENT_BYTES = 64 * 1024
};

struct LiveSplitLink {
    uint16_t port;
    Socket *socket; // It is NULL between tries.
    bool open;
    double next_try, next_time;
    Buffer unsent;

    // These tell which splits are open. A file from `waylay splits` has its category as a label.
    int unanswered; // This counts the questions.
    double answer_due;
    HashText answer; // This is the line that is arriving.
    size_t answer_length;
    HashText label;      // It is empty if the splits have none, or the server is silent.
    HashText unlabelled; // The first run that went to splits with no label had this category.

    // These are the run in play, and what the server has been told of it.
    HashText category; // It is empty until the server has been asked.
    bool refused, started, finished;
    size_t splits;
    int32_t ticks;
};

LiveSplitLink *livesplit_open(uint16_t port) {
    LiveSplitLink *link = memory_zeroed(1, sizeof *link);
    link->port = port;
    link->socket = socket_connect(port);
    return link;
}

void livesplit_close(LiveSplitLink *link) {
    if (link) {
        socket_close(link->socket);
        buffer_free(&link->unsent);
        free(link);
    }
}

void livesplit_restart(LiveSplitLink *link) {
    if (!link) {
        return;
    }
    // A finished run stays on show, and LiveSplit stores it at the next reset.
    if (link->started && !link->finished && link->unsent.size < MOST_UNSENT_BYTES) {
        buffer_append_text(&link->unsent, "reset\r\n");
    }
    link->started = link->refused = false;
    link->category = (HashText){0};
}

bool livesplit_has_other_splits(const LiveSplitLink *link) {
    return link && link->refused;
}

bool livesplit_connected(const LiveSplitLink *link) {
    return link && link->open;
}

static void keep_connected(LiveSplitLink *link) {
    if (!link->socket && os_seconds() >= link->next_try) {
        link->socket = socket_connect(link->port);
    }
    if (!link->socket) {
        return;
    }
    const SocketState state = socket_state(link->socket);
    link->open = state == SOCKET_OPEN;
    if (state == SOCKET_CLOSED) {
        socket_close(link->socket);
        link->socket = NULL;
        link->next_try = os_seconds() + RETRY_SECONDS;
        livesplit_restart(link);
        buffer_truncate(&link->unsent, 0);
        link->unanswered = 0;
        link->answer_length = 0;
        link->label = (HashText){0};
    }
}

static void take_answers(LiveSplitLink *link) {
    const size_t label_length = sizeof link->answer.text - 1;
    char bytes[4096];
    const size_t count = socket_receive(link->socket, bytes, sizeof bytes);
    for (size_t i = 0; i < count; i++) {
        if (bytes[i] == '\n') {
            link->label = link->answer_length == label_length ? link->answer : (HashText){0};
            link->unanswered -= link->unanswered > 0;
            link->answer_length = 0;
        } else if (bytes[i] != '\r' && link->answer_length++ < label_length) {
            link->answer.text[link->answer_length - 1] = bytes[i];
        }
    }
}

// This asks once for each run, and is false until the answer is there or overdue. An older
// LiveSplit gives none, and is waited for only the first time.
static bool knows_open_splits(LiveSplitLink *link, const Replay *replay) {
    if (!link->category.text[0]) {
        link->category = state_hash_text(replay_category(replay));
        buffer_append_text(&link->unsent, "getcustomvariablevalue " SPLITS_LABEL_NAME "\r\n");
        if (link->unanswered++ == 0) {
            link->answer_due = os_seconds() + ANSWER_SECONDS;
        }
    }
    return link->unanswered == 0 || os_seconds() >= link->answer_due;
}

static bool belongs_in_open_splits(LiveSplitLink *link) {
    if (!link->label.text[0] && !link->unlabelled.text[0]) {
        link->unlabelled = link->category;
    }
    const HashText *open = link->label.text[0] ? &link->label : &link->unlabelled;
    return strcmp(open->text, link->category.text) == 0;
}

// A reset stores the splits so far as best segments, so they are undone first.
static void take_run_back(LiveSplitLink *link) {
    if (link->started) {
        for (; link->splits > 0; link->splits--) {
            buffer_append_text(&link->unsent, "unsplit\r\n");
        }
        buffer_append_text(&link->unsent, "reset\r\n");
        link->started = false;
    }
}

static void say_time(LiveSplitLink *link, int32_t ticks) {
    buffer_printf(&link->unsent, "setgametime %s\r\n",
                  number_text_fixed((double)ticks / TICKS_PER_SECOND, 3).text);
    link->ticks = ticks;
}

static void say_news(LiveSplitLink *link, const Replay *replay) {
    const bool keeping_up = link->unsent.size == 0;
    if (!link->started) {
        // Unless it is paused, LiveSplit runs the game time on by its own clock.
        buffer_append_text(&link->unsent,
                           "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n");
        link->started = true;
        link->splits = 0;
        link->ticks = 0;
    }
    const size_t splits = split_count(replay);
    for (; link->splits < splits; link->splits++) {
        say_time(link, split_at(replay, link->splits).tick);
        buffer_append_text(&link->unsent, "split\r\n");
    }
    const int32_t ticks = replay_outcome(replay).ticks;
    link->finished = replay_outcome(replay).result == RESULT_WON;
    if (keeping_up && ticks != link->ticks && os_seconds() >= link->next_time) {
        say_time(link, ticks);
        link->next_time = os_seconds() + TIME_INTERVAL_SECONDS;
    }
}

static void follow_run(LiveSplitLink *link, const Replay *replay) {
    if (replay->assists != 0 || replay->options.first_wave > 0) {
        take_run_back(link);
    } else if (knows_open_splits(link, replay)) {
        link->refused = !belongs_in_open_splits(link);
        if (link->refused) {
            take_run_back(link);
        } else {
            say_news(link, replay);
        }
    }
}

void livesplit_update(LiveSplitLink *link, const Replay *replay) {
    if (!link) {
        return;
    }
    keep_connected(link);
    Buffer *unsent = &link->unsent;
    if (!link->open) {
        return;
    }
    take_answers(link);
    if (replay && unsent->size < MOST_UNSENT_BYTES) {
        follow_run(link, replay);
    }
    if (unsent->size > 0) {
        const size_t sent = socket_send(link->socket, unsent->bytes, unsent->size);
        memmove(unsent->bytes, unsent->bytes + sent, unsent->size - sent);
        buffer_truncate(unsent, unsent->size - sent);
    }
}
