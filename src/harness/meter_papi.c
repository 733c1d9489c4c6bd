/* Time and counts, through PAPI. */
#include "harness/internal.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <papi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>

/* A preset where PAPI has one for this CPU, else the kernel's generic event. */
static const char *const EVENT_NAMES[METRIC_COUNT][2] = {
    [METRIC_CYCLES] = {"PAPI_TOT_CYC", "perf::CYCLES"},
    [METRIC_INSTRUCTIONS] = {"PAPI_TOT_INS", "perf::INSTRUCTIONS"},
    [METRIC_BRANCHES] = {"PAPI_BR_INS", "perf::BRANCHES"},
    [METRIC_BRANCH_MISSES] = {"PAPI_BR_MSP", "perf::BRANCH-MISSES"},
    [METRIC_LOADS] = {"PAPI_LD_INS", "perf::L1-DCACHE-LOADS"},
    [METRIC_STORES] = {"PAPI_SR_INS", "perf::L1-DCACHE-STORES"},
    [METRIC_L1D_MISSES] = {"PAPI_L1_DCM", "perf::L1-DCACHE-LOAD-MISSES"},
    [METRIC_LLC_MISSES] = {"PAPI_L3_TCM", "perf::CACHE-MISSES"},
    [METRIC_PAGE_FAULTS] = {"perf::PAGE-FAULTS"},
};

void hotloop_meter_start(void)
{
    if (PAPI_library_init(PAPI_VER_CURRENT) != PAPI_VER_CURRENT)
        hotloop_die("PAPI did not start; if it was upgraded, build hotloop again");
}

static int new_event_set(bool all_threads)
{
    int set = PAPI_NULL;
    PAPI_create_eventset(&set);
    if (all_threads) {
        PAPI_option_t option = {.inherit = {set, PAPI_INHERIT_ALL}};
        if (PAPI_assign_eventset_component(set, 0) != PAPI_OK || PAPI_set_opt(PAPI_INHERIT, &option) != PAPI_OK)
            PAPI_destroy_eventset(&set);
    }
    return set;
}

double hotloop_clock_ns(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

/* PAPI's software event where perf_event_open is allowed. It sees one thread, so threads use the process's total. */
static double page_faults(bool threaded)
{
    static int set = PAPI_NULL;
    static bool tried, counting;
    if (!threaded && !tried) {
        tried = true;
        set = new_event_set(false);
        counting =
            PAPI_add_named_event(set, EVENT_NAMES[METRIC_PAGE_FAULTS][0]) == PAPI_OK && PAPI_start(set) == PAPI_OK;
    }
    long long count = 0;
    if (counting && PAPI_read(set, &count) == PAPI_OK)
        return (double)count;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)(usage.ru_minflt + usage.ru_majflt);
}

/* How long our threads have been ready to run with no core free. */
static double waited_ns(void)
{
    double total = 0;
    DIR *threads = opendir("/proc/self/task");
    for (const struct dirent *thread = NULL; threads && (thread = readdir(threads));) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "/proc/self/task/%s/schedstat", thread->d_name);
        FILE *file = thread->d_name[0] == '.' ? NULL : fopen(path, "re");
        unsigned long long waited = 0;
        if (file && fscanf(file, "%*u %llu", &waited) == 1)
            total += (double)waited;
        if (file)
            fclose(file);
    }
    if (threads)
        closedir(threads);
    return total;
}

void hotloop_meter_time(const Request *request, Reply *reply)
{
    /* Each clock's first reading is slow, so it is not the one that counts. */
    PAPI_get_virt_nsec();
    hotloop_clock_ns(CLOCK_MONOTONIC);
    page_faults(request->threaded);

    double waited = request->threaded ? waited_ns() : 0;
    reply->probes[0] = hotloop_probe_core();
    double faults = page_faults(request->threaded);
    double process = hotloop_clock_ns(CLOCK_PROCESS_CPUTIME_ID);
    /* PAPI_get_real_nsec is not monotonic. */
    double wall = hotloop_clock_ns(CLOCK_MONOTONIC);
    long long thread = PAPI_get_virt_nsec();
    for (uint64_t call = 0; call < request->calls; call++)
        lab_run();
    reply->thread_ns = (double)(PAPI_get_virt_nsec() - thread);
    reply->wall_ns = hotloop_clock_ns(CLOCK_MONOTONIC) - wall;
    reply->process_ns = hotloop_clock_ns(CLOCK_PROCESS_CPUTIME_ID) - process;
    reply->page_faults = page_faults(request->threaded) - faults;
    reply->probes[1] = hotloop_probe_core();
    reply->waited_ns = request->threaded ? waited_ns() - waited : 0;
}

