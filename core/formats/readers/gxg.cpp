// The "simil-XML" of EVALITA 2018 GxG: <doc id="1" genre="diary" gender="F">, raw text, </doc>.

#include "core/base/wording.h"
#include "core/corpus/task_design.h"
#include "core/formats/decoders/markup.h"
#include "core/formats/readers/gxg_gold.h"
#include "core/formats/tables/gold.h"
#include "core/formats/tables/label_spellings.h"

#include <QRegularExpression>
#include <QSet>

namespace ductus {
namespace {

const QString genderAttribute = "gender";
const QString trainingSet = "training";
const QString testSet = "test";

const QRegularExpression& docOpening()
{
    static const QRegularExpression pattern(R"(<doc\s[^<>]*\b(id|genre|gender)\s*=)",
                                            QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

bool holdsGxgDocuments(const SourceFile& file)
{
    return QStringView(file.head).trimmed().startsWith(u"<doc ", Qt::CaseInsensitive) ||
           (file.head.contains('<') && docOpening().match(file.head).hasMatch() &&
            !file.head.contains("<body>"));
}

Document gxgDocument(const Tag& tag, const QString& text, const SourceFile& file)
{
    Document document{tag.attributes.value("id"), text, tag.attributes, tag.place};
    for (const QString& needed : {QString("id"), attribute::genre}) {
        if (tag.attributes.value(needed).isEmpty())
            throw Error(tag.place, tr("This document has no %1.").arg(needed),
                        tr("Write it as in <doc id=\"1\" genre=\"diary\" gender=\"F\">."));
    }
    document.attributes.remove("id");
    if (document.attributes.value(genderAttribute) == "?")
        document.attributes.remove(genderAttribute);
    // These two names are ours; a file's own attributes of the same name are kept beside them.
    for (const QString& ours : {attribute::file, attribute::set}) {
        if (document.attributes.contains(ours))
            document.attributes["doc_" + ours] = document.attributes.take(ours);
    }
    document.attributes[attribute::file] = file.relativePath;
    return document;
}

std::vector<Document> parseGxg(const SourceFile& file, const QString& encoding, const Job& job)
{
    MarkupScanner scanner(file.path, file.text(encoding));
    std::vector<Document> documents;
    std::optional<Tag> root; // Some copies wrap the documents to look more like XML.
    while (const std::optional<Tag> tag = scanner.nextTag()) {
        job.throwIfCancelled();
        if (tag->name == "doc")
            documents.push_back(gxgDocument(*tag, scanner.bodyOf(*tag, docOpening()), file));
        else if (documents.empty() && !root && !tag->name.startsWith('/'))
            root = tag;
        else if (root && tag->name == '/' + root->name)
            root.reset();
        else
            throw Error(tag->place, tr("The tag <%1> is outside any document.").arg(tag->name));
    }
    if (root)
        throw Error(scanner.here(), tr("The file ends before </%1>: it is truncated.").arg(root->name));
    if (documents.empty())
        throw Error(scanner.here(), tr("The file holds no document."));
    return documents;
}

void assignSets(std::vector<Document>& documents, const SourceFile& file, std::vector<Warning>& warnings)
{
    const auto lacksLabel = [](const Document& document) {
        return document.attributes.value(genderAttribute).isEmpty();
    };
    const auto unlabelled = std::ranges::count_if(documents, lacksLabel);
    const QString named = setNamedByPath(file.relativePath);
    for (Document& document : documents)
        document.attributes[attribute::set] = !named.isEmpty()       ? named
                                              : lacksLabel(document) ? testSet
                                                                     : trainingSet;

    if (unlabelled == 0 || named == testSet || (named.isEmpty() && unlabelled == sizeOf(documents)))
        return;
    const QString message =
        named.isEmpty()
            ? tr("The file mixes labelled documents with %1 without a gender, taken as its test set.")
            : tr("Training leaves out %1 without a gender.");
    warnings.push_back(
        {std::ranges::find_if(documents, lacksLabel)->place, message.arg(countedDocuments(unlabelled))});
}

void warnOfUnscoredTests(const QMap<QString, std::vector<Document*>>& testByGenre,
                         const std::vector<Document>& documents, std::vector<Warning>& warnings)
{
    QSet<QString> trained;
    for (const Document& document : documents) {
        if (document.attributes[attribute::set] == trainingSet)
            trained.insert(document.attributes.value(genderAttribute));
    }
    for (const auto& [genre, test] : testByGenre.asKeyValueRange()) {
        for (const Document* document : test) {
            const QString label = document->attributes.value(genderAttribute);
            if (label.isEmpty()) {
                warnings.push_back(
                    {document->place,
                     tr("No gold was found for the %1 test set: it can be read and predicted, but not scored.")
                         .arg(genre)});
                break;
            }
            if (!trained.isEmpty() && !trained.contains(label)) {
                warnings.push_back({document->place, tr("The %1 test set has the label %2, which no training "
                                                        "document has; it is scored as a class of its own.")
                                                         .arg(genre, inQuotes(label))});
                break;
            }
        }
    }
}

Corpus readGxg(const SourceFiles& files, const Job& job)
{
    std::vector<Document> documents;
    std::vector<Warning> warnings;
    std::vector<std::vector<Document>> ofFile(files.documents.size());
    job.forEach(sizeOf(ofFile), [&](int index) {
        job.report(tr("Reading"), index, sizeOf(ofFile));
        ofFile[index] = parseGxg(files.documents[index], files.options.encoding, job);
    });
    for (int index = 0; index < sizeOf(ofFile); ++index) {
        assignSets(ofFile[index], files.documents[index], warnings);
        std::ranges::move(ofFile[index], std::back_inserter(documents));
    }
    unifyLetterCase(documents, attribute::genre, warnings);
    refuseRepeatedIds(documents, job);

    Selection test;
    QSet<QString> genres;
    QMap<QString, std::vector<Document*>> testByGenre;
    for (int index = 0; index < sizeOf(documents); ++index) {
        genres.insert(documents[index].attributes[attribute::genre]);
        if (documents[index].attributes[attribute::set] == testSet) {
            test.push_back(index);
            testByGenre[documents[index].attributes[attribute::genre]].push_back(&documents[index]);
        }
    }
    joinGxgGold(files, testByGenre, genres.values(), genderAttribute, warnings, job);
    unifyLabels(documents, genderAttribute, warnings);
    warnOfUnscoredTests(testByGenre, documents, warnings);

    Corpus corpus = buildCorpus(documents, genderAttribute, job);
    corpus.tasks = genreTasks(corpus, without(corpus.all(), test), test);
    corpus.warnings = std::move(warnings);
    return corpus;
}

} // namespace

Format gxgFormat()
{
    return {"gxg", "GxG", "it", holdsGxgDocuments, holdsGxgGold, readGxg, true};
}

} // namespace ductus
