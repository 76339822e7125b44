#include "app/row_limit.h"
#include "core/base/wording.h"
#include "core/paper/stored_block.h"
#include "core/report/words/concordance_sheet.h"
#include "core/report/words/words_json.h"
#include "core/report/words/words_sheets.h"
#include "core/study/compared_selections.h"

namespace ductus {

void searchCommand(const Arguments& arguments, Console& console)
{
    constexpr int defaultRows = 30;
    const Study study = openForCommand(arguments, console);
    const Corpus& corpus = *study.corpus;
    const Job& job = console.job();
    const ContactMask mask(corpus, !arguments.unmasked);
    const Pattern pattern{arguments.pattern, arguments.regex ? Pattern::Regex : Pattern::Words,
                          arguments.matchCase, !arguments.ignoreAccents};
    const SearchResult searched =
        searchIn(corpus, filteredSelection(study, arguments.where, job).documents, pattern, job);

    const QMap<QString, LineOrder> orders{
        {"left", LineOrder::Left}, {"match", LineOrder::Match}, {"right", LineOrder::Right}};
    const std::vector<Hit> shown =
        firstOf(sortedHits(corpus, searched.hits, orders.value(arguments.sort, LineOrder::Corpus), job),
                rowLimit(arguments, console.wantsJson() ? 0 : defaultRows));
    const int rows = rowLimit(arguments, defaultRows);
    const std::vector<Collocate> collocates =
        arguments.collocates ? collocatesOf(corpus, searched, rows, job) : std::vector<Collocate>();
    if (console.wantsJson()) {
        console.addJson(searchJson(corpus, searched, shown, mask, job));
        if (arguments.collocates)
            console.addJson(collocatesJson(collocates, mask));
        return;
    }

    const auto print = [&](const Sheet& sheet, int maxRows) {
        console.print(withSheetMasked(sheet, mask), maxRows);
    };
    if (!shown.empty()) {
        Table lines = concordanceTable(corpus, shown, mask.isOn(), job);
        if (shown.size() < searched.hits.size())
            lines.note = tr("The first %1 of %2 lines; --limit 0 prints all.")
                             .arg(formatCount(sizeOf(shown)), formatCount(sizeOf(searched.hits)));
        console.print(lines);
    }
    print(hitsSheet(corpus, searched), std::max(rows, defaultRows));
    if (arguments.collocates && !shown.empty())
        print(collocatesSheet(searched, collocates), rows);
}

} // namespace ductus
