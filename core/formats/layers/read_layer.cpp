#include "core/formats/layers/read_layer.h"

#include "core/base/registry.h"
#include "core/corpus/filter_syntax.h"
#include "core/features/tagging.h"
#include "core/formats/layers/conllu_overlay.h"
#include "core/formats/layers/vector_rows.h"
#include "core/formats/source/source_listing.h"
#include "core/text/decoding.h"

#include <QDir>
#include <QFileInfo>

namespace ductus {
namespace {

QString layerNameFor(const LayerRequest& request)
{
    const QFileInfo first(QDir::cleanPath(request.paths.value(0)));
    const QString name =
        normalised(request.name.trimmed().isEmpty() ? first.baseName() : request.name).simplified();
    if (name.isEmpty() || name == "auto" || name.startsWith(taggerLayerName({})))
        throw Error(tr("A layer cannot be called %1.").arg(inQuotes(name)), tr("Give it another name."));
    return name;
}

std::vector<SourceFile> layerFilesAt(const LayerRequest& request, const Job& job)
{
    const auto probe = [&](SourceFile& file, const QByteArray& start) {
        identifyFile(file, start, request.decoding, job);
    };
    std::vector<SourceFile> files;
    for (const QString& path : request.paths) {
        std::vector<SourceFile> found = SourceListing(path, probe, job).takeFiles();
        // The texts often lie beside what was made of them.
        if (std::ranges::any_of(found, looksLikeConllu))
            std::erase_if(found, std::not_fn(looksLikeConllu));
        if (found.empty())
            throw Error({path}, tr("There are no vectors here, and no CoNLL-U."));
        std::ranges::move(found, std::back_inserter(files));
    }
    if (files.empty())
        throw Error(tr("Choose a file for the layer."));
    return files;
}

class VectorPlacing {
public:
    VectorPlacing(const Corpus& corpus, const LayerRequest& request, const Job& job)
        : m_corpus(corpus), m_request(request), m_job(job), m_names(corpus, request.documents, job)
    {
    }

    /// The document of each row.
    std::vector<int> place(const VectorRows& rows) const
    {
        if (!m_request.order.isEmpty()) {
            const VectorRows named = readRowNames(identifiedFile(m_request.order, m_request.decoding, m_job),
                                                  m_request.decoding, m_job);
            if (named.count() != rows.count())
                throw Error({rows.path},
                            tr("There are %1 here, but %2 names %3.")
                                .arg(countedVectors(rows), m_request.order, countedDocuments(named.count())));
            return byName(named);
        }
        if (rows.names.isEmpty())
            return byPosition(rows);
        if (!rows.mayBeRowNumbers)
            return byName(rows);
        std::vector<int> documents = byPosition(rows);
        const auto isId = [&](const QString& name) { return m_names.find(name).size() == 1; };
        if (std::ranges::all_of(rows.names, isId) && byName(rows) != documents)
            throw Error(rows.placeOf(0),
                        tr("The first column may number the rows or hold ids, and the two differ."),
                        tr("Head it “id”, or remove it."));
        return documents;
    }

private:
    static QString countedVectors(const VectorRows& rows)
    {
        return counted(rows.count(), "%n vector", "%n vectors");
    }

    std::vector<int> byName(const VectorRows& rows) const
    {
        std::vector<int> documents;
        QHash<int, int> lineOf;
        for (int row = 0; row < rows.names.size(); ++row) {
            const QString name = inQuotes(rows.names[row]);
            const Selection found = m_names.find(rows.names[row]);
            if (found.empty())
                throw Error(rows.placeOf(row), tr("No document has the key or id %1.").arg(name),
                            tr("Use the keys of an export of this study."));
            if (found.size() > 1)
                throw Error(rows.placeOf(row),
                            tr("The id %1 is that of both %2 and %3.")
                                .arg(name, m_corpus.key(found[0]), m_corpus.key(found[1])),
                            tr("Use the keys of an export, or choose the documents that the file is for."),
                            filterHint(found[0]));
            if (lineOf.contains(found[0]))
                throw Error(
                    rows.placeOf(row),
                    tr("%1 has a vector already, on line %2.").arg(name, QString::number(lineOf[found[0]])),
                    tr("Give each document one."));
            lineOf[found[0]] = rows.placeOf(row).line;
            documents.push_back(found[0]);
        }
        return documents;
    }

