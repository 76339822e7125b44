#pragma once

#include "core/report/blocks/display_names.h"
#include "core/report/blocks/figure.h"
#include "core/report/blocks/question.h"
#include "core/report/blocks/table.h"

#include <QSet>

namespace ductus {

/// A line of explanation between figures and tables.
struct Remark {
    QString text;
};

using Block = std::variant<Figure, Table, Remark>;

/// Empty for a remark.
QString idOf(const Block& block);
Language languageOf(const Block& block);

/// Words a sheet again; see translation.h.
class Translator;

/// One of a page's main numbers.
struct Tile {
    QString title;
    QString value;
    QString detail;
    Link link;
    Exact exact; ///< Of `value`.
};

/// A finding, and the one click that takes it further.
struct Step {
    enum Target : std::uint8_t { Audit, LeaveOut, Diagnosis, ClassView, Training, Retraining, EditLog };
    QString title;
    QString detail;
    QString action;
    Target target = Audit;
    /// Its documents, run and class. For the audit, `detail` is the number of a finding.
    Link link;
};

/// What a page shows and `report` writes: a sentence computed from the data, then figures and tables.
struct Sheet {
    QString headline;
    std::vector<Block> blocks;
    QString title; ///< Of its section in a report.
    std::shared_ptr<const Translator> translator;
    /// Reasons to distrust its numbers, shown above them. A caption is the sentence, `detail` names the kind,
    /// and documents are optional.
    std::vector<Link> cautions;
    QString subline; ///< What follows the headline, in smaller type.
    Question question;
    Language language = currentLanguage();
    // Only the window shows the rest.
    std::vector<Tile> tiles;
    std::vector<Step> steps;
    QString stepsTitle;
    int blocksBeforeSteps = 0;

    /// The headline and the subline as running text.
    QString summary() const { return QString(headline + ' ' + subline.trimmed()).trimmed(); }
};

/// Puts a reason to distrust the sheet at its top, and on each figure and table, which may be exported alone.
void addCaution(Sheet& sheet, const Link& caution);

/// The tasks that a figure or table is about; none for all.
using TasksOfBlock = std::function<QSet<QString>(const Block&)>;
/// The sheet with a caution of each kind that any of `results` has. With `ofTasksOnly`, just those that hold
/// for every system. A block gets those of the tasks that its links name, unless `tasksOf` knows better.
Sheet withCautions(Sheet sheet, const Corpus& corpus, const Results& results, bool ofTasksOnly = false,
                   const TasksOfBlock& tasksOf = {});

/// Where a figure's numbers come from: the corpus, the system if any, and the corpus's notice.
QString provenance(const Corpus& corpus, const QString& system = {});

/// A task's display name, or else its own.
QString shownTask(const Task& task);
/// Sorts tasks as the study orders tasks and genres.
std::tuple<qsizetype, bool, qsizetype> displayRankOf(const Task& task);
Results inDisplayOrder(Results results);
/// The places of a result's labels by name, or as the study orders them.
std::vector<int> labelsInDisplayOrder(const Result& result);
/// The labels of all the results, as the study orders them.
QStringList allLabelsOf(const Results& results);
/// The colour that the study gives a task or its genre, or nothing.
QString colourOf(const Task& task);
/// The tested genre, or else the task's name.
QString placeOf(const Task& task);

/// A task's name in a title or a list. Those that Ductus made up are put in words.
QString taskTitle(const Task& task);
/// What a sentence about a task begins with: "In cross-validation", "Trained on other genres and tested on
/// diary".
QString scopeOf(const Task& task);
/// The commonest classes among `documents`, as "F 62%, M 38%".
QString labelMix(const Corpus& corpus, const Selection& documents);

/// "In-genre" or "Cross-genre".
QString settingTitle(Setting setting);

/// A share as "96%", with a decimal where rounding would say none or all.
QString percentPhrase(double share);

/// Results laid out with a row for each genre and a series for each setting, or else a row for each task.
struct ResultGrid {
    struct Place {
        int row = 0;
        int series = 0;
    };

    bool byGenre = false;
    QStringList rows; ///< As they are shown.
    std::vector<Series> series;
    std::vector<Place> places; ///< One for each result.

    explicit ResultGrid(const Results& results);
    /// The rows of a dot plot, each with its number of documents if it is `sized`.
    std::vector<DotPlot::Row> dotRows(const Results& results, bool sized = true) const;
};

Results withGold(Results results);

} // namespace ductus
