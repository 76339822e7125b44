#include "core/corpus/revised_corpus.h"

#include "core/base/named_blobs.h"
#include "core/corpus/grouping.h"
#include "core/corpus/revised_tasks.h"
#include "core/corpus/word_index.h"

#include <QSet>

namespace ductus {
namespace {

class TextsWithAdditions : public TextStore {
public:
    TextsWithAdditions(const Corpus& original, QStringList added)
        : m_original(original.texts), m_firstAdded(original.size()), m_added(std::move(added))
    {
    }

    QString text(int document) const override
    {
        return document < m_firstAdded ? m_original->text(document) : m_added[document - m_firstAdded];
    }

private:
    std::shared_ptr<const TextStore> m_original;
    int m_firstAdded;
    QStringList m_added;
};

class Reviser {
public:
    Reviser(const CorpusPtr& original, EditLog log, const Job& job)
        : m_original(*original), m_corpus(*original), m_revisions{original, std::move(log)}, m_job(job)
    {
    }

    Corpus revise() &&
    {
        for (const int document : indices(m_original.size()))
            m_labels.append(m_original.classes().valueOf(document));
        m_givenLabels = m_labels;
        const EditLog& log = m_revisions.log;
        const Selection holding = editStacksAt(log, sizeOf(log)).done;
        for (int place = 0; place < sizeOf(log); ++place) {
            m_job.throwIfCancelled();
            replay(log[place], positionIn(holding, place) >= 0);
        }
        m_corpus.hash = log.back().hash;
        m_corpus.excluded = united(m_corpus.excluded, united(m_revisions.withdrawn, m_revisions.cut));
        m_revisions.corrected = where(m_corpus.all(), [&](int document) {
            return !m_labels[document].isEmpty() && m_labels[document] != m_givenLabels[document];
        });
        m_corpus.findings = {};
        if (!m_added.empty())
            appendDocuments();
        setClasses();
        if (!m_added.empty())
            extendGroups(m_corpus, m_roots, m_job);
        m_corpus.tasks = revisedTasks(m_corpus, m_original, m_roots);
        // Its count is of the corpus as it was read.
        std::erase_if(m_corpus.warnings, [](const Warning& warning) {
            return warning.place.file.isEmpty() && warning.message.contains(unlabelledTask);
        });
        m_corpus.revisions = std::make_shared<const Revisions>(std::move(m_revisions));
        return std::move(m_corpus);
    }

private:
    /// An addition that was undone keeps its places, as tags and runs may point to them.
    void replay(const CorpusEdit& edit, bool holds)
    {
        for (const AddedDocument& document : edit.added)
            takeIn(document, holds);
        const Selection& documents = edit.documents;
        requireIntact(std::ranges::adjacent_find(documents, std::greater_equal()) == documents.end() &&
                      (documents.empty() || (documents.front() >= 0 && documents.back() < m_labels.size())));
        if (!holds)
            return;
        if (edit.sampleWords > 0 && m_corpus.reading.sampleWords == 0)
            m_corpus.reading.sampleWords = edit.sampleWords;
        switch (edit.kind) {
        case CorpusEdit::Cut:
            m_revisions.cut = united(m_revisions.cut, documents);
            break;
        case CorpusEdit::Relabel:
            for (const int document : documents)
                m_labels[document] = edit.label;
            break;
        case CorpusEdit::Rename:
            std::ranges::replace(m_givenLabels, edit.oldLabel, edit.label);
            [[fallthrough]];
        case CorpusEdit::Merge:
            std::ranges::replace(m_labels, edit.oldLabel, edit.label);
            break;
        case CorpusEdit::Exclude:
            m_corpus.excluded = united(m_corpus.excluded, documents);
            break;
        case CorpusEdit::Include:
            m_corpus.excluded = without(m_corpus.excluded, documents);
            break;
        default:
            break;
        }
    }

