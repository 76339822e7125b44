#include "core/formats/readers/read_corpus.h"

#include "core/base/background_release.h"
#include "core/base/memory.h"
#include "core/base/registry.h"
#include "core/base/wording.h"
#include "core/corpus/grouping.h"
#include "core/corpus/task_design.h"
#include "core/formats/mail/mail_redaction.h"
#include "core/formats/readers/recognition.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/tables/assign_roles.h"
#include "core/formats/tables/gold.h"
#include "core/text/decoding.h"

#include <QDir>
#include <QSet>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ductus {
namespace {

/// Gold lies beside a single file, or in a Gold folder next to the file or to the folder that was opened.
std::vector<SourceFile> goldNear(const QFileInfo& source, const Format& format, const DecodingOptions& decoding,
                                 const Job& job)
{
    const QDir home(source.isDir() ? source.absoluteFilePath() : source.absolutePath());
    const auto goldFoldersIn = [](const QString& path) {
        return QDir(path).entryInfoList({"gold"}, QDir::Dirs);
    };
    QFileInfoList folders;
    if (!source.isDir())
        folders << QFileInfo(home.path()) << goldFoldersIn(home.path());
    // Only a folder named as a split has its gold next door; any other neighbour may be another corpus's.
    if (home.dirName().contains("test", Qt::CaseInsensitive))
        folders << goldFoldersIn(QDir::cleanPath(home.path() + "/.."));

    std::vector<SourceFile> gold;
    for (const QFileInfo& folder : folders) {
        for (const QFileInfo& info :
             QDir(folder.filePath()).entryInfoList(QDir::Files | QDir::Readable, QDir::Name)) {
            SourceFile file{info.filePath(), home.relativeFilePath(info.filePath())};
            // A neighbouring workbook is decoded only if its name says that it is gold.
            if (isNamedAsGold(file))
                identifyFile(file, file.start(), decoding, job);
            else
                file.head = readTextHead(file.path, decoding.encoding);
            if (info != source && format.holdsGold(file))
                gold.push_back(std::move(file));
        }
    }
    return gold;
}

/// Text takes two bytes a character, and ids and attributes about half as much again.
void requireMemoryToRead(const std::vector<SourceFile>& files, const Format& format)
{
    constexpr qint64 bytesPerFile = 1000;
    // The rest of a larger message is attachments, which are not kept.
    constexpr qint64 maxTextInAMessage = 64'000;
    qint64 bytes = 0;
    for (const SourceFile& file : files) {
        const bool isMessage = file.head.isEmpty() && format.conventions.isRawMail;
        const qint64 size = isMessage ? std::min(file.size(), maxTextInAMessage) : file.size();
        if (size <= largestTextFile) // A larger one is refused for that.
            bytes += 3 * size + bytesPerFile - (file.keptBytes ? size : 0);
    }
    requireMemory(
        bytes, tr("Reading this corpus"),
        tr("Open a part of it, such as fewer folders or a table with fewer rows, or close other programs."));
}

/// Reading frees millions of small blocks, which the allocator would keep from the system.
void giveBackFreedMemory()
{
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

QString groupAttributeNamed(const QString& name, const Corpus& corpus, const QString& path)
{
    if (name.isEmpty() || name == noGroups)
        return name;
    const QStringList attributes = namesOf(corpus.columns);
    QString meant = columnMeantBy(name, attributes);
    if (meant.isEmpty())
        throw Error({path}, tr("There is no column or attribute %1 to group by.").arg(inQuotes(name)),
                    suggest(name, attributes), {ReadingOption::Group});
    if (meant == corpus.target)
        throw Error({path},
                    tr("%1 is the target. Were it the group too, no tested class would be trained on.")
                        .arg(inQuotes(name)),
                    tr("Group by another attribute, or by none."), {ReadingOption::Group, noGroups});
    return meant;
}

/// A table's group may be given by its number.
QString groupColumnNamed(const SourceFiles& files, const Format& format)
{
    const QString& group = files.options.group;
    if (format.unit != DocumentUnit::Row || group.toInt() <= 0)
        return group;
    const std::vector<CorpusTable> tables = sampleTables(files.documents, files.options);
    return tables.empty() ? group : withColumnNames({.target = group}, tables[0]).target;
}

void refuseIdleOptions(const Format& format, const LayoutOptions& layout, const QString& path)
{
    if (format.unit != DocumentUnit::File && (!layout.namePattern.isEmpty() || layout.sampleWords > 0))
        throw Error({path},
                    tr("A pattern for names and samples apply only to a folder with a document in each file."),
                    {}, {ReadingOption::Format, "texts"});
    if (format.unit != DocumentUnit::Row && layout.header != Header::Automatic)
        throw Error({path}, tr("This corpus is not a table, so it has no header."), {},
                    {ReadingOption::Format, "table"});
}

Warning skippedFileWarning(const SourceFile& file, const Format& format, const ReadOptions& options,
                           const Job& job)
{
    try {
        if (yields(file, FileDecoder::Nothing) || (yields(file, FileDecoder::Rows) && file.head.isEmpty()))
            decodeFile(file, options.decoding(), job);
    } catch (const Error& error) {
        return {{file.path, 1}, tr("Not read. %1").arg(error.cause() + ' ' + error.remedy()), error.hint()};
    }
    return {{file.path, 1},
            tr("Not read: the file holds neither %1 documents nor their gold.").arg(format.title)};
}

/// Bad bytes in one file are told with all the files that have some, since the choice of encoding is for those.
Corpus readFiles(const Format& format, const SourceFiles& files, const Job& job)
{
    try {
        return format.read(files, job);
    } catch (const Error& error) {
        if (error.hint().option != ReadingOption::Encoding || files.documents.size() + files.gold.size() < 2)
            throw;
        QStringList failing;
        for (const std::vector<SourceFile>* some : {&files.documents, &files.gold}) {
            for (const SourceFile& file : *some) {
                job.throwIfCancelled();
                try {
                    if (file.decoder == nullptr)
                        file.text(files.options.encoding);
                } catch (const Error&) {
                    failing.append(file.relativePath);
                }
            }
        }
        if (failing.isEmpty())
            throw;
        throw Error(
            error.place(), error.cause() + ' ' + tr("The files that fail are %1.").arg(listed(failing, 20)),
            tr("Save them as UTF-8, or name their encoding; files in UTF-8 will still be read as such."),
            error.hint());
    }
}

Corpus readRecognised(SourceListing& listing, const RecognisedSource& found, const QString& path,
                      const ReadOptions& options, const Job& job)
{
    if (found.format == nullptr)
        throw noCorpusError(listing.files(), path, options, job);
    const Format& format = *found.format;
    const bool isGeneral = format.classifyFiles != nullptr;
    refuseIdleOptions(format, options.layout, path);
    SourceFiles sorted{.options = options};
    QStringList skippedFiles;
    if (!isGeneral && !listing.isArchive())
        sorted.goldNearby = goldNear(QFileInfo(QDir::cleanPath(path)), format, options.decoding(), job);
    std::vector<Warning> skipped = listing.warnings();
    sorted.documents.reserve(found.uses.size());
    const auto release = releaseInBackgroundIfCancelled(sorted.documents, job);
    for (int index = 0; SourceFile & file : listing.takeFiles()) {
        job.throwIfCancelled();
        const FileUse use = found.uses[index++];
        if (format.refusesEmptyFiles && isEmptyFile(file) && (!isGeneral || isNamedAsTable(file)))
            throw emptyFileError(file.path);
        if (use == FileUse::None) {
            skipped.push_back(skippedFileWarning(file, format, options, job));
            skippedFiles.append(file.relativePath);
        } else {
            (use == FileUse::Documents ? sorted.documents : sorted.gold).push_back(std::move(file));
        }
    }
    const QString group = groupColumnNamed(sorted, format);
    requireMemoryToRead(sorted.documents, format);

    Corpus corpus = readFiles(format, sorted, job);
    if (!isGeneral) {
        if (!format.conventions.isRawMail) // Its reader knows which messages can be cross-validated.
            addCrossValidationIfNoTask(corpus);
        if (options.roles != Roles())
            corpus = reassignRoles(std::move(corpus), options.roles, path, job);
        // The texts of a problem come with its gold.
        const QStringList& textFiles = corpus.column(attribute::file).values;
        const QSet<QString> holdTexts(textFiles.begin(), textFiles.end());
        for (const SourceFile& file : sorted.gold) {
            if (!holdTexts.contains(file.relativePath))
                corpus.reading.labelFiles.append(file.relativePath);
        }
    }
    sorted.documents = std::vector<SourceFile>(); // Grouping needs their memory.
    corpus.reading.encoding = options.encoding == ReadOptions().encoding ? QString() : options.encoding;
    corpus.reading.skipped = sizeOf(skippedFiles);
    corpus.reading.skippedFiles = skippedFiles.mid(0, 100);
    corpus.name = listing.name();
    corpus.format = format.name;
    corpus.conventions = format.conventions;
    groupDocuments(corpus, groupAttributeNamed(group, corpus, path), job);
    if (!options.language.isEmpty() || corpus.language.isEmpty())
        corpus.language = options.language.isEmpty() ? format.defaultLanguage : options.language;
    corpus.notice = (listing.notice() + ' ' + corpus.notice).trimmed();
    corpus.warnings.insert(corpus.warnings.end(), skipped.begin(), skipped.end());
    if (format.conventions.isRawMail && options.mail.redact) {
        redactTraces(corpus);
        corpus.reading.skippedFiles.clear();
    }
    return corpus;
}

} // namespace

CorpusPtr readCorpus(const QString& path, const ReadOptions& options, const Job& job)
{
    SourceListing listing = listSource(path, options, job);
    const RecognisedSource found = recogniseSource(listing, options, path);
    auto corpus = std::make_shared<const Corpus>(readRecognised(listing, found, path, options, job));
    job.throwIfCancelled();
    if (constexpr int worthTheTime = 100'000; corpus->size() >= worthTheTime)
        giveBackFreedMemory();
    return corpus;
}

} // namespace ductus
