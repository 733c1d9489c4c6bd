#include "tui/exam.h"

#include "app/course/items.h"
#include "base/text.h"
#include "catalog/markdown.h"
#include "view/paper_pages.h"

static bool time_is_up(const Sitting *sitting)
{
    return exam_time_left(sitting->exam, g_get_real_time()) == 0;
}

/* True if the status has changed. */
static bool update_status(Sitting *sitting)
{
    const Exam *exam = sitting->exam;
    g_autoptr(GString) status = g_string_new(NULL);
    if (sitting->at_item)
        g_string_append_printf(status, "%s%zu of %zu",
                               sheet_is_flagged(exam->sheet, sitting_entry(sitting)->item->id) ? "flagged   " : "",
                               sitting->place + 1, exam->paper.count);
    if (exam_time_allowed(exam)) {
        long seconds = (exam_time_left(exam, g_get_real_time()) + G_TIME_SPAN_SECOND - 1) / G_TIME_SPAN_SECOND;
        g_string_append_printf(status, "   %ld:%02ld left", seconds / 60, seconds % 60);
    }
    bool changed = !g_str_equal(status->str, sitting->status);
    g_strlcpy(sitting->status, status->str, sizeof sitting->status);
    return changed;
}

static bool poll_clock(Screen *screen)
{
    return update_status(screen->context);
}

int sitting_wait(Sitting *sitting, Screen *screen)
{
    screen->title = sitting->exam->pack->title;
    screen->status = sitting->status;
    screen->context = sitting;
    screen->poll = poll_clock;
    int key = KEYS_CHANGED;
    while (key == KEYS_CHANGED && !time_is_up(sitting)) {
        update_status(sitting);
        GTimeSpan left = exam_time_left(sitting->exam, g_get_real_time());
        if (left <= G_TIME_SPAN_MINUTE && !screen->notice[0])
            screen_notice(screen, "Less than a minute left. What is saved by then is handed in.");
        key = screen_wait(sitting->terminal, screen);
    }
    return time_is_up(sitting) ? KEYS_BACK : key;
}

bool sitting_key(Sitting *sitting, Screen *screen, int key, Go *go)
{
    const char *id = sitting_entry(sitting)->item->id;
    Sheet *sheet = sitting->exam->sheet;
    g_autoptr(GError) error = NULL;
    if ((key == CONTROL_F || key == 'f') && !sheet_set_flag(sheet, id, !sheet_is_flagged(sheet, id), &error))
        screen_notice(screen, "%s", error->message);
    *go = key == KEYS_TAB ? GO_NEXT : key == KEYS_BACK ? GO_SUMMARY : GO_PREVIOUS;
    return key == KEYS_TAB || key == KEYS_BACK || key == CONTROL_P || key == 'p';
}

static void draw_cover(Screen *screen, Page *page)
{
    page_exam_cover(page, ((const Sitting *)screen->context)->exam, g_get_real_time());
}

static bool show_cover(Sitting *sitting)
{
    Screen screen = {.keys = sheet_started(sitting->exam->sheet) ? "Enter go on" : "Enter start", .body = draw_cover};
    int key = 0;
    while (!screen_ends_reading(&screen, key))
        key = sitting_wait(sitting, &screen);
    return key == KEYS_ENTER;
}

static size_t count_flagged(const Exam *exam)
{
    size_t count = 0;
    for (size_t i = 0; i < exam->paper.count; i++)
        count += sheet_is_flagged(exam->sheet, exam->paper.entries[i].item->id);
    return count;
}

