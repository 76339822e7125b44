#include "core/report/export/document_export.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/formats/tables/own_export.h"
#include "core/formats/tables/roles.h"
#include "core/report/blocks/table_writers.h"
#include "core/report/export/shared_task_export.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace ductus {
namespace {

/// Its value is text, a list of texts, or null.
struct ExportedField {
    QString name;
    std::function<QVariant(int document)> value;
};
using ExportedFields = std::vector<ExportedField>;

ExportedFields exportedFields(const Corpus& corpus, const Annotations& annotations, const Runs& runs,
                              const ContactMask& mask, const ExportedField& last)
{
    const auto orNull = [](const QString& text) { return text.isEmpty() ? QVariant() : QVariant(text); };
    ExportedFields fields;
    const auto addOwn = [&](ExportedField field) {
        if (corpus.findColumn(field.name) != nullptr)
            field.name.prepend("ductus_");
        fields.push_back(std::move(field));
    };
    addOwn({"key", [&](int document) { return mask.id(corpus.key(document), document); }});
    addOwn({"id", [&](int document) { return mask.id(corpus.ids[document], document); }});
    QStringList headings;
    for (const Column& column : corpus.columns) {
        headings.append(column.name);
        fields.push_back(
            {column.name, [&, orNull](int document) { return orNull(mask.value(column, document)); }});
    }
    const QStringList& usual = known_headings::target;
    const auto guessed = std::ranges::find_first_of(usual, headings);
    if (!corpus.target.isEmpty() && (guessed == usual.end() || *guessed != corpus.target))
        fields.push_back({exportedTargetHeading, [&](int) { return corpus.target; }});
    if (!runs.empty()) {
        addOwn({"predicted", [&, orNull](int document) {
                    const RunPtr run = runPredicting(runs, document);
                    return orNull(run ? mask(run->predictionAt(positionIn(run->documents, document)))
                                      : QString());
                }});
    }
    addOwn({"tags", [&](int document) {
                QStringList tags = annotations.tagsOf(document);
                std::ranges::transform(tags, tags.begin(), std::cref(mask));
                return tags;
            }});
    addOwn({"note", [&, orNull](int document) { return orNull(mask(annotations.notes.value(document))); }});
    addOwn(last);
    return fields;
}

QByteArray csvRecord(const ExportedFields& fields, const std::function<QString(const ExportedField&)>& textOf)
{
    QStringList cells;
    for (const ExportedField& field : fields)
        cells.append(textOf(field));
    return spreadsheetLine(std::move(cells)).toUtf8();
}

QByteArray jsonRecord(const ExportedFields& fields, int document)
{
    QJsonObject record;
    for (const ExportedField& field : fields)
        record[field.name] = QJsonValue::fromVariant(field.value(document));
    return QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray exportedRecords(const ExportedFields& fields, const Selection& documents, bool asJson,
                           const Job& job)
{
    constexpr int partSize = 256;
    QByteArrayList parts(sizeOf(documents) / partSize + 1);
    QByteArray* const part = parts.data();
    job.forEachRange(sizeOf(documents), partSize, [&](int begin, int end) {
        job.report(tr("Exporting"), begin, sizeOf(documents));
        for (const int document : std::span(documents).subspan(begin, end - begin)) {
            part[begin / partSize] +=
                asJson ? jsonRecord(fields, document) : csvRecord(fields, [&](const ExportedField& field) {
                    return field.value(document).toStringList().join(", ");
                });
        }
    });
    if (!asJson)
        parts.prepend(csvRecord(fields, &ExportedField::name));
    return parts.join();
}

/// Fills a folder beside `path` and renames it, so that half an export is never left behind.
void writeNewFolder(const QString& path, const std::function<void(const QDir&)>& fill)
{
    const QString destination = QDir(path).absolutePath();
    if (QFileInfo(destination).isFile() ||
        !QDir(destination).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot))
        throw Error({path}, tr("This exists and is not an empty folder."), tr("Choose a new folder."));
    makeFolder(QFileInfo(destination).path());
    const QTemporaryDir drafts(destination + ".part-XXXXXX");
    if (!drafts.isValid())
        throw Error({path}, tr("The folder cannot be created: %1.").arg(drafts.errorString()));
    const QString draft = drafts.filePath("export");
    makeFolder(draft);
    fill(draft);
    QDir().rmdir(destination);
    if (!QDir().rename(draft, destination))
        throw Error({path}, tr("The folder cannot be created."), tr("Check the path and its permissions."));
}

} // namespace

DocumentExport::Format DocumentExport::formatOf(const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "csv")
        return Csv;
    if (ending == "jsonl")
        return JsonLines;
    if (!ending.isEmpty() && !QFileInfo(path).isDir())
        throw Error({path}, tr("The name's ending is no format that can be exported."),
                    tr("End it in .csv or .jsonl, give it no ending for a folder, or use --format."));
    return Folder;
}

QString describeExport(const DocumentExport& request, int documentCount)
{
    return (request.masked ? tr("Wrote %1 to %2, with e-mail addresses and phone numbers masked.")
                           : tr("Wrote %1 to %2, unmasked."))
        .arg(countedDocuments(documentCount), request.destination.path);
}

QStringList exportDocuments(const Corpus& corpus, const Annotations& annotations, const Selection& documents,
                            const DocumentExport& request, const Job& job)
{
    const ContactMask mask(corpus, request.masked);
    if (request.format == DocumentExport::Gxg || request.format == DocumentExport::Pan11) {
        const auto write = request.format == DocumentExport::Gxg ? writeAsGxg : writeAsPan11;
        QStringList notes;
        writeNewFolder(request.destination.path, [&](const QDir& folder) {
            notes = write({corpus, documents, mask}, folder, job);
        });
        return notes;
    }
    const auto textOf = [&](int document) { return mask.inDocument(corpus.text(document)); };
    const auto fieldsEndingIn = [&](const ExportedField& last) {
        return exportedFields(corpus, annotations, request.runs, mask, last);
    };
    if (request.format != DocumentExport::Folder) {
        writeOutputFile(request.destination, Purpose::Documents,
                        exportedRecords(fieldsEndingIn({"text", textOf}), documents,
                                        request.format == DocumentExport::JsonLines, job));
        return {};
    }
    // Ids repeat across sets, so the document's number in the corpus comes first.
    const auto fileOf = [&](int document) -> QString {
        return QString::number(document + 1).rightJustified(QString::number(corpus.size()).size(), '0') + '_' +
               safeFileName(mask.id(corpus.ids[document], document).left(40)) + ".txt";
    };
    writeNewFolder(request.destination.path, [&](const QDir& folder) {
        job.forEach(sizeOf(documents), [&](int position) {
            job.report(tr("Exporting"), position, sizeOf(documents));
            writeFile(folder.filePath(fileOf(documents[position])), textOf(documents[position]).toUtf8());
        });
        writeFile(folder.filePath("metadata.csv"),
                  exportedRecords(fieldsEndingIn({"filename", fileOf}), documents, false, job));
    });
    return {};
}

} // namespace ductus
