#include "core/formats/readers/import_preview.h"

#include "core/base/registry.h"
#include "core/corpus/grouping.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/readers/read_corpus.h"
#include "core/formats/readers/reading_summary.h"

namespace ductus {
namespace {

QString importSummary(const Corpus& corpus)
{
    const QStringList& classes = corpus.classes().values;
    return tr("%1 in %2 format. %3")
        .arg(countedDocuments(corpus.size()), formatTitle(corpus.format),
             classes.isEmpty()
                 ? tr("None has a label.")
                 : tr("The target %1 has %2: %3.")
                       .arg(inQuotes(corpus.target), counted(classes.size(), "%n class", "%n classes"),
                            listed(classes, 4).simplified().left(120)));
}

void addPreviewRows(ImportPreview& preview, const Corpus& corpus)
{
    constexpr int shownDocuments = 60;
    constexpr int shownCharacters = 300;
    QStringList shown{corpus.target, attribute::genre, attribute::set};
    shown.removeDuplicates();
    shown.removeIf([&](const QString& name) { return corpus.findColumn(name) == nullptr; });
    preview.headings = QStringList{tr("id")} + shown + QStringList{tr("text")};
    const std::vector<Selection> sets = corpus.column(attribute::set).split(corpus.all());
    Selection documents;
    for (const Selection& set : firstOf(sets, shownDocuments))
        documents = united(documents, firstOf(set, std::max(1, shownDocuments / sizeOf(sets))));
    for (const int document : documents) {
        QStringList& cells = preview.rows.emplace_back(QStringList{corpus.ids[document]});
        for (const QString& name : shown)
            cells.append(corpus.column(name).valueOf(document));
        cells.append(corpus.text(document).left(shownCharacters).simplified());
    }
}

void describeImport(ImportPreview& preview, const Corpus& corpus)
{
    preview.format = corpus.format;
    preview.language = corpus.language;
    preview.summary = importSummary(corpus);
    preview.tasks = corpus.tasks.empty() ? tr("There is no task: the corpus can be read and searched.")
                                         : tr("Tasks: %1.").arg(listed(corpus.taskNames(), 10));
    preview.unit = named(formats(), corpus.format, {}).unit;
    preview.isRawMail = corpus.conventions.isRawMail;
    preview.groupedBy = corpus.groups.attributes;
    preview.reading = (readingSummary(corpus) + ' ' + describeGroups(corpus)).trimmed();
    preview.warnings = corpus.warnings;
    addPreviewRows(preview, corpus);
}

void addPreviewSenders(ImportPreview& preview, const Corpus& corpus)
{
    if (const Column* authors = corpus.findColumn(attribute::author)) {
        const std::vector<Selection> sent = authors->split(corpus.all());
        for (const int author : descendingOrder(sizeOf(sent), [&](int each) { return sent[each].size(); }))
            preview.senders.emplace_back(authors->values[author], sizeOf(sent[author]));
    }
}

} // namespace

ImportPreview previewImport(const QString& path, const ReadOptions& options, const Job& job)
{
    ImportPreview preview{.table = tableColumnsAt(path, options, job)};
    preview.columns = preview.table.titles;
    const bool isTable = !preview.columns.isEmpty();

    try {
        if (isTable) {
            preview.format = "table";
            preview.unit = DocumentUnit::Row;
            preview.recognised = {.text = preview.columns.value(preview.table.text),
                                  .id = preview.columns.value(preview.table.id)};
        }
        const CorpusPtr corpus = readCorpus(path, options, job);
        describeImport(preview, *corpus);
        if (preview.isRawMail) {
            // Redaction numbers the senders, but they are merged by their addresses.
            const ReadOptions unredacted{.encoding = options.encoding, .mail = {options.mail.mergedAddresses}};
            addPreviewSenders(preview, options.mail.redact ? *readCorpus(path, unredacted, job) : *corpus);
        }
        if (isTable) {
            const auto titleOf = [&](const QString& name) {
                const QString title = columnMeantBy(name, preview.columns);
                return title.isEmpty() ? name : title;
            };
            preview.recognised.target =
                corpus->classes().values.isEmpty() ? QString() : titleOf(corpus->target);
            preview.recognised.genre = titleOf(corpus->reading.genre);
            preview.recognised.split = titleOf(corpus->reading.split);
        } else {
            preview.columns = namesOf(corpus->columns);
            preview.recognised.target = corpus->classes().values.isEmpty() ? QString() : corpus->target;
            if (corpus->target != attribute::genre)
                preview.recognised.genre = columnMeantBy(attribute::genre, preview.columns);
        }
        const auto isTested = [](const QString& set) { return kindOfSet(set) > SetKind::Training; };
        if (preview.recognised.split.isEmpty() &&
            std::ranges::any_of(corpus->column(attribute::set).values, isTested))
            preview.recognised.split = tr("from the files");
    } catch (const Error& error) {
        preview.error = error;
    }
    return preview;
}

} // namespace ductus
