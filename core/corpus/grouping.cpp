#include "core/corpus/grouping.h"

#include "core/base/disjoint_sets.h"
#include "core/base/sha256.h"
#include "core/base/wording.h"
#include "core/corpus/duplicates.h"
#include "core/corpus/group_attributes.h"
#include "core/corpus/task_design.h"
#include "core/text/layout.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

/// What models would see of the documents that tasks use; empty for the rest.
class TextsAsLearned : public TextStore {
public:
    TextsAsLearned(const Corpus& corpus, const Job& job) : m_texts(corpus.size())
    {
        Selection used;
        for (const Task& task : corpus.tasks)
            used = united(united(used, task.background), united(task.training(), task.test()));
        job.forEachRange(sizeOf(used), 256, [&](int begin, int end) {
            for (const int document : std::span(used).subspan(begin, end - begin)) {
                const QString text = corpus.text(document);
                m_texts[document] = corpus.conventions.isRawMail ? ownText(text) : text;
            }
        });
    }

    QString text(int document) const override { return m_texts[document]; }

private:
    std::vector<QString> m_texts;
};

std::vector<int> copiesAmong(const TextStore& texts, int count, const Job& job)
{
    const std::vector<int> originals = originalsOf(texts, count, job);
    DisjointSets copies(count);
    for (const Selection& same : groupedByKey(indices(count), originals))
        copies.join(same);
    const Selection distinct =
        where(indices(count), [&](int document) { return originals[document] == document; });
    for (const Selection& alike : NearDuplicates(texts, count, job).groupsAmong(distinct, job))
        copies.join(alike);
    std::vector<int> firsts = copies.sets();
    return firsts == indices(count) ? std::vector<int>() : firsts;
}

std::vector<int> lastLinesOf(const TextStore& texts, int count, const Job& job)
{
    std::vector<QString> lines(count);
    job.forEachRange(count, 512, [&](int begin, int end) {
        for (int document = begin; document < end; ++document)
            lines[document] = shortLastLine(texts.text(document));
    });
    QHash<QString, int> firstWith{{QString(), -1}};
    std::vector<int> numbers(count);
    for (int document = 0; document < count; ++document)
        numbers[document] = *firstWith.insert(lines[document], firstWith.value(lines[document], document));
    return numbers;
}

void joinByValue(DisjointSets& sets, const Column& column)
{
    for (const Selection& members : column.split(indices(sizeOf(column.codes))))
        sets.join(members);
}

/// With one work for each class nothing could be learned, so that split is made and carries a caution.
bool worksAreGroups(const Corpus& corpus)
{
    const Column* works = corpus.works();
    if (works == nullptr)
        return false;
    const Selection known = labelled(corpus, corpus.all());
    const Selection wholes = where(known, [&](int document) { return !works->has(document); });
    return works->valuesIn(known).size() + sizeOf(wholes) > corpus.classes().values.size();
}

/// Returns the attributes that joined any documents.
QStringList joinByAttributes(DisjointSets& sets, const Corpus& corpus, const QString& chosen, const Job& job)
{
    if (!chosen.isEmpty()) {
        joinByValue(sets, corpus.column(chosen));
        return {chosen};
    }
    std::vector<Column> likely;
    if (const Column* authors = corpus.authors();
        authors != nullptr && authors != &corpus.classes() && corpus.target != attribute::author)
        likely.push_back(*authors);
    if (worksAreGroups(corpus))
        likely.push_back(*corpus.works());
    if (corpus.conventions.hasFreeAttributes)
        std::ranges::move(likelyGroupAttributes(corpus, job), std::back_inserter(likely));

    QStringList names;
    for (const Column& column : likely) {
        DisjointSets joined = sets;
        joinByValue(joined, column);
        // Attributes that cut across each other, as users and threads do, could chain everything into one
        // group.
        const bool collapses = std::ranges::any_of(
            corpus.all(), [&](int document) { return 2 * joined.sizeOfSet(document) > corpus.size(); });
        if (joined.sets() != sets.sets() && (names.isEmpty() || !collapses)) {
            sets = std::move(joined);
            names.append(column.name);
        }
    }
    return names;
}

/// Joins the threads that the reader found in the headers, and each reply or forward to the messages with its
/// subject. Returns whether there are any.
bool joinThreads(DisjointSets& sets, const Corpus& corpus, const Job& job)
{
    static const QRegularExpression marks(
        R"((?i)^((\[[^\]]*\]\s*)?(re|fwd?|r|i|aw|wg|sv|vs|tr|rif|res|rv)\s*(\[\d+\])?\s*:\s*)+)");
    static const QRegularExpression listName(R"(^\[[^\]]*\]\s*)");
    std::vector<Selection> threads = corpus.groups.split(corpus.all());
    if (const Column* subjects = corpus.findColumn("subject")) {
        QHash<QString, Selection> byTopic;
        QSet<QString> answered;
        const std::vector<Selection> bySubject = subjects->split(corpus.all());
        for (int code = 0; code < sizeOf(bySubject); ++code) {
            job.throwIfCancelled();
            const QString& subject = subjects->values[code];
            const QString topic = QString(subject).remove(marks).remove(listName).simplified().toCaseFolded();
            std::ranges::copy(bySubject[code], std::back_inserter(byTopic[topic]));
            if (!topic.isEmpty() && subject.contains(marks))
                answered.insert(topic);
        }
        for (const QString& topic : answered)
            threads.push_back(byTopic[topic]);
    }
    for (const Selection& thread : threads)
        sets.join(thread);
    return std::ranges::any_of(threads, [](const Selection& thread) { return thread.size() > 1; });
}

