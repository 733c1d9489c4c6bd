#include "app/optimize.h"

#include "base/parallel.h"
#include "base/rng.h"
#include "base/text.h"
#include "measure/correctness.h"
#include "measure/counting.h"
#include "measure/remarks.h"
#include "measure/timing.h"

void trial_free(Trial *trial)
{
    g_free(trial->failure);
    g_free(trial->mechanism);
    g_clear_pointer(&trial->measurement, measurement_free);
    g_free(trial);
}

json_t *trial_to_json(const Trial *trial)
{
    return json_pack("{sososo*}", "failure", json_text(trial->failure), "mechanism", json_text(trial->mechanism),
                     "measurement", trial->measurement ? measurement_to_json(trial->measurement) : NULL);
}

Trial *trial_from_json(const json_t *json)
{
    Trial *trial = g_new(Trial, 1);
    *trial = (Trial){.failure = g_strdup(json_get_text(json, "failure")),
                     .measurement = measurement_from_json(json_object_get(json, "measurement")),
                     .mechanism = g_strdup(json_get_text(json, "mechanism"))};
    return trial;
}

Tier trial_tier(const Trial *trial, const Step *step, double fixed_speedup)
{
    if (trial->failure)
        return (Tier){.verdict = VERDICT_WRONG};
    if (!trial->measurement || trial->measurement->variant_count <= RUN_LEARNER)
        return (Tier){.verdict = VERDICT_INCONCLUSIVE, .obstacle = "it was not measured"};
    return tier_judge(step, trial->measurement, fixed_speedup);
}

size_t optimize_kernels(const Experiment *experiment, const Candidate *candidate, Kernel kernels[static 3])
{
    const Challenge *challenge = &candidate->step->challenge;
    g_autofree char *path = g_canonicalize_filename(candidate->path, NULL);
    kernels[RUN_STARTER] = experiment_kernel(experiment, "starter", challenge->starter);
    kernels[RUN_LEARNER] = experiment_kernel(experiment, "yours", path);
    kernels[RUN_STARTER].is_reference = kernels[RUN_LEARNER].untrusted = true;
    kernels[RUN_LEARNER].text = candidate->text;
    if (candidate->fixed_speedup > 0)
        return RUN_SOLUTION;
    kernels[RUN_SOLUTION] = experiment_kernel(experiment, "solution", challenge->solution);
    kernels[RUN_SOLUTION].is_reference = true;
    return RUN_SOLUTION + 1;
}

typedef struct {
    const Kernel *kernel;
    BuildMode mode;
} Build;

static bool build_one(size_t index, void *context, GError **error)
{
    const Build *build = (const Build *)context + index;
    g_autofree char *folder = build_worker(build->kernel, build->mode, error);
    if (!folder && build->kernel->is_reference && error_is(*error, ERROR_KERNEL))
        (*error)->code = ERROR_INPUT;
    return folder != NULL;
}

static bool build_all(Build *builds, size_t count, const Progress *progress, GError **error)
{
    const Tasks tasks = {
        .count = count, .run = build_one, .context = builds, .activity = "Compiling", .progress = progress};
    return parallel_run(&tasks, error);
}

static bool build_references(const Kernel *kernels, size_t count, const Progress *progress, GError **error)
{
    Build builds[] = {{&kernels[RUN_STARTER], BUILD_TIMED}, {&kernels[RUN_SOLUTION], BUILD_TIMED}};
    return build_all(builds, count - 1, progress, error);
}

static Counting counting_for(const Experiment *experiment, const Step *step, const Kernel *kernels, size_t count,
                             const Progress *progress)
{
    Counting counting = {.kernels = kernels,
                         .count = count,
                         .seed = experiment->seed,
                         .always_simulate = step->simulated,
                         .progress = progress};
    memcpy(counting.wanted, experiment->lab->shown_counts, sizeof counting.wanted);
    counting.wanted[MAX(text_index(METRIC_NAMES, step->challenge.mechanism), 0)] = true;
    return counting;
}

bool optimize_prepare(const Experiment *experiment, const Step *step, const Progress *progress, GError **error)
{
    Kernel kernels[3];
    size_t count = optimize_kernels(experiment, &(Candidate){.step = step, .path = "unused.c"}, kernels);
    const Kernel references[] = {kernels[RUN_STARTER], kernels[RUN_SOLUTION]};
    const Counting counting = counting_for(experiment, step, references, G_N_ELEMENTS(references), progress);
    return build_references(kernels, count, progress, error) && counting_prepare(&counting, error);
}

bool optimize_check(const Experiment *experiment, const Candidate *candidate, const Progress *progress, GError **error)
{
    const Lab *lab = experiment->lab;
    Kernel kernels[3];
    size_t count = optimize_kernels(experiment, candidate, kernels);
    Build builds[] = {{&kernels[RUN_LEARNER], BUILD_TIMED}, {&kernels[RUN_LEARNER], BUILD_SANITIZED}};
    if (!build_references(kernels, count, progress, error) || !build_all(builds, G_N_ELEMENTS(builds), progress, error))
        return false;
    progress_report(progress, "Checking the results", 0);
    const Trials trials = {lab->check_sizes.items, lab->check_sizes.count, rng_fresh_seed(), lab->tolerance, true};
    return correctness_check(&kernels[RUN_STARTER], &kernels[RUN_LEARNER], &trials, error);
}

