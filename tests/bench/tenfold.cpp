#include "tests/bench/tenfold.h"

#include "core/analysis/blind/blind_reading.h"
#include "core/analysis/style/style_map.h"
#include "core/base/files.h"
#include "core/corpus/editing.h"
#include "core/experiment/runner.h"
#include "core/formats/layers/read_layer.h"
#include "core/formats/readers/added_documents.h"
#include "core/questions/answers.h"
#include "core/sharing/sharing.h"
#include "tests/bench/invented_mail.h"

#include <QTemporaryDir>

#include <future>

namespace ductus {
namespace {

constexpr int tenfoldMessages = 50'000;

using Work = std::function<void(const Job&)>;

/// Cancels the work after 0.1 s, then after 2.5 times as long, and so on until it ends first or has run 20 s.
Timing timedAndCancelled(const Work& work)
{
    constexpr int patienceMs = 20'000;
    double longest = 0;
    for (int delay = 100;; delay = delay * 5 / 2) {
        Job job;
        std::future<void> running;
        bool hasEnded = false;
        const Timing whole = timed([&] {
            running = std::async(std::launch::async, work, std::cref(job));
            hasEnded = running.wait_for(std::chrono::milliseconds(delay)) == std::future_status::ready;
        });
        if (hasEnded) {
            running.get();
        } else {
            job.cancel();
            longest = std::max(longest, timed([&] { running.wait(); }).milliseconds);
        }
        if (hasEnded || delay >= patienceMs)
            return {whole.milliseconds, QString("%1longest wait after cancelling %2 ms")
                                            .arg(hasEnded ? "" : "still running; ")
                                            .arg(longest, 0, 'f', 0)};
    }
}

Recipe wordRecipe(const QString& learner)
{
    return parseRecipe("[[features]]\nfamily = 'word-ngrams'\nmax_n = 1\n[learner]\nkind = '" + learner + "'",
                       learner);
}

/// Invented mail with two trained systems, an imported one, a questioned text and a blind reading.
class TenfoldStudy {
public:
    const Study& study()
    {
        if (!m_study.corpus)
            make();
        return m_study;
    }

    QString write(const QString& name, const QByteArray& bytes) const
    {
        writeFile(m_folder.filePath(name), bytes);
        return m_folder.filePath(name);
    }

private:
    void make()
    {
        const Job job;
        writeInventedTable(m_folder.filePath("mail.jsonl"), tenfoldMessages);
        m_study = openSource(m_folder.filePath("mail.jsonl"), {}, job);
        std::vector<Warning> warnings;
        const Addition questioned{.pastedText = m_study.corpus->text(4) + ' ' + m_study.corpus->text(9)};
        m_study.corpus =
            withEdit(m_study.corpus, editToAdd(*m_study.corpus, questioned, warnings, job), warnings, job);
        const Corpus& corpus = *m_study.corpus;
        for (const char* learner : {"svm", "rocchio"})
            m_study.runs.push_back(
                runRecipe(corpus, wordRecipe(learner), {corpus.task("test")}, {}, job).at(0));
        const Run& own = *m_study.runs[0];
        m_study.runs.push_back(std::make_shared<const Run>(
            Run{"imported", own.task, own.classes, own.documents, own.predicted, own.scores}));

        const BlindExperiment experiment = blindExperimentFor(corpus, m_study.annotations, {"test", 400});
        BlindReading reading = readingToContinue(corpus, experiment, "reader");
        std::ranges::fill(reading.answers, 0);
        m_study.annotations.apply(editToStore(experiment.sample));
        m_study.annotations.apply(editToStore(
            experiment.sample, finishedReading(corpus, m_study.annotations, experiment.sample, reading)));
    }

