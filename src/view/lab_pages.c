#include "view/lab_pages.h"

#include "app/workspace.h"
#include "base/text.h"
#include "learn/findings.h"
#include "view/charts.h"
#include "view/prose.h"

enum { LABEL_WIDTH = 15, WHY_WIDTH = 5, PLOT_HEIGHT = 7, SIDE_BY_SIDE_WIDTH = 110 };

void page_lab_text(Page *page, const Lab *lab, uint64_t seed, const char *markdown)
{
    g_autofree char *filled = lab_dup_text(lab, seed, markdown);
    page_markdown(page, filled);
}

void page_step_prompt(Page *page, const Lab *lab, uint64_t seed, const Step *step)
{
    bool is_time = step->metric == METRIC_TIME;
    page_lab_text(page, lab, seed, step->prompt);
    if (step->type == STEP_RANK)
        page_printf(page, STYLE_DIM, "Put the %s first.",
                    step->highest ? is_time ? "slowest" : "most"
                    : is_time     ? "fastest"
                                  : "fewest");
    if (step->type == STEP_RATIO)
        page_printf(page, STYLE_DIM, "1 means no difference, and below 1 that %s %s.", lab->variants[step->of[0]].name,
                    is_time ? "is faster" : "has fewer");
}

static bool uses_file(const Variant *variant, const char *file)
{
    return text_index(variant->sources, file) >= 0;
}

/* The file in the same place of the first variant, which is shown in full. */
static const char *counterpart(const Lab *lab, const Variant *variant, size_t place)
{
    const Variant *first = lab->variants;
    return variant != first && place < g_strv_length((char **)first->sources) ? first->sources[place] : NULL;
}

static void add_file(Page *page, const Lab *lab, size_t first_user, const char *file, const char *earlier_file)
{
    g_autoptr(Line) heading = line_new();
    size_t users = 0;
    for (size_t i = first_user; i < lab->variant_count; i++)
        if (uses_file(&lab->variants[i], file))
            line_printf(heading, STYLE_HEADING, "%s%s", users++ ? ", " : "", lab->variants[i].name);
    if (users == lab->variant_count && users > 2)
        line_add(line_fit(heading, 0), STYLE_HEADING, "all variants");
    page_gap(page);
    page_wrap(page, line_printf(heading, STYLE_DIM, "  %s", file));
    g_autoptr(GError) error = NULL;
    g_autofree char *code = lab_dup_file(lab, file, &error);
    g_autofree char *earlier = earlier_file ? lab_dup_file(lab, earlier_file, NULL) : NULL;
    if (code && earlier)
        page_kernel_after(page, code, earlier, earlier_file);
    else if (code)
        page_kernel(page, code);
    else
        page_text(page, STYLE_WARNING, error->message);
}

static bool built_alike(const Variant *a, const Variant *b, Family family)
{
    return a->pgo == b->pgo && g_str_equal(a->flags[family], b->flags[family]);
}

/* One entry for all the variants that are built like this one, if it is the first of them. */
static void add_build(Page *page, const Lab *lab, const Variant *variant, uint64_t seed, Family family)
{
    g_autoptr(Line) names = line_new();
    size_t count = 0;
    for (const Variant *each = lab->variants; each < lab->variants + lab->variant_count; each++) {
        if (!built_alike(each, variant, family))
            continue;
        if (each < variant)
            return;
        line_printf(names, STYLE_DIM, "%s%s", count++ ? ", " : "", each->name);
    }
    bool all = count == lab->variant_count;
    g_autoptr(Line) line = line_printf(line_new(), STYLE_DIM, "%s ", all ? "Built with" : names->text->str);
    line_printf(line, STYLE_CODE, "%s%s %s", all ? "" : " ", COMPILER_NAMES[family], variant->flags[family]);
    line_add(line, STYLE_CODE, lab->requirements.openmp ? " -fopenmp" : "");
    if (variant->pgo)
        line_add(line, STYLE_PLAIN, ", with a training run's profile");
    if (all && !variant->sizes.count)
        line_printf(line, STYLE_DIM, ", size %zu", lab_size(lab, NULL, seed));
    page_wrap(page, line);
}

void page_lab_sources(Page *page, const Lab *lab, uint64_t seed, Family family)
{
    for (size_t i = 0; i < lab->variant_count; i++) {
        for (const char *const *file = lab->variants[i].sources; *file; file++) {
            size_t first_user = 0;
            while (!uses_file(&lab->variants[first_user], *file))
                first_user++;
            if (first_user == i)
                add_file(page, lab, i, *file,
                         counterpart(lab, &lab->variants[i], (size_t)(file - lab->variants[i].sources)));
        }
    }
    page_gap(page);
    for (size_t i = 0; i < lab->variant_count; i++)
        add_build(page, lab, &lab->variants[i], seed, family);
}

