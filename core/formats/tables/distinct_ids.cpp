#include "core/formats/tables/distinct_ids.h"

#include "core/base/wording.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

void warnOfRoundedIds(const std::vector<Document>& documents, std::vector<Warning>& warnings)
{
    static const QRegularExpression rounded(R"(^\d([.,]\d+)?[Ee]\+\d\d$)");
    const auto isRounded = [](const Document& document) {
        return document.id.contains('+') && document.id.contains(rounded);
    };
    if (const auto first = std::ranges::find_if(documents, isRounded); first != documents.end())
        warnings.push_back(
            {first->place, tr("A spreadsheet has rounded the id in %1, as in %2. Files that have the full ids "
                              "will not match them.")
                               .arg(counted(std::ranges::count_if(documents, isRounded), "%n row", "%n rows"),
                                    inQuotes(first->id))});
}

} // namespace

void makeIdsDistinct(std::vector<Document>& documents, std::vector<Warning>& warnings, const Job& job)
{
    warnOfRoundedIds(documents, warnings);
    QHash<QString, int> seen;
    seen.reserve(sizeOf(documents));
    std::vector<std::pair<Document*, QString>> renamed;
    for (Document& document : documents) {
        job.throwIfCancelled();
        const QString scope = document.attributes.value(attribute::file) + '\n' +
                              document.attributes.value(attribute::set) + '\n' +
                              document.attributes.value(attribute::genre) + '\n';
        QString id =
            document.id.isEmpty() ? QString("line-" + QString::number(document.place.line)) : document.id;
        for (int count = ++seen[scope + id]; count > 1; count = ++seen[scope + id])
            id += '~' + QString::number(count);
        if (id != document.id)
            renamed.emplace_back(&document, id);
    }
    if (renamed.empty())
        return;
    warnings.push_back({renamed[0].first->place,
                        tr("The id is blank or repeated in %1, of which this is the first. They got ids such "
                           "as %2, and the attribute doc_id keeps those of the file.")
                            .arg(counted(sizeOf(renamed), "%n row", "%n rows"), inQuotes(renamed[0].second)),
                        {ReadingOption::Id, "none"}});
    for (Document& document : documents) {
        if (!document.attributes.contains("doc_id"))
            document.attributes["doc_id"] = document.id;
    }
    for (const auto& [document, id] : renamed)
        document->id = id;
}

} // namespace ductus