    void takeIn(const AddedDocument& document, bool holds)
    {
        const int place = sizeOf(m_labels);
        const int parent = document.parent;
        requireIntact(parent < place && document.original <= place && document.lastLine <= place &&
                      document.tokens >= 0 && !document.attributes.value(attribute::file).isEmpty());
        m_added.push_back(&document);
        m_roots.push_back(parent < 0                   ? place
                          : parent < m_original.size() ? parent
                                                       : m_roots[parent - m_original.size()]);
        m_labels.append(holds ? document.attributes.value(m_corpus.target) : QString());
        m_givenLabels.append(QString(parent < 0 ? m_labels[place] : m_givenLabels[parent]));
        if (!holds)
            m_revisions.withdrawn.push_back(place);
    }

    void appendDocuments()
    {
        QStringList texts;
        std::vector<int>& originals = m_corpus.groups.originals;
        if (originals.empty())
            originals = indices(m_original.size());
        m_corpus.lastLines.resize(m_original.size(), -1);
        for (const AddedDocument* document : m_added) {
            const int place = m_corpus.size();
            originals.push_back(document->original < 0 ? place : document->original);
            m_corpus.lastLines.push_back(document->lastLine);
            m_corpus.ids.append(document->id);
            m_corpus.wordCounts.push_back(document->words);
            m_corpus.tokenCounts.push_back(document->tokens);
            texts.append(document->text);
        }
        if (originals == indices(m_corpus.size()))
            originals.clear();
        if (!m_corpus.rowNames.isEmpty())
            m_corpus.rowNames.resize(m_corpus.size());
        m_corpus.texts = std::make_shared<TextsWithAdditions>(m_original, std::move(texts));
        m_corpus.ranks = {};
        m_corpus.index = {};
        m_corpus.idsRepeatInAFile = {};
        m_corpus.loadIndex = [original = m_revisions.original](const Corpus& whole, const Job& job) {
            return extendedIndex(wordIndex(*original, job), whole, job);
        };
        appendAttributes();
    }

    void appendAttributes()
    {
        QMap<QString, QStringList> values;
        for (const Column& column : m_corpus.columns)
            values[column.name].resize(m_corpus.size());
        for (int place = m_original.size(); const AddedDocument* document : m_added) {
            const bool isWithdrawn = positionIn(m_revisions.withdrawn, place) >= 0;
            for (const auto& [name, value] : document->attributes.asKeyValueRange()) {
                if (isWithdrawn && name != attribute::file && name != attribute::set)
                    continue;
                values[name].resize(m_corpus.size());
                values[name][place] = value;
            }
            ++place;
        }
        for (Column& column : m_corpus.columns) {
            QStringList all = values.take(column.name);
            for (int document = 0; document < m_original.size(); ++document)
                all[document] = column.valueOf(document);
            column = Column::fromValues(column.name, all, m_job);
        }
        for (const auto& [name, all] : values.asKeyValueRange())
            m_corpus.columns.insert(m_corpus.columns.end() - 1, Column::fromValues(name, all, m_job));
    }

    /// A class is gone once all its documents are excluded.
    void setClasses()
    {
        QSet<QString> present;
        for (const int document : m_corpus.all())
            present.insert(m_labels[document]);
        for (const int document : m_corpus.excluded) {
            if (!present.contains(m_labels[document]))
                m_labels[document].clear();
        }
        *std::ranges::find(m_corpus.columns, m_corpus.target, &Column::name) =
            Column::fromValues(m_corpus.target, m_labels, m_job);
    }

    const Corpus& m_original;
    Corpus m_corpus;
    Revisions m_revisions;
    const Job& m_job;
    QStringList m_labels;
    QStringList m_givenLabels; ///< Those that the documents came with, under their present names.
    std::vector<const AddedDocument*> m_added;
    std::vector<int> m_roots; ///< Per added document: the whole text that it was cut from, or itself.
};

} // namespace

Corpus revisedCorpus(const CorpusPtr& original, EditLog log, const Job& job)
{
    return log.empty() ? *original : Reviser(original, std::move(log), job).revise();
}

void measureLength(AddedDocument& document)
{
    const std::vector<Token> tokens = tokenise(document.text);
    document.tokens = sizeOf(tokens);
    document.words = int(std::ranges::count_if(tokens, &Token::isWord));
}

} // namespace ductus