/* Something of everything: loads, stores, unpredictable branches, and misses on memory never touched before. */
static void known_work(void)
{
    const size_t size = 1 << 20;
    volatile unsigned char *bytes = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (bytes == MAP_FAILED)
        return;
    uint32_t state = 1;
    for (int i = 0; i < 20000; i++) {
        state = state * 1664525 + 1013904223;
        if (state >> 31)
            bytes[(state >> 8) % size]++;
    }
    munmap((void *)bytes, size);
}

/* PAPI lists events that cannot be added, and adds events that never count, so only trying tells. */
static CounterStatus try_event(const char *name, bool all_threads)
{
    int set = new_event_set(all_threads);
    long long count = 0;
    errno = 0;
    int result = PAPI_add_named_event(set, name);
    bool denied = result == PAPI_EPERM || (result != PAPI_OK && (errno == EACCES || errno == EPERM));
    if (result == PAPI_OK && (result = PAPI_start(set)) == PAPI_OK) {
        known_work();
        result = PAPI_stop(set, &count);
    }
    PAPI_cleanup_eventset(set);
    PAPI_destroy_eventset(&set);
    if (result != PAPI_OK)
        return denied ? COUNTER_DENIED : COUNTER_UNSUPPORTED;
    return count > 0 ? COUNTER_COUNTED : COUNTER_ALWAYS_ZERO;
}

static CounterStatus add_metric(int set, Metric metric, bool all_threads)
{
    const PAPI_component_info_t *component = PAPI_get_component_info(0);
    CounterStatus worst = COUNTER_UNSUPPORTED;
    for (size_t i = 0; i < 2 && EVENT_NAMES[metric][i]; i++) {
        CounterStatus status = try_event(EVENT_NAMES[metric][i], all_threads);
        if (status == COUNTER_COUNTED)
            return PAPI_add_named_event(set, EVENT_NAMES[metric][i]) == PAPI_OK ? COUNTER_COUNTED : COUNTER_NEXT_PASS;
        worst = status > worst ? status : worst;
    }
    if (component && !component->disabled)
        return worst;
    bool denied = component && (component->disabled == PAPI_EPERM || strstr(component->disabled_reason, "paranoid") ||
                                strstr(component->disabled_reason, "ermission"));
    return denied ? COUNTER_DENIED : COUNTER_DISABLED;
}

/* Must be a worker's first call of the kernel: an inherited counter misses threads that already exist. */
void hotloop_meter_count(const Request *request, Reply *reply)
{
    int set = new_event_set(request->threaded);
    Metric added[METRIC_COUNT];
    size_t added_count = 0;
    for (Metric metric = 0; metric < METRIC_COUNT; metric++)
        if ((request->metrics >> metric & 1) &&
            (reply->status[metric] = add_metric(set, metric, request->threaded)) == COUNTER_COUNTED)
            added[added_count++] = metric;
    if (added_count == 0 || request->calls == 0)
        return;

    bool counted = PAPI_start(set) == PAPI_OK;
    /* One call is all that a whole program can take; otherwise the first only warms up. */
    for (int repeat = request->calls > 1 ? -1 : 0; counted && repeat < (int)request->calls; repeat++) {
        long long before[METRIC_COUNT], after[METRIC_COUNT];
        hotloop_ready(true);
        counted = PAPI_read(set, before) == PAPI_OK;
        lab_run();
        counted &= PAPI_read(set, after) == PAPI_OK;
        for (size_t i = 0; counted && repeat >= 0 && i < added_count; i++)
            reply->counts[repeat][added[i]] = (double)(after[i] - before[i]);
    }
    /* Some sets are accepted and then cannot be scheduled. The caller tries those events one at a time. */
    for (size_t i = 0; !counted && i < added_count; i++)
        reply->status[added[i]] = COUNTER_NEXT_PASS;
}
