// A folder of text files, a document each, labelled by subfolder, by Author_Title names or by a table.

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/corpus/size_limits.h"
#include "core/formats/readers/table_corpus.h"
#include "core/formats/tables/assign_roles.h"
#include "core/formats/tables/own_export.h"

#include <QDir>
#include <QRegularExpression>

namespace ductus {
namespace {

bool isPlainTextFile(const SourceFile& file)
{
    static const QRegularExpression ending(R"((?i)^(txt|text|md|\d*)$)");
    return ending.match(QFileInfo(file.relativePath).suffix()).hasMatch() && !file.head.contains(QChar());
}

std::vector<FileUse> classifyTextFiles(const std::vector<SourceFile>& files, const Roles& chosen)
{
    std::vector<FileUse> uses;
    for (const SourceFile& file : files) {
        const QStringList headings = corpusHeadingsOf(file, chosen, false);
        const bool isMetadata = QFileInfo(file.relativePath).fileName().contains("meta", Qt::CaseInsensitive) ||
                                columnsNamed({"text", "predicted", "prediction"}, headings).isEmpty();
        if (!headings.isEmpty())
            uses.push_back(isMetadata ? FileUse::Gold : FileUse::None);
        else
            uses.push_back(isPlainTextFile(file) && !holdsOnlyLabels(file) ? FileUse::Documents
                                                                           : FileUse::None);
    }
    // One file is no corpus, and is likelier to be a damaged one of another format.
    if (std::ranges::count(uses, FileUse::Documents) < 2)
        std::ranges::fill(uses, FileUse::None);
    return uses;
}

QString textFileStem(const QString& path)
{
    static const QRegularExpression ending(R"((?i)\.(txt|text|md)$)");
    return QString(path).remove(ending);
}

class TextFolderReader {
public:
    explicit TextFolderReader(const SourceFiles& files) : m_files(files), m_documents(files.documents.size()) {}

    Corpus read(const Job& job)
    {
        refuseTextRole(m_files.roles, m_files.documents[0].path);
        for (int index = 0; index < sizeOf(m_documents); ++index) {
            job.report(tr("Reading"), index, sizeOf(m_documents));
            job.throwIfCancelled();
            readFile(m_files.documents[index], m_documents[index]);
        }
        takeSetsFromFolders();
        lengthenRepeatedIds();
        std::vector<bool> described(m_documents.size());
        for (const SourceFile& file : m_files.gold)
            joinMetadata(file, described, job);
        const auto undescribed = std::ranges::count(described, false);
        const bool hasMetadata = undescribed < sizeOf(described);
        if (hasMetadata && undescribed > 0)
            m_warnings.push_back({m_documents[std::ranges::find(described, false) - described.begin()].place,
                                  tr("The metadata has no row for %1, of which this is the first.")
                                      .arg(counted(undescribed, "%n file", "%n files"))});
        const bool hasFolders = labelByFolders(hasMetadata ? "folder" : "label");
        const Roles& chosen = m_files.roles;
        if (!hasMetadata &&
            (!hasFolders || chosen.target == attribute::author || chosen.genre == attribute::author))
            labelByNames();
        return assignRoles(m_documents, m_roles, std::move(m_warnings), job);
    }

private:
    void readFile(const SourceFile& file, Document& document)
    {
        constexpr int maxBytesPerCharacter = 4;
        if (file.size() > maxBytesPerCharacter * maxDocumentCharacters)
            throw overlongDocumentError({file.path});
        QStringList folders = file.relativePath.split('/');
        document = {textFileStem(folders.takeLast()),
                    file.text(m_files.encoding),
                    {{attribute::file, file.relativePath}},
                    {file.path}};
        m_folders.push_back(folders);
    }

    void dropSharedFolders()
    {
        const auto sharesFirst = [&](const QStringList& folders) {
            return !folders.isEmpty() && folders[0] == m_folders[0][0];
        };
        while (std::ranges::all_of(m_folders, sharesFirst)) {
            for (QStringList& folders : m_folders)
                folders.removeFirst();
        }
    }

    /// A lone "Dev Patel" among authors' folders is no split: it takes a training folder, or one named "test".
    void takeSetsFromFolders()
    {
        dropSharedFolders();
        QHash<QString, SetKind> kinds;
        bool isSplit = false;
        for (const QStringList& folders : m_folders) {
            for (const QString& folder : folders) {
                if (!kinds.contains(folder))
                    kinds[folder] = kindOfSet(folder);
                isSplit = isSplit || folder.compare("test", Qt::CaseInsensitive) == 0;
            }
        }
        const QList<SetKind> found = kinds.values();
        isSplit = isSplit || (found.contains(SetKind::Training) &&
                              (found.contains(SetKind::Test) || found.contains(SetKind::Validation)));
        for (int index = 0; isSplit && index < sizeOf(m_documents); ++index) {
            QStringList& folders = m_folders[index];
            const auto named = std::ranges::find_if(
                folders, [&](const QString& folder) { return kinds[folder] != SetKind::Other; });
            if (named != folders.end()) {
                m_documents[index].attributes[attribute::set] = nameOf(kinds[*named]);
                folders.erase(named);
            }
        }
        dropSharedFolders();
    }

    void lengthenRepeatedIds()
    {
        QSet<std::pair<QString, QString>> seen;
        for (const Document& document : m_documents)
            seen.insert({document.attributes.value(attribute::set), document.id});
        if (seen.size() == sizeOf(m_documents))
            return;
        for (Document& document : m_documents)
            document.id = document.attributes[attribute::file];
    }

