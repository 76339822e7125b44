#pragma once

#include "app/console.h"
#include "app/edit_arguments.h"
#include "core/analysis/style/style_options.h"
#include "core/experiment/runner.h"
#include "core/formats/predictions/submission.h"
#include "core/study/study.h"

namespace ductus {

/// What the command line said. Each subcommand reads the fields that its flags fill.
struct Arguments {
    QString source;
    ReadOptions reading;
    bool json = false;
    int threads = 0;
    QStringList recipes;
    QStringList tasks;
    QStringList trainingGenres;
    QString trainingLayer;
    QStringList families;
    QStringList learners;
    QString ablated;
    QString sweep; ///< OPTION=A,B,…
    bool development = false;
    Seed seed = defaultSeed;
    int seeds = 1;
    QString predictions;
    QString submissions; ///< A folder to write official submissions into.
    QStringList files;
    bool replace = false;
    SubmissionOptions submitted;
    bool areSeeds = false;
    QStringList renamed; ///< A system and its new name.
    QStringList hidden;  ///< These three are systems.
    QStringList shown;
    QStringList deletedSystems;
    QStringList restored; ///< These two are keys of runs.
    QStringList deleted;
    QString study;
    QString out;
    double widthCm = 0; ///< 0 for the study's, or the usual one.
    double heightCm = 0;
    QString preset;
    std::optional<bool> serif; ///< These three follow the study unless they are set.
    std::optional<bool> grey;
    std::optional<bool> titled;
    QString figureLanguage;
    bool overview = false;
    QString sample;
    QString mirror;

    QString task;
    QString system;
    QString label;
    QString against;
    QString measure;
    bool developmentFirst = false;
    QString remedy;
    int reviewed = 0;

    QString where; ///< A filter; empty for all documents.
    QString pattern;
    bool regex = false;
    bool matchCase = false;
    bool ignoreAccents = false;
    QString sort = "corpus";
    int limit = -1; ///< Negative for the subcommand's own.
    bool collocates = false;
    bool keyness = false;
    int ngram = 1;
    QString profile;
    QString published;
    bool keepPublished = false;
    QString removePublished;

    MapOptions map;
    TreeOptions tree;
    QString colour;
    bool needsTree = false;

    QString leaveOut;
    QString leftOutOf = "scoring";
    QString format;
    bool unmasked = false;

    struct Attribution {
        QString suspect;
        QString known; ///< A filter.
        std::optional<double> outsiderPrior;
        bool keepsNames = false;
        bool masksTopic = false;
        bool rolls = false;
        int windowWords = 0;
    } attribution;
    struct Blind {
        std::optional<int> size;
        std::optional<Seed> seed;
        QString written;
        QString filled;
        QString reader;
        QString discarded;
    } blind;
    EditArguments edit;
};

// Subcommands. They throw Error on bad input or failure.
void inspectCommand(const Arguments& arguments, Console& console);
void runCommand(const Arguments& arguments, Console& console);
void runsCommand(const Arguments& arguments, Console& console);
void scoreCommand(const Arguments& arguments, Console& console);
void reportCommand(const Arguments& arguments, Console& console);
void diagnoseCommand(const Arguments& arguments, Console& console);
void compareCommand(const Arguments& arguments, Console& console);
void gridCommand(const Arguments& arguments, Console& console);
void rankCommand(const Arguments& arguments, Console& console);
void searchCommand(const Arguments& arguments, Console& console);
void wordsCommand(const Arguments& arguments, Console& console);
void auditCommand(const Arguments& arguments, Console& console);
void exportCommand(const Arguments& arguments, Console& console);
void addCommand(const Arguments& arguments, Console& console);
void editCommand(const Arguments& arguments, Console& console);
void layerCommand(const Arguments& arguments, Console& console);
void shareCommand(const Arguments& arguments, Console& console);
void fetchCommand(const Arguments& arguments, Console& console);
/// What stands in for the window where there is no display: a sample's scores and figures.
void demonstrateCommand(const Arguments& arguments, Console& console);

/// Opens the source and passes on its warnings and notice.
Study openForCommand(const Arguments& arguments, Console& console);

/// Throws Error if the source is a corpus, and not a study.
Study openToEdit(const Arguments& arguments, Console& console);

/// The runs of the chosen recipes, or of `default`, on the chosen tasks and with each seed.
Runs trainForCommand(const Study& study, const Arguments& arguments, bool keepModels, Console& console);

/// Writes figures and tables into the folder of `--out`.
void writeSheets(const Study& study, std::vector<Sheet> sheets, const Arguments& arguments, Console& console);

/// Two of the study's systems before and after, as text, JSON or files.
void printComparison(const Study& study, const QString& before, const QString& after,
                     const Arguments& arguments, Console& console);

/// With the other seeds of `runs` that are among `older`.
void printResults(const Corpus& corpus, const Runs& runs, Console& console, const Runs& older = {});

} // namespace ductus
