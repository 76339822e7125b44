#include "core/analysis/attribution/score_fusion.h"

#include "core/base/numbers.h"

namespace ductus {
namespace {

/// Newton's method with a line search. A weight at 0 that would fall further stays out of the step.
class FusionSolver {
public:
    FusionSolver(const std::vector<ScoredChoice>& choices, int width, double penalty)
        : m_choices(choices), m_width(width), m_penalty(penalty), m_means(width), m_scales(width)
    {
        std::vector<double> squares(width);
        for (const ScoredChoice& choice : choices) {
            m_total += choice.weight;
            const double share = choice.weight * width / sizeOf(choice.scores);
            for (int index = 0; index < sizeOf(choice.scores); ++index) {
                m_means[index % width] += share * choice.scores[index];
                squares[index % width] += share * choice.scores[index] * choice.scores[index];
            }
        }
        for (int column = 0; column < width; ++column) {
            m_means[column] /= m_total;
            const double variance = squares[column] / m_total - m_means[column] * m_means[column];
            m_scales[column] = variance > 1e-12 ? 1 / std::sqrt(variance) : 0;
        }
    }

    ScoreFusion solve() const
    {
        constexpr int maxSteps = 50;
        constexpr int maxHalvings = 20;
        std::vector<double> at(m_width + 1); // The last is the bias.
        Slope slope = slopeAt(at);
        for (int step = 0; step < maxSteps; ++step) {
            const std::vector<double> direction = newtonStep(slope, at);
            const double before = slope.loss;
            for (int halvings = 0; halvings < maxHalvings && slope.loss >= before; ++halvings) {
                std::vector<double> next = at;
                for (int index = 0; index <= m_width; ++index) {
                    next[index] -= std::ldexp(direction[index], -halvings);
                    next[index] = index < m_width ? std::max(0.0, next[index]) : next[index];
                }
                if (Slope tried = slopeAt(next); tried.loss < before) {
                    slope = std::move(tried);
                    at = std::move(next);
                }
            }
            if (before - slope.loss < 1e-8)
                break;
        }
        ScoreFusion fusion{{}, at.back()};
        for (int column = 0; column < m_width; ++column) {
            fusion.weights.push_back(at[column] * m_scales[column]);
            fusion.bias -= fusion.weights.back() * m_means[column];
        }
        return fusion;
    }

private:
    struct Slope {
        double loss = 0;
        std::vector<double> gradient;
        std::vector<std::vector<double>> hessian;
    };

    /// The standardised rows, each followed by a 1 for the bias. "No" is a row of zeros.
    void fillRows(const ScoredChoice& choice, std::vector<double>& rows) const
    {
        rows.clear();
        for (auto score = choice.scores.begin(); score != choice.scores.end();) {
            for (int column = 0; column < m_width; ++column)
                rows.push_back((*score++ - m_means[column]) * m_scales[column]);
            rows.push_back(1);
        }
        rows.resize(std::max(sizeOf(rows), 2 * (m_width + 1)));
    }

    Slope slopeAt(const std::vector<double>& at) const
    {
        const int size = m_width + 1;
        Slope slope{0, std::vector<double>(size), std::vector(size, std::vector<double>(size))};
        std::vector<double> rows;
        std::vector<double> logits;
        for (const ScoredChoice& choice : m_choices) {
            fillRows(choice, rows);
            logits.clear();
            for (auto row = rows.begin(); row != rows.end(); row += size)
                logits.push_back(std::inner_product(at.begin(), at.end(), row, 0.0));
            const double all = logSumExp(logits);
            const double weight = choice.weight / m_total;
            slope.loss += weight * (all - logits[choice.chosen]);
            std::vector<double> mean(size);
            for (int option = 0; option < sizeOf(logits); ++option) {
                const double chance = std::exp(logits[option] - all);
                const double* row = &rows[option * size];
                for (int a = 0; a < size; ++a) {
                    mean[a] += chance * row[a];
                    for (int b = 0; b < size; ++b)
                        slope.hessian[a][b] += weight * chance * row[a] * row[b];
                }
            }
            for (int a = 0; a < size; ++a) {
                slope.gradient[a] += weight * (mean[a] - rows[choice.chosen * size + a]);
                for (int b = 0; b < size; ++b)
                    slope.hessian[a][b] -= weight * mean[a] * mean[b];
            }
        }
        for (int column = 0; column < m_width; ++column) {
            slope.loss += m_penalty * at[column] * at[column] / 2;
            slope.gradient[column] += m_penalty * at[column];
            slope.hessian[column][column] += m_penalty;
        }
        return slope;
    }

    /// By Gauss–Seidel, which leaves alone a bias that a softmax ignores.
    std::vector<double> newtonStep(const Slope& slope, const std::vector<double>& at) const
    {
        constexpr int sweeps = 200;
        std::vector<double> step(at.size());
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            for (int index = 0; index <= m_width; ++index) {
                const std::vector<double>& row = slope.hessian[index];
                if (row[index] < 1e-10)
                    continue;
                step[index] +=
                    (slope.gradient[index] - std::inner_product(row.begin(), row.end(), step.begin(), 0.0)) /
                    row[index];
                step[index] = index < m_width ? std::min(step[index], at[index]) : step[index];
            }
        }
        return step;
    }

    const std::vector<ScoredChoice>& m_choices;
    int m_width;
    double m_penalty;
    double m_total = 0;
    std::vector<double> m_means;
    std::vector<double> m_scales;
};

} // namespace

double ScoreFusion::operator()(std::span<const double> scores) const
{
    return std::inner_product(weights.begin(), weights.end(), scores.begin(), bias);
}

ScoreFusion fitFusion(const std::vector<ScoredChoice>& choices, int width, double penalty)
{
    return choices.empty() ? ScoreFusion{std::vector<double>(width)}
                           : FusionSolver(choices, width, penalty).solve();
}

double logSumExp(std::span<const double> values)
{
    const double highest = std::ranges::max(values);
    double sum = 0;
    for (const double value : values)
        sum += std::exp(value - highest);
    return highest + std::log(sum);
}

} // namespace ductus
