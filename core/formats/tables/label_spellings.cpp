#include "core/formats/tables/label_spellings.h"

#include "core/base/wording.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

/// Two labels of which one abbreviates the other, or is the other with a slip of the hand.
std::vector<std::pair<QString, QString>> abbreviatedLabels(const QStringList& labels)
{
    constexpr int maxGroups = 12; // Among many names, Ann and Anna are two people.
    constexpr int longestAbbreviation = 3;
    std::vector<std::pair<QString, QString>> pairs;
    const QSet<QString> all(labels.begin(), labels.end());
    for (const QString& label : labels) {
        if (const QString plain = plainKeyword(label);
            plain != label && all.contains(plain) && sizeOf(pairs) < maxGroups)
            pairs.emplace_back(label, plain);
    }
    for (const QString& brief : labels.size() <= maxGroups ? labels : QStringList()) {
        for (const QString& full : labels) {
            if (brief.size() <= longestAbbreviation && full.size() > brief.size() + 1 &&
                full.startsWith(brief, Qt::CaseInsensitive) && full[brief.size()].isLetter())
                pairs.emplace_back(brief, full);
        }
    }
    return pairs;
}

} // namespace

QString plainKeyword(const QString& value)
{
    const QString plain = value.normalized(QString::NormalizationForm_KC).simplified();
    return plain.size() > 1 && plain.endsWith('.') ? plain.chopped(1) : plain;
}

void unifyLetterCase(std::vector<Document>& documents, const QString& attributeName,
                     std::vector<Warning>& warnings)
{
    QMap<QString, int> counts;
    for (const Document& document : documents)
        ++counts[document.attributes.value(attributeName)];
    QHash<QString, QString> commonest;
    for (const auto& [spelling, count] : counts.asKeyValueRange()) {
        QString& chosen = commonest[spelling.toCaseFolded()];
        if (chosen.isEmpty() || count > counts.value(chosen))
            chosen = spelling;
    }
    if (commonest.size() == counts.size())
        return;

    QSet<QString> reported;
    for (Document& document : documents) {
        const QString spelling = document.attributes.value(attributeName);
        const QString chosen = commonest[spelling.toCaseFolded()];
        if (spelling == chosen)
            continue;
        document.attributes[attributeName] = chosen;
        if (!reported.contains(spelling)) {
            warnings.push_back(
                {document.place, tr("The %1 %2 differs from %3 only in letter case and was read as %3 in %4.")
                                     .arg(attributeName, inQuotes(spelling), inQuotes(chosen),
                                          countedDocuments(counts[spelling]))});
        }
        reported.insert(spelling);
    }
}

void unifyLabels(std::vector<Document>& documents, const QString& target, std::vector<Warning>& warnings)
{
    unifyLetterCase(documents, target, warnings);
    QMap<QString, int> counts;
    for (const Document& document : documents)
        ++counts[document.attributes.value(target)];
    counts.remove({});
    for (const auto& [brief, full] : abbreviatedLabels(counts.keys())) {
        const QString rarer = counts[full] > counts[brief] ? brief : full;
        const QString commoner = rarer == brief ? full : brief;
        const auto hasRarer = [&](const Document& document) {
            return document.attributes.value(target) == rarer;
        };
        const auto first = std::ranges::find_if(documents, hasRarer);
        if (first == documents.end())
            continue;
        const bool isGender = QStringList{"female", "male"}.contains(full, Qt::CaseInsensitive);
        warnings.push_back(
            {first->place,
             (isGender ? tr("The %1 is written both %2 and %3; %2 was read as %3 in %4.")
                       : tr("The %1 %2 (%4) may mean the same as %3. They were kept as two classes."))
                 .arg(target, inQuotes(rarer), inQuotes(commoner), countedDocuments(counts[rarer]))});
        for (Document& document : documents) {
            if (isGender && hasRarer(document))
                document.attributes[target] = commoner;
        }
    }
}

} // namespace ductus
