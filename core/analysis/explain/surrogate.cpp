#include "core/analysis/explain/surrogate.h"

#include "core/analysis/errors/separation.h"
#include "core/base/wording.h"
#include "core/corpus/word_index.h"
#include "core/learn/elastic_net.h"

#include <boost/math/statistics/bivariate_statistics.hpp>

#include <map>
#include <mutex>

namespace ductus {

/// Copies of a run share it, also changed ones, so it goes by their keys.
class SurrogateCache {
public:
    Lazy<Surrogate> entry(const Run& run, int label) const
    {
        const QString key = keyOf(run);
        const std::scoped_lock lock(m_state->mutex);
        return m_state->entries[{key, label}];
    }

private:
    struct State {
        std::mutex mutex;
        std::map<std::pair<QString, int>, Lazy<Surrogate>> entries;
    };

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

namespace {

constexpr int surrogateFolds = 5;
constexpr int fewestSurrogateDocuments = 20;

/// A few words may be all that a system heeds, or every word a little. Both are tried.
struct SurrogateKind {
    bool weighsPresence = false;
    std::array<double, 3> penalties{}; ///< Falling: shares of the largest lasso penalty, or ridge penalties.
};

constexpr std::array surrogateKinds{SurrogateKind{true, {0.3, 0.1, 0.03}}, SurrogateKind{false, {3, 1, 0.3}}};

double termValue(int count, double idf)
{
    return (1 + std::log(count)) * idf;
}

bool varies(const std::vector<double>& values)
{
    return !values.empty() && std::ranges::min(values) < std::ranges::max(values);
}

/// Per document of the run; empty if the run has no scores that differ.
std::vector<double> scoresToImitate(const Run& run, int label)
{
    std::vector<double> scores;
    if (run.task.kind == TaskKind::Verification) {
        for (const float confidence : run.confidences)
            scores.push_back(label == 0 ? confidence : -confidence);
    } else if (run.hasScores()) {
        scores = run.classes.size() == 2 ? decisionScores(run, label) : classScores(run, label);
    }
    const bool areFinite = std::ranges::all_of(scores, [](double score) { return std::isfinite(score); });
    return areFinite && varies(scores) ? scores : std::vector<double>();
}

/// The positions of the answered documents or, of very many, a sample.
std::vector<int> positionsToImitate(const Corpus& corpus, const Run& run)
{
    constexpr int mostDocuments = 20'000;
    std::vector<int> positions = where(indices(sizeOf(run.documents)),
                                       [&](int position) { return run.predicted[position] != noAnswer; });
    Random(defaultSeed).shuffle(positions);
    qint64 tokensLeft = 10'000'000;
    std::erase_if(positions, [&](int position) {
        return (tokensLeft -= corpus.tokenCounts[run.documents[position]]) < 0;
    });
    positions = firstOf(positions, mostDocuments);
    std::ranges::sort(positions);
    return positions;
}

/// The words of at least two documents, each with a row of the documents that have it.
struct WordColumns {
    WordColumns(const WordIndex& index, const Selection& documents, const Job& job)
    {
        std::map<int, std::vector<Entry>> counts;
        for (int row = 0; row < sizeOf(documents); ++row) {
            job.throwIfCancelled();
            for (const WordIndex::Place place : index.tokensOf(documents[row])) {
                std::vector<Entry>& own = counts[index.wordAt(place)];
                if (own.empty() || own.back().column != row)
                    own.push_back({row, 0});
                ++own.back().value;
            }
        }
        std::vector<double> squares(documents.size());
        for (const auto& [word, own] : counts) {
            if (own.size() < 2)
                continue;
            words.append(index.words[word]);
            idfs.push_back(1 + std::log((1.0 + sizeOf(documents)) / (1.0 + sizeOf(own))));
            for (const auto [row, count] : own) {
                const double value = termValue(int(count), idfs.back());
                presence.entries.push_back({row, 1});
                tfIdf.entries.push_back({row, float(value)});
                squares[row] += value * value;
            }
            presence.endRow();
            tfIdf.endRow();
        }
        for (Entry& entry : tfIdf.entries)
            entry.value /= float(std::sqrt(squares[entry.column]));
    }

