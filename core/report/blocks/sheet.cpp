#include "core/report/blocks/sheet.h"

#include "core/analysis/errors/cautions.h"
#include "core/analysis/errors/confusion.h"
#include "core/report/blocks/block_fields.h"
#include "core/text/ordering.h"

#include <QSet>

#include <map>

namespace ductus {
namespace {

struct CautionCase {
    Caution caution;
    QString task;
    QString description; ///< Its task, perhaps its system, and its detail.
};

std::vector<CautionCase> cautionCases(const Corpus& corpus, const Results& results, bool ofTasksOnly)
{
    const bool namesSystems = std::ranges::any_of(
        results, [&](const Result& result) { return result.run->system != results[0].run->system; });
    std::vector<CautionCase> cases;
    for (const Result& result : results) {
        for (const Caution& caution : cautionsOf(corpus, result)) {
            if (ofTasksOnly && !caution.isOfTask() && caution.kind != Caution::EarlierRevision)
                continue;
            const QString task = shownTask(result.task());
            const bool isShared = namesSystems && caution.isOfTask();
            const QString detail = isShared ? countedDocuments(sizeOf(caution.documents)) : caution.detail;
            cases.push_back(
                {caution, result.task().name,
                 (namesSystems && !isShared ? tr("%1 on %2").arg(shownSystem(result.run->system), task)
                                            : task) +
                     " (" + detail + ')'});
        }
    }
    return cases;
}

/// One for each kind among the cases of these tasks, or of all if none is given.
std::vector<Link> cautionLinks(const std::vector<CautionCase>& cases, const QSet<QString>& tasks)
{
    std::map<Caution::Kind, std::pair<QStringList, Link>> byKind;
    for (const CautionCase& each : cases) {
        if (!tasks.isEmpty() && !tasks.contains(each.task))
            continue;
        auto& [names, link] = byKind[each.caution.kind];
        names.append(each.description);
        link.detail = each.caution.name();
        link.documents = united(link.documents, each.caution.documents);
    }
    std::vector<Link> links;
    for (auto& [kind, found] : byKind) {
        found.first.removeDuplicates();
        links.emplace_back(std::move(found.second)).caption = cautionSentence(kind, listed(found.first, 4));
    }
    return links;
}

void printWith(Block& block, const Link& caution)
{
    std::visit(
        [&](auto& held) {
            if constexpr (requires { held.caution; })
                held.caution = held.caution.contains(caution.caption)
                                   ? held.caution
                                   : QString(held.caution + ' ' + caution.caption).trimmed();
        },
        block);
}

} // namespace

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
    for (Block& block : sheet.blocks)
        printWith(block, caution);
    sheet.cautions.push_back(caution);
}

Sheet withCautions(Sheet sheet, const Corpus& corpus, const Results& results, bool ofTasksOnly,
                   const TasksOfBlock& tasksOf)
{
    const std::vector<CautionCase> cases = cautionCases(corpus, results, ofTasksOnly);
    for (Link& caution : cautionLinks(cases, {})) {
        if (results.size() == 1)
            std::tie(caution.system, caution.task) = std::tie(results[0].run->system, results[0].task().name);
        sheet.cautions.push_back(std::move(caution));
    }
    for (Block& block : cases.empty() ? std::span<Block>() : std::span(sheet.blocks)) {
        QSet<QString> tasks = tasksOf ? tasksOf(block) : QSet<QString>();
        visitAll<Link>(block, [&](const Link& link) {
            if (!link.task.isEmpty() && !tasksOf)
                tasks.insert(link.task);
        });
        for (const Link& caution : cautionLinks(cases, tasks))
            printWith(block, caution);
    }
    return sheet;
}

QString provenance(const Corpus& corpus, const QString& system)
{
    const QString source = system.isEmpty()
                               ? tr("Corpus: %1.").arg(corpus.name)
                               : tr("Corpus: %1. System: %2.").arg(corpus.name, shownSystem(system));
    return corpus.notice.isEmpty() ? source : source + ' ' + corpus.shownNotice();
}

