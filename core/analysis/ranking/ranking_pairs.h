#pragma once

#include "core/analysis/ranking/ranking.h"
#include "core/metrics/ranks.h"

namespace ductus {

/// The systems of a leaderboard that have predictions for all of it, held against each other document by
/// document. They are numbered from 0, the best in the tested measure first. The leaderboard must outlive it.
class PairedSystems {
public:
    PairedSystems(const Corpus& corpus, const Leaderboard& board, const Job& job);

    const Leaderboard& board() const { return *m_board; }
    int size() const { return sizeOf(m_systems); }
    const Standing& standing(int system) const { return *m_systems[system].standing; }
    /// -1 if it is published or incomplete.
    int numberOf(const Standing& wanted) const;

    /// Of the tested measure.
    Estimate estimate(int system) const;
    /// For a difference in it, with Holm's correction over all pairs of the leaderboard.
    double p(int first, int second) const;
    bool differ(int first, int second) const;
    /// The documents that just one of the two gets right.
    Selection discordant(int first, int second) const;
    /// The documents for which they give different answers.
    Selection disagreements(int first, int second) const;

    /// No two systems of a group differ.
    const std::vector<SystemRange>& groups() const { return m_groups; }

    /// What the systems reach together.
    struct Joint {
        std::vector<Selection> right; ///< For each part.
        double accuracy = undefined;  ///< Its mean over the parts.
    };
    Joint single(int system) const { return jointOf(m_systems[system].right); }
    /// The commonest answer; of equals, that of the system whose name comes first.
    Joint majorityVote() const;
    /// Right wherever `least` or more systems are: 1 gives the oracle.
    Joint rightInAtLeast(int least) const;

private:
    struct System {
        const Standing* standing = nullptr;
        // For each of the leaderboard's documents.
        std::vector<int> right;
        std::vector<int> answers; ///< Equal numbers are equal answers; `noAnswer` stays.
    };

    Selection differing(const std::vector<int>& first, const std::vector<int>& second) const;
    Joint jointOf(const std::vector<int>& right) const;

    const Leaderboard* m_board;
    std::vector<System> m_systems;
    std::optional<MeasuredSystems> m_measured;
    std::vector<double> m_p; ///< The lower triangle, row by row.
    std::vector<SystemRange> m_groups;
};

/// A system's loss from in-genre to cross-genre, over the genres that have both.
struct GenreDrop {
    const Standing* standing = nullptr; ///< In-genre.
    double inGenre = undefined;
    double crossGenre = undefined;
    double p = undefined; ///< With Holm's correction over the systems; undefined if it is published.
    Selection documents;
    Selection lost; ///< Right in-genre and wrong cross-genre.

    double drop() const { return inGenre - crossGenre; }
};

struct GenreDrops {
    QStringList genres;
    std::vector<GenreDrop> systems; ///< Those that are complete in both settings, the smallest drop first.
};

/// Empty unless the ranking is by accuracy. The ranking must outlive the result.
GenreDrops genreDrops(const Corpus& corpus, const Ranking& ranking, const Job& job);

} // namespace ductus