    QTemporaryDir m_folder;
    Study m_study;
};

QByteArray inventedVectors(const Corpus& corpus)
{
    constexpr int dimensions = 384;
    Random random(defaultSeed);
    QByteArray bytes;
    for (const int document : corpus.all()) {
        bytes += R"({"key":")" + corpus.key(document).toUtf8() + R"(","vector":[0)";
        for (int dimension = 1; dimension < dimensions; ++dimension)
            bytes += ",0." + QByteArray::number(random.below(10'000));
        bytes += "]}\n";
    }
    return bytes;
}

/// Each document is one sentence.
QByteArray inventedConllu(const Corpus& corpus)
{
    QByteArray bytes;
    for (const int document : corpus.all()) {
        const QString text = corpus.text(document);
        bytes += "# newdoc\n";
        for (int number = 0; const Token& token : tokenise(text)) {
            const QByteArray word = token.in(text).toUtf8();
            bytes +=
                QByteArray::number(++number) + '\t' + word + '\t' + word.left(4) + "\tX\t_\t_\t0\troot\t_\t_\n";
        }
        bytes += '\n';
    }
    return bytes;
}

std::vector<std::pair<QString, Question>> tenfoldQuestions(const QString& author)
{
    const auto diagnosis = [](const char* system, const char* view) {
        return Question{"diagnosis", system, {"test"}, {{"view", view}}};
    };
    return {{"overview", {"summary", "svm"}},
            {"a class", {"class", "svm", {"test"}, {{"label", author}}}},
            {"compare", {"comparison", "svm", {}, {{"before", "rocchio"}, {"measure", "macro-f1"}}}},
            {"ranking", {"ranking", {}, {}, {{"view", "intervals"}}}},
            {"surrogate", diagnosis("imported", "cause")},
            {"remedies", diagnosis("svm", "remedies")},
            {"review", diagnosis("svm", "review")},
            {"map", {"map", {}, {}, {{"family", MapOptions().family}, {"features", MapOptions().features}}}},
            {"tree",
             {"tree",
              {},
              {},
              {{"filter", "id:*00"}, {"distance", "cosine"}, {"words", 1000}, {"consensus_from", 100}}}},
            {"attribute", {"attribution"}},
            {"blind reading", {"blind", {}, {"test"}, {{"size", 400}, {"seed", 1}}}}};
}

} // namespace

Measurements tenfoldMeasurements()
{
    const auto large = std::make_shared<TenfoldStudy>();
    Measurements all;
    const auto add = [&](const QString& name, const std::function<void(const Study&, const Job&)>& work) {
        all.emplace_back("tenfold: " + name, [large, work] {
            const Study& study = large->study();
            return timedAndCancelled([&](const Job& job) { work(study, job); });
        });
    };
    for (int index = 0; const auto& named : tenfoldQuestions({})) {
        add(named.first, [index](const Study& study, const Job& job) {
            const Question question = tenfoldQuestions(study.corpus->classes().valueOf(0))[index].second;
            Answers(study).to(question, job)(job);
        });
        ++index;
    }
    add("cut into samples", [](const Study& study, const Job& job) {
        std::vector<Warning> warnings;
        withEdit(study.corpus, editToCut(*study.corpus, study.corpus->all(), 500, job), warnings, job);
    });
    add("share", [](const Study& study, const Job& job) { redactedStudy(study, {}, job); });
    for (const char* recipe : {"bilstm", "rules", "decision-tree"}) {
        add(QString("train ") + recipe, [recipe](const Study& study, const Job& job) {
            runRecipe(*study.corpus, builtInRecipe(recipe), {study.corpus->task("test")}, {}, job);
        });
    }
    for (const auto& layer :
         {std::pair("vectors.jsonl", &inventedVectors), std::pair("words.conllu", &inventedConllu)}) {
        all.emplace_back(QString("tenfold: read ") + layer.first, [large, layer] {
            const Corpus& corpus = *large->study().corpus;
            const LayerRequest request{{large->write(layer.first, layer.second(corpus))}, {}, corpus.all()};
            return timedAndCancelled([&](const Job& job) {
                std::vector<Warning> warnings;
                readLayer(corpus, request, warnings, job);
            });
        });
    }
    return all;
}

} // namespace ductus
