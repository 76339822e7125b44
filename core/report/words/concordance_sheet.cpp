#include "core/report/words/concordance_sheet.h"

#include "core/corpus/contact_mask.h"
#include "core/corpus/layer_pattern.h"
#include "core/corpus/layers.h"
#include "core/report/blocks/table_writers.h"
#include "core/report/words/word_cells.h"

namespace ductus {
namespace {

QString hitPartName(const HitGroup& group)
{
    return group.genre.isEmpty() ? group.set : group.genre + " · " + group.set;
}

QString hitClassName(const QString& label)
{
    return label.isEmpty() ? tr("No label") : label;
}

Link hitGroupLink(const SearchResult& searched, const QString& name, const HitGroup& group)
{
    if (group.hits == 0)
        return {};
    return {.caption = name + " · " + inQuotes(searched.pattern.text),
            .documents = group.documents,
            .marked = {searched.pattern}};
}

Table::Row hitGroupRow(const SearchResult& searched, const QString& name, const HitGroup& group)
{
    return {{textCell(name), countCell(group.hits), countCell(sizeOf(group.documents)),
             rateCell(group.hits, double(group.words))},
            hitGroupLink(searched, name, group)};
}

Table emptyHitsTable(const QString& id, const QString& title, const QString& firstHeading)
{
    return {id,
            title,
            tr("A rate is hits per 10,000 words."),
            {{firstHeading},
             {tr("Hits")},
             {tr("Documents"), tr("Documents with a hit")},
             {tr("Rate"), tr("Hits per 10,000 words")}}};
}

/// Rows without a hit are left out and counted in the note, so that those with one are seen at once.
void noteRowsWithoutHits(Table& table)
{
    const auto hidden =
        qint64(std::erase_if(table.rows, [](const Table::Row& row) { return !row.link.isSet(); }));
    if (hidden > 0)
        table.note += ' ' + tr("Left out for having no hit: %1.").arg(counted(hidden, "%n row", "%n rows"));
}

/// A row for each genre and set, with a pair of columns for each of `labels`.
Table hitsByPart(const Corpus& corpus, const SearchResult& searched, const QStringList& labels)
{
    const QString parts = corpus.findColumn(attribute::genre) != nullptr ? tr("genre and set") : tr("set");
    Table table = emptyHitsTable("hits",
                                 labels.isEmpty() ? tr("Hits by %1").arg(parts)
                                                  : tr("Hits by %1, and by %2").arg(parts, corpus.target),
                                 tr("Set"));
    for (const QString& label : labels) {
        table.headings.push_back({tr("%1 hits").arg(hitClassName(label))});
        table.headings.push_back(
            {tr("%1 rate").arg(hitClassName(label)), tr("Hits per 10,000 of the class's words")});
    }
    const std::vector<HitGroup> cells =
        labels.isEmpty() ? std::vector<HitGroup>() : hitGroups(corpus, searched);
    auto partBegin = cells.begin();
    for (const HitGroup& part : hitGroups(corpus, searched, {.byClass = false})) {
        Table::Row row = hitGroupRow(searched, hitPartName(part), part);
        const auto partEnd = std::find_if(partBegin, cells.end(), [&](const HitGroup& cell) {
            return cell.genre != part.genre || cell.set != part.set;
        });
        for (const QString& label : labels) {
            const auto found = std::ranges::find(partBegin, partEnd, label, &HitGroup::label);
            const HitGroup cell = found != partEnd ? *found : HitGroup();
            const Link link{.caption = hitPartName(part) + " · " + hitClassName(label) + " · " +
                                       inQuotes(searched.pattern.text),
                            .documents = cell.documents,
                            .marked = {searched.pattern}};
            row.cells.push_back(countCell(cell.hits, link));
            row.cells.push_back(rateCell(cell.hits, double(cell.words), link));
        }
        partBegin = partEnd;
        table.rows.push_back(std::move(row));
    }
    noteRowsWithoutHits(table);
    return table;
}

/// Too many classes for columns get rows, those with most hits first.
Table hitsByClass(const Corpus& corpus, const SearchResult& searched, std::vector<HitGroup> groups, bool byPart)
{
    Table table = byPart ? emptyHitsTable("hits-by-class-and-set", tr("Hits by %1 and set").arg(corpus.target),
                                          tr("Class and set"))
                         : emptyHitsTable("hits-by-class", tr("Hits by %1").arg(corpus.target), tr("Class"));

    std::ranges::stable_sort(groups, std::greater(), &HitGroup::hits);
    for (const HitGroup& group : groups)
        table.rows.push_back(hitGroupRow(
            searched, hitClassName(group.label) + (byPart ? " · " + hitPartName(group) : QString()), group));
    noteRowsWithoutHits(table);
    return table;
}

QString hitsHeadline(const SearchResult& searched)
{
    const QString pattern = inQuotes(searched.pattern.text);
    const QString all = countedDocuments(sizeOf(searched.documents));
    if (searched.hits.empty())
        return tr("%1 does not occur in %2.").arg(pattern, all);
    return tr("%1 has %2 in %3 of %4.")
        .arg(pattern, counted(sizeOf(searched.hits), "%n hit", "%n hits"),
             formatCount(sizeOf(documentsOf(searched.hits))), all);
}

} // namespace

Sheet hitsSheet(const Corpus& corpus, const SearchResult& searched)
{
    Sheet sheet{hitsHeadline(searched)};
    if (searched.hits.empty()) {
        if (LayerPattern::isMeantBy(searched.pattern))
            sheet.blocks.emplace_back(
                Remark{tr("Point at a word in the reader to see its lemma, tags and relation.")});
        else if (searched.pattern.kind != Pattern::Regex)
            sheet.blocks.emplace_back(Remark{tr("Words match whole. Put * where more letters may stand.")});
        if (!LayerPattern::isMeantBy(searched.pattern) &&
            std::ranges::any_of(corpus.layers, [](const LayerPtr& layer) { return layer->dimensions == 0; }))
            sheet.blocks.emplace_back(Remark{tr("To search a layer, use brackets: [lemma=be] [tag=ADJ].")});
        return sheet;
    }
    const auto add = [&](Table table) {
        table.title += " · " + inQuotes(searched.pattern.text);
        sheet.blocks.emplace_back(std::move(table));
    };
    QStringList labels;
    std::vector<HitGroup> ofClasses = hitGroups(corpus, searched, {.byPart = false});
    for (const HitGroup& group : ofClasses)
        labels.append(group.label);
    if (labels.size() <= maxDistinctClasses) {
        add(hitsByPart(corpus, searched, labels.size() > 1 ? labels : QStringList()));
        return sheet;
    }
    add(hitsByClass(corpus, searched, std::move(ofClasses), false));
    add(hitsByPart(corpus, searched, {}));
    add(hitsByClass(corpus, searched, hitGroups(corpus, searched), true));
    return sheet;
}

Sheet collocatesSheet(const SearchResult& searched, const std::vector<Collocate>& collocates)
{
    const QString pattern = inQuotes(searched.pattern.text);
    if (searched.hits.empty())
        return {hitsHeadline(searched)};
    if (collocates.empty())
        return {tr("No word is near %1 at least %2 times and more often than elsewhere.")
                    .arg(pattern, formatCount(minCollocateCount))};
    Table table{
        "collocates",
        tr("Collocates of %1").arg(pattern),
        tr("Words found at least %1 times within %2 words of a hit, against the rest of the searched text.")
            .arg(minCollocateCount)
            .arg(collocateReach),
        {phraseHeading(1),
         {tr("Near"), tr("Occurrences near a hit")},
         {tr("Left"), tr("Occurrences before a hit")},
         {tr("Right"), tr("Occurrences after a hit")},
         {tr("Elsewhere"), tr("Occurrences in the rest of the searched text")},
         {tr("Documents"), tr("Documents in which it is near a hit")},
         logLikelihoodHeading(),
         logRatioHeading()}};
    QStringList strongest;
    for (const Collocate& word : collocates) {
        Link link = phraseLink(word.text, tr("near %1").arg(pattern), word.documents);
        link.marked.push_back(searched.pattern);
        table.rows.push_back(
            {{textCell(word.text), countCell(word.left + word.right), countCell(word.left),
              countCell(word.right), countCell(qint64(word.contrast.second)), countCell(sizeOf(word.documents)),
              numberCell(logLikelihood(word.contrast), 1), signedCell(logRatio(word.contrast), 2)},
             std::move(link)});
        if (strongest.size() < 3)
            strongest.append(inQuotes(word.text));
    }
    return {tr("%1 keeps company most with %2.").arg(pattern, listed(strongest)), {std::move(table)}};
}

Link hitLink(const Pattern& pattern, const Hit& hit)
{
    return {.caption = tr("A hit of %1").arg(inQuotes(pattern.text)),
            .documents = {hit.document},
            .marked = {pattern},
            .focus = hit.span.begin};
}

Table concordanceTable(const Corpus& corpus, const std::vector<Hit>& hits, bool masked, const Job& job)
{
    constexpr int terminalContext = 32;
    const ContactMask mask(corpus, masked);
    Table table{"concordance",
                tr("Concordance"),
                {},
                {{tr("Left")}, {tr("Match")}, {tr("Right")}, {corpus.target}, {tr("Document")}}};
    const std::vector<ConcordanceLine> lines = concordanceLines(corpus, hits, terminalContext, masked, job);
    for (int line = 0; line < sizeOf(lines); ++line) {
        const int document = hits[line].document;
        // As a number, the left context is aligned to the right.
        table.rows.push_back({{{lines[line].left.trimmed(), undefined, true},
                               textCell(lines[line].match),
                               textCell(lines[line].right.trimmed()),
                               textCell(mask.value(corpus.classes(), document)),
                               textCell(mask.id(corpus.key(document), document))}});
    }
    return table;
}

std::vector<const Column*> lineAttributes(const Corpus& corpus)
{
    std::vector<const Column*> columns{corpus.findColumn(corpus.target), corpus.findColumn(attribute::genre),
                                       corpus.findColumn(attribute::set)};
    std::erase(columns, nullptr);
    return columns;
}

QString concordanceText(const Corpus& corpus, const std::vector<Hit>& hits, bool masked, QChar separator,
                        const Job& job)
{
    const ContactMask mask(corpus, masked);
    const std::vector<const Column*> attributes = lineAttributes(corpus);
    QStringList headings{"left", "match", "right", "document"};
    for (const Column* column : attributes)
        headings.append(column->name);
    QString text = spreadsheetLine(headings, separator);
    const std::vector<ConcordanceLine> lines = concordanceLines(corpus, hits, defaultContext, masked, job);
    for (int line = 0; line < sizeOf(lines); ++line) {
        job.throwIfCancelled();
        const int document = hits[line].document;
        QStringList fields{lines[line].left, lines[line].match, lines[line].right,
                           mask.id(corpus.key(document), document)};
        for (const Column* column : attributes)
            fields.append(mask.value(*column, document));
        text += spreadsheetLine(fields, separator);
    }
    return text;
}

} // namespace ductus
