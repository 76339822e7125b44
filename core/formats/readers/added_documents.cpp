#include "core/formats/readers/added_documents.h"

#include "core/base/wording.h"
#include "core/corpus/editing.h"
#include "core/corpus/grouping.h"
#include "core/formats/mail/mail_messages.h"
#include "core/formats/readers/file_names.h"
#include "core/formats/readers/read_corpus.h"
#include "core/formats/readers/recognition.h"
#include "core/formats/readers/table_files.h"
#include "core/formats/readers/text_samples.h"
#include "core/formats/tables/assign_roles.h"

#include <QFileInfo>
#include <QSet>

namespace ductus {
namespace {

/// Whether it takes a reader, or each file is one text. Prose can pass for a table, so one must be named as
/// such.
bool needsReader(const SourceListing& listing, const Format* format)
{
    return (format != nullptr && format->classifyFiles == nullptr) ||
           std::ranges::any_of(listing.files(), [](const SourceFile& file) {
               return isNamedAsTable(file) || yields(file, FileDecoder::Rows);
           });
}

bool isNamedAsStudy(const QString& path)
{
    return path.endsWith(".ductus", Qt::CaseInsensitive);
}

/// Keys and works stay apart, also if the same file is added twice.
class DistinctNames {
public:
    explicit DistinctNames(const Corpus& corpus)
    {
        const Column& files = corpus.column(attribute::file);
        for (int document = 0; document < corpus.size(); ++document)
            m_taken.insert({files.valueOf(document), corpus.ids[document]});
        if (const Column* works = corpus.findColumn(attribute::work)) {
            for (const QString& work : works->values)
                m_taken.insert({{}, work});
        }
    }

    QString id(const Document& document) { return take(document.attributes[attribute::file], document.id); }
    QString work(const QString& name) { return take({}, name); }

private:
    QString take(const QString& file, const QString& wanted)
    {
        QString name = wanted;
        for (int number = 2; m_taken.contains({file, name}); ++number)
            name = wanted + '_' + QString::number(number);
        m_taken.insert({file, name});
        return name;
    }

    QSet<std::pair<QString, QString>> m_taken;
};

void appendSamples(CorpusEdit& edit, const Document& whole, int parent, DistinctNames& names, const Job& job)
{
    const QString work =
        whole.attributes.contains(attribute::work) ? whole.attributes[attribute::work] : names.work(whole.id);
    for (Document& sample : cutIntoSamples({whole}, edit.sampleWords, job)) {
        sample.attributes[attribute::work] = work;
        sample.id = names.id(sample);
        edit.added.push_back({std::move(sample), parent});
    }
}

class AdditionReader {
public:
    AdditionReader(const Corpus& corpus, const Addition& addition, std::vector<Warning>& warnings,
                   const Job& job)
        : m_corpus(corpus), m_addition(addition), m_options(addition.reading), m_warnings(warnings), m_job(job)
    {
        m_options.group = noGroups;
        m_options.layout.sampleWords = 0;
    }

    std::vector<Document> read() &&
    {
        for (const QString& path : m_addition.paths)
            readSource(path);
        if (const QString text = normalised(m_addition.pastedText); !text.trimmed().isEmpty()) {
            const QString name = normalised(m_addition.pastedName).simplified();
            take({name.isEmpty() ? pastedFile : name, text, {{attribute::file, pastedFile}}}, {});
        }
        return std::move(m_documents);
    }

private:
    void readSource(const QString& path)
    {
        if (isNamedAsStudy(path))
            throw Error({path}, tr("This is a study."), tr("Export its documents, and add those."));
        SourceListing listing = listSource(path, m_options, m_job);
        const Format* format = recogniseSource(listing, m_options, path).format;
        const bool hasLabelledFiles = m_addition.keepsLabels && listing.files().size() > 1;
        const std::size_t before = m_documents.size();
        if (needsReader(listing, format) || hasLabelledFiles || !m_options.layout.format.isEmpty()) {
            readAsCorpus(path);
        } else {
            std::ranges::copy(listing.warnings(), std::back_inserter(m_warnings));
            for (const SourceFile& file : listing.files())
                readText(file);
        }
        if (m_documents.size() == before)
            throw Error({path}, tr("There is no text here to add."));
    }

    void readAsCorpus(const QString& path)
    {
        const CorpusPtr source = readCorpus(path, m_options, m_job);
        // Those without a place are about its tasks, which are not taken over.
        std::ranges::copy_if(source->warnings, std::back_inserter(m_warnings),
                             [](const Warning& warning) { return warning.place.line > 0; });
        for (const int place : source->all()) {
            Document document = documentOf(*source, place, {path});
            if (source->conventions.isRawMail && !document.attributes.contains("from"))
                document.attributes["from"] = document.attributes.value(attribute::author);
            const QString label = document.attributes.value(m_corpus.target, source->classes().valueOf(place));
            if (document.text.trimmed().isEmpty())
                m_warnings.push_back({{path}, tr("Not added: %1 has no text.").arg(source->key(place))});
            else
                take(std::move(document), label);
        }
    }