static void draw_summary(Screen *screen, Page *page)
{
    const Sitting *sitting = screen->context;
    const Exam *exam = sitting->exam;
    for (size_t i = 0; i < exam->paper.count; i++) {
        const PaperEntry *entry = &exam->paper.entries[i];
        const Item *item = entry->item;
        g_autofree char *step_prompt = item->step ? step_item_dup_prompt(item) : NULL;
        g_autofree char *prompt = markdown_dup_plain(item->step ? step_prompt : item->versions[entry->version]->prompt);
        Line *row = line_printf(line_new(), STYLE_DIM, "%3zu ", i + 1);
        line_add(row, STYLE_WARNING, sheet_is_flagged(exam->sheet, item->id) ? "flag " : "     ");
        line_add(line_fit(line_add(row, STYLE_PLAIN, prompt), page->width * 2 / 3), STYLE_PLAIN, "  ");
        screen_add_row(screen, page, line_exam_answer(row, exam, entry), i == sitting->place);
    }
}

static void draw_tally(Screen *screen, Page *page)
{
    const Exam *exam = ((const Sitting *)screen->context)->exam;
    Line *line =
        line_printf(page_line(page), STYLE_BOLD, "%zu of %zu answered", exam_count_answered(exam), exam->paper.count);
    line_printf(line, STYLE_PLAIN, ", %zu flagged. %s", count_flagged(exam),
                sheet_handed_in(exam->sheet) ? "Handed in." : "Not handed in yet.");
}

static void draw_confirmation(Screen *screen, Page *page)
{
    const Exam *exam = ((const Sitting *)screen->context)->exam;
    size_t open = exam->paper.count - exam_count_answered(exam);
    if (open > 0)
        page_printf(page, STYLE_WARNING, "%zu item%s no answer.", open, open == 1 ? " has" : "s have");
    page_printf(page, STYLE_BOLD, "Hand in now? This writes %s", exam->output);
}

static bool confirm_hand_in(Sitting *sitting, const Screen *summary)
{
    Screen screen = {
        .keys = "y hand in|n not yet", .body = draw_summary, .dock = draw_confirmation, .scroll = summary->scroll};
    int key = 0;
    while (key != 'y' && key != 'n' && key != KEYS_BACK)
        key = sitting_wait(sitting, &screen);
    return key == 'y';
}

/* True to open the item under the cursor. */
static bool show_summary(Sitting *sitting, bool *hand_in)
{
    Screen screen = {.keys = "Enter open|s hand in|f flag|Esc leave for now",
                     .body = draw_summary,
                     .dock = draw_tally,
                     .takes_arrows = true,
                     .follow = true};
    sitting->at_item = false;
    for (int key = 0; key != KEYS_BACK && !*hand_in;) {
        key = sitting_wait(sitting, &screen);
        if (key == KEYS_ENTER)
            return true;
        screen_move_cursor(&screen, key, &sitting->place, sitting->exam->paper.count);
        sitting_key(sitting, &screen, key, &(Go){0});
        *hand_in = key == 's' && confirm_hand_in(sitting, &screen);
    }
    return false;
}

/* Going on from the last item leads to the summary. */
static void show_items(Sitting *sitting)
{
    sitting->at_item = true;
    while (true) {
        Go go = (sitting_entry(sitting)->item->kind == ITEM_KERNEL ? exam_kernel_screen : exam_answer_screen)(sitting);
        if (go == GO_SUMMARY || (go == GO_NEXT && sitting->place + 1 == sitting->exam->paper.count))
            return;
        sitting->place = go == GO_NEXT ? sitting->place + 1 : sitting->place - (sitting->place > 0);
    }
}

bool tui_exam(Terminal *terminal, Exam *exam, const Setup *setup, bool *hand_in, GError **error)
{
    Sitting sitting = {terminal, exam, .setup = *setup};
    bool resumed = sheet_started(exam->sheet) != 0;
    if (show_cover(&sitting)) {
        if (!exam_start(exam, g_get_real_time(), error))
            return false;
        while (resumed && sitting.place + 1 < exam->paper.count && exam_answer(exam, sitting_entry(&sitting)))
            sitting.place++;
        if (!resumed)
            show_items(&sitting);
        while (show_summary(&sitting, hand_in))
            show_items(&sitting);
    }
    *hand_in |= time_is_up(&sitting);
    return true;
}
