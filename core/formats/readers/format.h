#pragma once

#include "core/corpus/building.h"
#include "core/formats/decoders/decoder.h"
#include "core/formats/mail/mail_options.h"
#include "core/formats/source/source_file.h"
#include "core/formats/tables/roles.h"

#include <QStringList>

#include <optional>

namespace ductus {

enum class Header : std::uint8_t { Automatic, Present, Absent };

/// What overrules the recognition of a source's files.
struct LayoutOptions {
    QString format;
    Header header = Header::Automatic;
    QString namePattern; ///< For the names of text files; see describeByPattern().
    int sampleWords = 0; ///< Cuts text files into samples of so many words.

    bool operator==(const LayoutOptions&) const = default;
};

struct ReadOptions {
    QString encoding = "UTF-8";
    QString language; ///< Overrules the format's usual language.
    MailOptions mail;
    Roles roles;
    QString group; ///< The attribute whose values make groups, or `noGroups`. Empty to find it from the data.
    LayoutOptions layout;
    QString sheet;

    DecodingOptions decoding() const { return {encoding, sheet}; }
};

/// The files that the user pointed at, as one format sees them.
struct SourceFiles {
    std::vector<SourceFile> documents; ///< Never empty.
    std::vector<SourceFile> gold;
    std::vector<SourceFile> goldNearby; ///< Outside the source: used if it belongs, else skipped.
    ReadOptions options;
};

enum class FileUse : std::uint8_t { None, Documents, Gold };

/// What a document is in a format's files, which decides the options that apply.
enum class DocumentUnit : std::uint8_t { Other, Row, File };

/// A corpus format.
struct Format {
    QString name;
    QString title;
    QString defaultLanguage;
    /// The probes look at a file's head, and for gold at its path too. A general format has none.
    bool (*holdsDocuments)(const SourceFile& file) = nullptr;
    bool (*holdsGold)(const SourceFile& file) = nullptr;
    /// Documents, tasks and warnings. Throws Error rather than drop or guess anything.
    Corpus (*read)(const SourceFiles& files, const Job& job);
    /// Whether an empty file is an error, as a part of the corpus that was lost.
    bool refusesEmptyFiles = false;
    /// Set for a general format, which is tried only if no other fits, and judges all the files together.
    std::vector<FileUse> (*classifyFiles)(const std::vector<SourceFile>& files,
                                          const ReadOptions& options) = nullptr;
    Conventions conventions;
    DocumentUnit unit = DocumentUnit::Other;
};

const std::vector<Format>& formats();

/// Those of the format of that name.
Conventions conventionsOf(const QString& name);

/// The format's name for people.
QString formatTitle(const QString& name);

} // namespace ductus
