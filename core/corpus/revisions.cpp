#include "core/corpus/revisions.h"

#include "core/base/named_blobs.h"
#include "core/base/wording.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ductus {
namespace {

const QStringList editKindNames{"add",     "cut",     "relabel", "rename", "merge",
                                "exclude", "include", "undo",    "redo"};

QJsonObject addedJson(const AddedDocument& document)
{
    QJsonObject attributes;
    for (const auto& [name, value] : document.attributes.asKeyValueRange())
        attributes[name] = value;
    return {{"id", document.id},         {"text", document.text},         {"attributes", attributes},
            {"parent", document.parent}, {"original", document.original}, {"last_line", document.lastLine},
            {"words", document.words},   {"tokens", document.tokens}};
}

AddedDocument addedFrom(const QJsonObject& json)
{
    AddedDocument document{{json["id"].toString(), json["text"].toString()},
                           json["parent"].toInt(-1),
                           json["original"].toInt(-1),
                           json["last_line"].toInt(-1),
                           json["words"].toInt(),
                           json["tokens"].toInt()};
    const QJsonObject attributes = json["attributes"].toObject();
    for (auto each = attributes.begin(); each != attributes.end(); ++each)
        document.attributes[each.key()] = each.value().toString();
    return document;
}

QString describeAddition(const CorpusEdit& edit)
{
    QStringList files;
    for (const AddedDocument& document : edit.added)
        files.append(document.attributes.value(attribute::file));
    files.removeDuplicates();
    const QString what =
        files == QStringList{pastedFile}
            ? tr("Added a pasted text")
            : tr("Added %1 from %2").arg(countedDocuments(sizeOf(edit.added)), listed(files, 3));
    return edit.label.isEmpty() ? what : tr("%1 as %2").arg(what, inQuotes(edit.label));
}

} // namespace

const Corpus& originalOf(const Corpus& corpus)
{
    return corpus.revisions ? *corpus.revisions->original : corpus;
}

const EditLog& editLogOf(const Corpus& corpus)
{
    static const EditLog empty;
    return corpus.revisions ? corpus.revisions->log : empty;
}

Selection excludedByUser(const Corpus& corpus)
{
    return corpus.revisions
               ? without(corpus.excluded, united(corpus.revisions->withdrawn, corpus.revisions->cut))
               : Selection();
}

EditStacks editStacksAt(const EditLog& log, int revision)
{
    EditStacks stacks;
    const auto move = [](std::vector<int>& from, std::vector<int>& to) {
        requireIntact(!from.empty());
        to.push_back(from.back());
        from.pop_back();
    };
    for (int place = 0; place < revision; ++place) {
        if (log[place].kind == CorpusEdit::Undo) {
            move(stacks.done, stacks.undone);
        } else if (log[place].kind == CorpusEdit::Redo) {
            move(stacks.undone, stacks.done);
        } else {
            stacks.done.push_back(place);
            stacks.undone.clear();
        }
    }
    return stacks;
}

EditStacks editStacksOf(const Corpus& corpus)
{
    return editStacksAt(editLogOf(corpus), sizeOf(editLogOf(corpus)));
}

int revisionWithHash(const Corpus& corpus, const QString& hash)
{
    const EditLog& log = editLogOf(corpus);
    const auto found = std::ranges::find(log, hash, &CorpusEdit::hash);
    return hash == originalOf(corpus).hash || found == log.end() ? 0 : int(found - log.begin()) + 1;
}

QString nameOf(CorpusEdit::Kind kind)
{
    return editKindNames[kind];
}

QString describeEdit(const EditLog& log, int place)
{
    const CorpusEdit& edit = log[place];
    const QString documents = countedDocuments(sizeOf(edit.documents));
    switch (edit.kind) {
    case CorpusEdit::Add:
        return describeAddition(edit);
    case CorpusEdit::Cut:
        return tr("Cut %1 into %2 of %3 words")
            .arg(documents, counted(sizeOf(edit.added), "%n sample", "%n samples"),
                 formatCount(edit.sampleWords));
    case CorpusEdit::Relabel:
        return edit.label.isEmpty() ? tr("Took the label off %1").arg(documents)
                                    : tr("Labelled %1 as %2").arg(documents, inQuotes(edit.label));
    case CorpusEdit::Rename:
        return tr("Renamed the class %1 to %2").arg(inQuotes(edit.oldLabel), inQuotes(edit.label));
    case CorpusEdit::Merge:
        return tr("Merged the class %1 into %2").arg(inQuotes(edit.oldLabel), inQuotes(edit.label));
    case CorpusEdit::Exclude:
        return tr("Excluded %1").arg(documents);
    case CorpusEdit::Include:
        return tr("Included %1 again").arg(documents);
    case CorpusEdit::Undo:
        return tr("Undid revision %1").arg(formatCount(editStacksAt(log, place).done.back() + 1));
    default:
        return tr("Redid revision %1").arg(formatCount(editStacksAt(log, place).undone.back() + 1));
    }
}

QString describeLatestEdit(const Corpus& corpus)
{
    const EditLog& log = editLogOf(corpus);
    const EditStacks stacks = editStacksOf(corpus);
    QString what = describeEdit(log, sizeOf(log) - 1);
    if (log.back().kind == CorpusEdit::Undo || log.back().kind == CorpusEdit::Redo)
        what += " (" +
                describeEdit(log, (log.back().kind == CorpusEdit::Undo ? stacks.undone : stacks.done).back()) +
                ')';
    return tr("%1. This is revision %2.").arg(what, formatCount(sizeOf(log)));
}

QByteArray storedEdit(const CorpusEdit& edit)
{
    QJsonArray documents;
    std::ranges::copy(edit.documents, std::back_inserter(documents));
    QJsonArray added;
    for (const AddedDocument& document : edit.added)
        added.append(addedJson(document));
    return QJsonDocument(QJsonObject{{"kind", nameOf(edit.kind)},
                                     {"documents", documents},
                                     {"label", edit.label},
                                     {"old_label", edit.oldLabel},
                                     {"sample_words", edit.sampleWords},
                                     {"added", added},
                                     {"time", edit.time.toString(Qt::ISODate)}})
        .toJson(QJsonDocument::Compact);
}

CorpusEdit editFrom(const QByteArray& stored)
{
    const QJsonObject json = QJsonDocument::fromJson(stored).object();
    const qsizetype kind = editKindNames.indexOf(json["kind"].toString());
    requireIntact(kind >= 0);
    CorpusEdit edit{.kind = CorpusEdit::Kind(kind),
                    .label = json["label"].toString(),
                    .oldLabel = json["old_label"].toString(),
                    .sampleWords = json["sample_words"].toInt(),
                    .time = QDateTime::fromString(json["time"].toString(), Qt::ISODate)};
    const QJsonArray documents = json["documents"].toArray();
    for (const QJsonValue document : documents)
        edit.documents.push_back(document.toInt(-1));
    const QJsonArray added = json["added"].toArray();
    for (const QJsonValue document : added)
        edit.added.push_back(addedFrom(document.toObject()));
    return edit;
}

} // namespace ductus