static bool is_settled(const Measurement *measurement, const void *context)
{
    const Candidate *candidate = context;
    return candidate->step->metric != METRIC_TIME ||
           tier_judge(candidate->step, measurement, candidate->fixed_speedup).settled;
}

/* Turns the candidate's own failure into a result, and passes any other on. */
static Trial *failed_trial(GError *cause, GError **error)
{
    if (!error_is(cause, ERROR_KERNEL)) {
        g_propagate_error(error, cause);
        return NULL;
    }
    Trial *trial = g_new0(Trial, 1);
    trial->failure = g_strdup(cause->message);
    g_error_free(cause);
    return trial;
}

Trial *optimize_measure(const Experiment *experiment, const Candidate *candidate, const Progress *progress,
                        GError **error)
{
    Kernel kernels[3];
    size_t count = optimize_kernels(experiment, candidate, kernels);
    const Timing timing = {.kernels = kernels,
                           .count = count,
                           .tolerance = experiment->lab->tolerance,
                           .waits_for_calm = candidate->waits_for_calm,
                           .settled = is_settled,
                           .context = candidate,
                           .progress = progress};
    const Counting counting = counting_for(experiment, candidate->step, kernels, count, progress);
    g_autoptr(Trial) trial = g_new0(Trial, 1);
    trial->measurement = measurement_for(kernels, count);
    GError *cause = NULL;
    if (!timing_run(&timing, trial->measurement, &cause) ||
        (candidate->step->simulated && !counting_run(&counting, trial->measurement, &cause)))
        return failed_trial(cause, error);
    return g_steal_pointer(&trial);
}

Trial *optimize_try(const Experiment *experiment, const Candidate *candidate, const Progress *progress, GError **error)
{
    GError *cause = NULL;
    return optimize_check(experiment, candidate, progress, &cause)
               ? optimize_measure(experiment, candidate, progress, error)
               : failed_trial(cause, error);
}

static double drop_from_starter(const Measurement *measurement, size_t run, Metric metric, Source source)
{
    return series_ratio(&measurement->variants[RUN_STARTER].series[metric][source],
                        &measurement->variants[run].series[metric][source])
        .mid;
}

static void explain_count(Trial *trial, Metric metric)
{
    const Measurement *measurement = trial->measurement;
    const char *label = metric_label(metric);
    Source source = SOURCE_COUNT;
    if (!measurement_source(measurement, metric, false, &source)) {
        trial->mechanism = g_strdup_printf("The solution has fewer %s, which cannot be counted here: %s.", label,
                                           measurement->absent[metric]);
        return;
    }
    double drop = drop_from_starter(measurement, RUN_LEARNER, metric, source);
    g_autofree char *ratio = metric_dup_ratio(drop);
    g_autofree char *target = measurement->variant_count > RUN_SOLUTION
                                  ? metric_dup_ratio(drop_from_starter(measurement, RUN_SOLUTION, metric, source))
                                  : NULL;
    g_autofree char *beside = target ? g_strdup_printf(", and the solution %s fewer", target) : g_strdup("");
    trial->misses_mechanism = drop < DIFFERENT_BEYOND;
    if (trial->misses_mechanism)
        trial->mechanism =
            g_strdup_printf("The solution gains by cutting %s. Your kernel does not have fewer than the starter (%s).",
                            label, SOURCE_NAMES[source]);
    else
        trial->mechanism = g_strdup_printf("Your kernel has %s fewer %s than the starter%s (%s).", ratio, label, beside,
                                           SOURCE_NAMES[source]);
}

bool optimize_explain(const Experiment *experiment, const Candidate *candidate, Trial *trial, const Progress *progress,
                      GError **error)
{
    const Step *step = candidate->step;
    Kernel kernels[3];
    size_t count = optimize_kernels(experiment, candidate, kernels);
    const Counting counting = counting_for(experiment, step, kernels, count, progress);
    if (!trial->measurement)
        return true;
    if (!step->simulated && !counting_run(&counting, trial->measurement, error))
        return false;
    int metric = text_index(METRIC_NAMES, step->challenge.mechanism);
    if (metric >= 0) {
        explain_count(trial, (Metric)metric);
    } else if (step->challenge.mechanism) {
        g_autofree char *remarks = build_dup_remarks(&kernels[RUN_LEARNER], error);
        if (!remarks)
            return false;
        trial->misses_mechanism = !remarks_have_vectorized_loop(remarks);
        trial->mechanism =
            g_strdup(trial->misses_mechanism
                         ? "The solution gains by getting a loop vectorized. The compiler vectorized none of yours."
                         : "The compiler vectorized a loop of yours, which is how the solution gains too.");
    }
    return true;
}
