/* One launch: fresh workers for all the kernels of a comparison, sampled in turn. */
#pragma once

#include "measure/calm.h"
#include "measure/timing.h"

typedef struct {
    double time_ns, page_faults; /* for one call */
} Figure;

typedef struct {
    bool disturbed; /* threads waited for cores, so it has no figures */
    double width;   /* of the core, for the kernel that had least of it; see calm.h */
    Figure figures[];
} Launch;

typedef struct Launcher Launcher;

/* Builds the workers. `timing` and `calm` must outlive it. */
Launcher *launcher_new(const Timing *timing, Calm *calm, GError **error);
void launcher_free(Launcher *launcher);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Launcher, launcher_free)

/* Free the result with g_free. */
Launch *launcher_run(Launcher *launcher, GError **error);

/* False while an untrusted kernel has always claimed far less time than our own clock saw. */
bool launcher_passes_cross_check(const Launcher *launcher);

bool timing_is_threaded(const Timing *timing);
