/* How the worker's parts call each other. The names are prefixed to keep clear of the measured code's. */
#pragma once

#include "harness/hotloop.h"
#include "harness/protocol.h"

#include <time.h>

void hotloop_send(const void *bytes, size_t size);
void hotloop_ready(bool restore);
_Noreturn void hotloop_die(const char *message);

void hotloop_arrays_begin(uint64_t seed);
void hotloop_arrays_restore(void);
void hotloop_arrays_send(Reply *reply);

/* meter_papi.c, or meter_none.c in workers that are only simulated or checked. */
void hotloop_meter_start(void);
void hotloop_meter_time(const Request *request, Reply *reply);
void hotloop_meter_count(const Request *request, Reply *reply);

/* Only with meter_papi.c. */
double hotloop_clock_ns(clockid_t clock);
CoreProbe hotloop_probe_core(void);

void hotloop_profile(const Request *request, Reply *reply);
