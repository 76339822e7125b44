#include "core/formats/readers/text_files.h"

#include "core/base/wording.h"
#include "core/corpus/set_tasks.h"
#include "core/corpus/task_design.h"
#include "core/formats/readers/file_names.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/gold.h"
#include "core/formats/tables/labels.h"

#include <QRegularExpression>

#include <algorithm>

namespace ductus {
namespace {

bool isQuestionedFile(const SourceFile& file)
{
    static const QRegularExpression gap(R"([^\p{L}]+)");
    return std::ranges::any_of(file.relativePath.split(gap), namesQuestionedTexts);
}

FileUse useOfTextFile(const SourceFile& file, const ReadOptions& options)
{
    if (isSurelyATable(file, options, false)) {
        const CorpusTable table = sampleCorpusTable(file, options);
        const bool isMetadata =
            file.relativePath.section('/', -1).contains("meta", Qt::CaseInsensitive) ||
            columnsNamed({"text", "predicted", "prediction"}, table.records.headings).isEmpty();
        return !table.names.isEmpty() && isMetadata ? FileUse::Gold : FileUse::None;
    }
    if (!mayBeADocument(file))
        return FileUse::None;
    const bool saysLabels = isNamedAsLabels(file) || isNamedAsGold(file);
    if (holdsOnlyLabels(file) || (saysLabels && holdsOneLabelALine(file.head)))
        return saysLabels ? FileUse::Gold : FileUse::None;
    return FileUse::Documents;
}

/// Skips the original of a text that was converted, and a paper or web page about a corpus of plain text.
void skipCompanions(const std::vector<SourceFile>& files, std::vector<FileUse>& uses)
{
    std::vector<int> decoded = indices(sizeOf(files));
    std::erase_if(decoded, [&](int index) {
        return uses[index] != FileUse::Documents || files[index].decoder == nullptr;
    });
    if (decoded.empty())
        return;
    const auto isPublished = [&](int index) {
        return files[index].decoder->name == u"pdf" || files[index].decoder->name == u"html";
    };
    const auto others =
        std::ranges::count(uses, FileUse::Documents) - std::ranges::count_if(decoded, isPublished);
    const bool areFew = 4 * std::ranges::count_if(decoded, isPublished) <= others;
    QSet<QString> stems;
    QSet<QString> folders;
    for (int index = 0; index < sizeOf(files); ++index) {
        if (uses[index] == FileUse::Documents && files[index].decoder == nullptr)
            stems.insert(textFileStem(files[index].relativePath));
        if (uses[index] == FileUse::Documents && (files[index].decoder == nullptr || !isPublished(index)))
            folders.insert(files[index].relativePath.section('/', 0, -2));
    }
    folders.remove({});
    std::ranges::stable_partition(decoded, std::not_fn(isPublished));
    for (const int index : decoded) {
        const QString& path = files[index].relativePath;
        if (stems.contains(textFileStem(path)) ||
            (areFew && isPublished(index) && !folders.contains(path.section('/', 0, -2)) &&
             !isQuestionedFile(files[index])))
            uses[index] = FileUse::None;
        stems.insert(textFileStem(path));
    }
}

/// A repository has notes and word lists beside the folder that is its corpus. That folder holds most of the
/// texts and labels them itself, and is the only one or is named as such.
void keepToCorpusFolder(const std::vector<SourceFile>& files, std::vector<FileUse>& uses)
{
    static const QRegularExpression container("(?i)^(corpus|corpora|data|datasets?|texts|txt|documents)$");
    const auto topOf = [](const SourceFile& file) {
        return file.relativePath.left(std::max<qsizetype>(0, file.relativePath.indexOf('/')));
    };
    QMap<QString, QStringList> byFolder;
    for (int index = 0; index < sizeOf(files); ++index) {
        if (uses[index] == FileUse::Documents)
            byFolder[topOf(files[index])].append(files[index].relativePath);
    }
    const auto largest =
        std::max_element(byFolder.cbegin(), byFolder.cend(),
                         [](const QStringList& a, const QStringList& b) { return a.size() < b.size(); });
    if (byFolder.size() < 2 || largest.key().isEmpty() || kindOfSet(largest.key()) != SetKind::Other ||
        2 * largest->size() <= std::ranges::count(uses, FileUse::Documents) ||
        (!largest.key().contains(container) && (byFolder.size() != 2 || !byFolder.contains({}))))
        return;
    QSet<QString> subfolders;
    for (const QString& path : *largest)
        subfolders.insert(path.section('/', 1, -2));
    const bool hasHeaders = largest->front().endsWith(u".xml", Qt::CaseInsensitive);
    if (subfolders.size() < 2 && !hasHeaders && authorsAndTitlesIn(*largest).empty())
        return;
    for (int index = 0; index < sizeOf(files); ++index) {
        if (uses[index] == FileUse::Documents && topOf(files[index]) != largest.key() &&
            !isQuestionedFile(files[index]))
            uses[index] = FileUse::None;
    }
}

/// Among a handful of files that are not classes of several documents, one that is a table, or has thousands of
/// lines and no paragraphs, or is named as a set; else -1.
int fileOfManyDocuments(const Corpus& corpus, const SourceFiles& files)
{
    constexpr int handful = 30;
    const QStringList& classes = corpus.classes().values;
    const bool classesAreSets =
        std::ranges::any_of(classes, [](const QString& name) { return kindOfSet(name) != SetKind::Other; });
    const bool hasRealClasses =
        classes.size() > 1 && classes.size() < sizeOf(labelled(corpus, corpus.all())) && !classesAreSets;
    if (corpus.size() > handful || corpus.size() != sizeOf(files.documents))
        return -1;
    std::vector<int> doubtful;
    for (const int index : corpus.all()) {
        const SourceFile& file = files.documents[index];
        const QString text = corpus.text(index);
        const bool isNamedAsSet = kindOfSet(file.relativePath.section('/', -1)) != SetKind::Other;
        const qsizetype lines = text.count('\n');
        const bool hasLikeLines = lines >= (!isNamedAsSet    ? 1000
                                            : hasRealClasses ? 100
                                                             : 5) &&
                                  100 * text.count("\n\n") <= lines;
        if (file.decoder == nullptr && (isNamedAsSet || !hasRealClasses) &&
            (hasLikeLines || looksLikeTabbedTable(file)))
            doubtful.push_back(index);
    }
    return 2 * sizeOf(doubtful) > corpus.size() ? doubtful[0] : -1;
}

} // namespace

std::vector<FileUse> classifyTextFiles(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    const bool isChosen = !options.layout.format.isEmpty();
    std::vector<FileUse> uses;
    for (const SourceFile& file : files)
        uses.push_back(useOfTextFile(file, options));
    skipCompanions(files, uses);
    if (!isChosen)
        keepToCorpusFolder(files, uses);
    // One file is no corpus, and is likelier to be a damaged one of another format.
    if (std::ranges::count(uses, FileUse::Documents) < (isChosen ? 1 : 2))
        std::ranges::fill(uses, FileUse::None);
    return uses;
}

void questionImplausibleTexts(const Corpus& corpus, const SourceFiles& files)
{
    const QStringList& classes = corpus.classes().values;
    const QString remedy = tr("If each file is one document, choose the format “texts”.");
    if (const int doubtful = fileOfManyDocuments(corpus, files); doubtful >= 0) {
        const SourceFile& file = files.documents[doubtful];
        throw Error({file.path}, tr("This file may hold a document on each line, rather than be one."),
                    tr("If so, choose the format “table” or “lines”.") + ' ' + remedy,
                    {ReadingOption::Format, looksLikeTabbedTable(file) ? "table" : "lines"});
    }
    if (classes.isEmpty() && !files.gold.empty() && corpus.reading.labelFiles.isEmpty())
        throw Error(
            {files.gold[0].path},
            tr("The text files have no labels, and this file, which may hold them, names none of the files."),
            tr("Give it a column of file names, or open it alone if it is the corpus.") + ' ' + remedy,
            {ReadingOption::Format, "texts"});
    if (classes.size() == 1 && corpus.reading.labelsFrom == u"folders" &&
        std::ranges::none_of(files.documents, isQuestionedFile))
        throw Error(
            {files.documents[0].path}, tr("The folders give only one class, %1.").arg(inQuotes(classes[0])),
            tr("If the corpus is that folder, open it.") + ' ' + remedy, {ReadingOption::Format, "texts"});
}

} // namespace ductus
