/* Timing kernels against each other, over fresh launches. content/manual/measuring.md gives the method. */
#pragma once

#include "base/progress.h"
#include "measure/build.h"
#include "measure/measurement.h"

enum { LAUNCHES_MIN = 3 };

typedef struct {
    const Kernel *kernels;
    size_t count;
    uint64_t seed;
    double tolerance;    /* an untrusted kernel's timed results are compared with the first kernel's */
    bool waits_for_calm; /* gives some time to getting a core without a neighbor; see calm.h */
    /* Asked after each launch from the third on. Sampling ends when it agrees, or when the time is up. */
    bool (*settled)(const Measurement *measurement, const void *context);
    const void *context;
    const Progress *progress;
} Timing;

/* A measurement with the kernels' names and sizes, and no figures yet. */
Measurement *measurement_for(const Kernel *kernels, size_t count);

/* Adds time and page faults. */
bool timing_run(const Timing *timing, Measurement *measurement, GError **error);
