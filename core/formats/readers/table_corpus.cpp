// A corpus in CSV, TSV or JSON Lines: a row to a document, in one file or several.

#include "core/formats/readers/table_corpus.h"

#include "core/base/background_release.h"
#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/formats/tables/assign_roles.h"
#include "core/formats/tables/gold.h"
#include "core/formats/tables/own_export.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace ductus {
namespace {

QStringList knownCorpusHeadings(const Roles& chosen)
{
    using namespace known_headings;
    QStringList names = id + text + target + genre + split + language +
                        QStringList{"filename", "file", chosen.text, chosen.target, chosen.genre, chosen.split};
    names.removeAll(QString());
    names.removeAll(noRole);
    return names;
}

QStringList textColumnsAmong(const QStringList& headings, const Roles& chosen)
{
    return columnsNamed(chosen.text.isEmpty() ? known_headings::text : QStringList{chosen.text}, headings);
}

/// A title may hold a word such as "gender", so the row that names the text is sought first.
HeaderTest corpusHeaderTest(const SourceFile& file, const Roles& chosen)
{
    const QStringList known = knownCorpusHeadings(chosen);
    const HeaderTest namesText =
        hasAnyHeading(chosen.text.isEmpty() ? known_headings::text : QStringList{chosen.text});
    const HeaderTest namesTextAndMore = [=](const QStringList& cells) {
        return namesText(cells) && columnsNamed(known, cells).size() > 1;
    };
    for (const HeaderTest& test : {namesTextAndMore, hasAnyHeading(known)}) {
        if (!headingsIn(file.head, test, LoneColumn::Allowed).isEmpty())
            return test;
    }
    return [](const QStringList& cells) { return cells.size() > 1; };
}

QString setOfTableFile(const SourceFile& file)
{
    for (QStringList components = file.relativePath.split('/'); !components.isEmpty();) {
        if (const SetKind kind = kindOfSet(components.takeLast()); kind != SetKind::Other)
            return nameOf(kind);
    }
    return {};
}

class TableCorpusReader {
public:
    explicit TableCorpusReader(const SourceFiles& files) : m_files(files) {}

    Corpus read(const Job& job)
    {
        const auto release = releaseInBackgroundIfCancelled(m_documents, job);
        for (int index = 0; index < sizeOf(m_files.documents); ++index) {
            job.report(tr("Reading"), index, sizeOf(m_files.documents));
            readFile(m_files.documents[index], job);
        }
        for (const SourceFile& file : m_files.gold)
            joinTableGold(file, job);
        Corpus corpus = assignRoles(m_documents, m_roles, std::move(m_warnings), job);
        if (!m_isOwnExport) // Its rows come from several files, each with ids of its own.
            refuseRepeatedTableIds(job);
        discardDocuments(m_documents, job);
        return corpus;
    }

private:
    void readFile(const SourceFile& file, const Job& job)
    {
        const Roles& chosen = m_files.roles;
        Records records = corpusRecordsOf(file, m_files.encoding, chosen, job);
        const auto release = releaseInBackgroundIfCancelled(records.rows, job);
        const Place header{file.path, records.headerLine};
        std::ranges::copy(records.warnings, std::back_inserter(m_warnings));
        if (records.rows.empty())
            throw Error(header, tr("The table has a header but no rows."), tr("Restore or remove it."));

        const std::optional<OwnExport> own = restoreOwnExport(records);
        QStringList names = attributeNamesFor(records);
        if (own) {
            m_isOwnExport = true;
            m_roles.target = chosen.target.isEmpty() ? own->target : chosen.target;
            for (const QString& name : {attribute::file, attribute::set})
                names[records.headings.indexOf(name)] = name;
        }
        const QStringList taken = columnsNamed({chosen.target, chosen.genre, chosen.split}, names);
        QStringList texts = textColumnsAmong(names, chosen);
        if (texts.size() > 1)
            texts.removeIf([&](const QString& name) { return taken.contains(name); });
        if (texts.isEmpty() || taken.contains(texts[0]))
            throw Error(header, tr("The text needs a column of its own."), tr("Name it with --text."));
        warnOfRivalColumns(texts, "text", header, m_warnings);
        const qsizetype textColumn = names.indexOf(texts[0]);
        const qsizetype idColumn = names.indexOf(columnsNamed(known_headings::id, names).value(0));
        names[textColumn].clear();
        if (idColumn >= 0 && !taken.contains(names[idColumn]))
            names[idColumn].clear();

        const QString set = setOfTableFile(file);
        if (m_documents.empty())
            m_documents.reserve(records.rows.size());
        for (int index = 0; index < sizeOf(records.rows); ++index) {
            if (index % 4096 == 4095)
                job.report(tr("Making documents"), index, sizeOf(records.rows));
            const Records::Row row = std::move(records.rows[index]);
            Document document{idColumn >= 0 ? idIn(row.cells[idColumn]) : QString::number(++m_rowsInSet[set]),
                              row.cells[textColumn],
                              {{attribute::file, file.relativePath}, {attribute::set, set}},
                              {file.path, row.line}};
            if (document.id.isEmpty())
                throw Error(document.place, tr("This row has no id."),
                            tr("Give it one, or remove the column."));
            for (int column = 0; column < names.size(); ++column) {
                if (!names[column].isEmpty())
                    document.attributes[names[column]] = row.cells[column].trimmed();
            }
            m_documents.push_back(std::move(document));
        }
    }

