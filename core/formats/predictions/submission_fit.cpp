#include "core/formats/predictions/submission_fit.h"

#include "core/corpus/contact_mask.h"
#include "core/formats/tables/records.h"

namespace ductus {

QString looseSpelling(QString text)
{
    if (text.endsWith(".0") || text.endsWith(",0"))
        text = idIn(text);
    if (text.endsWith(".txt"))
        text.chop(4);
    if (text.contains('&'))
        text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
    if (text.contains("//"))
        text.replace("//", "/");
    qsizetype zeros = 0;
    while (zeros + 1 < text.size() && text[zeros] == '0' && text[zeros + 1].isDigit())
        ++zeros;
    return zeros == 0 ? text : text.sliced(zeros);
}

TestSetIndex::TestSetIndex(const Corpus& corpus)
{
    const auto add = [](QHash<QString, int>& index, const QString& id, int position) {
        index.insert(id, index.contains(id) ? -1 : position);
    };
    const ContactMask mask(corpus);
    for (const Task& task : corpus.tasks) {
        Selection documents = task.test();
        if (const auto same = std::ranges::find(m_sets, documents, &TestSet::documents); same != m_sets.end()) {
            same->tasks.append(task.name);
            continue;
        }
        TestSet set{{task.name}, std::move(documents)};
        for (int position = 0; position < sizeOf(set.documents); ++position) {
            const int document = set.documents[position];
            add(set.exact, corpus.ids[document], position);
            add(set.exact, corpus.key(document), position);
            if (const QString key = corpus.key(document), masked = mask.id(key, document); masked != key)
                add(set.exact, masked, position);
            add(set.loose, looseSpelling(corpus.ids[document]), position);
        }
        m_sets.push_back(std::move(set));
    }
}

std::vector<SubmissionFit> TestSetIndex::fitsOf(const Submission& submission) const
{
    QStringList looseIds;
    for (const Submission::Row& row : submission.rows)
        looseIds.append(looseSpelling(row.id));

    std::vector<SubmissionFit> fits;
    for (const TestSet& set : m_sets) {
        SubmissionFit fit{set.tasks, sizeOf(set.documents)};
        std::vector<bool> isCovered(set.documents.size());
        for (int row = 0; row < sizeOf(submission.rows); ++row) {
            const auto exact = set.exact.constFind(submission.rows[row].id);
            const int position = exact != set.exact.constEnd() ? *exact : set.loose.value(looseIds.at(row), -1);
            fit.positions.push_back(position);
            if (position < 0)
                ++fit.unknown;
            else
                isCovered[position] = true;
        }
        fit.covered = int(std::count(isCovered.begin(), isCovered.end(), true));
        if (fit.covered == 0)
            fit.positions = std::vector<int>();
        fits.push_back(std::move(fit));
    }
    return fits;
}

} // namespace ductus