    /// Each way to name a document from the table's folder; -1 where it could mean several.
    QHash<QString, int> documentsByName(const SourceFile& table) const
    {
        const QDir home('/' + QFileInfo(table.relativePath).path());
        QHash<QString, int> byName;
        for (int index = 0; index < sizeOf(m_documents); ++index) {
            const QString& path = m_files.documents[index].relativePath;
            for (const QString& name : {path, home.relativeFilePath('/' + path), path.section('/', -1)}) {
                const QString key = textFileStem(name).toCaseFolded();
                byName[key] = byName.value(key, index) == index ? index : -1;
            }
        }
        return byName;
    }

    /// The column that names the files is the one that names most of them.
    void joinMetadata(const SourceFile& file, std::vector<bool>& described, const Job& job)
    {
        Records records = corpusRecordsOf(file, m_files.encoding, m_files.roles, job);
        if (const std::optional<OwnExport> own = restoreOwnExport(records); own && m_roles.target.isEmpty())
            m_roles.target = own->target;
        const QHash<QString, int> byName = documentsByName(file);
        const auto documentOf = [&](const Records::Row& row, int column) {
            return byName.value(
                textFileStem(QDir::cleanPath(idIn(row.cells[column]).replace('\\', '/'))).toCaseFolded(), -1);
        };
        const auto filesNamedBy = [&](int column) {
            QSet<int> found{-1};
            for (const Records::Row& row : records.rows)
                found.insert(documentOf(row, column));
            return found.size() - 1;
        };
        const QStringList names = attributeNamesFor(records);
        const int key = names.isEmpty() ? -1 : std::ranges::max(indices(sizeOf(names)), {}, filesNamedBy);
        if (key < 0 || filesNamedBy(key) == 0) {
            m_warnings.push_back(
                {{file.path, 1}, tr("Not read: none of the table's columns names the text files.")});
            return;
        }
        std::ranges::copy(records.warnings, std::back_inserter(m_warnings));
        std::vector<const Records::Row*> strays;
        QSet<int> joined;
        for (const Records::Row& row : records.rows) {
            const int index = documentOf(row, key);
            if (index < 0) {
                strays.push_back(&row);
                continue;
            }
            if (joined.contains(index))
                throw Error({file.path, row.line},
                            tr("The file %1 has a second row here.").arg(inQuotes(row.cells[key])),
                            tr("Keep one row for each file."));
            joined.insert(index);
            described[index] = true;
            describe(m_documents[index], row, names, key, file.path);
        }
        if (!strays.empty())
            m_warnings.push_back(
                {{file.path, strays[0]->line},
                 tr("%1 names no one file, so its row was skipped (%2 in all).")
                     .arg(inQuotes(strays[0]->cells[key]), counted(sizeOf(strays), "%n row", "%n rows"))});
    }

    static void describe(Document& document, const Records::Row& row, const QStringList& names, int key,
                         const QString& table)
    {
        for (int column = 0; column < names.size(); ++column) {
            const QString value = row.cells[column].trimmed();
            if (column == key || value.isEmpty())
                continue;
            QString& kept = document.attributes[names[column]];
            if (!kept.isEmpty() && kept != value)
                throw Error({table, row.line},
                            tr("The %1 is %2 here, but %3 in another table.")
                                .arg(names[column], inQuotes(value), inQuotes(kept)),
                            tr("Move one of the tables away."));
            kept = value;
        }
    }

    bool labelByFolders(const QString& name)
    {
        const auto deepest =
            std::ranges::max_element(m_folders, {}, [](const QStringList& each) { return each.size(); });
        for (int index = 0; index < sizeOf(m_documents); ++index) {
            const QStringList& folders = m_folders[index];
            QMap<QString, QString>& attributes = m_documents[index].attributes;
            if (!folders.isEmpty() && !attributes.contains(name))
                attributes[name] = folders[0];
            if (folders.size() > 1 && !attributes.contains("subfolder"))
                attributes["subfolder"] = folders.mid(1).join('/');
        }
        if (deepest->size() > 1 && name == "label" && m_files.roles.target.isEmpty())
            m_warnings.push_back({m_documents[deepest - m_folders.begin()].place,
                                  tr("There are folders within folders, and the outer ones were taken for the "
                                     "labels. For the inner ones, choose the target “subfolder”.")});
        return !deepest->isEmpty();
    }

    /// As stylo has them: the author stands before the first underscore.
    void labelByNames()
    {
        static const QRegularExpression authorAndTitle(R"(^([^_]*\p{L}[^_]*)_(.+)$)");
        std::vector<QRegularExpressionMatch> matches;
        QSet<QString> authors;
        for (const SourceFile& file : m_files.documents) {
            matches.push_back(authorAndTitle.match(textFileStem(file.relativePath.section('/', -1))));
            if (matches.back().hasMatch())
                authors.insert(matches.back().captured(1));
        }
        for (int index = 0; authors.size() > 1 && index < sizeOf(m_documents); ++index) {
            m_documents[index].attributes[attribute::author] = matches[index].captured(1).trimmed();
            m_documents[index].attributes["title"] = matches[index].captured(2).trimmed();
        }
    }

    const SourceFiles& m_files;
    Roles m_roles = m_files.roles;
    std::vector<Document> m_documents;
    std::vector<QStringList> m_folders; ///< For each document, those above it that have no meaning yet.
    std::vector<Warning> m_warnings;
};

} // namespace

Format textFolderFormat()
{
    const auto notByItself = [](const SourceFile&) { return false; };
    return {.name = "texts",
            .title = tr("plain text"),
            .holdsDocuments = notByItself,
            .holdsGold = notByItself,
            .read = [](const SourceFiles& files, const Job& job) { return TextFolderReader(files).read(job); },
            .classifyFiles = classifyTextFiles,
            .conventions = {.hasFreeAttributes = true}};
}

} // namespace ductus
