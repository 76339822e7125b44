#pragma once

#include "core/base/error.h"
#include "core/base/language.h"
#include "core/base/lazy.h"
#include "core/base/numbers.h"
#include "core/corpus/column.h"
#include "core/corpus/conventions.h"
#include "core/corpus/groups.h"
#include "core/corpus/reading_log.h"
#include "core/corpus/task.h"

#include <memory>

namespace ductus {

struct Finding;
struct Layer;
struct Revisions;
struct SortRanks;
struct WordIndex;

/// Attributes with a meaning of their own. Every corpus has `file` and `set`.
namespace attribute {
inline const QString file = QStringLiteral("file");
inline const QString set = QStringLiteral("set");
inline const QString genre = QStringLiteral("genre");
inline const QString author = QStringLiteral("author");
/// Tells authors apart where several problems use the same names for different people.
inline const QString person = QStringLiteral("person");
inline const QString language = QStringLiteral("language");
inline const QString work = QStringLiteral("work");
} // namespace attribute

inline const QString redactionNotice =
    QT_TR_NOOP("Automatic redaction is imperfect: some names and other personal details remain.");
inline const QString sharingNotice = QT_TR_NOOP("The runs that came with this copy were made before it.");

/// Where a corpus keeps its text, which need not be in memory. Safe to call from any thread.
class TextStore {
public:
    virtual ~TextStore() = default;
    virtual QString text(int document) const = 0;
};

/// Documents, their attributes and the tasks set on them. Shared as const once it is built.
struct Corpus {
    QString name;
    QString format;   ///< The name of the format that it was read from.
    QString language; ///< An ISO 639 code, or empty if unknown.
    QString target;   ///< The attribute that holds the classes.
    QString notice;   ///< A line to show wherever the corpus appears, through shownNotice().
    QString hash;     ///< SHA-256 of ids, attributes and text.
    Conventions conventions;

    QStringList ids;
    /// Per document, the row name that pandas or R wrote before it, unless that is its id. Often empty.
    QStringList rowNames;
    std::vector<Column> columns;
    std::vector<int> wordCounts;
    std::vector<int> tokenCounts;
    std::shared_ptr<const TextStore> texts;
    Groups groups;
    /// Per document, a number that those with the same short last line share, or -1. It may be empty.
    std::vector<int> lastLines;

    Selection excluded;                         ///< They keep their places, but are in no task, count or score.
    std::shared_ptr<const Revisions> revisions; ///< Null until the corpus is edited.

    std::vector<std::shared_ptr<const Layer>> layers; ///< The oldest first.
    std::vector<Task> tasks;
    std::vector<Warning> warnings;
    ReadingLog reading;
    Lazy<WordIndex> index;               ///< Read it through wordIndex().
    Lazy<std::vector<Finding>> findings; ///< Read them through audit().
    Lazy<SortRanks> ranks;               ///< Read them through sortRanks().
    Lazy<bool> idsRepeatInAFile;
    /// Set if the word index can be loaded instead of built.
    std::function<WordIndex(const Corpus&, const Job&)> loadIndex;

    /// With the excluded documents: the length of whatever is kept per document.
    int size() const { return sizeOf(ids); }
    int includedCount() const { return size() - sizeOf(excluded); }
    /// The notice, with Ductus's own sentences in the current language.
    QString shownNotice() const;
    /// Without the excluded documents.
    Selection all() const { return excluded.empty() ? indices(size()) : without(indices(size()), excluded); }
    QString text(int document) const { return texts->text(document); }
    /// Unique within the corpus, which ids are not: "Test/GxG_Diary.txt#12". If ids repeat even within a file,
    /// keys name the set and genre too: "all.txt#test/diary/12".
    QString key(int document) const;

    const Column* findColumn(const QString& attributeName) const;
    /// Throws Error if there is none.
    const Column& column(const QString& attributeName) const;
    const Column& classes() const { return column(target); }
    /// One value for each person who wrote; null if authors are unknown.
    const Column* authors() const;
    /// The work that each sample was cut from; null unless Ductus cut them.
    const Column* works() const { return reading.sampleWords > 0 ? findColumn(attribute::work) : nullptr; }

    /// The corpus's language or, where it has several, the one of all the task's test documents.
    QString languageOf(const Task& task) const;
    /// Throws Error, naming the nearest, if there is none.
    const Task& task(const QString& taskName) const;
    QStringList taskNames() const;
};

/// "en" for "en-GB".
QString plainLanguageCode(const QString& language);

using CorpusPtr = std::shared_ptr<const Corpus>;

} // namespace ductus
