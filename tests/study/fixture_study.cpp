#include "tests/study/fixture_study.h"

#include "core/experiment/runner.h"
#include "core/paper/pins.h"
#include "tests/blind/readings.h"
#include "tests/support/corpora.h"
#include "tests/support/editing.h"
#include "tests/support/layers.h"
#include "tests/support/papers.h"

namespace ductus {
namespace {

const QStringList fixtureTexts{"Ciao Anna,\n\nsono andata a Roma il 3/4/2018 :) Però che caldo! 😀",
                               "Caro <NAME/>, sono andato via. Costa 12 € e non lo pago più.",
                               "Oggi mi sento stanca… forse domani resto a casa. Baci!",
                               "Insomma, ero stanco: l’altro giorno ho perso il treno.\n-- \nLuca"};

/// Every family with one learner, and every learner with one family. Those that rest on outside dictionaries
/// and taggers are left out.
std::vector<Recipe> fixtureRecipes()
{
    std::vector<Recipe> recipes{
        {.name = "families", .learner = LearnerChoice::withDefaults(learnerNamed("svm"))}};
    for (const Family& family : families()) {
        FamilyChoice choice = FamilyChoice::withDefaults(family);
        if (!family.measures)
            choice.options["max_features"] = 40;
        if (family.name == "word-vectors")
            choice.options["dimensions"] = 8;
        if (family.name != "spelling" && family.name != "part-of-speech" && family.name != "word-senses")
            recipes[0].features.push_back(choice);
    }
    for (const Learner& learner : learners()) {
        if (!learner.onlyVerifies)
            recipes.push_back(
                {learner.name, {}, {recipes[0].features[0]}, LearnerChoice::withDefaults(learner)});
    }
    recipes.push_back(builtInRecipe("default"));
    recipes.push_back(
        parseRecipe("name = 'recentred'\nextends = 'ngram-svm'\n[training]\nrecentre = true", "a.toml"));
    return recipes;
}

Study withFixtureRuns(Study study)
{
    const Task task = study.corpus->tasks.at(0);
    Runs runs;
    for (const Recipe& recipe : fixtureRecipes()) {
        const int seeds = recipe.name == "svm" ? 2 : 1;
        std::ranges::copy(runSeeds(*study.corpus, {{recipe, task}}, {}, seeds, Job()),
                          std::back_inserter(runs));
    }
    const auto imported = [&](const QString& system, const std::vector<int>& predicted) {
        return Run{system, task, {"F", "M"}, task.test(), predicted};
    };
    std::vector<Run> others{imported("imported", {1, 1, 1, 1}), imported("imported", {0, 0, noAnswer, 1}),
                            imported("hidden", {0, 0, 0, 0})};
    for (const Seed seed : {2, 1}) {
        Run& run = others.emplace_back(imported("seeded", {0, 1, 0, int(seed) - 1}));
        run.seed = seed;
        run.isImportedSeed = true;
        run.attributions = {{20, 1, 0, 4, 0.5F}};
    }
    for (const Run& run : others)
        runs.push_back(std::make_shared<const Run>(run));
    std::vector<Warning> warnings;
    return setSystemHidden(storeRuns(std::move(study), runs, Job(), warnings), "hidden", true, Job());
}

/// None touches a test document.
Study withFixtureEdits(Study study)
{
    const auto edit = [&](const CorpusEdit& made) { study = afterEdit(study, made); };
    edit(editToRename(*study.corpus, "F", "Female"));
    for (const CorpusEdit::Kind kind : {CorpusEdit::Undo, CorpusEdit::Redo, CorpusEdit::Undo})
        edit({kind});
    edit(editToRename(*study.corpus, "F", "M"));
    edit({CorpusEdit::Undo});
    edit(editToRelabel(*study.corpus, {0}, "M"));
    edit(editToExclude(*study.corpus, {4, 5}));
    edit(editToInclude(*study.corpus, {5}));
    study = afterAdding(study, {.pastedText = "Chi ha scritto questo?"});
    edit(editToCut(*study.corpus, {17}, 10, Job()));
    return study;
}

void addFixturePaper(Study& study)
{
    applyAll(study, editsToRestyle(study.annotations, {.widthCm = 7.7, .serif = true}));
    applyAll(study, editsToRename(study.annotations, {.systems = {.names = {{"imported", "Theirs"}}}}));
    pinAnswer(study, {"scores", "families"}, "scores");
    pinAnswer(study, {"confusion", "families"}, "confusion");

    Pin frozen = pinAnswer(study, {"scores", "svm"}, "scores");
    frozen.name = "frozen";
    frozen.isFrozen = true;
    frozen.caption = "As submitted.";
    frozen.edits.maxRows = 1;
    applyAll(study, editsToChange(study.annotations, frozen));

    Pin number = pinAnswer(study, {"scores", "imported"}, "scores", "in-diary · Accuracy");
    number.name = "theirs";
    applyAll(study, editsToChange(study.annotations, number));

    const QStringList panels{pinAnswer(study, {"confusion", "svm"}, "confusion").key,
                             pinAnswer(study, {"confusion", "rules"}, "confusion").key};
    applyAll(study, editsToJoin(study.annotations, panels));
}

} // namespace

QString fixtureOfFormat(int format)
{
    return QString(DUCTUS_SOURCE_DIR "/tests/study/fixtures/format-%1.ductus").arg(format);
}

Corpus fixtureCorpus()
{
    std::vector<Document> documents;
    for (int number = 0; number < 24; ++number) {
        documents.push_back({QString::number(number),
                             fixtureTexts[number % 4] + QString(" e poi").repeated(number / 4),
                             {{"file", "a.txt"},
                              {"genre", "diary"},
                              {"set", number < 20 ? "training" : "test"},
                              {"gender", number % 2 == 0 ? "F" : "M"}}});
    }
    Corpus corpus = genreCorpus(documents);
    corpus.name = "fixture";
    corpus.format = "gxg";
    corpus.language = "it";
    corpus.notice = "Invented and model-written.";
    corpus.warnings = {{{"a.txt", 3}, "A warning."}};
    return corpus;
}

Study studyWithEverything()
{
    Study study = withFixtureEdits(
        withFixtureRuns({std::make_shared<const Corpus>(withInventedLayers(fixtureCorpus()))}));
    study.published = {
        {.system = "published", .task = "in-diary", .place = {"table.tsv", 2}, .accuracy = 0.625}};
    study.annotations.apply({Edit::Tag, "irony", {1, 21}});
    study.annotations.apply({Edit::SetNote, {}, {2}, "Perché?"});
    study.annotations.apply({Edit::SaveFilter, "short", {}, "words<12"});
    addReading(study, {"in-diary"}, "first reader", [](int document) {
        return QStringList{"F", "M", "F", "?"}.at(document - 20);
    });
    addFixturePaper(study);
    return study;
}

} // namespace ductus
