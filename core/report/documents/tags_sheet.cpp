#include "core/report/documents/tags_sheet.h"

#include "core/base/wording.h"
#include "core/metrics/shares.h"

namespace ductus {
namespace {

/// A row for each of `groups` that has a tagged document, and a column for each of `tags`.
Table tagCountsTable(const QString& id, const QString& by, const std::vector<Link>& groups,
                     const std::vector<Link>& tags)
{
    Table table{id, tr("Tags by %1").arg(by), {}, {{by}, {tr("Documents"), tr("With or without a tag")}}};
    Selection tagged;
    for (const Link& tag : tags) {
        table.headings.push_back({tag.caption});
        tagged = united(tagged, tag.documents);
    }
    table.headings.push_back({tr("Any tag"), tr("Documents that have at least one tag")});
    for (const Link& group : groups) {
        Table::Row row{{textCell(group.caption), countCell(sizeOf(group.documents))}, group};
        for (const Link& tag : tags) {
            const Selection both = intersected(group.documents, tag.documents);
            row.cells.push_back(documentsCell(
                {tr("%1 · tagged %2").arg(group.caption, tag.caption), both, group.system, group.task}));
        }
        const Selection any = intersected(group.documents, tagged);
        row.cells.push_back(
            documentsCell({tr("%1 · with a tag").arg(group.caption), any, group.system, group.task}));
        if (!any.empty())
            table.rows.push_back(std::move(row));
    }
    return table;
}

std::vector<Link> valueGroups(const Column& column, const Selection& documents)
{
    const std::vector<Selection> members = column.split(documents);
    std::vector<Link> groups;
    for (int value = 0; value < sizeOf(members); ++value)
        groups.push_back({column.values[value], members[value]});
    return groups;
}

std::vector<Link> outcomeGroups(const Results& results, const Selection& documents)
{
    std::vector<Link> groups;
    for (const Result& result : withGold(results)) {
        const Selection tested = intersected(result.run->documents, documents);
        groups.push_back(linkTo(result, tr("correct"), without(tested, result.errors())));
        groups.push_back(linkTo(result, tr("wrong"), intersected(tested, result.errors())));
    }
    return groups;
}

Figure tagTotalsFigure(const Corpus& corpus, const std::vector<Link>& tags)
{
    BarPlot plot{.series = {{{}, {Ink::Soft}}}, .axis = {tr("Documents"), Axis::Count}};
    for (const int index : descendingOrder(sizeOf(tags), [&](int tag) { return tags[tag].documents.size(); })) {
        const Link& tag = tags[index];
        const int count = sizeOf(tag.documents);
        plot.rows.push_back({tag.caption,
                             {{0, double(count), 0, {tr("tagged %1").arg(tag.caption), tag.documents}}},
                             formatCount(count)});
    }
    return {"tags", tr("Documents by tag"), {}, provenance(corpus), plot};
}

Table tagSharesTable(const Corpus& corpus, const std::vector<Link>& tags, const Selection& tagged)
{
    Table table{
        "tag-shares",
        tr("Tags among the tagged documents"),
        tr("A document may have several tags. The intervals hold only if the documents were drawn at random."),
        {{tr("Tag")},
         {tr("Documents")},
         {tr("Share"), tr("Of the documents that have a tag")},
         {tr("95% interval")}}};
    const std::vector<int> groups = corpus.groups.among(tagged);
    for (const Link& tag : tags) {
        GroupedShare share;
        for (int position = 0; position < sizeOf(tagged); ++position)
            share.add(groupAt(groups, position), positionIn(tag.documents, tagged[position]) >= 0);
        table.rows.push_back({{textCell(tag.caption), countCell(share.part()),
                               shareCell(share.estimate().value), intervalCell(share.estimate())},
                              {tr("tagged %1").arg(tag.caption), tag.documents}});
    }
    table.rows.push_back(
        {{textCell(tr("All tagged")), countCell(sizeOf(tagged)), shareCell(1), intervalCell({})},
         {tr("with a tag"), tagged}});
    return table;
}

Table notesTable(const Corpus& corpus, const Annotations& annotations, const Selection& documents)
{
    Table table{"notes", tr("Notes"), {}, {{tr("Document")}, {tr("Note")}}};
    for (const auto& [document, note] : annotations.notes.asKeyValueRange()) {
        if (positionIn(documents, document) >= 0)
            table.rows.push_back(
                {{textCell(corpus.key(document)), textCell(note)}, {tr("with a note"), {document}}});
    }
    return table;
}

} // namespace

Sheet tagsSheet(const Corpus& corpus, const Annotations& annotations, const Selection& documents,
                const Results& results)
{
    std::vector<Link> tags;
    Selection tagged;
    for (const QString& tag : annotations.tags) {
        if (const Selection members = intersected(annotations.tagged.value(tag), documents); !members.empty()) {
            tags.push_back({tag, members});
            tagged = united(tagged, members);
        }
    }
    const Table notes = notesTable(corpus, annotations, documents);
    if (tags.empty() && notes.rows.empty())
        return {tr("None of these documents has a tag or a note."),
                {Remark{tr("Choose a document in any list, then press T to tag it or N to write a note.")}}};

    Sheet sheet{tr("Of %1, %2 a tag and %3 a note.")
                    .arg(countedDocuments(sizeOf(documents)), counted(sizeOf(tagged), "%n has", "%n have"),
                         counted(sizeOf(notes.rows), "%n has", "%n have"))};
    if (!tags.empty())
        sheet.blocks.emplace_back(tagTotalsFigure(corpus, tags));
    std::vector<Table> tables;
    if (!tags.empty())
        tables.push_back(tagSharesTable(corpus, tags, tagged));
    if (const Column* genres = corpus.findColumn(attribute::genre);
        genres != nullptr && genres != &corpus.classes())
        tables.push_back(tagCountsTable("tags-by-genre", tr("genre"), valueGroups(*genres, documents), tags));
    tables.push_back(
        tagCountsTable("tags-by-class", corpus.target, valueGroups(corpus.classes(), documents), tags));
    tables.push_back(tagCountsTable("tags-by-outcome", tr("outcome"), outcomeGroups(results, documents), tags));
    if (!results.empty())
        tables.back().note = tr("Predictions of %1.").arg(shownSystem(results[0].run->system));
    tables.push_back(notes);
    for (Table& table : tables) {
        if (!table.rows.empty())
            sheet.blocks.emplace_back(std::move(table));
    }
    return sheet;
}

} // namespace ductus
