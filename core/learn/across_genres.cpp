#include "core/learn/across_genres.h"

#include "core/base/numbers.h"

#include <algorithm>
#include <map>

namespace ductus {
namespace {

/// Adds the votes of the genre that has `rows`. It has none unless it has both `label` and another class.
bool addGenreVotes(const TrainingSet& training, const std::vector<int>& rows, int label,
                   std::vector<int>& votes, const Job& job)
{
    const auto members = int(std::ranges::count(rows, label, [&](int row) { return training.labels[row]; }));
    if (members == 0 || members == sizeOf(rows))
        return false;
    std::vector<double> differences(votes.size());
    for (const int row : rows) {
        job.throwIfCancelled();
        // Whole numbers, so that equal means cancel exactly.
        const double weight = training.labels[row] == label ? sizeOf(rows) - members : -members;
        for (const auto [column, value] : training.rows.row(row))
            differences[column] += weight * value;
    }
    for (int column = 0; column < sizeOf(votes); ++column)
        votes[column] += int(differences[column] > 0) - int(differences[column] < 0);
    return true;
}

} // namespace

std::vector<float> agreementOfGenres(const TrainingSet& training, const Job& job)
{
    const int columns = training.rows.columnCount;
    const int genreCount = std::ranges::max(training.genres) + 1;
    std::vector<std::vector<int>> rowsOfGenre(genreCount);
    for (int row = 0; row < sizeOf(training.genres); ++row)
        rowsOfGenre[training.genres[row]].push_back(row);

    std::vector<float> agreement(columns);
    int classesVotedOn = 0;
    // Of two classes, the second would get the same votes.
    for (int label = 0; label < (training.classCount == 2 ? 1 : training.classCount); ++label) {
        std::vector<int> votes(columns);
        int voters = 0;
        for (const std::vector<int>& rows : rowsOfGenre)
            voters += int(addGenreVotes(training, rows, label, votes, job));
        classesVotedOn += int(voters > 0);
        for (int column = 0; voters > 0 && column < columns; ++column)
            agreement[column] += float(std::abs(votes[column])) / float(voters);
    }
    for (float& share : agreement)
        share = classesVotedOn > 0 ? share / float(classesVotedOn) : 1;
    return agreement;
}

std::vector<float> offsetsCentringGenres(const TrainingSet& training, const Classifier& classifier,
                                         const Job& job)
{
    const auto cellOf = [&](int row) { return std::pair(training.genres[row], training.labels[row]); };
    std::map<std::pair<int, int>, int> sizes;
    for (int row = 0; row < training.rows.rowCount(); ++row)
        ++sizes[cellOf(row)];
    std::vector<double> offsets(training.classCount);
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        job.throwIfCancelled();
        const std::vector<float> scores = classifier.scores(training.rows.row(row));
        const double weight = 1.0 / sizes[cellOf(row)] / sizeOf(sizes);
        for (int label = 0; label < training.classCount; ++label)
            offsets[label] -= weight * scores[label];
    }
    return {offsets.begin(), offsets.end()};
}

} // namespace ductus
