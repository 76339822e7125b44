#include "core/formats/readers/line_documents.h"

#include "core/base/wording.h"
#include "core/formats/tables/assign_roles.h"

namespace ductus {

QStringList linesOfFile(const SourceFile& file, const QString& encoding, const Job& job)
{
    constexpr int maxLines = 10'000'000;
    QString text;
    file.pieces(encoding, job)([&](const QString& piece) {
        text += piece;
        return true;
    });
    const QChar end(text.contains('\n') ? '\n' : '\r');
    if (text.count(end) > maxLines)
        throw Error({file.path},
                    tr("The table has more than the limit of %1 lines.").arg(formatCount(maxLines)),
                    tr("Split it into several files."));
    QStringList lines = text.split(end);
    while (!lines.isEmpty() && lines.back().trimmed().isEmpty())
        lines.removeLast();
    if (lines.isEmpty())
        throw Error({file.path, 1}, tr("The file is empty."), tr("Restore or remove it."));
    for (QString& line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    return lines.replaceInStrings("\r", "\n");
}

void LineDocuments::add(const SourceFile& file, const QString& set, int line, const QString& text,
                        const QString& label)
{
    documents.push_back(
        {QString::number(++countInSet[set]),
         text,
         {{attribute::file, file.relativePath}, {attribute::set, set}, {QStringLiteral("label"), label}},
         {file.path, line}});
}

Corpus LineDocuments::build(const SourceFiles& files, const Job& job)
{
    refuseColumnRoles(files.options.roles, files.documents[0].path);
    return assignRoles(documents, files.options.roles, {}, job);
}

} // namespace ductus
