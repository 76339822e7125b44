#include "core/formats/readers/reading_summary.h"

#include "core/base/wording.h"
#include "core/formats/readers/format.h"

#include <QHash>

namespace ductus {
namespace {

QString tableDescription(const ReadingLog::Table& table)
{
    const QHash<QString, QString> syntaxes{{",", tr("separated by commas")},
                                           {";", tr("separated by semicolons")},
                                           {"\t", tr("separated by tabs")},
                                           {"|", tr("separated by bars")},
                                           {"json", "JSON"},
                                           {"xlsx", tr("sheet %1").arg(inQuotes(table.sheet))}};
    QStringList parts{syntaxes.value(table.syntax)};
    if (table.syntax != u"json")
        parts.append(table.headerLine > 0 ? tr("header on line %1").arg(table.headerLine) : tr("no header"));
    parts.append(tr("text from %1").arg(inQuotes(table.text)));
    parts.append(table.id.isEmpty() ? tr("rows numbered from 1") : tr("ids from %1").arg(inQuotes(table.id)));
    return parts.join(", ");
}

/// Tables that were read alike share a sentence.
QStringList tableSentences(const std::vector<ReadingLog::Table>& tables)
{
    QStringList descriptions;
    QHash<QString, QStringList> files;
    for (const ReadingLog::Table& table : tables) {
        descriptions.append(tableDescription(table));
        files[descriptions.back()].append(table.file);
    }
    descriptions.removeDuplicates();
    for (QString& description : descriptions)
        description = listed(files[description], 4) + ": " + description + '.';
    return descriptions;
}

QString labelSentence(const QString& from)
{
    if (from == u"folders")
        return tr("The target is %1, from the names of the folders.");
    if (from == u"names")
        return tr("The target is %1, from the names of the files.");
    return from == u"headers" ? tr("The target is %1, from the headers of the files.")
                              : tr("The target is %1.");
}

} // namespace

QString readingSummary(const Corpus& corpus)
{
    const ReadingLog& log = corpus.reading;
    QStringList sentences{tr("Read in the format “%1”.").arg(formatTitle(corpus.format))};
    sentences += tableSentences(log.tables);
    if (!corpus.classes().values.isEmpty())
        sentences.append(labelSentence(log.labelsFrom).arg(inQuotes(corpus.target)));
    if (!log.labelFiles.isEmpty())
        sentences.append(tr("Labels were joined from %1.").arg(listed(log.labelFiles, 4)));
    if (!log.genre.isEmpty())
        sentences.append(tr("The genre is %1.").arg(inQuotes(log.genre)));
    if (!log.split.isEmpty())
        sentences.append(tr("The split is %1.").arg(inQuotes(log.split)));
    if (!log.encoding.isEmpty())
        sentences.append(tr("Files that are not UTF-8 were read as %1.").arg(log.encoding));
    if (log.skipped > 0)
        sentences.append(tr("Skipped: %1.")
                             .arg(log.skippedFiles.isEmpty() || log.skipped > 4
                                      ? counted(log.skipped, "%n file", "%n files")
                                      : listed(log.skippedFiles)));
    return sentences.join(' ');
}

} // namespace ductus
