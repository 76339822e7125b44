#include "core/corpus/word_index.h"
#include "core/experiment/runner.h"
#include "core/report/diagnose/diagnosis.h"
#include "core/report/documents/annotated_document.h"
#include "core/report/words/concordance_sheet.h"
#include "core/study/study.h"
#include "tests/bench/any_model.h"
#include "tests/bench/large_corpus.h"
#include "tests/bench/many_systems.h"
#include "tests/bench/outsized_inputs.h"
#include "tests/bench/peer_comparison.h"
#include "tests/bench/style_maps.h"
#include "tests/bench/submissions.h"
#include "tests/bench/tenfold.h"
#include "tests/bench/timing.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <iostream>

namespace ductus {
namespace {

/// GxG with the baseline's runs, trained when a measurement first asks for it.
class TrainedGxg {
public:
    explicit TrainedGxg(QString source) : m_source(std::move(source)) {}

    const Study& study()
    {
        if (!m_study.corpus) {
            Study study = openSource(m_source, {}, Job());
            study.runs = runRecipe(*study.corpus, builtInRecipe("ngram-svm"), study.corpus->tasks, {}, Job());
            m_study = saveStudyAs(study, m_folder.filePath("gxg.ductus"), Job());
        }
        return m_study;
    }
    /// With no model loaded and nothing cached.
    Study reopened() { return openSource(study().path, {}, Job()); }

private:
    QString m_source;
    QTemporaryDir m_folder;
    Study m_study;
};

Timing explainLongestArticle(const Study& study)
{
    const Corpus& corpus = *study.corpus;
    const RunPtr run = findRun(study.runs, "ngram-svm", corpus.task("cross-journalism").name);
    const int document =
        std::ranges::max(run->documents, {}, [&](int each) { return corpus.wordCounts[each]; });
    const Job job;
    return {timed([&] { annotateDocument(corpus, document, {.run = run}, job); }).milliseconds,
            QString("%1 words").arg(corpus.wordCounts[document])};
}

Timing diagnoseSlowestTask(const Study& study)
{
    Timing slowest;
    for (const RunPtr& run : study.runs) {
        const Timing timing = median([&] {
            return timed([&] { diagnosisJson({study.corpus, study.runs, run}, nullptr, Job()); });
        });
        if (timing.milliseconds > slowest.milliseconds)
            slowest = {timing.milliseconds, run->task.name};
    }
    return slowest;
}

Timing searchFor(const QString& word, const QString& source)
{
    const CorpusPtr corpus = openSource(source, {}, Job()).corpus;
    const Job job;
    const Timing indexing = timed([&] { wordIndex(*corpus, job); });
    const Timing searching = median(
        [&] { return timed([&] { hitsSheet(*corpus, searchIn(*corpus, corpus->all(), {word}, job)); }); });
    return {searching.milliseconds,
            QString("“%1”, after %2 ms to index once").arg(word).arg(indexing.milliseconds, 0, 'f', 0)};
}

/// Runs the measurements whose names match `filter`, a regular expression.
void measure(const QString& corpora, const QString& filter)
{
    const QString gxg = corpora + "/gxg";
    const QString pan11 = corpora + "/pan11";
    TrainedGxg trained(gxg);
    const Measurements measurements{
        {"run GxG beside the peer", [&] { return gxgBesidePeer(gxg); }},
        {"run LargeTest beside the peer", [&] { return largeTestBesidePeer(pan11); }},
        {"run default on GxG",
         [&] {
             return timedProgram({"run", gxg});
         }},
        {"run default on all of PAN 2011",
         [&] {
             return timedProgram({"run", pan11});
         }},
        {"run default on the novels",
         [&] {
             return timedProgram({"run", corpora + "/british-fiction.tar.xz"});
         }},
        {"run default on four Enron mailboxes",
         [&] {
             return timedProgram({"run", corpora + "/enron-four-mailboxes.tar.xz"});
         }},
        {"explain an article, first call",
         [&] { return median([&] { return explainLongestArticle(trained.reopened()); }); }},
        {"explain an article, model warm",
         [&] { return median([&] { return explainLongestArticle(trained.study()); }); }},
        {"fit the slowest GxG surrogate",
         [&] { return median([&] { return fitSlowestSurrogate(trained.reopened()); }); }},
        {"occlude 1,000 words, trees",
         [&] { return occludeThousandWords(*trained.study().corpus, builtInRecipe("stylometric-trees")); }},
        {"occlude 1,000 words, neighbours",
         [&] {
             Recipe recipe = builtInRecipe("ngram-svm");
             recipe.learner = LearnerChoice::withDefaults(learnerNamed("neighbours"));
             return occludeThousandWords(*trained.study().corpus, recipe);
         }},
        {"diagnose the slowest GxG task", [&] { return diagnoseSlowestTask(trained.study()); }},
        {"search GxG for a word", [&] { return searchFor("che", gxg); }},
        {"search PAN 2011 for a word", [&] { return searchFor("the", pan11); }},
        {"score 50 GxG submissions", [&] { return scoreGeneratedSubmissions(gxg); }},
        {"report on GxG with 50 runs", [&] { return reportOnManySystems(trained.study(), 5); }},
        {"report on GxG with 50 systems", [&] { return reportOnManySystems(trained.study(), 50); }},
        {"map GxG",
         [&] {
             return timedProgram({"map", gxg, "--json"});
         }},
        {"map the novels, with their tree",
         [&] {
             return timedProgram({"map", corpora + "/british-fiction.tar.xz", "--tree", "--json"});
         }},
        {"map GxG in the window", [&] { return showMapView(gxg, "Map"); }},
        {"map 400 articles as a tree in the window",
         [&] { return showMapView(gxg, "Tree", "genre:journalism"); }},
        {"audit GxG",
         [&] {
             return timedProgram({"audit", gxg});
         }},
        {"audit PAN 2011",
         [&] {
             return timedProgram({"audit", pan11});
         }},
    };

    const QString large =
        qEnvironmentVariable("DUCTUS_LARGE", QCoreApplication::applicationDirPath() + "/large");
    int measured = printMeasurements(measurements, filter);
    measured += printMeasurements(outsizedInputMeasurements(), filter);
    measured += printMeasurements(tenfoldMeasurements(), filter);
    measured += measureLargeCorpus(large, filter);
    if (measured == 0)
        throw Error(QString("No measurement's name matches “%1”.").arg(filter));
}

} // namespace
} // namespace ductus

int main(int argc, char** argv)
{
    if (qEnvironmentVariableIsEmpty("DISPLAY"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QStandardPaths::setTestModeEnabled(true); // Keeps the user's own settings and recent files out of it.
    const QApplication application(argc, argv);
    ductus::styleApplication();
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() < 2 || arguments.size() > 3) {
        std::cerr << "Usage: ductus_bench CORPORA [NAME]\n";
        return 2;
    }
    try {
        if (arguments[1] == "--first-screen")
            ductus::showFirstScreen(arguments.value(2));
        ductus::measure(arguments[1], arguments.value(2));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
