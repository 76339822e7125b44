#include "core/analysis/ranking/ranking_pairs.h"

#include "core/metrics/significance.h"

#include <QHash>

namespace ductus {
namespace {

int placeInTriangle(int first, int second)
{
    const int row = std::max(first, second);
    return row * (row - 1) / 2 + std::min(first, second);
}

} // namespace

PairedSystems::PairedSystems(const Corpus& corpus, const Leaderboard& board, const Job& job) : m_board(&board)
{
    for (const Standing& one : board.standings) {
        if (!one.isPublished && one.isComplete())
            m_systems.push_back({&one});
    }
    std::ranges::stable_sort(m_systems, {}, [&](const System& system) {
        const double value = seedMean(system.standing->seeds, board.tested).mean;
        return !isDefined(value) ? 1 : board.tested == ScoreMeasure::Skew ? value : -value;
    });

    std::vector<std::vector<int>> places;
    for (const Leaderboard::Part& part : board.parts) {
        std::ranges::transform(part.documents, std::back_inserter(places.emplace_back()),
                               [&](int document) { return positionIn(board.documents, document); });
    }
    std::vector<std::vector<SeedResults>> seeds;
    QHash<QString, int> answerOfClass; // Each run has its own order of classes.
    for (System& system : m_systems) {
        job.throwIfCancelled();
        system.right.resize(board.documents.size());
        system.answers.resize(board.documents.size());
        for (int part = 0; part < sizeOf(places); ++part) {
            const Result& result = system.standing->results[part];
            std::vector<int> answers;
            for (const QString& label : result.run->classes)
                answers.push_back(
                    *answerOfClass.insert(label, answerOfClass.value(label, sizeOf(answerOfClass))));
            for (int position = 0; position < sizeOf(places[part]); ++position) {
                const int label = result.run->predicted[position];
                system.right[places[part][position]] = int(earnsPoint(result, position));
                system.answers[places[part][position]] = label >= 0 ? answers[label] : label;
            }
        }
        seeds.push_back(system.standing->seeds);
    }

    m_measured.emplace(corpus, std::move(seeds), board.tested, job);
    const std::vector<int> parts = indices(sizeOf(board.parts));
    m_p.resize(placeInTriangle(size(), 0));
    job.forEach(size(), [&](int row) {
        for (int column = 0; column < row; ++column)
            m_p[placeInTriangle(row, column)] = m_measured->p(row, column, parts);
    });
    m_p = holm(m_p);
    m_groups = indistinctGroups(size(), [this](int first, int second) { return differ(first, second); });
}

int PairedSystems::numberOf(const Standing& wanted) const
{
    const auto found = std::ranges::find(m_systems, &wanted, &System::standing);
    return found == m_systems.end() ? -1 : int(found - m_systems.begin());
}

Estimate PairedSystems::estimate(int system) const
{
    return m_measured->estimate(system, indices(sizeOf(m_board->parts)));
}

double PairedSystems::p(int first, int second) const
{
    return first == second ? 1 : m_p[placeInTriangle(first, second)];
}

bool PairedSystems::differ(int first, int second) const
{
    return p(first, second) < significanceLevel;
}

Selection PairedSystems::differing(const std::vector<int>& first, const std::vector<int>& second) const
{
    // With no branch to mispredict, as this runs for every pair of systems.
    const Selection& documents = m_board->documents;
    Selection found(documents.size());
    std::ptrdiff_t count = 0;
    for (std::size_t place = 0; place < documents.size(); ++place) {
        found[count] = documents[place];
        count += int(first[place] != second[place]);
    }
    return {found.begin(), found.begin() + count};
}

Selection PairedSystems::discordant(int first, int second) const
{
    return differing(m_systems[first].right, m_systems[second].right);
}

Selection PairedSystems::disagreements(int first, int second) const
{
    return differing(m_systems[first].answers, m_systems[second].answers);
}

PairedSystems::Joint PairedSystems::jointOf(const std::vector<int>& right) const
{
    const Selection documents = differing(right, std::vector<int>(right.size()));
    Joint joint;
    std::vector<double> accuracies;
    for (const Leaderboard::Part& part : m_board->parts) {
        joint.right.push_back(intersected(documents, part.documents));
        accuracies.push_back(ratio(sizeOf(joint.right.back()), sizeOf(part.documents)));
    }
    joint.accuracy = meanOfDefined(accuracies);
    return joint;
}

PairedSystems::Joint PairedSystems::majorityVote() const
{
    // To settle ties by rank would let the gold into the vote.
    std::vector<int> voters = indices(size());
    std::ranges::sort(voters, {}, [this](int system) { return standing(system).system; });
    int highest = 0;
    for (const System& system : m_systems)
        highest = std::max(highest, std::ranges::max(system.answers));

    std::vector<int> right(m_board->documents.size());
    std::vector<int> votes(highest - someoneElse + 1);
    for (int place = 0; place < sizeOf(right); ++place) {
        const auto votesFor = [&](int system) -> int& {
            return votes[m_systems[system].answers[place] - someoneElse];
        };
        for (const int system : voters)
            votesFor(system) += int(m_systems[system].answers[place] != noAnswer);
        if (!voters.empty())
            right[place] = m_systems[*std::ranges::max_element(voters, {}, votesFor)].right[place];
        for (const int system : voters)
            votesFor(system) = 0;
    }
    return jointOf(right);
}

PairedSystems::Joint PairedSystems::rightInAtLeast(int least) const
{
    std::vector<int> right(m_board->documents.size());
    for (const System& system : m_systems)
        std::ranges::transform(right, system.right, right.begin(), std::plus());
    for (int& count : right)
        count = int(count >= least);
    return jointOf(right);
}

GenreDrops genreDrops(const Corpus& corpus, const Ranking& ranking, const Job& job)
{
    const auto in = std::ranges::find(ranking.boards, Setting::InGenre, &Leaderboard::setting);
    const auto cross = std::ranges::find(ranking.boards, Setting::CrossGenre, &Leaderboard::setting);
    if (in == ranking.boards.end() || cross == ranking.boards.end() || in->tested != ScoreMeasure::Accuracy)
        return {};
    GenreDrops drops;
    std::vector<Leaderboard::Part> parts;
    std::vector<std::pair<int, int>> measures;
    for (int part = 0; part < sizeOf(in->parts); ++part) {
        const int other = int(cross->measures().indexOf(in->parts[part].genre));
        if (other >= 0 && cross->parts[other].documents == in->parts[part].documents) {
            drops.genres.append(in->parts[part].genre);
            parts.push_back(in->parts[part]);
            measures.emplace_back(part, other);
        }
    }
    for (const Standing& inside : in->standings) {
        const auto outside = std::ranges::find_if(cross->standings, [&](const Standing& one) {
            return one.system == inside.system && one.isPublished == inside.isPublished && one.isComplete();
        });
        if (parts.empty() || !inside.isComplete() || outside == cross->standings.end())
            continue;
        GenreDrop drop{&inside, 0, 0};
        std::vector<SeedResults> before;
        std::vector<SeedResults> after;
        for (const auto& [own, other] : measures) {
            drop.inGenre += inside.values[own] / sizeOf(measures);
            drop.crossGenre += outside->values[other] / sizeOf(measures);
            if (inside.isPublished)
                continue;
            before.push_back(inside.seeds[own]);
            after.push_back(outside->seeds[other]);
            drop.documents = united(drop.documents, in->parts[own].documents);
            drop.lost =
                united(drop.lost, without(rightInMostSeeds(before.back()), rightInMostSeeds(after.back())));
        }
        if (!inside.isPublished)
            drop.p = MeasuredSystems(corpus, {before, after}, ScoreMeasure::Accuracy, job)
                         .p(0, 1, indices(sizeOf(parts)));
        drops.systems.push_back(std::move(drop));
    }
    correctByHolm(drops.systems, &GenreDrop::p);
    std::ranges::stable_sort(drops.systems, {}, &GenreDrop::drop);
    return drops;
}

} // namespace ductus
