#pragma once

#include "core/corpus/building.h"

#include <QDateTime>

namespace ductus {

/// The set of the documents that were added after the corpus was read.
inline const QString addedSet = QStringLiteral("added");
/// The file of those that came from none.
inline const QString pastedFile = QStringLiteral("pasted");

/// A document that an edit appends, with what would be slow to find again each time that the study is opened.
struct AddedDocument : Document {
    int parent = -1;   ///< The document that it is a sample of.
    int original = -1; ///< The first one that it is a copy or near duplicate of.
    int lastLine = -1; ///< As in Corpus::lastLines.
    int words = 0;
    int tokens = 0;
};

/// One entry in the log of a corpus. Undoing is an entry too, so the log only grows.
struct CorpusEdit {
    enum Kind : std::uint8_t { Add, Cut, Relabel, Rename, Merge, Exclude, Include, Undo, Redo };

    Kind kind = Add;
    Selection documents; ///< Those that it adds, cuts or changes.
    QString label;       ///< The new one; empty for none.
    QString oldLabel;    ///< The class that is renamed or merged.
    int sampleWords = 0;
    std::vector<AddedDocument> added;
    QDateTime time;
    QString hash; ///< Of the corpus after it. Undoing gives an earlier hash back.
};

/// Revision N is the corpus after the first N entries.
using EditLog = std::vector<CorpusEdit>;

/// How a corpus came from the one that was read, which is what a study stores.
struct Revisions {
    CorpusPtr original;
    EditLog log;
    // The rest follows from those two.
    Selection corrected; ///< Their class is not the one that they came with, under whatever name.
    Selection withdrawn; ///< Added by an edit that was undone.
    Selection cut;       ///< Their samples stand for them.
};

/// The corpus as it was read.
const Corpus& originalOf(const Corpus& corpus);
const EditLog& editLogOf(const Corpus& corpus);
/// The excluded documents, less those that only undoing or redoing brings back.
Selection excludedByUser(const Corpus& corpus);

/// Places in a log, the oldest first.
struct EditStacks {
    std::vector<int> done;   ///< The edits that hold.
    std::vector<int> undone; ///< Those that can be redone; the next is the last.
};

/// As they are in a revision. Throws Error if the log undoes or redoes what is not there.
EditStacks editStacksAt(const EditLog& log, int revision);
EditStacks editStacksOf(const Corpus& corpus);

/// The first revision with this hash, or else 0.
int revisionWithHash(const Corpus& corpus, const QString& hash);

/// The stable name used in JSON and in studies.
QString nameOf(CorpusEdit::Kind kind);
/// What the entry at `place` did, as a phrase.
QString describeEdit(const EditLog& log, int place);
/// A sentence on the revision that the latest entry has made.
QString describeLatestEdit(const Corpus& corpus);

/// Without the hash.
QByteArray storedEdit(const CorpusEdit& edit);
CorpusEdit editFrom(const QByteArray& stored);

} // namespace ductus
