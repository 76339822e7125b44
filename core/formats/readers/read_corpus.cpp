#include "core/formats/readers/read_corpus.h"

#include "core/base/background_release.h"
#include "core/base/memory.h"
#include "core/base/registry.h"
#include "core/base/wording.h"
#include "core/corpus/grouping.h"
#include "core/corpus/task_design.h"
#include "core/formats/mail/mail_messages.h"
#include "core/formats/mail/mail_redaction.h"
#include "core/formats/readers/table_corpus.h"
#include "core/formats/source/source_listing.h"
#include "core/formats/tables/assign_roles.h"
#include "core/text/decoding.h"

#include <QDirIterator>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace ductus {
namespace {

/// Gold lies beside a single file, or in a Gold folder next to the file or to the folder that was opened.
std::vector<SourceFile> goldNear(const QFileInfo& source, const Format& format, const QString& encoding)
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
            SourceFile file{info.filePath(), home.relativeFilePath(info.filePath()),
                            readTextHead(info.filePath(), encoding)};
            if (info != source && format.holdsGold(file))
                gold.push_back(std::move(file));
        }
    }
    return gold;
}

bool isEmpty(const SourceFile& file)
{
    return file.head.trimmed().isEmpty() && file.size() < 4096;
}

Error emptyFileError(const SourceFile& file)
{
    return {{file.path, 1}, tr("The file is empty."), tr("Restore or remove it.")};
}

void probeFormats(SourceFile& file)
{
    bool isMail = false;
    for (unsigned index = 0; index < formats().size(); ++index) {
        if (const Format& format = formats()[index];
            format.classifyFiles == nullptr && format.holdsDocuments(file)) {
            file.heldFormats |= 1U << index;
            isMail = isMail || format.conventions.isRawMail;
        }
    }
    // Nothing looks at a message's head again, and together they would be as large as the corpus.
    if (isMail && !isMboxFile(file))
        file.head = QString();
}

struct RecognisedSource {
    const Format* format = nullptr;
    std::vector<FileUse> uses; ///< For each file.
};

/// A format of its own wins. Tables come next, unless they are a few among many text files.
RecognisedSource recogniseFiles(const std::vector<SourceFile>& files, const Roles& roles, const Place& place)
{
    RecognisedSource found;
    for (unsigned index = 0; index < formats().size(); ++index) {
        const Format& format = formats()[index];
        const auto holdsDocuments = [&](const SourceFile& file) {
            return (file.heldFormats & 1U << index) != 0;
        };
        if (std::ranges::none_of(files, holdsDocuments))
            continue;
        if (found.format != nullptr)
            throw Error(place,
                        tr("There are both %1 and %2 documents here.").arg(found.format->title, format.title),
                        tr("Open the folder of one corpus."));
        found.format = &format;
        for (const SourceFile& file : files)
            found.uses.push_back(holdsDocuments(file)     ? FileUse::Documents
                                 : format.holdsGold(file) ? FileUse::Gold
                                                          : FileUse::None);
    }
    if (found.format != nullptr)
        return found;

    constexpr int fewStrayFiles = 3;
    std::ptrdiff_t toBeat = 0;
    for (const Format& format : formats()) {
        std::vector<FileUse> uses =
            format.classifyFiles != nullptr ? format.classifyFiles(files, roles) : std::vector<FileUse>();
        if (const auto count = std::ranges::count(uses, FileUse::Documents); count > toBeat) {
            found = {&format, std::move(uses)};
            toBeat = count + fewStrayFiles;
        }
    }
    return found;
}

/// Archives within the source are opened only if there is no corpus beside them, of which they may be a copy.
RecognisedSource recogniseSource(SourceListing& listing, const Roles& roles, const QString& path)
{
    const Place place{path,
                      listing.files().size() == 1 && !listing.isArchive() && QFileInfo(path).isFile() ? 1 : 0};
    RecognisedSource found = recogniseFiles(listing.files(), roles, place);
    while (found.format == nullptr && listing.openInnerArchives())
        found = recogniseFiles(listing.files(), roles, place);
    return found;
}

/// The columns of the tables that could be a corpus once their text is named.
QStringList tableColumnsIn(const std::vector<SourceFile>& files, const Roles& roles)
{
    QStringList columns;
    for (const SourceFile& file : files) {
        if (!holdsOnlyLabels(file))
            columns += corpusHeadingsOf(file, roles, files.size() == 1);
    }
    columns.removeAll(QString());
    columns.removeDuplicates();
    return columns;
}

