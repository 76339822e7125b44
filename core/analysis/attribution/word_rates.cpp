#include "core/analysis/attribution/word_rates.h"

#include "core/base/numbers.h"

#include <set>

namespace ductus {
namespace {

constexpr double dispersionOfAuthors = 0.3;
/// A word's dispersion among one author's texts starts from this, with the weight of so many squared uses.
constexpr double usualDispersion = 0.2;
constexpr double usualDispersionWeight = 10;
/// Past so many words, an author counts no more towards the rates of all authors.
constexpr double fullVoiceWords = 20'000;

struct AuthorCounts {
    std::vector<double> uses;
    double words = 0;
    std::set<int> groups;
};

/// By the method of moments: what the counts vary beyond a Poisson law.
std::vector<double> dispersionsOf(const TrainingSet& training, const std::vector<int>& lengths,
                                  const std::vector<AuthorCounts>& authors)
{
    const int columns = training.rows.columnCount;
    std::vector<double> excess(columns, usualDispersion * usualDispersionWeight);
    std::vector<double> squares(columns, usualDispersionWeight);
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        const AuthorCounts& author = authors[training.labels[row]];
        const double share = lengths[row] / author.words;
        for (int column = 0; column < columns; ++column) {
            const double expected = author.uses[column] * share;
            excess[column] += expected * expected - expected;
            squares[column] += expected * expected;
        }
        for (const auto [column, count] : training.rows.row(row))
            excess[column] += count * (count - 2 * author.uses[column] * share);
    }
    for (int column = 0; column < columns; ++column)
        excess[column] = std::clamp(excess[column] / squares[column], 0.01, 5.0);
    return excess;
}

} // namespace

WordRates::WordRates(const TrainingSet& training, const std::vector<int>& lengths)
    : m_authors(training.classCount), m_columns(training.rows.columnCount), m_laws(place(m_columns, 0))
{
    std::vector<AuthorCounts> authors(m_authors, {std::vector<double>(m_columns)});
    for (int row = 0; row < training.rows.rowCount(); ++row) {
        AuthorCounts& author = authors[training.labels[row]];
        author.words += lengths[row];
        author.groups.insert(training.groups[row]);
        for (const auto [column, count] : training.rows.row(row))
            author.uses[column] += count;
    }
    const std::vector<double> dispersions = dispersionsOf(training, lengths, authors);
    for (int column = 0; column < m_columns; ++column) {
        double uses = 0;
        double words = 0;
        for (const AuthorCounts& author : authors) {
            const double voice = std::min(author.words, fullVoiceWords);
            uses += (author.uses[column] + 0.5) * voice / author.words;
            words += voice;
        }
        const double common = uses / words;
        m_lowestRate = std::min(m_lowestRate, common);
        m_laws[place(column, unknown())] = {common, dispersions[column] + dispersionOfAuthors};
        for (int index = 0; index < m_authors; ++index) {
            // A gamma prior on the author's rate. Few works tell little, however long they are.
            const AuthorCounts& author = authors[index];
            const double expected = common * author.words;
            const double weight = 1 / (1 / expected + dispersions[column] / sizeOf(author.groups));
            const double shape = 1 / dispersionOfAuthors + weight * author.uses[column] / expected;
            const double factor = shape / (1 / dispersionOfAuthors + weight);
            m_laws[place(column, index)] = {common * factor, dispersions[column] + 1 / shape};
        }
    }
}

double WordRates::ofNoUse(const Law& law, int words)
{
    return -std::log1p(law.dispersion * law.rate * words) / law.dispersion;
}

double WordRates::ofUses(const Law& law, int count, int words)
{
    constexpr double nearOverflow = 1e200;
    const double expected = law.rate * words;
    const double step = expected / (1 + law.dispersion * expected);
    double sum = 0;
    double product = 1;
    for (int use = 0; use < count; ++use) {
        product *= step * (1 + law.dispersion * use);
        if (product > nearOverflow || product < 1 / nearOverflow)
            sum += std::log(std::exchange(product, 1));
    }
    return sum + std::log(product);
}

double WordRates::logLikelihood(int column, int author, int count, int words) const
{
    const Law& law = m_laws[place(column, author)];
    return ofNoUse(law, words) + ofUses(law, count, words);
}

std::vector<std::vector<double>> WordRates::scores(const std::vector<std::vector<Entry>>& rows, int words,
                                                   const Job& job) const
{
    std::vector<double> ofEmptyText(m_authors + 1);
    for (int column = 0; column < m_columns; ++column) {
        for (int author = 0; author <= m_authors; ++author)
            ofEmptyText[author] += ofNoUse(m_laws[place(column, author)], words);
    }
    std::vector<std::vector<double>> all(rows.size(), ofEmptyText);
    job.forEach(sizeOf(rows), [&](int row) {
        std::vector<double>& sums = all[row];
        for (const auto [column, count] : rows[row]) {
            for (int author = 0; author <= m_authors; ++author)
                sums[author] += ofUses(m_laws[place(column, author)], int(count), words);
        }
        const double ofUnknown = sums.back();
        sums.pop_back();
        for (double& sum : sums)
            sum -= ofUnknown;
    });
    return all;
}

double WordRates::surprise(SparseRow row, int tokens) const
{
    double sum = -tokens * std::log(m_lowestRate);
    for (const auto [column, count] : row)
        sum -= count * std::log(rate(column, unknown()) / m_lowestRate);
    return sum / std::max(1, tokens);
}

} // namespace ductus
