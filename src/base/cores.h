/* The processors that this process may use, which in a container or under taskset are fewer than the machine's. */
#pragma once

#include "base/rng.h"

/* How many can be kept busy at once; at least 1. */
unsigned cores_usable(void);

/* The whole cores that the text of a cgroup's cpu.max pays for, at least 1; G_MAXUINT without a limit. */
unsigned cores_in_quota(const char *cpu_max);

/* A random one that is not `cpu`, if there is one. */
int cores_pick_other(Rng *rng, int cpu);
