#include "core/report/blocks/sheet.h"

#include "core/analysis/errors/cautions.h"
#include "core/text/ordering.h"

#include <map>

namespace ductus {

QString idOf(const Block& block)
{
    if (const auto* figure = std::get_if<Figure>(&block))
        return figure->id;
    const auto* table = std::get_if<Table>(&block);
    return table != nullptr ? table->id : QString();
}

Language languageOf(const Block& block)
{
    if (const auto* figure = std::get_if<Figure>(&block))
        return figure->language;
    const auto* table = std::get_if<Table>(&block);
    return table != nullptr ? table->language : currentLanguage();
}

void addCaution(Sheet& sheet, const Link& caution)
{
    const auto append = [&](QString& text) { text = QString(text + ' ' + caution.caption).trimmed(); };
    for (Block& block : sheet.blocks) {
        if (auto* figure = std::get_if<Figure>(&block))
            append(figure->caution);
        else if (auto* table = std::get_if<Table>(&block))
            append(table->caution);
    }
    sheet.cautions.push_back(caution);
}

Sheet withCautions(Sheet sheet, const Corpus& corpus, const Results& results, bool ofTasksOnly)
{
    struct Cases {
        QStringList names;
        Link link;
    };
    const bool namesSystems = std::ranges::any_of(
        results, [&](const Result& result) { return result.run->system != results[0].run->system; });
    std::map<Caution::Kind, Cases> byKind;
    for (const Result& result : results) {
        for (const Caution& caution : cautionsOf(corpus, result)) {
            if (ofTasksOnly && !caution.isOfTask() && caution.kind != Caution::EarlierRevision)
                continue;
            Cases& cases = byKind[caution.kind];
            const QString& task = result.task().name;
            const bool isShared = namesSystems && caution.isOfTask();
            const QString detail = isShared ? countedDocuments(sizeOf(caution.documents)) : caution.detail;
            cases.names.append(
                (namesSystems && !isShared ? tr("%1 on %2").arg(result.run->system, task) : task) + " (" +
                detail + ')');
            cases.link.detail = caution.name();
            cases.link.documents = united(cases.link.documents, caution.documents);
        }
    }
    for (auto& [kind, cases] : byKind) {
        cases.names.removeDuplicates();
        cases.link.caption = cautionSentence(kind, listed(cases.names, 4));
        if (results.size() == 1)
            std::tie(cases.link.system, cases.link.task) =
                std::tie(results[0].run->system, results[0].task().name);
        addCaution(sheet, cases.link);
    }
    return sheet;
}

QString provenance(const Corpus& corpus, const QString& system)
{
    const QString source = system.isEmpty() ? tr("Corpus: %1.").arg(corpus.name)
                                            : tr("Corpus: %1. System: %2.").arg(corpus.name, system);
    return corpus.notice.isEmpty() ? source : source + ' ' + corpus.shownNotice();
}

QString placeOf(const Task& task)
{
    return task.genre.isEmpty() ? taskTitle(task) : task.genre;
}

QString taskTitle(const Task& task)
{
    if (task.name == crossValidationTask)
        return tr("Cross-validation");
    return task.name == unlabelledTask ? tr("Unlabelled texts") : task.name;
}

QString scopeOf(const Task& task)
{
    if (task.name == crossValidationTask)
        return tr("In cross-validation");
    if (task.name == unlabelledTask)
        return tr("On the unlabelled texts");
    if (task.genre.isEmpty())
        return tr("On %1").arg(task.name);
    return (task.setting == Setting::CrossGenre ? tr("Trained on other genres and tested on %1")
                                                : tr("Trained and tested on %1"))
        .arg(task.genre);
}

QString labelMix(const Corpus& corpus, const Selection& documents)
{
    const std::vector<Selection> members = corpus.classes().split(documents);
    QStringList shares;
    for (const int code :
         firstOf(descendingOrder(sizeOf(members), [&](int index) { return members[index].size(); }), 3)) {
        if (!members[code].empty())
            shares.append(corpus.classes().values[code] + ' ' +
                          percentPhrase(ratio(sizeOf(members[code]), sizeOf(documents))));
    }
    return shares.join(", ");
}

QString settingTitle(Setting setting)
{
    return setting == Setting::InGenre ? tr("In-genre") : tr("Cross-genre");
}

QString percentPhrase(double share)
{
    const bool nearAnEnd = (share > 0 && share < 0.1) || (share > 0.99 && share < 1);
    return formatPercent(share, nearAnEnd ? 1 : 0) + '%';
}

ResultGrid::ResultGrid(const Results& results)
    : byGenre(std::ranges::none_of(results, [](const Result& result) { return result.task().genre.isEmpty(); }))
{
    const auto rowOf = [&](const Result& result) {
        return byGenre ? result.task().genre : taskTitle(result.task());
    };
    for (const Result& result : results)
        rows.append(rowOf(result));
    rows.removeDuplicates();
    if (byGenre)
        rows = naturallySorted(rows);

    const auto has = [&](Setting setting) {
        return std::ranges::any_of(results,
                                   [&](const Result& result) { return result.task().setting == setting; });
    };
    if (!byGenre)
        series.emplace_back();
    if (byGenre && has(Setting::InGenre))
        series.push_back({settingTitle(Setting::InGenre), {Ink::Soft}, Marker::Ring});
    if (byGenre && has(Setting::CrossGenre))
        series.push_back({settingTitle(Setting::CrossGenre), {Ink::Strong}, Marker::Dot});
    for (const Result& result : results)
        places.push_back({int(rows.indexOf(rowOf(result))),
                          result.task().setting == Setting::CrossGenre ? sizeOf(series) - 1 : 0});
}

std::vector<DotPlot::Row> ResultGrid::dotRows(const Results& results) const
{
    std::vector<DotPlot::Row> dotRows(rows.size());
    for (int index = 0; index < sizeOf(results); ++index)
        dotRows[places[index].row] = {rows[places[index].row],
                                      "n = " + formatCount(results[index].scores.documents)};
    return dotRows;
}

Results withGold(Results results)
{
    std::erase_if(results, [](const Result& result) { return !result.hasGold(); });
    return results;
}

} // namespace ductus
