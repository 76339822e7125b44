#include "core/formats/tables/labels.h"

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/tables/records.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

bool isMinusOne(const QString& label)
{
    return label == u"-1" || label == u"-1.0" || label == u"−1";
}

/// Hugging Face, GLUE and Kaggle hide test labels as -1. It is a class if a training set has it, or, where
/// there is none, if it stands beside other labels.
bool minusOneHidesLabels(const std::vector<Document>& documents, const QString& target)
{
    QSet<QString> withIt;
    QSet<QString> withOthers;
    for (const Document& document : documents) {
        if (const QString label = document.attributes.value(target); !label.isEmpty())
            (isMinusOne(label) ? withIt : withOthers).insert(document.attributes.value(attribute::set));
    }
    const auto isTraining = [](const QString& set) { return kindOfSet(set) == SetKind::Training; };
    return std::ranges::none_of(withIt, isTraining) &&
           (std::ranges::any_of(withOthers, isTraining) || !withIt.intersects(withOthers));
}

/// "0,1", "a; b", "a|b" and a list as JSON or Python writes it.
QStringList labelsInCell(const QString& cell)
{
    static const QRegularExpression separator(R"(['"\s]*[,;|]['"\s]*)");
    static const QRegularExpression brackets(R"(^\[['"\s]*|['"\s]*\]$)");
    return (cell.startsWith('[') && cell.endsWith(']') ? QString(cell).remove(brackets) : cell)
        .split(separator, Qt::SkipEmptyParts);
}

/// The values that are several labels. Their parts also occur alone, unlike those of "Austen, Jane".
QStringList combinedLabels(const QMap<QString, QStringList>& partsOf)
{
    static const QRegularExpression half(R"(^\d+,5$)");
    QSet<QString> alone;
    QStringList combined;
    for (const auto& [label, parts] : partsOf.asKeyValueRange()) {
        if (parts.size() == 1)
            alone.insert(parts[0]);
        else if (parts.size() > 1)
            combined.append(label);
    }
    const auto isSure = [&](const QString& label) {
        const QStringList parts = partsOf[label];
        return label.startsWith('[') ||
               (!label.contains(half) &&
                std::ranges::all_of(parts, [&](const QString& part) { return alone.contains(part); }));
    };
    return std::ranges::any_of(combined, isSure) ? combined : QStringList();
}

void takeOneAgainstRest(std::vector<Document>& documents, const QString& target, const QString& wanted,
                        const QMap<QString, QStringList>& partsOf)
{
    QStringList all;
    for (const QStringList& parts : partsOf)
        all += parts;
    all.removeDuplicates();
    if (!partsOf.contains(wanted) && !all.contains(wanted))
        throw Error({documents[0].place.file}, tr("No document has the label %1.").arg(inQuotes(wanted)),
                    suggest(wanted, all), {ReadingOption::OneVsRest, all.value(0)});
    for (Document& document : documents) {
        if (QString& label = document.attributes[target]; !label.isEmpty())
            label = label == wanted || partsOf[label].contains(wanted) ? wanted : QString("not " + wanted);
    }
}

} // namespace

bool namesQuestionedTexts(const QString& name)
{
    static const QRegularExpression questioned(
        R"((?i)^(disputed|unknown|questioned)([ _-]?(texts?|doc(ument)?s?|papers|authors?))?$)");
    return name.contains(questioned);
}

void clearMissingLabels(std::vector<Document>& documents, const QString& target, const Roles& chosen,
                        std::vector<Warning>& warnings, const Job& job)
{
    static const QStringList blanks{"NA", "N/A", "#N/A", "NaN", "nan", "NULL", "null"};
    const bool hidesLabels = minusOneHidesLabels(documents, target);
    QHash<QString, QString> readAs{{"?", {}}};
    for (Document& document : documents) {
        job.throwIfCancelled();
        QString& label = document.attributes[target];
        if (!readAs.contains(label)) {
            const bool isMissing =
                (blanks.contains(label) || namesQuestionedTexts(label) || (hidesLabels && isMinusOne(label))) &&
                !chosen.keptLabels.contains(label);
            readAs[label] = isMissing ? QString() : idIn(label);
            if (isMissing)
                warnings.push_back(
                    {document.place,
                     tr("The %1 %2 was read as no label, not as a class.").arg(target, inQuotes(label)),
                     {ReadingOption::KeptLabel, label}});
        }
        label = readAs[label];
    }
}

void settleSeveralLabels(std::vector<Document>& documents, const QString& target, const Roles& chosen,
                         const Job& job)
{
    QMap<QString, QStringList> partsOf;
    for (const Document& document : documents) {
        job.throwIfCancelled();
        if (const QString label = document.attributes.value(target);
            !label.isEmpty() && !partsOf.contains(label))
            partsOf[label] = labelsInCell(label);
    }
    if (!chosen.oneVsRest.isEmpty()) {
        takeOneAgainstRest(documents, target, chosen.oneVsRest, partsOf);
        return;
    }
    const QStringList combined = combinedLabels(partsOf);
    const auto isKept = [&](const QString& label) { return chosen.keptLabels.contains(label); };
    if (combined.isEmpty() || std::ranges::any_of(combined, isKept))
        return;
    const Document& first = *std::ranges::find_if(
        documents, [&](const Document& each) { return each.attributes.value(target) == combined[0]; });
    throw Error(first.place,
                tr("Some rows hold several labels, such as %1, but a document can have only one class.")
                    .arg(inQuotes(combined[0])),
                tr("Take one label against the rest, or keep this one as a class to make a class of every "
                   "combination."),
                {ReadingOption::OneVsRest, partsOf[combined[0]][0]});
}

} // namespace ductus
