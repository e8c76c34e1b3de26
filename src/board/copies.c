#include "board/run.h"

#include "core/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    // Files that were copied or unpacked together say nothing of the order in which they were sent.
    ARRIVAL_MARGIN_SECONDS = 60,
    // Only the first runs that hold a mark are looked at, so a common mark costs no more.
    HOLDERS_TRIED = 8,
    MARKS_OF_A_RUN = TRACK_COUNT * MARKS_KEPT + 1,
};

// An entry has a mark in its high half and a run's place in `runs` in its low half.
typedef struct {
    BoardRun **runs; // These are the verified ones, with the likely originals first.
    size_t run_count;
    uint64_t *entries;
    size_t count, room;
    size_t *tried_for; // Each run notes the place of the last one that was compared with it.
} MarkIndex;

// Taking an assist's mark off makes a copy, and so does adding " (1)" to a name.
static int originals_first(const void *first, const void *second) {
    const BoardRun *a = *(BoardRun *const *)first, *b = *(BoardRun *const *)second;
    if (a->began != b->began) {
        return COMPARE(a->began, b->began);
    }
    if (!a->assists != !b->assists) {
        return a->assists ? -1 : 1;
    }
    if (a->arrived != b->arrived) {
        return COMPARE(a->arrived, b->arrived);
    }
    const int longer = (int)strlen(a->file) - (int)strlen(b->file);
    return longer != 0 ? longer : COMPARE(a, b);
}

static int compare_entries(const void *first, const void *second) {
    return COMPARE(*(const uint64_t *)first, *(const uint64_t *)second);
}

static size_t marks_of(const BoardRun *run, uint32_t marks[MARKS_OF_A_RUN]) {
    const uint32_t level = (uint32_t)run->facts.first_level;
    size_t count = 0;
    marks[count++] = (uint32_t)run->fingerprint.trimmed ^ level;
    for (size_t track = 0; track < TRACK_COUNT; track++) {
        const MarkSample *sample = &run->fingerprint.tracks[track];
        for (int32_t i = 0; i < sample->count; i++) {
            marks[count++] = sample->marks[i] ^ level;
        }
    }
    return count;
}

static MarkIndex index_of(BoardRun *runs, size_t count) {
    MarkIndex index = {.runs = (BoardRun **)memory_zeroed(count, sizeof(BoardRun *)),
                       .tried_for = memory_zeroed(count, sizeof(size_t))};
    for (size_t i = 0; i < count; i++) {
        if (runs[i].verified) {
            index.runs[index.run_count++] = &runs[i];
        }
    }
    array_sort((void *)index.runs, index.run_count, sizeof(BoardRun *), originals_first);
    for (size_t place = 0; place < index.run_count; place++) {
        uint32_t marks[MARKS_OF_A_RUN];
        for (size_t i = marks_of(index.runs[place], marks); i-- > 0;) {
            ARRAY_PUSH(index.entries, index.count, index.room, (uint64_t)marks[i] << 32 | place);
        }
    }
    ARRAY_SORT(index.entries, index.count, compare_entries);
    return index;
}

static size_t first_entry_of(const MarkIndex *index, uint32_t mark) {
    size_t low = 0, high = index->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (index->entries[middle] >> 32 < mark) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

typedef enum {
    COPY_NOT,
    COPY_FLAGGED,
    COPY_REJECTED
} CopyVerdict;

static CopyVerdict judge_pair(const BoardRun *earlier, const BoardRun *later) {
    const bool identical = earlier->fingerprint.whole == later->fingerprint.whole;
    const bool same_date = earlier->began == later->began;
    const bool same_runner =
        earlier->profile == later->profile && strcmp(earlier->runner, later->runner) == 0;
    // Tools build on earlier runs openly. One run may also be sent before and after a break, or as
    // a full run and as its first level.
    const bool one_run =
        same_date && same_runner && later->profile != 0 &&
        (later->facts.type == COURSE_HEIST || later->facts.type != earlier->facts.type);
    const bool may_resemble = later->assists || one_run;
    if (earlier->facts.first_level != later->facts.first_level || (may_resemble && !identical)) {
        return COPY_NOT;
    }
    const Likeness likeness =
        identical && same_date ? LIKENESS_CERTAIN
                               : fingerprint_likeness(&earlier->fingerprint, &later->fingerprint);
    const bool rivals =
        !earlier->rejection && !later->rejection && earlier->facts.key == later->facts.key;
    const bool order_is_known =
        (identical && same_runner) || later->arrived > earlier->arrived + ARRIVAL_MARGIN_SECONDS;
    if (likeness == LIKENESS_CERTAIN && rivals && order_is_known) {
        return COPY_REJECTED;
    }
    return likeness == LIKENESS_NONE ? COPY_NOT : COPY_FLAGGED;
}

static void flag(BoardRun *original, BoardRun *copy, CopyVerdict verdict) {
    copy->copy_of = original;
    original->copied_by = original->copied_by ? original->copied_by : copy;
    if (verdict == COPY_REJECTED) {
        board_run_reject(copy, REJECTED_COPY, "it has the controls of %s",
                         path_basename(original->file));
    } else if (!original->copy_of && original->arrived > copy->arrived + ARRIVAL_MARGIN_SECONDS) {
        original->copy_of = copy; // It came later, so its earlier date may be false.
    }
}

static void find_original(MarkIndex *index, size_t place) {
    BoardRun *run = index->runs[place];
    CopyVerdict gravest = COPY_NOT;
    size_t original = place;
    uint32_t marks[MARKS_OF_A_RUN];
    for (size_t i = marks_of(run, marks); i-- > 0;) {
        // The run's own entry is among the mark's, and ends this loop at the latest.
        const uint64_t *holders = &index->entries[first_entry_of(index, marks[i])];
        for (size_t h = 0; h < HOLDERS_TRIED && (uint32_t)holders[h] < place; h++) {
            const size_t other = (uint32_t)holders[h];
            const CopyVerdict verdict =
                index->tried_for[other] == place ? COPY_NOT : judge_pair(index->runs[other], run);
            index->tried_for[other] = place;
            if (verdict != COPY_NOT &&
                (verdict == gravest ? other < original : verdict > gravest)) {
                gravest = verdict;
                original = other;
            }
        }
    }
    if (gravest != COPY_NOT) {
        flag(index->runs[original], run, gravest);
    }
}

void copies_flag(BoardRun *runs, size_t count) {
    MarkIndex index = index_of(runs, count);
    for (size_t place = 1; place < index.run_count; place++) {
        find_original(&index, place);
    }
    free((void *)index.runs);
    free(index.entries);
    free(index.tried_for);
}
