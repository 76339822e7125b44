// A folder of files, a document each, labelled by subfolder, by name, by their own headers or by a table.

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/corpus/size_limits.h"
#include "core/formats/readers/file_names.h"
#include "core/formats/readers/text_files.h"
#include "core/formats/readers/text_metadata.h"
#include "core/formats/readers/text_samples.h"
#include "core/formats/tables/assign_roles.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace ductus {
namespace {

class TextFolderReader {
public:
    explicit TextFolderReader(const SourceFiles& files) : m_files(files), m_roles(files.options.roles) {}

    Corpus read(const Job& job)
    {
        const LayoutOptions& layout = m_files.options.layout;
        refuseColumnRoles(m_roles, m_files.documents[0].path);
        m_documents.reserve(m_files.documents.size());
        for (const SourceFile& file : m_files.documents) {
            job.report(tr("Reading"), sizeOf(m_documents), sizeOf(m_files.documents));
            readFile(file, job);
        }
        takeSetsFromFolders();
        lengthenRepeatedIds();
        const bool hasHeaders = std::ranges::any_of(
            m_documents, [](const Document& each) { return each.attributes.contains(attribute::author); });
        const bool needsLabels = !hasHeaders && std::ranges::all_of(m_folders, &QStringList::isEmpty);
        const auto [metadata, target] = joinMetadata(m_files, m_documents, needsLabels, m_warnings, job);
        m_roles.target = m_roles.target.isEmpty() ? target : m_roles.target;
        const QString labelsFrom = label(!metadata.isEmpty(), hasHeaders);
        if (layout.sampleWords > 0)
            m_documents = cutIntoSamples(m_documents, layout.sampleWords, job);
        Corpus corpus = assignRoles(m_documents, m_roles, std::move(m_warnings), job);
        corpus.reading.labelFiles = metadata;
        corpus.reading.sampleWords = layout.sampleWords;
        corpus.reading.labelsFrom = m_files.options.roles.target.isEmpty() ? labelsFrom : QString();
        if (layout.format.isEmpty())
            questionImplausibleTexts(corpus, m_files);
        return corpus;
    }

private:
    void readFile(const SourceFile& file, const Job& job)
    {
        constexpr int maxBytesPerCharacter = 4;
        if (file.decoder == nullptr && file.size() > maxBytesPerCharacter * maxDocumentCharacters)
            throw overlongDocumentError({file.path});
        QStringList folders = file.relativePath.split('/');
        DecodedFile decoded = decodeFile(file, m_files.options.decoding(), job);
        decoded.attributes[attribute::file] = file.relativePath;
        m_documents.push_back(
            {textFileStem(folders.takeLast()), decoded.text, decoded.attributes, {file.path}});
        std::ranges::copy(decoded.warnings, std::back_inserter(m_warnings));
        m_folders.push_back(folders);
    }

    /// Returns where the labels are from, as the reading log has it.
    QString label(bool hasMetadata, bool hasHeaders)
    {
        const QString& pattern = m_files.options.layout.namePattern;
        const bool hasFolders = labelByFolders(hasMetadata || !pattern.isEmpty() ? "folder" : "label");
        if (!pattern.isEmpty()) {
            const QStringList fields = describeByPattern(m_documents, pattern, m_warnings);
            if (m_roles.target.isEmpty() && fields.size() == 1 && !hasFolders && !hasMetadata)
                m_roles.target = fields[0];
            return columnsNamed(known_headings::target, fields).isEmpty() && m_roles.target.isEmpty() ? ""
                                                                                                      : "names";
        }
        if (hasMetadata)
            return "metadata";
        const bool wantsAuthors =
            !hasFolders || m_roles.target == attribute::author || m_roles.genre == attribute::author;
        const bool hasNames = !hasHeaders && wantsAuthors && labelByNames();
        return hasFolders ? "folders" : hasHeaders ? "headers" : hasNames ? "names" : "";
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
        if (deepest->size() > 1 && name == "label" && m_roles.target.isEmpty())
            m_warnings.push_back({m_documents[deepest - m_folders.begin()].place,
                                  tr("There are folders within folders, and the outer ones were taken for the "
                                     "labels. For the inner ones, choose the target “subfolder”."),
                                  {ReadingOption::Target, "subfolder"}});
        return !deepest->isEmpty();
    }

    bool labelByNames()
    {
        QStringList paths;
        for (const SourceFile& file : m_files.documents)
            paths.append(file.relativePath);
        const std::vector<std::pair<QString, QString>> named = authorsAndTitlesIn(paths);
        for (int index = 0; index < sizeOf(named); ++index) {
            m_documents[index].attributes[attribute::author] = named[index].first;
            m_documents[index].attributes["title"] = named[index].second;
        }
        if (const QString& name = m_documents[0].id;
            named.empty() && (name.contains('_') || name.contains('-')))
            m_warnings.push_back(
                {m_documents[0].place,
                 tr("If a part of each file's name is its label, give a pattern for the names."),
                 {ReadingOption::NamePattern, name.contains('_') ? "*_{label}" : "*-{label}"}});
        return !named.empty();
    }

    const SourceFiles& m_files;
    Roles m_roles;
    std::vector<Document> m_documents;
    std::vector<QStringList> m_folders; ///< For each document, those above it that have no meaning yet.
    std::vector<Warning> m_warnings;
};

} // namespace

Format textFolderFormat()
{
    return {.name = "texts",
            .title = tr("plain text"),
            .read = [](const SourceFiles& files, const Job& job) { return TextFolderReader(files).read(job); },
            .classifyFiles = classifyTextFiles,
            .conventions = {.hasFreeAttributes = true},
            .unit = DocumentUnit::File};
}

} // namespace ductus