    const SparseMatrix& of(const SurrogateKind& kind) const { return kind.weighsPresence ? presence : tfIdf; }

    QStringList words;
    std::vector<double> idfs;
    SparseMatrix presence;
    SparseMatrix tfIdf;
};

void fitStep(ElasticNet& net, const SurrogateKind& kind, int step, const Job& job)
{
    // A little ridge shares the weight among words that always come together.
    if (kind.weighsPresence)
        net.fit(kind.penalties[step] * net.largestLasso(), 0.5, job);
    else
        net.fit(0, kind.penalties[step], job);
}

/// Per document, its fold. A group stays in one.
std::vector<int> foldsOfGroups(const Selection& documents, std::vector<Selection> groups)
{
    Random(defaultSeed).shuffle(groups);
    std::vector<int> folds(documents.size());
    std::array<std::size_t, surrogateFolds> sizes{};
    for (const Selection& group : groups) {
        const auto emptiest = int(std::ranges::min_element(sizes) - sizes.begin());
        sizes[emptiest] += group.size();
        for (const int document : group)
            folds[positionIn(documents, document)] = emptiest;
    }
    return folds;
}

struct SurrogateChoice {
    SurrogateKind kind;
    int step = 0;
    double fidelity = undefined;
};

SurrogateChoice mostFaithful(const WordColumns& columns, const std::vector<double>& targets,
                             const std::vector<int>& folds, const Job& job)
{
    constexpr int steps = 3;
    std::vector heldOut(surrogateKinds.size() * steps, std::vector<double>(targets.size()));
    job.forEach(sizeOf(surrogateKinds) * surrogateFolds, [&](int piece) {
        const int kind = piece / surrogateFolds;
        std::vector<bool> isUsed;
        for (const int fold : folds)
            isUsed.push_back(fold != piece % surrogateFolds);
        ElasticNet net(columns.of(surrogateKinds[kind]), targets, isUsed);
        for (int step = 0; step < steps; ++step) {
            fitStep(net, surrogateKinds[kind], step, job);
            const std::vector<double> predictions = net.predict(columns.of(surrogateKinds[kind]));
            for (int row = 0; row < sizeOf(targets); ++row) {
                if (!isUsed[row])
                    heldOut[kind * steps + step][row] = predictions[row];
            }
        }
    });
    SurrogateChoice best{.fidelity = 0};
    for (int index = 0; index < sizeOf(heldOut); ++index) {
        constexpr double worthMoreWords = 0.005;
        const double fidelity = varies(heldOut[index])
                                    ? boost::math::statistics::correlation_coefficient(heldOut[index], targets)
                                    : 0;
        if (index == 0 || fidelity > best.fidelity + worthMoreWords)
            best = {surrogateKinds[index / steps], index % steps, fidelity};
    }
    return best;
}

void takeWeights(Surrogate& surrogate, const ElasticNet& net, const WordColumns& columns,
                 const SparseMatrix& values, const Selection& documents)
{
    constexpr int mostCues = 1000;
    surrogate.bias = net.bias();
    for (int column = 0; column < columns.words.size(); ++column) {
        const double weight = net.weights()[column];
        surrogate.terms[columns.words[column]] = {columns.idfs[column], weight};
        if (weight == 0)
            continue;
        Surrogate::Cue cue{columns.words[column]};
        double sum = 0;
        double squares = 0;
        for (const auto [row, value] : values.row(column)) {
            cue.documents.push_back(documents[row]);
            sum += value;
            squares += double(value) * value;
        }
        const double rows = sizeOf(documents);
        cue.effect = weight * std::sqrt(std::max(0.0, squares / rows - std::pow(sum / rows, 2)));
        cue.whereUsed = weight * sum / sizeOf(cue.documents);
        surrogate.cues.push_back(std::move(cue));
    }
    std::ranges::stable_sort(surrogate.cues, std::greater(),
                             [](const Surrogate::Cue& cue) { return std::abs(cue.effect); });
    surrogate.cues = firstOf(std::move(surrogate.cues), mostCues);
}

Surrogate fitSurrogate(const Corpus& corpus, const Run& run, int label, const Job& job)
{
    job.report(tr("Fitting a surrogate"));
    const std::vector<double> scores = scoresToImitate(run, label);
    Selection documents;
    std::vector<double> targets;
    for (const int position : positionsToImitate(corpus, run)) {
        documents.push_back(run.documents[position]);
        targets.push_back(!scores.empty() ? scores[position] : run.predicted[position] == label ? 1 : -1);
    }
    Surrogate surrogate{.label = label, .imitatesScores = !scores.empty(), .documents = sizeOf(documents)};
    const std::vector<Selection> groups = corpus.groups.split(documents);
    if (surrogate.documents < fewestSurrogateDocuments || sizeOf(groups) < surrogateFolds || !varies(targets))
        return surrogate;

    const WordColumns columns(wordIndex(corpus, job), documents, job);
    const SurrogateChoice best = mostFaithful(columns, targets, foldsOfGroups(documents, groups), job);
    surrogate.fidelity = best.fidelity;
    // Fisher's z, with room for having chosen the best of several.
    constexpr double beyondChance = 3.1;
    surrogate.isFaithful =
        best.fidelity >= Surrogate::leastFidelity &&
        std::atanh(std::min(best.fidelity, 0.999)) * std::sqrt(sizeOf(groups) - 3) > beyondChance;
    if (!surrogate.isFaithful)
        return surrogate;
    ElasticNet net(columns.of(best.kind), targets, std::vector(targets.size(), true));
    for (int step = 0; step <= best.step; ++step)
        fitStep(net, best.kind, step, job);
    surrogate.weighsPresence = best.kind.weighsPresence;
    takeWeights(surrogate, net, columns, columns.of(best.kind), documents);
    return surrogate;
}

} // namespace

Evidence Surrogate::evidenceIn(const QString& text, int classCount) const
{
    Evidence evidence{.source = Evidence::Surrogate, .label = label, .bias = bias, .tokens = tokenise(text)};
    QStringList words;
    QHash<QString, int> counts;
    for (const Token& token : evidence.tokens) {
        words.append(wordOf(token.in(text), token.kind));
        ++counts[words.back()];
    }
    double squares = 0;
    for (const auto& [word, count] : counts.asKeyValueRange())
        squares += std::pow(termValue(count, terms.value(word).idf), 2);
    double score = bias;
    for (const QString& word : std::as_const(words)) {
        const Term term = terms.value(word);
        const double value =
            weighsPresence || squares == 0 ? 1 : termValue(counts[word], term.idf) / std::sqrt(squares);
        score += evidence.contributions.emplace_back(term.weight * value / counts[word]);
    }
    evidence.scores.resize(classCount);
    evidence.scores[label] = float(score);
    return evidence;
}

std::shared_ptr<const Surrogate> surrogateOf(const Corpus& corpus, const Run& run, int label, const Job& job)
{
    const auto entry = std::make_shared<Lazy<Surrogate>>(
        run.surrogates.get([] { return SurrogateCache(); }).entry(run, label));
    return {entry, &entry->get(job, [&] { return fitSurrogate(corpus, run, label, job); })};
}

QString surrogateClause(const Surrogate& surrogate, const Run& run)
{
    return (surrogate.imitatesScores ? tr("the scores of %1, with a cross-validated fidelity of r = %2")
                                     : tr("the answers of %1, with a cross-validated fidelity of r = %2"))
        .arg(run.system, formatNumber(surrogate.fidelity, 2));
}

QString whyWithheld(const Surrogate& surrogate, const Run& run)
{
    if (!isDefined(surrogate.fidelity))
        return tr("No surrogate can explain %1: that needs %2 in several groups, and answers that differ.")
            .arg(run.system, countedDocuments(fewestSurrogateDocuments));
    return (surrogate.fidelity < Surrogate::leastFidelity
                ? tr("The surrogate is withheld: words alone imitate %1, which is below %2.")
                : tr("The surrogate is withheld: words alone imitate %1, which is above %2 but may be chance "
                     "on so few documents."))
        .arg(surrogateClause(surrogate, run), formatNumber(Surrogate::leastFidelity, 2));
}

} // namespace ductus