Error noCorpusError(const std::vector<SourceFile>& files, const QString& path, const ReadOptions& options)
{
    const Place place = files.size() == 1 ? Place{files[0].path, 1} : Place{path};
    if (files.size() == 1 && isEmpty(files[0]))
        return emptyFileError(files[0]);
    if (const QStringList columns = tableColumnsIn(files, options.roles); !columns.isEmpty()) {
        const QString& text = options.roles.text;
        return {place,
                text.isEmpty() ? tr("None of the table's columns was recognised as the text.")
                               : tr("The table has no column %1.").arg(inQuotes(text)),
                tr("Name one with --text. The columns are %1.").arg(listed(columns, 20))};
    }
    const auto holdsLabels = [](const SourceFile& file) {
        return holdsOnlyLabels(file) ||
               std::ranges::any_of(formats(), [&](const Format& format) { return format.holdsGold(file); });
    };
    if (!files.empty() && std::ranges::all_of(files, holdsLabels))
        return {place, tr("There are labels but no documents here."),
                tr("Open the corpus that they belong to.")};
    if (files.size() == 1 && files[0].head.startsWith("PK\3\4"))
        return {place, tr("Ductus does not read workbooks or word-processor files."),
                tr("Save a sheet as CSV, or documents as plain text.")};
    if (files.size() == 1)
        files[0].text(options.encoding); // Bad bytes are the more telling cause.
    QStringList titles;
    for (const Format& format : formats()) {
        if (format.classifyFiles == nullptr)
            titles.append(format.title);
    }
    return {place, tr("There are no documents here in a known format."),
            tr("Ductus reads CSV, TSV, JSON Lines, folders of text files, %1.").arg(listed(titles))};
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
            bytes += 3 * size + bytesPerFile;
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
                    suggest(name, attributes));
    if (meant == corpus.target)
        throw Error({path},
                    tr("%1 is the target. Were it the group too, no tested class would be trained on.")
                        .arg(inQuotes(name)),
                    tr("Group by another attribute, or by none."));
    return meant;
}

Corpus readRecognised(SourceListing& listing, const RecognisedSource& found, const QString& path,
                      const ReadOptions& options, const Job& job)
{
    if (found.format == nullptr)
        throw noCorpusError(listing.files(), path, options);
    const Format& format = *found.format;
    const bool isGeneral = format.classifyFiles != nullptr;
    SourceFiles sorted{.encoding = options.encoding, .mail = options.mail, .roles = options.roles};
    if (!isGeneral && !listing.isArchive())
        sorted.goldNearby = goldNear(QFileInfo(QDir::cleanPath(path)), format, options.encoding);
    std::vector<Warning> skipped = listing.warnings();
    sorted.documents.reserve(found.uses.size());
    const auto release = releaseInBackgroundIfCancelled(sorted.documents, job);
    for (int index = 0; SourceFile & file : listing.takeFiles()) {
        job.throwIfCancelled();
        const FileUse use = found.uses[index++];
        if (format.refusesEmptyFiles && isEmpty(file) && (!isGeneral || isNamedAsTable(file)))
            throw emptyFileError(file);
        if (use == FileUse::None)
            skipped.push_back(
                {{file.path, 1},
                 tr("Not read: the file holds neither %1 documents nor their gold.").arg(format.title)});
        else
            (use == FileUse::Documents ? sorted.documents : sorted.gold).push_back(std::move(file));
    }
    requireMemoryToRead(sorted.documents, format);

    Corpus corpus = format.read(sorted, job);
    if (!isGeneral) {
        if (!format.conventions.isRawMail) // Its reader knows which messages can be cross-validated.
            addCrossValidationIfNoTask(corpus);
        if (options.roles != Roles())
            corpus = reassignRoles(std::move(corpus), options.roles, path, job);
    }
    corpus.name = listing.name();
    corpus.format = format.name;
    corpus.conventions = format.conventions;
    groupDocuments(corpus, groupAttributeNamed(options.group, corpus, path), job);
    if (!options.language.isEmpty() || corpus.language.isEmpty())
        corpus.language = options.language.isEmpty() ? format.defaultLanguage : options.language;
    corpus.notice = (listing.notice() + ' ' + corpus.notice).trimmed();
    corpus.warnings.insert(corpus.warnings.end(), skipped.begin(), skipped.end());
    if (format.conventions.isRawMail && options.mail.redact)
        redactTraces(corpus);
    return corpus;
}

} // namespace

CorpusPtr readCorpus(const QString& path, const ReadOptions& options, const Job& job)
{
    SourceListing listing(path, options.encoding, probeFormats, job);
    const RecognisedSource found = recogniseSource(listing, options.roles, path);
    auto corpus = std::make_shared<const Corpus>(readRecognised(listing, found, path, options, job));
    job.throwIfCancelled();
    if (constexpr int worthTheTime = 100'000; corpus->size() >= worthTheTime)
        giveBackFreedMemory();
    return corpus;
}

QStringList tableColumnsAt(const QString& path, const ReadOptions& options, const Job& job)
{
    // So many files are no set of tables, and listing them a second time would be slow.
    constexpr int maxTables = 200;
    int count = 0;
    for (QDirIterator files(path, QDir::Files, QDirIterator::Subdirectories); files.hasNext(); files.next()) {
        if (++count > maxTables)
            return {};
    }
    try {
        SourceListing listing(path, options.encoding, probeFormats, job);
        const Format* format = recogniseSource(listing, options.roles, path).format;
        return format == nullptr || format->name == "table" ? tableColumnsIn(listing.files(), options.roles)
                                                            : QStringList();
    } catch (const Error&) {
        return {}; // Reading the source will say what is wrong.
    }
}

std::vector<Sample> samples()
{
    return {{"genres", tr("Italian diaries, news and tweets"), ":/samples/genres"},
            {"mailbox", tr("A redacted office mailbox"), ":/samples/mailbox"}};
}

QString samplePath(const QString& name)
{
    const std::vector<Sample> all = samples();
    const auto found = std::ranges::find(all, name, &Sample::name);
    return (found != all.end() ? *found : all.front()).path;
}

} // namespace ductus