void page_step_sources(Page *page, const Lab *lab, const Step *step, uint64_t seed, Family family)
{
    Variant compared[LAB_VARIANTS_MAX];
    for (size_t i = 0; i < step->of_count; i++)
        compared[i] = lab->variants[step->of[i]];
    Lab part = *lab;
    part.variants = compared;
    part.variant_count = step->of_count;
    page_lab_sources(page, &part, seed, family);
}

Line *line_verdict(Line *line, Verdict verdict, double credit)
{
    if (verdict == VERDICT_INCONCLUSIVE)
        return line_add(line, STYLE_WARNING, "? inconclusive");
    if (verdict == VERDICT_CORRECT)
        return line_add(line, STYLE_GOOD, "✔ correct");
    return credit > 0 ? line_printf(line, STYLE_WARNING, "◐ partly right (%.0f%%)", credit * 100)
                      : line_add(line, STYLE_BAD, "✘ not quite");
}

/* Two to a row where there is room. */
static void add_charts(Page *page, const Chart *charts, size_t count)
{
    size_t across = page->width >= SIDE_BY_SIDE_WIDTH && count > 1 ? 2 : 1;
    int width = across == 2 ? page->width / 2 - 1 : page->width;
    guint top = 0;
    for (size_t i = 0; i < count; i++) {
        g_autoptr(Page) inner = page_new(width);
        page_bars(inner, &charts[i]);
        if (i % across == 0) {
            page_gap(page);
            top = page->lines->len;
        }
        for (guint row = 0; row < inner->lines->len; row++)
            line_append(line_pad(top + row < page->lines->len ? page->lines->pdata[top + row] : page_line(page),
                                 (int)(i % across) * (width + 2)),
                        inner->lines->pdata[row]);
    }
}

static size_t add_shown_counts(const Lab *lab, Chart model, Chart *charts, size_t count)
{
    for (Metric metric = 0; metric < METRIC_COUNT; metric++) {
        if ((metric == METRIC_TIME || lab->shown_counts[metric]) && (count == 0 || metric != charts[0].metric)) {
            model.metric = metric;
            charts[count++] = model;
        }
    }
    return count;
}

void page_lab_figures(Page *page, const Lab *lab, const Measurement *measurement)
{
    Chart charts[METRIC_COUNT];
    add_charts(page, charts, add_shown_counts(lab, (Chart){.measurement = measurement}, charts, 0));
}

static void add_why(Page *page, const Outcome *outcome, const Step *step)
{
    const char *explanation = step->expected[outcome->family].explanation;
    Verdict agreement = expectation_judge(outcome->lab, step, outcome->family, outcome->measurement);
    page_gap(page);
    if (outcome->other_flags) {
        page_text(page, STYLE_DIM,
                  "These are your own flags, so the lab's explanation may not apply. The evidence will.");
    } else if (agreement == VERDICT_WRONG) {
        page_labeled(page, "Why", WHY_WIDTH, STYLE_WARNING,
                     "Your machine does not show the effect that this lab's author expected, and the measurement wins. "
                     "Processors and compilers differ: the assembly and the counters show what yours did.");
    } else if (agreement == VERDICT_CORRECT && explanation) {
        g_autofree char *filled = lab_dup_text(outcome->lab, outcome->seed, explanation);
        page_labeled_markdown(page, "Why", WHY_WIDTH, filled);
    } else if (agreement == VERDICT_INCONCLUSIVE && !step_obstacle(step, outcome->measurement)) {
        page_text(page, STYLE_DIM, "This run was too noisy to tell whether the lab's explanation fits. Run it again.");
    }
}

