#include "core/formats/readers/line_documents.h"

#include "core/formats/tables/assign_roles.h"
#include "core/formats/tables/records.h"

namespace ductus {

QStringList linesOfFile(const SourceFile& file, const QString& encoding, const Job& job)
{
    QString text;
    file.pieces(encoding, job)([&](const QString& piece) {
        text += piece;
        return true;
    });
    const QChar end(text.contains('\n') ? '\n' : '\r');
    limitTableLines(file.path, text.count(end));
    QStringList lines = text.split(end);
    while (!lines.isEmpty() && lines.back().trimmed().isEmpty())
        lines.removeLast();
    if (lines.isEmpty())
        throw emptyFileError(file.path);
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
