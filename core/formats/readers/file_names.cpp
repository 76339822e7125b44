#include "core/formats/readers/file_names.h"

#include "core/base/wording.h"
#include "core/formats/tables/roles.h"
#include "core/text/decoding.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace ductus {

QString textFileStem(const QString& path)
{
    static const QRegularExpression ending(R"((?i)\.(txt|text|md|doc[xm]|odt|pdf|x?html?|xml|tei)$)");
    return QString(path).remove(ending);
}

std::vector<std::pair<QString, QString>> authorsAndTitlesIn(const QStringList& paths)
{
    static const QRegularExpression dashed(R"(^(.*?\p{L}.*?)(?:_-_| - )(.+)$)");
    static const QRegularExpression underscored(R"(^([^_]*\p{L}[^_]*)_(.+)$)");
    QStringList stems;
    for (const QString& path : paths)
        stems.append(textFileStem(path.section('/', -1)));
    const bool isDashed = 2 * stems.filter(dashed).size() > stems.size();
    std::vector<std::pair<QString, QString>> named;
    QSet<QString> authors{QString()};
    for (const QString& stem : std::as_const(stems)) {
        const QRegularExpressionMatch match =
            (isDashed && stem.contains(dashed) ? dashed : underscored).match(stem);
        authors.insert(named.emplace_back(match.captured(1).trimmed(), match.captured(2).trimmed()).first);
    }
    if (authors.size() <= 2)
        named.clear();
    return named;
}

QStringList describeByPattern(std::vector<Document>& documents, const QString& pattern,
                              std::vector<Warning>& warnings)
{
    static const QRegularExpression part(R"(\{([^{}]+)\}|\*|[^{*]+|\{)");
    QStringList fields;
    QString expression;
    for (const QRegularExpressionMatch& match : part.globalMatch(textFileStem(normalised(pattern)))) {
        if (match.hasCaptured(1))
            fields.append(attributeNameFor(match.captured(1)));
        expression += match.hasCaptured(1)       ? "([^/]+?)"
                      : match.captured() == u"*" ? "[^/]*"
                                                 : QRegularExpression::escape(match.captured());
    }
    const OptionHint hint{ReadingOption::NamePattern, "*_{label}"};
    if (fields.isEmpty() || fields.contains(QString()))
        throw Error(Place(), tr("The pattern %1 names no field.").arg(inQuotes(pattern)),
                    tr("Write each field's name in braces."), hint);
    const QRegularExpression whole("(?:^|/)" + expression + '$');
    std::vector<const Document*> misfits;
    for (Document& document : documents) {
        const QRegularExpressionMatch match =
            whole.match(textFileStem(document.attributes.value(attribute::file)));
        if (!match.hasMatch())
            misfits.push_back(&document);
        for (int field = 0; match.hasMatch() && field < fields.size(); ++field)
            document.attributes[fields[field]] = match.captured(field + 1).trimmed();
    }
    if (misfits.size() == documents.size())
        throw Error(misfits[0]->place, tr("The pattern %1 fits no file's name.").arg(inQuotes(pattern)),
                    tr("Write * for whatever is to be skipped."), hint);
    if (!misfits.empty())
        warnings.push_back({misfits[0]->place, tr("The pattern does not fit %1, of which this is the first.")
                                                   .arg(counted(sizeOf(misfits), "%n file", "%n files"))});
    return fields;
}

} // namespace ductus