void page_step_result(Page *page, const Outcome *outcome, const Step *step, const Prediction *prediction)
{
    const Measurement *measurement = outcome->measurement;
    Judgement judgement = {VERDICT_CORRECT, 0};
    if (prediction->given) {
        judgement = prediction_judge(step, prediction, measurement);
        g_autofree char *predicted = prediction_dup_text(outcome->lab, step, prediction);
        g_autoptr(Line) label = line_pad(line_add(line_new(), STYLE_DIM, "You predicted"), LABEL_WIDTH);
        g_autoptr(Line) said = line_printf(line_new(), STYLE_PLAIN, "%s   ", predicted);
        g_autoptr(Page) inner = page_new_inner(page, LABEL_WIDTH);
        line_verdict(said, judgement.verdict, judgement.credit);
        if (step->type == STEP_SWEEP && judgement.verdict == VERDICT_CORRECT && !prediction->same &&
            prediction->places[0] != (size_t)step_turn(step, measurement).mid)
            line_add(said, STYLE_DIM, " (near enough)");
        if (step->type == STEP_RATIO && judgement.verdict == VERDICT_WRONG)
            line_printf(said, STYLE_DIM, "   full marks within %g×", step->right_within);
        if (step->type == STEP_COUNT && judgement.verdict == VERDICT_WRONG)
            line_printf(said, STYLE_DIM, "   full marks within %g%%", step->right_within * 100);
        page_wrap(inner, said);
        page_nest(page, label, inner);
    }
    g_autofree char *finding = step_dup_finding(outcome->lab, step, measurement);
    page_labeled(page, "Measured", LABEL_WIDTH, STYLE_BOLD, finding);
    if (judgement.verdict == VERDICT_INCONCLUSIVE)
        page_labeled(page, "", LABEL_WIDTH, STYLE_WARNING,
                     step_obstacle(step, measurement) ? "That costs you nothing."
                     : measurement->crowded
                         ? "Other work shared the core, and that could explain the gap. It costs you nothing."
                         : "The launches disagreed too much to tell. That costs you nothing.");
    if (step_obstacle(step, measurement))
        return;

    Chart charts[METRIC_COUNT] = {
        {measurement, step->metric, step->simulated, step->of_count > 1 ? step->of : NULL, step->of_count}};
    if (step->type == STEP_SWEEP) {
        page_gap(page);
        page_plot(page, charts, (size_t)step_turn(step, measurement).mid, PLOT_HEIGHT);
    } else {
        /* A second chart helps, but not if it pushes the explanation off a small screen. */
        size_t count =
            add_shown_counts(outcome->lab, (Chart){measurement, 0, false, charts->variants, charts->count}, charts, 1);
        bool has_room =
            page->width >= SIDE_BY_SIDE_WIDTH || (charts->variants ? charts->count : measurement->variant_count) <= 3;
        add_charts(page, charts, MIN(count, has_room ? 2 : 1));
    }
    add_why(page, outcome, step);
}

static void add_tier(Page *page, const Tier *tier)
{
    if (tier->verdict == VERDICT_INCONCLUSIVE)
        page_printf(page, STYLE_WARNING, "? Inconclusive: %s. That costs you nothing.", tier->obstacle);
    else if (tier->beats_solution)
        page_text(page, STYLE_GOOD, "✔ Full marks, and you beat the reference solution. Well done!");
    else if (tier->credit == 1)
        page_text(page, STYLE_GOOD, "✔ Correct and fast: full marks.");
    else if (tier->verdict == VERDICT_CORRECT)
        page_printf(page, STYLE_GOOD, "✔ Passed, with %.0f%% of the points. There is more to gain.",
                    tier->credit * 100);
    else
        page_text(page, STYLE_WARNING, "◐ The results are right, but it is not fast enough yet.");
}

void page_trial(Page *page, const Step *step, const Trial *trial, double fixed_speedup)
{
    if (trial->failure) {
        g_autofree char *first = g_strndup(trial->failure, strcspn(trial->failure, "\n"));
        page_printf(page, STYLE_BAD, "✘ %s", first);
        page_code(page, "", trial->failure + strlen(first) + (trial->failure[strlen(first)] != '\0'), false);
        return;
    }
    Tier tier = trial_tier(trial, step, fixed_speedup);
    add_tier(page, &tier);
    if (tier.speedup.mid == 0)
        return;
    g_autofree char *own = metric_dup_ratio(tier.speedup.mid);
    g_autofree char *pass = metric_dup_ratio(tier.pass_speedup);
    g_autofree char *full = metric_dup_ratio(tier.full_speedup);
    g_autoptr(Line) targets = line_printf(line_new(), STYLE_BOLD, "  Your gain: %s", own);
    page_wrap(page, line_printf(targets, STYLE_DIM, "   to pass: %s   for full marks: %s", pass, full));
    if (tier.on_boundary)
        page_text(page, STYLE_DIM, "  That is on a boundary, so it gets the higher tier.");
    page_gap(page);
    page_bars(page, &(Chart){trial->measurement, step->metric, step->simulated, NULL, 0});
    if (trial->mechanism) {
        page_gap(page);
        page_text(page, STYLE_PLAIN, trial->mechanism);
    }
}