    void readText(const SourceFile& file)
    {
        m_job.report(tr("Reading"));
        const DecodedFile decoded = decodeFile(file, m_options.decoding(), m_job);
        if (decoded.text.trimmed().isEmpty() || decoded.text.contains(QChar()))
            throw Error({file.path}, tr("There is no text here to add."));
        std::ranges::copy(decoded.warnings, std::back_inserter(m_warnings));
        Document document{
            textFileStem(file.relativePath.section('/', -1)), decoded.text, decoded.attributes, {file.path}};
        document.attributes[attribute::file] = file.relativePath;
        take(std::move(document), decoded.attributes.value(m_corpus.target));
    }

    /// Who a file says it is from is often the very question, so that is no label unless the user says so.
    void take(Document document, const QString& ownLabel)
    {
        limitDocumentText(document.text, document.place);
        QMap<QString, QString>& attributes = document.attributes;
        for (const QString& name : attributes.keys()) {
            if (m_corpus.findColumn(name) == nullptr || attributes[name].isEmpty())
                attributes.remove(name);
        }
        for (const auto& [name, value] : m_addition.attributes.asKeyValueRange())
            attributes[name] = normalised(value).simplified();
        attributes[attribute::set] = addedSet;
        attributes[m_corpus.target] = m_addition.keepsLabels ? ownLabel : labelFrom(m_addition.label);
        m_documents.push_back(std::move(document));
    }

    const Corpus& m_corpus;
    const Addition& m_addition;
    ReadOptions m_options;
    std::vector<Warning>& m_warnings;
    const Job& m_job;
    std::vector<Document> m_documents;
};

} // namespace

CorpusEdit editToAdd(const Corpus& corpus, const Addition& addition, std::vector<Warning>& warnings,
                     const Job& job)
{
    QStringList free;
    for (const Column& column : corpus.columns) {
        if (!QStringList{corpus.target, attribute::file, attribute::set}.contains(column.name))
            free.append(column.name);
    }
    for (const QString& name : addition.attributes.keys()) {
        if (!free.contains(name))
            throw Error(tr("The corpus has no attribute %1 that can be given.").arg(inQuotes(name)),
                        free.isEmpty() ? QString() : suggest(name, free));
    }
    CorpusEdit edit{.kind = CorpusEdit::Add,
                    .label = addition.keepsLabels ? QString() : labelFrom(addition.label),
                    .sampleWords = addition.sampleWords};
    DistinctNames names(corpus);
    for (Document& document : AdditionReader(corpus, addition, warnings, job).read()) {
        if (edit.sampleWords > 0) {
            appendSamples(edit, document, -1, names, job);
        } else {
            document.id = names.id(document);
            edit.added.push_back({std::move(document)});
        }
    }
    if (edit.added.empty())
        throw Error(tr("There is no text here to add."));
    edit.documents = without(indices(corpus.size() + sizeOf(edit.added)), indices(corpus.size()));
    if (corpus.notice.contains(redactionNotice))
        warnings.push_back({{}, tr("The study is redacted, and what was added is not.")});
    return edit;
}

CorpusEdit editToCut(const Corpus& corpus, const Selection& documents, int words, const Job& job)
{
    CorpusEdit edit{.kind = CorpusEdit::Cut,
                    .documents = where(without(documents, corpus.excluded),
                                       [&](int document) { return corpus.wordCounts[document] > words; }),
                    .sampleWords = words};
    if (edit.documents.empty())
        throw Error(tr("None of these documents has more than %1 words.").arg(formatCount(words)));
    DistinctNames names(corpus);
    for (const int document : edit.documents)
        appendSamples(edit, documentOf(corpus, document), document, names, job);
    return edit;
}

bool areLooseTexts(const QStringList& paths, const Job& job)
{
    return std::ranges::all_of(paths, [&](const QString& path) {
        if (!QFileInfo(path).isFile() || isNamedAsStudy(path))
            return false;
        SourceListing listing = listSource(path, {}, job);
        if (listing.isArchive() || listing.files().size() != 1)
            return false;
        const Format* format = recogniseSource(listing, {}, path).format;
        return format != nullptr && format->conventions.isRawMail ? !isMboxFile(listing.files()[0])
                                                                  : !needsReader(listing, format);
    });
}

} // namespace ductus