    /// Only within one file is there an order that the user's program and Ductus are sure to share.
    std::vector<int> byPosition(const VectorRows& rows) const
    {
        const Selection& documents = m_request.documents;
        if (const qsizetype files = m_corpus.column(attribute::file).valuesIn(documents).size(); files > 1)
            throw Error(
                {rows.path},
                tr("The rows do not name their documents, and those come from %1 files, so their order is not "
                   "known.")
                    .arg(formatCount(files)),
                tr("Give the table that the vectors were made from, such as an export, as their order."),
                {ReadingOption::RowOrder});
        if (rows.count() != sizeOf(documents))
            throw Error(
                {rows.path},
                tr("There are %1 here, for %2.").arg(countedVectors(rows), countedDocuments(sizeOf(documents))),
                tr("Give the table that the vectors were made from, such as an export, as their order."),
                {ReadingOption::RowOrder});
        return documents;
    }

    OptionHint filterHint(int document) const
    {
        return {ReadingOption::Filter,
                "file:" + filterValue(m_corpus.column(attribute::file).valueOf(document))};
    }

    const Corpus& m_corpus;
    const LayerRequest& m_request;
    const Job& m_job;
    DocumentNames m_names;
};

/// `dimensions` are those that the layer has already, if it is one of vectors.
void addVectors(LayerBuilder& layer, int dimensions, const std::vector<SourceFile>& files, const Corpus& corpus,
                const LayerRequest& request, std::vector<Warning>& warnings, const Job& job)
{
    const VectorPlacing placing(corpus, request, job);
    for (const SourceFile& file : files) {
        if (file.path.endsWith(".vec", Qt::CaseInsensitive))
            throw Error({file.path},
                        tr("A .vec file holds vectors of words, and a layer needs those of documents."),
                        tr("Give it as the file of the family word-vectors, in a recipe."));
        const VectorRows rows =
            isNpyFile(file) ? readNpy(file, job)
                            : readVectorTable(file, namesOf(corpus.columns), request.decoding, warnings, job);
        if (dimensions > 0 && rows.dimensions != dimensions)
            throw Error(rows.placeOf(0),
                        tr("These vectors have %1, but the layer’s others have %2.")
                            .arg(counted(rows.dimensions, "%n number", "%n numbers"), formatCount(dimensions)),
                        tr("All vectors must be equally long."));
        dimensions = rows.dimensions;
        for (int row = 0; const int document : placing.place(rows)) {
            job.throwIfCancelled();
            if (layer.has(document))
                throw Error(rows.placeOf(row),
                            tr("Another file has given %1 a vector.").arg(corpus.key(document)),
                            tr("Give each document one."));
            layer.add(document, rows.row(row++));
        }
    }
}

} // namespace

LayerPtr readLayer(const Corpus& corpus, const LayerRequest& request, std::vector<Warning>& warnings,
                   const Job& job)
{
    const std::vector<SourceFile> files = layerFilesAt(request, job);
    const QString name = layerNameFor(request);
    const LayerPtr earlier = request.replaces ? nullptr : findLayer(corpus, name);
    const bool isOfWords = looksLikeConllu(files[0]);
    const auto taken = [&] {
        return Error(
            {files[0].path},
            tr("The study has a layer %1 already, with %2.").arg(inQuotes(name), describeContent(*earlier)),
            tr("Give this one another name, or replace that."), {ReadingOption::Replace});
    };
    if (earlier && ((earlier->dimensions == 0) != isOfWords ||
                    std::ranges::includes(earlier->documents, request.documents)))
        throw taken();

    LayerBuilder layer;
    if (isOfWords) {
        const Selection expected = earlier ? without(request.documents, earlier->documents) : request.documents;
        ConlluOverlay overlay(corpus, expected, job);
        for (const SourceFile& file : files)
            overlay.lay(parseConllu(file, request.decoding.encoding, job), layer);
    } else {
        addVectors(layer, earlier ? earlier->dimensions : 0, files, corpus, request, warnings, job);
    }
    // What runs were trained on must not change under them, so the earlier values stay.
    if (earlier) {
        const auto repeated = std::ranges::count_if(earlier->documents, [&](int document) {
            return layer.has(document) && corpus.tokenCounts[document] > 0;
        });
        if (repeated > 0)
            warnings.push_back(
                {{files[0].path}, tr("The layer keeps what it had for %1.").arg(countedDocuments(repeated))});
        layer.addAll(*earlier, job);
    }

    if (const Selection lacking = where(request.documents, [&](int document) { return !layer.has(document); });
        !lacking.empty())
        throw Error({files.back().path},
                    tr("There is nothing here for %1, such as %2.")
                        .arg(countedDocuments(sizeOf(lacking)), corpus.key(lacking[0])),
                    tr("Add them, or choose the documents that the file is for."), {ReadingOption::Filter});
    QStringList origins = earlier ? QStringList{earlier->origin} : QStringList();
    for (const QString& path : request.paths)
        origins.append(QFileInfo(QDir::cleanPath(path)).fileName());
    return std::move(layer).finish(name, listed(origins, 4));
}

} // namespace ductus
