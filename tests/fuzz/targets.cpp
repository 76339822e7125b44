// libFuzzer's entry to each parser of our own; DUCTUS_FUZZ_TARGET names one. A parser may throw Error. Any
// other exception, a hang or a sanitizer's report is a fault.

#include "core/base/files.h"
#include "core/base/registry.h"
#include "core/corpus/building.h"
#include "core/corpus/search.h"
#include "core/features/word_vectors/vector_files.h"
#include "core/formats/layers/conllu_overlay.h"
#include "core/formats/layers/vector_rows.h"
#include "core/formats/predictions/submission_placing.h"
#include "core/formats/readers/table_layout.h"
#include "core/study/study_filter.h"
#include "core/text/decoding.h"
#include "tests/support/office_files.h"

#include <QTemporaryDir>

namespace ductus {
namespace {

SourceFile fileOf(const QString& name, const QByteArray& bytes)
{
    SourceFile file{.path = name, .relativePath = name, .content = bytes};
    identifyFile(file, file.start(), {}, Job(1));
    return file;
}

/// The input is the files of a corpus, separated by form feeds.
void readAsCorpus(const QString& formatName, const QStringList& fileNames, const QByteArray& input)
{
    const Format& format = named(formats(), formatName, "format");
    const QByteArrayList parts = input.split('\f');
    std::vector<SourceFile> all;
    std::vector<FileUse> uses;
    for (int index = 0; index < std::min(parts.size(), fileNames.size()); ++index) {
        const SourceFile& file = all.emplace_back(fileOf(fileNames[index], parts[index]));
        if (format.classifyFiles == nullptr)
            uses.push_back(format.holdsDocuments(file) ? FileUse::Documents
                           : format.holdsGold(file)    ? FileUse::Gold
                                                       : FileUse::None);
    }
    if (format.classifyFiles != nullptr)
        uses = format.classifyFiles(all, {});
    SourceFiles files;
    for (int index = 0; index < sizeOf(all); ++index) {
        if (uses[index] != FileUse::None)
            (uses[index] == FileUse::Documents ? files.documents : files.gold).push_back(all[index]);
    }
    if (!files.documents.empty())
        format.read(files, Job(1));
}

void readAsWordVectors(const QByteArray& input)
{
    static const QTemporaryDir folder;
    static const Corpus corpus = buildCorpus({{"1", "il gatto però"}}, "gender", Job(1));
    writeFile(folder.filePath("v.bin"), input);
    readWordVectors(folder.filePath("v.bin"), corpus, 2, Job(1));
}

/// The input is the XML of an office file's parts, since a fuzzer would never get past a zip's checksums.
void decodeAsOfficeFiles(const QByteArray& input)
{
    const QByteArrayList parts = input.split('\f');
    const QByteArray bytes = input.startsWith("<w:")  ? docxOf(input)
                             : input.startsWith("<o") ? zipOf({{"content.xml", input}})
                                                      : workbookOf({{"S", parts.value(0)}}, parts.value(1));
    const SourceFile file = fileOf(input.startsWith("<w:")  ? "a.docx"
                                   : input.startsWith("<o") ? "a.odt"
                                                            : "a.xlsx",
                                   bytes);
    decodeFile(file, {}, Job(1));
    if (yields(file, FileDecoder::Rows))
        readCorpusTable(file, {}, Job(1));
}

const Study& smallStudy()
{
    static const Study study = [] {
        std::vector<Document> documents;
        for (const QString text : {"Dunque sono andata.", "L’altro 😀 <NAME/> 12", "", "ciao"}) {
            const int number = sizeOf(documents);
            documents.push_back({QString::number(number + 1),
                                 text,
                                 {{"file", "a"},
                                  {"set", number < 2 ? "training" : "test"},
                                  {"genre", "diary"},
                                  {"gender", number % 2 == 0 ? "F" : "M"}}});
        }
        Corpus corpus = buildCorpus(documents, "gender", Job(1));
        const Task task{.name = "in-diary",
                        .target = "gender",
                        .setting = Setting::InGenre,
                        .genre = "diary",
                        .folds = {{{0, 1}, {2, 3}}}};
        corpus.tasks = {task};
        Study made{std::make_shared<const Corpus>(std::move(corpus)),
                   {std::make_shared<const Run>(Run{"default", task, {"F", "M"}, {2, 3}, {0, 0}})}};
        made.annotations.apply({Edit::Tag, "irony", {1}});
        made.annotations.apply({Edit::SaveFilter, "short", {}, "words<3"});
        return made;
    }();
    return study;
}

void applyAsFilter(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    studyCompletions(smallStudy(), text);
    filterStudy(smallStudy(), text, Job(1));
}

void placeAsSubmission(const QByteArray& input)
{
    const Corpus& corpus = *smallStudy().corpus;
    const QString path = "T_IN_DI_1";
    const TestSetIndex index(corpus);
    SubmittedFiles files;
    for (const Submission& whole : parseSubmissions(corpus, path, normalised(QString::fromUtf8(input)))) {
        for (const Submission& part : index.dividedByIds(whole))
            files.push_back({.path = path,
                             .name = submissionName(corpus, path),
                             .submission = part,
                             .fits = index.fitsOf(part)});
    }
    placeSubmissions(corpus, files, {}, Job(1));
}

/// The input is a layer's file, and after a form feed a search in it.
void readAsLayer(const QByteArray& input)
{
    const Corpus& corpus = *smallStudy().corpus;
    const SourceFile file = fileOf("a", input.left(input.indexOf('\f')));
    std::vector<Warning> warnings;
    if (isNpyFile(file)) {
        readNpy(file, Job(1));
    } else if (!looksLikeConllu(file)) {
        readVectorTable(file, {}, {}, warnings, Job(1));
    } else {
        const Job job(1);
        const Selection all = corpus.all();
        LayerBuilder layer;
        ConlluOverlay(corpus, all, job).lay(parseConllu(file, "UTF-8", job), layer);
        const CorpusPtr layered = withLayers(corpus, {std::move(layer).finish("a", {})});
        search(*layered, {0}, {QString::fromUtf8(input.mid(input.indexOf('\f') + 1))}, job);
    }
}

struct FuzzTarget {
    QString name;
    void (*parse)(const QByteArray& input);
};

const FuzzTarget& chosenTarget()
{
    static const std::vector<FuzzTarget> targets{
        {"gxg",
         [](const QByteArray& input) {
             readAsCorpus("gxg", {"Training/GxG_Diary.txt", "Test/GxG_Diary.txt", "Gold/test_DI.gold"}, input);
         }},
        {"pan11",
         [](const QByteArray& input) {
             readAsCorpus("pan11", {"OfficeTrain.xml", "OfficeTest+.xml", "GroundTruthOfficeTest+.xml"}, input);
         }},
        {"table",
         [](const QByteArray& input) {
             readAsCorpus("table", {"train.csv", "test.csv", "test_gold.csv"}, input);
         }},
        {"lines",
         [](const QByteArray& input) {
             readAsCorpus("lines", {"train_text.txt", "train_labels.txt", "mapping.txt"}, input);
         }},
        {"fasttext",
         [](const QByteArray& input) {
             readAsCorpus("fasttext", {"train.txt", "test.txt"}, input);
         }},
        {"texts",
         [](const QByteArray& input) {
             readAsCorpus("texts", {"a.xml", "b.html", "c.txt", "load.csv"}, input);
         }},
        {"mail", [](const QByteArray& input) { readAsCorpus("mail", {"a.eml"}, input); }},
        {"conllu",
         [](const QByteArray& input) {
             readAsCorpus("conllu", {"train.conllu", "test.conllu"}, input);
         }},
        {"layer", readAsLayer},
        {"office", decodeAsOfficeFiles},
        {"vectors", readAsWordVectors},
        {"filter", applyAsFilter},
        {"submission", placeAsSubmission},
    };
    static const FuzzTarget& chosen = named(targets, qEnvironmentVariable("DUCTUS_FUZZ_TARGET"), "fuzz target");
    return chosen;
}

} // namespace
} // namespace ductus

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    const auto parse = ductus::chosenTarget().parse;
    try {
        parse(QByteArray(bytes, qsizetype(size)));
    } catch (const ductus::Error&) {
        // Refusing bad input is the parser's job.
    }
    return 0;
}