    /// Gold is for the set that its name gives, or else the test set.
    void joinTableGold(const SourceFile& file, const Job& job)
    {
        std::vector<Warning> toldLater;
        QStringList names = attributeNamesOf(m_documents, job);
        names.removeOne(attribute::set);
        const Roles& chosen = m_files.roles;
        const Roles roles =
            rolesAmong(names, {noRole, chosen.target, chosen.genre, chosen.split}, {file.path}, toldLater);
        const QString named = setOfTableFile(file);
        const QString wanted = named.isEmpty() ? nameOf(SetKind::Test) : named;
        std::vector<Document*> documents;
        for (Document& document : m_documents) {
            const QString split = document.attributes.value(roles.split);
            if ((split.isEmpty() ? document.attributes[attribute::set] : nameOf(kindOfSet(split))) == wanted)
                documents.push_back(&document);
        }
        if (documents.empty()) {
            m_warnings.push_back({{file.path, 1}, tr("Not used: there is no test set for this gold.")});
            return;
        }
        const QString target = roles.target.isEmpty() ? "label" : roles.target;
        for (Document* document : documents) {
            if (document->attributes.value(target) == "?")
                document->attributes.remove(target);
        }
        joinGold(readGoldList(file, m_files.encoding, target, m_warnings), documents, target, m_warnings);
    }

    /// Each file may number its own rows, since keys name the file.
    void refuseRepeatedTableIds(const Job& job) const
    {
        for (auto begin = m_documents.begin(); begin != m_documents.end();) {
            const auto end = std::find_if(begin, m_documents.end(), [&](const Document& document) {
                return document.place.file != begin->place.file;
            });
            refuseRepeatedIds({begin, end}, job);
            begin = end;
        }
    }

    const SourceFiles& m_files;
    Roles m_roles = m_files.roles;
    bool m_isOwnExport = false;
    std::vector<Document> m_documents;
    std::vector<Warning> m_warnings;
    QHash<QString, int> m_rowsInSet;
};

std::vector<FileUse> classifyTableFiles(const std::vector<SourceFile>& files, const Roles& chosen)
{
    std::vector<FileUse> uses;
    for (const SourceFile& file : files) {
        const bool hasText =
            !textColumnsAmong(corpusHeadingsOf(file, chosen, files.size() == 1), chosen).isEmpty();
        uses.push_back(hasText                                        ? FileUse::Documents
                       : isNamedAsGold(file) && holdsOnlyLabels(file) ? FileUse::Gold
                                                                      : FileUse::None);
    }
    return uses;
}

} // namespace

