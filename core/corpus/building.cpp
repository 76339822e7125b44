#include "core/corpus/building.h"

#include "core/base/named_blobs.h"
#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/size_limits.h"
#include "core/text/combining_marks.h"
#include "core/text/tokens.h"

#include <QHash>

namespace ductus {
namespace {

class TextsInMemory : public TextStore {
public:
    explicit TextsInMemory(QStringList texts) : m_texts(std::move(texts)) {}
    QString text(int document) const override { return m_texts[document]; }

private:
    QStringList m_texts;
};

std::vector<Column> columnsOf(const std::vector<Document>& documents, const QString& target, const Job& job)
{
    QMap<QString, QStringList> values{{target, QStringList(sizeOf(documents))}};
    for (int index = 0; index < sizeOf(documents); ++index) {
        if (index % 4096 == 0)
            job.report(tr("Gathering attributes"), index, sizeOf(documents));
        for (const auto& [name, value] : documents[index].attributes.asKeyValueRange()) {
            QStringList& column = values[name];
            column.resize(sizeOf(documents));
            column[index] = value;
        }
    }
    const QStringList names = values.keys();
    std::vector<Column> columns(names.size());
    std::vector<QStringList> lists;
    for (QStringList& list : values)
        lists.push_back(std::move(list));
    std::atomic<int> done = 0;
    job.forEach(sizeOf(columns), [&](int index) {
        job.report(tr("Sorting attributes"), done, sizeOf(columns));
        columns[index] = Column::fromValues(names[index], std::exchange(lists[index], {}), job);
        ++done;
    });
    return columns;
}

/// Genre, set and target, then the others by name, and the file last.
void orderColumns(std::vector<Column>& columns, const QString& target)
{
    const QStringList leading{attribute::genre, attribute::set, target};
    std::ranges::sort(columns, {}, [&](const Column& column) {
        const qsizetype place = leading.indexOf(column.name);
        return std::tuple(column.name == attribute::file, place < 0, place, column.name);
    });
}

void limitMarks(const QString& text, const Place& place)
{
    if (hasMarksInARow(text, maxMarksInARow))
        throw Error(place,
                    tr("The document has more than the limit of %1 combining marks in a row.")
                        .arg(formatCount(maxMarksInARow)),
                    tr("Remove the marks or the document."));
}

void limitMarksInValues(const Column& column, const std::vector<Document>& documents)
{
    const auto isLong = [](const QString& value) { return value.size() > maxMarksInARow; };
    if (std::ranges::none_of(column.values, isLong))
        return;
    for (int document = 0; document < sizeOf(documents); ++document)
        limitMarks(column.valueOf(document), documents[document].place);
}

QString hashOf(const Corpus& corpus, const Job& job)
{
    Sha256 hash;
    const auto add = [&](const QString& text) {
        job.throwIfCancelled();
        const QByteArray bytes = text.toUtf8();
        hash.add(QByteArray::number(bytes.size()) + ':');
        hash.add(bytes);
    };
    for (int document = 0; document < corpus.size(); ++document) {
        add(corpus.ids[document]);
        add(corpus.text(document));
    }
    for (const Column& column : corpus.columns) {
        add(column.name);
        std::ranges::for_each(column.values, add);
        hash.add(bytesOf(column.codes));
    }
    return hash.result().toHex();
}

void measureLengths(Corpus& corpus, const Job& job)
{
    corpus.wordCounts.resize(corpus.size());
    corpus.tokenCounts.resize(corpus.size());
    job.forEachRange(corpus.size(), 256, [&](int begin, int end) {
        job.report(tr("Counting words"), begin, corpus.size());
        for (int document = begin; document < end; ++document) {
            const std::vector<Token> tokens = tokenise(corpus.text(document));
            corpus.tokenCounts[document] = sizeOf(tokens);
            corpus.wordCounts[document] = int(std::ranges::count_if(tokens, &Token::isWord));
        }
    });
}

} // namespace

void refuseRepeatedIds(std::span<const Document> documents, const Job& job)
{
    QHash<QString, const Document*> seen;
    seen.reserve(sizeOf(documents));
    for (const Document& document : documents) {
        job.throwIfCancelled();
        const QString identity = document.attributes.value(attribute::set) + '\n' +
                                 document.attributes.value(attribute::genre) + '\n' + document.id;
        const Document*& first = seen[identity];
        if (first != nullptr) {
            throw Error(document.place,
                        tr("The id %1 is repeated within its set; it first occurs on line %2 of %3.")
                            .arg(inQuotes(document.id), QString::number(first->place.line),
                                 first->attributes.value(attribute::file)),
                        tr("Give each document an id of its own."));
        }
        first = &document;
    }
}

void discardDocuments(std::vector<Document>& documents, const Job& job)
{
    for (Document& document : documents) {
        job.throwIfCancelled();
        document = {};
    }
    documents = std::vector<Document>();
}

Error overlongDocumentError(const Place& place)
{
    return {
        place,
        tr("The document is longer than the limit of %1 characters.").arg(formatCount(maxDocumentCharacters)),
        tr("Split it into several documents.")};
}

void limitDocumentText(const QString& text, const Place& place)
{
    if (text.size() > maxDocumentCharacters)
        throw overlongDocumentError(place);
    limitMarks(text, place);
}

Corpus buildCorpus(const std::vector<Document>& documents, const QString& target, const Job& job,
                   std::vector<Column> further)
{
    Corpus corpus;
    corpus.target = target;
    corpus.columns = columnsOf(documents, target, job);
    std::ranges::move(further, std::back_inserter(corpus.columns));
    orderColumns(corpus.columns, target);
    for (const Column& column : corpus.columns)
        limitMarksInValues(column, documents);
    if (const qsizetype classes = corpus.classes().values.size(); classes > maxCorpusClasses)
        throw Error({documents[0].place.file},
                    tr("The target %1 has %2 classes in %3, more than the limit of %4.")
                        .arg(inQuotes(target), formatCount(classes), countedDocuments(sizeOf(documents)),
                             formatCount(maxCorpusClasses)),
                    tr("Choose another target."), {ReadingOption::Target});
    QStringList texts;
    for (const Document& document : documents) {
        job.throwIfCancelled();
        limitDocumentText(document.text, document.place);
        limitMarks(document.id, document.place);
        corpus.ids.append(document.id);
        texts.append(document.text);
    }
    corpus.texts = std::make_shared<TextsInMemory>(std::move(texts));
    job.forEach(2, [&](int part) {
        if (part == 0)
            measureLengths(corpus, job);
        else
            corpus.hash = hashOf(corpus, job);
    });
    return corpus;
}

} // namespace ductus
