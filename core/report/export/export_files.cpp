#include "core/report/export/export_files.h"

#include "core/base/files.h"
#include "core/base/wording.h"
#include "core/formats/readers/read_corpus.h"

#include <QRegularExpression>
#include <QSet>

namespace ductus {

ExportFiles::ExportFiles(const SharedTaskExport& exported, QString formatTitle, Layout layout)
    : m_exported(exported), m_formatTitle(std::move(formatTitle)), m_layout(std::move(layout))
{
    if (exported.documents.empty())
        throw Error(tr("There is no document to export."), tr("Widen the selection."));
    chooseIds();
}

void ExportFiles::chooseIds()
{
    const Corpus& corpus = m_exported.corpus;
    const auto tryIds = [&](const std::function<QString(int)>& idOf) {
        static const QRegularExpression plain(R"(\A[^\s",;<>]+\z)",
                                              QRegularExpression::UseUnicodePropertiesOption);
        for (const Selection& documents : std::as_const(m_layout)) {
            QSet<QString> taken;
            for (const int document : documents) {
                const QString id = m_exported.mask.id(idOf(document), document);
                if (!id.contains(plain) || taken.contains(id))
                    return false;
                taken.insert(id);
                m_ids[document] = id;
            }
        }
        return true;
    };
    if (tryIds([&](int document) { return corpus.ids[document]; }))
        return;
    if (tryIds([&](int document) { return corpus.key(document); })) {
        note(tr("Ids would repeat within a file, so the documents' keys were written as ids."));
        return;
    }
    for (const int document : m_exported.documents)
        m_ids[document] = QString::number(document + 1);
    note(tr("Some ids do not suit the format, so each document has its number in the corpus as its id."));
}

Error ExportFiles::refusal(int document, const QString& cause) const
{
    return Error(tr("The %1 format cannot hold the document %2: %3.")
                     .arg(m_formatTitle, m_exported.corpus.key(document), cause),
                 tr("Leave it out of the selection, or export as JSON Lines."));
}

QString ExportFiles::body(int document, const QRegularExpression& markup) const
{
    const QString text = m_exported.text(document);
    if (const QRegularExpressionMatch match = markup.match(text); match.hasMatch())
        throw refusal(document,
                      tr("its text has %1, which would be read as markup").arg(inQuotes(match.captured())));
    return '\n' + text + '\n';
}

QString ExportFiles::attribute(int document, const QString& name, const QString& value) const
{
    const QChar quote = value.contains('"') ? '\'' : '"';
    if (value.contains(quote) || value.contains('\n'))
        throw refusal(document, tr("its %1 has a line break or both kinds of quotation mark").arg(name));
    return ' ' + name + '=' + quote + value + quote;
}

QStringList ExportFiles::finish(const QDir& folder, const Job& job)
{
    for (const auto& [path, text] : m_texts.asKeyValueRange()) {
        makeFolder(QFileInfo(folder.filePath(path)).path());
        writeFile(folder.filePath(path), text.toUtf8());
    }
    CorpusPtr copy;
    try {
        copy = readCorpus(folder.path(), {}, job);
    } catch (const Error& error) {
        throw Error(
            tr("In %1 format these documents would not be read back. %2").arg(m_formatTitle, error.cause()),
            tr("Export as JSON Lines."));
    }
    compareTasks(*copy, originalsOf(*copy));
    return m_notes;
}

std::vector<int> ExportFiles::originalsOf(const Corpus& copy) const
{
    QHash<QString, int> copies;
    const Column& files = copy.column(attribute::file);
    for (int document = 0; document < copy.size(); ++document)
        copies[files.valueOf(document) + '\n' + copy.ids[document]] = document;
    std::vector<int> originals(copy.size());
    for (auto file = m_layout.begin(); file != m_layout.end(); ++file) {
        for (const int document : file.value()) {
            const int twin = copies.value(file.key() + '\n' + id(document), -1);
            if (twin < 0 || copy.text(twin) != m_exported.text(document))
                throw refusal(document, tr("its text would not be read back as it is"));
            if (const QString label = m_exported.label(document); copy.classes().valueOf(twin) != label)
                throw refusal(document, tr("its label %1 would be read back as %2")
                                            .arg(inQuotes(label), inQuotes(copy.classes().valueOf(twin))));
            originals[twin] = document;
        }
    }
    return originals;
}

void ExportFiles::compareTasks(const Corpus& copy, const std::vector<int>& originals)
{
    const auto inOriginal = [&](Selection documents) {
        std::ranges::transform(documents, documents.begin(), [&](int document) { return originals[document]; });
        std::ranges::sort(documents);
        return documents;
    };
    QStringList changed;
    qsizetype kept = 0;
    for (const Task& task : m_exported.corpus.tasks) {
        const Selection training = intersected(task.training(), m_exported.documents);
        const Selection test = intersected(task.test(), m_exported.documents);
        const auto twin = std::ranges::find(copy.tasks, task.name, &Task::name);
        if (twin != copy.tasks.end() && twin->kind == task.kind && inOriginal(twin->training()) == training &&
            inOriginal(twin->test()) == test)
            ++kept;
        else if (twin != copy.tasks.end())
            changed.append(
                tr("%1 (training on %2, but on %3 when read back)")
                    .arg(task.name, countedDocuments(sizeOf(training)), formatCount(sizeOf(twin->training()))));
        else if (!training.empty() && !test.empty())
            changed.append(task.name);
    }
    if (!changed.isEmpty())
        note(tr("The export does not keep these tasks as they are: %1. A filter such as trains:TASK exports "
                "only what a task uses.")
                 .arg(listed(changed)));
    if (kept < sizeOf(copy.tasks))
        note(tr("Read back, it has these tasks: %1.").arg(listed(copy.taskNames())));
}

} // namespace ductus
