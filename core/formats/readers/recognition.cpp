#include "core/formats/readers/recognition.h"

#include "core/base/registry.h"
#include "core/base/wording.h"
#include "core/formats/mail/mail_messages.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/readers/text_metadata.h"
#include "core/formats/tables/gold.h"

#include <QFileInfo>

#include <algorithm>

namespace ductus {
namespace {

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

bool isAllowed(const Format& format, const ReadOptions& options)
{
    return options.layout.format.isEmpty() || options.layout.format == format.name;
}

RecognisedSource recogniseOwnFormat(const std::vector<SourceFile>& files, const ReadOptions& options,
                                    const Place& place)
{
    RecognisedSource found;
    for (unsigned index = 0; index < formats().size(); ++index) {
        const Format& format = formats()[index];
        const auto holdsDocuments = [&](const SourceFile& file) {
            return (file.heldFormats & 1U << index) != 0;
        };
        if (!isAllowed(format, options) || std::ranges::none_of(files, holdsDocuments))
            continue;
        if (found.format != nullptr)
            throw Error(place,
                        tr("There are both %1 and %2 documents here.").arg(found.format->title, format.title),
                        tr("Open the folder of one corpus."), {ReadingOption::Format, format.name});
        found.format = &format;
        for (const SourceFile& file : files)
            found.uses.push_back(holdsDocuments(file)     ? FileUse::Documents
                                 : format.holdsGold(file) ? FileUse::Gold
                                                          : FileUse::None);
    }
    return found;
}

/// The first that fits, unless its files are a few among many plain ones that a later format reads.
RecognisedSource recogniseGeneralFormat(const std::vector<SourceFile>& files, const ReadOptions& options)
{
    constexpr int fewStrayFiles = 3;
    RecognisedSource found;
    std::ptrdiff_t toBeat = 0;
    for (const Format& format : formats()) {
        if (format.classifyFiles == nullptr || !isAllowed(format, options))
            continue;
        std::vector<FileUse> uses = format.classifyFiles(files, options);
        const auto isGained = [&](int index) {
            return uses[index] == FileUse::Documents &&
                   (found.format == nullptr ||
                    (found.uses[index] == FileUse::None && files[index].decoder == nullptr));
        };
        if (std::ranges::count_if(indices(sizeOf(files)), isGained) > toBeat) {
            toBeat = std::ranges::count(uses, FileUse::Documents) + fewStrayFiles;
            found = {&format, std::move(uses)};
        }
    }
    return found;
}

Error noTextError(const CorpusTable& table, const QString& chosen)
{
    if (table.records.syntax == u"json" && table.records.headings.value(0).endsWith(u".0") &&
        table.records.rows.size() <= 1)
        return {{table.file->path, 1},
                tr("The JSON has an object for each column, not for each document."),
                tr("In pandas, save it with %1.").arg("to_json(orient=\"records\")")};
    QStringList titles;
    for (int column = 0; column < table.names.size(); ++column)
        titles.append(table.title(column));
    return {{table.file->path, std::max(1, table.records.headerLine)},
            chosen.isEmpty() ? tr("None of the table's columns was recognised as the text.")
                             : tr("The table has no column %1.").arg(inQuotes(chosen)),
            table.records.headings.isEmpty()
                ? tr("It has no header, so its columns go by number, from 1 to %1.").arg(titles.size())
                : tr("The columns are %1.").arg(listed(titles, 20)),
            {ReadingOption::Text}};
}

} // namespace

SourceListing listSource(const QString& path, const ReadOptions& options, const Job& job)
{
    const auto probe = [decoding = options.decoding(), isChosen = !options.layout.format.isEmpty(),
                        &job](SourceFile& file, const QByteArray& start) {
        identifyFile(file, start, decoding, job);
        const QString head = file.head;
        probeFormats(file);
        if (isChosen)
            file.head = head; // Mail may be wanted as plain text.
    };
    return {path, probe, job};
}

RecognisedSource recogniseSource(SourceListing& listing, const ReadOptions& options, const QString& path)
{
    if (const QStringList names = namesOf(formats());
        !options.layout.format.isEmpty() && !names.contains(options.layout.format))
        throw Error(Place(), tr("The format %1 is unknown.").arg(inQuotes(options.layout.format)),
                    suggest(options.layout.format, names));
    const Place place{path,
                      listing.files().size() == 1 && !listing.isArchive() && QFileInfo(path).isFile() ? 1 : 0};
    RecognisedSource found;
    do {
        found = recogniseOwnFormat(listing.files(), options, place);
        if (found.format == nullptr)
            found = recogniseGeneralFormat(listing.files(), options);
    } while (found.format == nullptr && listing.openInnerArchives());
    return found;
}

Error noCorpusError(const std::vector<SourceFile>& files, const QString& path, const ReadOptions& options,
                    const Job& job)
{
    const Place place = files.size() == 1 ? Place{files[0].path, 1} : Place{path};
    const QString& format = options.layout.format;
    if (files.size() == 1 && isEmptyFile(files[0]))
        return emptyFileError(files[0].path);
    // What keeps a file from being decoded is the more telling cause.
    for (const SourceFile& file : files) {
        if (files.size() == 1 || yields(file, FileDecoder::Nothing) ||
            (yields(file, FileDecoder::Rows) && file.head.isEmpty()))
            decodeFile(file, options.decoding(), job);
    }
    if (!format.isEmpty() && format != u"table")
        return {place,
                tr("There are no documents here in the format “%1”.").arg(formatTitle(format)),
                {},
                {ReadingOption::Format}};
    if (std::ranges::any_of(files, listsAuthorsAndPaths))
        return {place, tr("This is a list of text files, which are not among what was opened."),
                tr("Open a folder that holds both the list and the files.")};
    for (const CorpusTable& table : sampleTables(files, options)) {
        if (isBrokenJson(*table.file))
            return {{table.file->path, 1},
                    tr("The file does not begin with a JSON object."),
                    tr("Write one object on each line, or one array of objects.")};
        if (!holdsOnlyLabels(*table.file))
            return noTextError(table, options.roles.text);
    }
    const auto holdsLabels = [](const SourceFile& file) {
        return holdsOnlyLabels(file) || holdsOneLabelALine(file.head) ||
               std::ranges::any_of(formats(), [&](const Format& each) {
                   return each.holdsGold != nullptr && each.holdsGold(file);
               });
    };
    if (!files.empty() && std::ranges::all_of(files, holdsLabels))
        return {place, tr("There are labels but no documents here."),
                tr("Open the corpus that they belong to.")};
    if (files.size() == 1 && yields(files[0], FileDecoder::Text))
        return {place,
                tr("This file is one document."),
                tr("Open the folder that holds the corpus."),
                {ReadingOption::Format, "texts"}};
    const auto hasPlainLines = [](const SourceFile& file) {
        return file.head.contains('\n') && !file.head.contains('\t') && !file.head.contains(QChar());
    };
    QStringList titles;
    for (const Format& each : formats()) {
        if (each.classifyFiles == nullptr)
            titles.append(each.title);
    }
    return {place, tr("There are no documents here in a known format."),
            tr("Ductus reads CSV, TSV, JSON Lines, xlsx, folders of documents, a text on each line, %1.")
                .arg(listed(titles)),
            std::ranges::none_of(files, hasPlainLines) ? OptionHint()
                                                       : OptionHint{ReadingOption::Format, "lines"}};
}

bool isEmptyFile(const SourceFile& file)
{
    return file.decoder == nullptr && file.head.trimmed().isEmpty() && file.size() < 4096;
}

} // namespace ductus