bool isNamedAsTable(const SourceFile& file)
{
    static const QStringList endings{"csv", "tsv", "tab", "jsonl", "ndjson", "json"};
    return endings.contains(QFileInfo(file.relativePath).suffix(), Qt::CaseInsensitive);
}

QStringList corpusHeadingsOf(const SourceFile& file, const Roles& chosen, bool isAlone)
{
    const auto headings = [&] {
        return headingsIn(file.head, corpusHeaderTest(file, chosen), LoneColumn::Allowed);
    };
    if (!isNamedAsTable(file)) {
        // Most files are prose, and there may be a million of them.
        static const QRegularExpression likelyHeader(
            R"((?im)(?:^|[,;\t{])[ "]*(?:id|text|label|file_?name|author|gender)[ "]*(?:$|[,;\t:]))");
        if (!isAlone && chosen.text.isEmpty() && !file.head.left(1000).contains(likelyHeader))
            return {};
        if (columnsNamed(knownCorpusHeadings(chosen), headings()).size() < (isAlone ? 1 : 2))
            return {};
    }
    return headings();
}

bool holdsOnlyLabels(const SourceFile& file)
{
    static const QRegularExpression idAndLabel(
        R"(^[ "]*[^\s",;]*\d[^\s",;]*[ "]*(?:[\t,;][ "]*|(?<= ))[^\s",;]+[ "]*(?:[\t,;][ "]*[-\d.,e]*"?)*$)");
    QStringList lines = file.head.left(2000).split('\n', Qt::SkipEmptyParts);
    if (file.head.size() > 2000 && !lines.isEmpty())
        lines.removeLast();
    const qsizetype matching = lines.filter(idAndLabel).size();
    if (matching >= std::max<qsizetype>(3, lines.size() - 2) ||
        (matching > 0 && matching == lines.size() && file.head.contains('\t')))
        return true;
    const QStringList headings = corpusHeadingsOf(file, {}, false);
    const QStringList answers =
        known_headings::target + QStringList{"predicted", "prediction", "score", "confidence", "gold", "truth"};
    return headings.size() > 1 && !columnsNamed(known_headings::id, headings).isEmpty() &&
           columnsNamed(known_headings::id + answers, headings).size() == headings.size();
}

Records corpusRecordsOf(const SourceFile& file, const QString& encoding, const Roles& chosen, const Job& job)
{
    return readRecords(file, {encoding}, corpusHeaderTest(file, chosen), LoneColumn::Allowed, job);
}

QStringList attributeNamesFor(const Records& records)
{
    QStringList names;
    QSet<QString> seen;
    for (const QString& heading : records.headings) {
        // Different headings, such as `id` and `doc_id`, can give the same name.
        const QString name = attributeNameFor(heading);
        const QString position = '_' + QString::number(names.size() + 1);
        names.append(name.isEmpty()         ? QString("column" + position)
                     : names.contains(name) ? QString(name + position)
                                            : name);
        if (!heading.isEmpty() && seen.contains(plainHeading(heading)))
            throw Error({records.file, records.headerLine},
                        tr("Two columns are headed %1.").arg(inQuotes(heading)), tr("Rename or remove one."));
        seen.insert(plainHeading(heading));
    }
    return names;
}

Format tableFormat()
{
    return {.name = "table",
            .title = tr("table"),
            .holdsDocuments =
                [](const SourceFile& file) { return classifyTableFiles({file}, {})[0] == FileUse::Documents; },
            .holdsGold = [](const SourceFile&) { return false; },
            .read = [](const SourceFiles& files, const Job& job) { return TableCorpusReader(files).read(job); },
            .refusesEmptyFiles = true,
            .classifyFiles = classifyTableFiles,
            .conventions = {.hasFreeAttributes = true}};
}

} // namespace ductus