/// Copies join their groups too, unless that would make one of more than a tenth of the corpus: “Thanks” is in
/// every thread. Then only those that are in no other group are joined.
void joinCopies(DisjointSets& sets, const std::vector<int>& originals)
{
    std::vector<Selection> copies = groupedByKey(indices(sizeOf(originals)), originals);
    std::erase_if(copies, [](const Selection& same) { return same.size() < 2; });
    std::ranges::stable_sort(copies, {}, &Selection::size);
    for (const Selection& same : copies) {
        QHash<int, int> sizes;
        for (const int document : same)
            sizes[sets.setOf(document)] = sets.sizeOfSet(document);
        const bool isSmall = 10 * qint64(std::accumulate(sizes.begin(), sizes.end(), 0)) <= sizeOf(originals);
        sets.join(isSmall ? same : where(same, [&](int document) { return sets.sizeOfSet(document) == 1; }));
    }
}

/// In the order of the attribute's values and then of the documents, which fixes the folds. Empty if each
/// document stands alone.
std::vector<int> numberedGroups(const std::vector<int>& sets, const Column* attribute)
{
    std::vector<Selection> groups = groupedByKey(indices(sizeOf(sets)), sets);
    if (groups.size() == sets.size())
        return {};
    if (attribute != nullptr)
        std::ranges::stable_sort(groups, {},
                                 [&](const Selection& group) { return unsigned(attribute->codes[group[0]]); });
    std::vector<int> numbers(sets.size());
    for (int number = 0; number < sizeOf(groups); ++number) {
        for (const int document : groups[number])
            numbers[document] = number;
    }
    return numbers;
}

} // namespace

void findGroups(Corpus& corpus, const QString& chosen, bool comparingTexts, const Job& job)
{
    job.report(tr("Finding groups"), 0, 1);
    Groups groups{.areIgnored = chosen == noGroups};
    if (comparingTexts) {
        const TextsAsLearned texts(corpus, job);
        groups.originals = copiesAmong(texts, corpus.size(), job);
        corpus.lastLines = lastLinesOf(texts, corpus.size(), job);
    }
    if (!groups.areIgnored) {
        DisjointSets sets(corpus.size());
        groups.attributes = joinByAttributes(sets, corpus, chosen, job);
        groups.hasThreads = corpus.conventions.isRawMail && joinThreads(sets, corpus, job);
        joinCopies(sets, groups.originals);
        groups.numbers = numberedGroups(sets.sets(), corpus.findColumn(groups.attributes.value(0)));
    }
    corpus.groups = std::move(groups);
}

void groupDocuments(Corpus& corpus, const QString& chosen, const Job& job)
{
    findGroups(corpus, chosen, true, job);
    for (Task& task : corpus.tasks) {
        job.throwIfCancelled();
        // One that cannot be split still scores imported predictions, and training says why it cannot run.
        if (Task apart = withGroupsApart(corpus, task); !apart.folds.empty())
            task = std::move(apart);
    }
    // The same documents in other groups have other tasks, and must not share a study's runs.
    if (!chosen.isEmpty())
        corpus.hash = sha256Of(QString(corpus.hash + '\n' + chosen).toUtf8()).toHex();
}

void extendGroups(Corpus& corpus, const std::vector<int>& roots, const Job& job)
{
    Groups& groups = corpus.groups;
    if (groups.areIgnored)
        return;
    const int first = corpus.size() - sizeOf(roots);
    DisjointSets sets(corpus.size());
    for (const Selection& group : groups.split(indices(first)))
        sets.join(group);
    if (worksAreGroups(corpus) && !groups.attributes.contains(attribute::work))
        groups.attributes.append(attribute::work);
    for (const QString& name : groups.attributes) {
        if (const Column* column = corpus.findColumn(name))
            joinByValue(sets, *column);
    }
    for (const int document : without(corpus.all(), indices(first))) {
        if (const int root = roots[document - first]; sets.sizeOfSet(root) > 1)
            sets.join(document, root);
        if (!groups.originals.empty())
            sets.join(document, groups.originals[document]);
    }
    groups.numbers.clear();
    if (corpus.conventions.isRawMail && joinThreads(sets, corpus, job))
        groups.hasThreads = true;
    groups.numbers = numberedGroups(sets.sets(), corpus.findColumn(groups.attributes.value(0)));
}

QString describeGroups(const Corpus& corpus)
{
    const Groups& groups = corpus.groups;
    if (groups.numbers.empty())
        return {};
    QStringList kinds;
    for (const QString& name : groups.attributes)
        kinds.append(name == workInFileName ? tr("files whose names differ only in a number")
                                            : tr("documents with the same %1").arg(inQuotes(name)));
    if (groups.hasThreads)
        kinds.append(tr("the messages of a thread"));
    if (!groups.originals.empty())
        kinds.append(tr("copies and near duplicates"));
    return tr("Grouped: %1. That makes %2 of %3. A group stays on one side of every split that Ductus makes, "
              "and counts as one in intervals and tests.")
        .arg(kinds.join("; "), counted(sizeOf(groups.split(corpus.all())), "%n group", "%n groups"),
             countedDocuments(corpus.includedCount()));
}

} // namespace ductus