QString placeOf(const Task& task)
{
    return task.genre.isEmpty() ? taskTitle(task) : shownGenre(task.genre);
}

QString shownTask(const Task& task)
{
    const DisplayNames& names = displayNames();
    if (names.tasks.names.contains(task.name) || !names.genres.names.contains(task.genre) ||
        !task.name.endsWith(task.genre))
        return names.tasks.nameOf(task.name);
    return task.name.chopped(task.genre.size()) + shownGenre(task.genre);
}

std::tuple<qsizetype, bool, qsizetype> displayRankOf(const Task& task)
{
    const DisplayNames& names = displayNames();
    const auto placeIn = [](const QStringList& order, const QString& name) {
        return order.contains(name) ? order.indexOf(name) : order.size();
    };
    return {placeIn(names.tasks.order, task.name),
            !names.genres.order.isEmpty() && task.setting == Setting::CrossGenre,
            placeIn(names.genres.order, task.genre)};
}

Results inDisplayOrder(Results results)
{
    std::ranges::stable_sort(results, {}, [](const Result& result) { return displayRankOf(result.task()); });
    return results;
}

std::vector<int> labelsInDisplayOrder(const Result& result)
{
    const std::vector<int> byName = orderedLabels(result, ClassOrder::Name);
    QStringList names;
    for (const int label : byName)
        names.append(result.labels[label]);
    std::vector<int> labels = displayNames().classes.placesOf(names);
    for (int& label : labels)
        label = byName[label];
    return labels;
}

QStringList allLabelsOf(const Results& results)
{
    QStringList labels;
    for (const Result& result : results)
        labels += result.labels;
    labels.removeDuplicates();
    return displayNames().classes.sorted(labels);
}

QString colourOf(const Task& task)
{
    return displayNames().tasks.colours.value(task.name, displayNames().genres.colours.value(task.genre));
}

QString taskTitle(const Task& task)
{
    if (const QString shown = shownTask(task); shown != task.name)
        return shown;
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
        return tr("On %1").arg(shownTask(task));
    return (task.setting == Setting::CrossGenre ? tr("Trained on other genres and tested on %1")
                                                : tr("Trained and tested on %1"))
        .arg(shownGenre(task.genre));
}

QString labelMix(const Corpus& corpus, const Selection& documents)
{
    const std::vector<Selection> members = corpus.classes().split(documents);
    QStringList shares;
    for (const int code :
         firstOf(descendingOrder(sizeOf(members), [&](int index) { return members[index].size(); }), 3)) {
        if (!members[code].empty())
            shares.append(shownClass(corpus.classes().values[code]) + ' ' +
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
    const auto rowOf = [&](const Result& result) { return byGenre ? result.task().genre : result.task().name; };
    for (const Result& result : results)
        rows.append(rowOf(result));
    rows.removeDuplicates();
    if (byGenre)
        rows = displayNames().genres.sorted(naturallySorted(rows));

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
    for (int index = 0; index < sizeOf(results); ++index)
        rows[places[index].row] = byGenre ? placeOf(results[index].task()) : taskTitle(results[index].task());
}

std::vector<DotPlot::Row> ResultGrid::dotRows(const Results& results, bool sized) const
{
    std::vector<DotPlot::Row> dotRows(rows.size());
    for (int index = 0; index < sizeOf(results); ++index)
        dotRows[places[index].row] = {
            .label = rows[places[index].row],
            .sublabel = sized ? QString("n = " + formatCount(results[index].scores.documents)) : QString(),
            .colour = colourOf(results[index].task())};
    return dotRows;
}

Results withGold(Results results)
{
    std::erase_if(results, [](const Result& result) { return !result.hasGold(); });
    return results;
}

} // namespace ductus
