#pragma once

#include "core/report/blocks/figure.h"
#include "core/report/blocks/table.h"

namespace ductus {

/// A line of explanation between figures and tables.
struct Remark {
    QString text;
};

using Block = std::variant<Figure, Table, Remark>;

/// Empty for a remark.
QString idOf(const Block& block);
Language languageOf(const Block& block);

/// A sheet's blocks in any language; see translation.h.
using Translator = std::function<const std::vector<Block>&(Language, const Job&)>;

/// One of a page's main numbers.
struct Tile {
    QString title;
    QString value;
    QString detail;
    Link link;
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
    Translator translator;
    /// Reasons to distrust its numbers, shown above them. A caption is the sentence, `detail` names the kind,
    /// and documents are optional.
    std::vector<Link> cautions;
    QString subline; ///< What follows the headline, in smaller type.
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

/// The sheet with a caution of each kind that any of `results` has. With `ofTasksOnly`, just those that hold
/// for every system.
Sheet withCautions(Sheet sheet, const Corpus& corpus, const Results& results, bool ofTasksOnly = false);

/// Where a figure's numbers come from: the corpus, the system if any, and the corpus's notice.
QString provenance(const Corpus& corpus, const QString& system = {});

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
    QStringList rows;
    std::vector<Series> series;
    std::vector<Place> places; ///< One for each result.

    explicit ResultGrid(const Results& results);
    /// The rows of a dot plot, each with its number of documents.
    std::vector<DotPlot::Row> dotRows(const Results& results) const;
};

Results withGold(Results results);

} // namespace ductus
