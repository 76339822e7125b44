#include "core/report/overview/overview_sheet.h"

#include "core/analysis/summary/corpus_parts.h"
#include "core/analysis/summary/lengths.h"
#include "core/corpus/grouping.h"
#include "core/corpus/task_design.h"
#include "core/formats/readers/format.h"
#include "core/formats/readers/reading_summary.h"

namespace ductus {
namespace {

QString overviewHeadline(const Corpus& corpus)
{
    QString documents = countedDocuments(corpus.includedCount());
    if (const Column* genres = corpus.findColumn(attribute::genre);
        genres != nullptr && genres->values.size() > 1)
        documents = tr("%1 in %2").arg(documents, counted(genres->values.size(), "%n genre", "%n genres"));
    const QStringList& classes = corpus.classes().values;
    if (classes.isEmpty())
        return tr("%1, without labels.").arg(documents);
    const int known = sizeOf(labelled(corpus, corpus.all()));
    const QString which = known == corpus.includedCount()
                              ? documents + ','
                              : tr("%1, of which %2").arg(documents, formatCount(known));
    if (classes.size() > maxDistinctClasses)
        return tr("%1 labelled by %2 in %3 classes.").arg(which, corpus.target, formatCount(classes.size()));
    QStringList choices{shownClasses(classes.mid(0, classes.size() - 1)).join(", "),
                        shownClass(classes.last())};
    choices.removeAll(QString());
    return tr("%1 labelled %2.").arg(which, choices.join(tr(" or ")));
}

std::vector<CorpusPart> shownParts(const Corpus& corpus)
{
    std::vector<CorpusPart> parts = partsOf(corpus);
    QStringList genres;
    for (const CorpusPart& part : parts)
        genres.append(part.genre);
    std::vector<CorpusPart> shown;
    for (const int place : displayNames().genres.placesOf(genres))
        shown.emplace_back(std::move(parts[place])).genre = shownGenre(genres[place]);
    return shown;
}

Table partsTable(const Corpus& corpus, const std::vector<CorpusPart>& parts)
{
    Table table{"sets",
                tr("Sets"),
                {},
                {{tr("Set")},
                 {tr("Documents")},
                 {tr("Classes"), tr("Distinct labels in the set")},
                 {tr("Tokens"), tr("Words, numbers, punctuation marks, emoji and redactions")},
                 {tr("Median words")},
                 {tr("Longest"), tr("Words in the longest document")},
                 {tr("Empty"), tr("Documents with nothing but white space")}}};
    table.legend = tr("Tokens are words, numbers, punctuation marks, emoji and redactions. Lengths are in "
                      "words, and an empty document has nothing but white space.");
    for (const CorpusPart& part : parts) {
        const int longest =
            std::ranges::max(part.documents, {}, [&](int document) { return corpus.wordCounts[document]; });
        const Selection empty =
            where(part.documents, [&](int document) { return corpus.tokenCounts[document] == 0; });
        table.rows.push_back(
            {{textCell(part.name()), countCell(sizeOf(part.documents)),
              countCell(corpus.classes().valuesIn(part.documents).size()), countCell(part.tokens),
              numberCell(part.length.value, 0),
              countCell(corpus.wordCounts[longest], {tr("%1 · the longest").arg(part.name()), {longest}}),
              documentsCell({tr("%1 · empty").arg(part.name()), empty})},
             {part.name(), part.documents}});
    }
    return table;
}

Figure sizesFigure(const Corpus& corpus, const std::vector<CorpusPart>& parts)
{
    const Column& classes = corpus.classes();
    const bool byClass = classes.values.size() <= maxDistinctClasses;
    BarPlot plot{.axis = {tr("Documents"), Axis::Count}};
    for (const QString& label : byClass ? classes.values : QStringList())
        plot.series.push_back(classSeries(corpus, label));
    plot.series.push_back({{}, {Ink::Soft}});

    for (const CorpusPart& part : parts) {
        BarPlot::Row row{part.name(), {}, formatCount(sizeOf(part.documents))};
        std::vector<Selection> groups = byClass ? classes.split(part.documents) : std::vector<Selection>();
        groups.push_back(byClass ? without(part.documents, labelled(corpus, part.documents)) : part.documents);
        if (byClass && !groups.back().empty())
            plot.series.back().name = tr("No label");
        double end = 0;
        for (int series = 0; series < sizeOf(groups); ++series) {
            const QString caption = byClass ? part.name() + " · " + plot.series[series].name : part.name();
            if (!groups[series].empty())
                row.segments.push_back({end, end + sizeOf(groups[series]), series, {caption, groups[series]}});
            end += sizeOf(groups[series]);
        }
        plot.rows.push_back(std::move(row));
    }
    return {"set-sizes",
            byClass ? tr("Documents by set and %1").arg(corpus.target) : tr("Documents by set"),
            {},
            provenance(corpus),
            plot};
}

Figure lengthsFigure(const Corpus& corpus, const std::vector<CorpusPart>& parts)
{
    DotPlot plot{.series = {{}}, .panels = {{.axis = {tr("Words per document (log scale)"), Axis::Log}}}};
    for (const CorpusPart& part : parts) {
        const Estimate shown{std::max(1.0, part.length.value), std::max(1.0, part.length.low),
                             std::max(1.0, part.length.high)};
        plot.panels[0].dots.push_back(
            {sizeOf(plot.rows), 0, shown, formatNumber(part.length.value, 0), {part.name(), part.documents}});
        plot.rows.push_back({part.name()});
    }
    return {"lengths", tr("Document length"),
            tr("The median, and a line over the middle half of the documents."), provenance(corpus), plot};
}

Table classSizesTable(const Corpus& corpus)
{
    Table table{"class-sizes",
                tr("Classes"),
                {},
                {classHeading(corpus.target),
                 {tr("Documents")},
                 {tr("In training"), tr("Documents that some task trains on")},
                 {tr("Median words")}}};
    table.legend = tr("A document is in training if any task trains on it.");
    const Column& classes = corpus.classes();
    const std::vector<Selection> members = classes.split(corpus.all());
    const std::vector<Selection> trained = classes.split(trainingDocuments(corpus));
    for (const int code : descendingOrder(sizeOf(members), [&](int index) { return members[index].size(); })) {
        const QString caption = corpus.target + ' ' + classes.values[code];
        table.rows.push_back({{textCell(shownClass(classes.values[code])), countCell(sizeOf(members[code])),
                               documentsCell({tr("%1 · in training").arg(caption), trained[code]}),
                               numberCell(lengthQuartiles(corpus, members[code]).value, 0)},
                              {caption, members[code]}});
    }
    return table;
}

Table tasksTable(const Corpus& corpus)
{
    Table table{
        "tasks",
        tr("Tasks"),
        {},
        {{tr("Task")},
         {tr("Kind"),
          tr("Closed: every test class is in training. Open: some are not. Verification: one known author.")},
         {tr("Training"), tr("Training documents")},
         {tr("Test"), tr("Test documents")},
         {tr("Classes"), tr("Classes in training")},
         {tr("Labelled"), tr("Whether every test document has its true label")}}};
    table.legend =
        tr("In a closed task every test class is in training, in an open one some are not, and verification "
           "has one known author. A task is labelled if every test document has its true label.");
    for (const Task& task : corpus.tasks) {
        const Selection test = task.test();
        table.rows.push_back(
            {{textCell(shownTask(task)), textCell(translated(nameOf(task.kind))),
              documentsCell({tr("%1 · training").arg(shownTask(task)), task.training()}),
              countCell(sizeOf(test)), countCell(corpus.classes().valuesIn(task.training()).size()),
              textCell(labelled(corpus, test) == test ? tr("yes") : tr("no"))},
             {tr("%1 · test").arg(shownTask(task)), test}});
    }
    return table;
}

} // namespace

Sheet overviewSheet(const Corpus& corpus)
{
    const std::vector<CorpusPart> parts = shownParts(corpus);
    Sheet sheet{overviewHeadline(corpus),
                {sizesFigure(corpus, parts), lengthsFigure(corpus, parts), partsTable(corpus, parts)}};
    sheet.subline = tr("Read from %1 in the %2 format, with %3.")
                        .arg(corpus.name, formatTitle(corpus.format),
                             counted(corpus.column(attribute::set).values.size(), "%n set", "%n sets"));
    if (!corpus.classes().values.isEmpty())
        sheet.blocks.emplace_back(classSizesTable(corpus));
    if (corpus.tasks.empty())
        sheet.blocks.emplace_back(
            Remark{tr("There is no task: training needs labelled documents of at least two classes.")});
    else
        sheet.blocks.emplace_back(tasksTable(corpus));
    if (const QString groups = describeGroups(corpus); !groups.isEmpty())
        sheet.blocks.emplace_back(Remark{groups});
    sheet.blocks.emplace_back(Remark{readingSummary(corpus)});
    return sheet;
}

} // namespace ductus
