#pragma once

#include "core/analysis/ranking/measures.h"
#include "core/experiment/result.h"
#include "core/metrics/published_score.h"

#include <optional>

namespace ductus {

/// One system's place in a leaderboard.
struct Standing {
    QString system;
    bool isPublished = false;
    std::vector<double> values; ///< One for each of the leaderboard's measures.
    QStringList missing;        ///< The genres or measures without which it has no rank.
    Estimate accuracy;          ///< Its mean over the leaderboard's parts; undefined if one is missing.
    Results results; ///< One for each part, with a null run if it has none. Empty if it is published.
    std::vector<SeedResults> seeds; ///< The same with every seed. Its numbers are their means.
    SeedMean spread;                ///< Of the leaderboard's meanOf().
    LocalizedText doubt;            ///< Why a published F1 cannot be right.

    double score = undefined; ///< What it is ranked by, unless ranks are summed.
    int rank = 0;             ///< 0 if it is incomplete.
    std::vector<int> ranks;   ///< One for each measure, where ranks are summed.
    int rankSum = 0;

    bool isComplete() const { return missing.isEmpty(); }
    bool isTransductive() const
    {
        return std::ranges::any_of(
            results, [](const Result& result) { return result.run && result.run->isTransductive; });
    }
};

/// Systems that are ranked together: on all genres of one setting, on all problems of a collection, or on one
/// other task.
struct Leaderboard {
    enum Rule : std::uint8_t {
        GenreMean,
        ProblemMean,
        Attribution,
        Verification,
        Accuracy,
        VerificationProblems
    };
    enum Order : std::uint8_t { ByAccuracy, ByMacroF1, ByMicroF1, ByRankSum, BySkew, ByOfficialScore };

    struct Part {
        QString task;
        QString genre;
        Selection documents;
    };

    QString name;         ///< "in-genre", "cross-genre" or the task's.
    Rule rule = Accuracy; ///< Which measures it has.
    Order order = ByAccuracy;
    Setting setting = Setting::Split;
    QString target;
    std::vector<Part> parts;
    QStringList omittedGenres;       ///< Left out for every system: not chosen, or without gold.
    Selection documents;             ///< Of all parts.
    std::vector<Standing> standings; ///< The best first, and the incomplete last.

    bool hasIndependentParts = true; ///< No group has documents in two.

    ScoreMeasure tested = ScoreMeasure::Accuracy; ///< In its intervals and tests.

    /// What each part of a mean gives, and what the spread over seeds is of.
    ScoreMeasure meanOf() const { return order == ByMacroF1 ? ScoreMeasure::MacroF1 : tested; }
    bool sumsRanks() const { return order == ByRankSum; }
    /// Whether its measures are one score on each part.
    bool isMean() const { return rule == GenreMean || rule == ProblemMean; }
    /// The genres or problems, or names such as "macro_f1", which are keys of the JSON.
    QStringList measures() const;
    /// The stable name of its order.
    QString rankedBy() const;
};

struct RankingRequest {
    QStringList tasks;                  ///< By name; empty for all.
    std::optional<Selection> selection; ///< The only documents to score.
    QString selectionName;
    PublishedScores published;
    Runs older;                          ///< Among them, the other seeds of the runs.
    std::optional<ScoreMeasure> measure; ///< To rank and test by, in place of the shared task's rules.
};

struct Ranking {
    std::vector<Leaderboard> boards;
    QString selectionName; ///< Empty if all documents are scored.
    int documents = 0;     ///< Test documents of the tasks that have runs.
    int selected = 0;      ///< Those of them that are in the selection.
    QStringList withoutGold;
    PublishedScores published; ///< Those that stand in a leaderboard.
    int publishedLeftOut = 0;  ///< A published score cannot be recomputed on a selection.
    std::vector<Warning> warnings;
};

/// The name of the leaderboard of a whole collection of problems.
inline const QString allProblems = QStringLiteral("all-problems");

/// See docs/systems.md#ranking for the rules.
Ranking rankSystems(const Corpus& corpus, const Runs& runs, const RankingRequest& request, const Job& job);

/// The name of the leaderboard that a task is part of.
QString boardOf(const Task& task);

} // namespace ductus
