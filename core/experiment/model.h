#pragma once

#include "core/base/lazy.h"
#include "core/experiment/decision_rule.h"
#include "core/experiment/scorer.h"

namespace ductus {

struct Prediction {
    std::vector<float> scores; ///< One for each of the scorer's classes.
    int answer = 0;            ///< An index into those, `someoneElse` or `noAnswer`.
    float confidence = 0;
};

/// A fitted recipe with its decision rule. It predicts any passage, and is cheap to copy.
struct Model {
    ScorerPtr scorer;
    DecisionRule rule;

    Prediction predict(const Passage& passage) const { return decide(scorer->scores(passage)); }
    Prediction decide(std::vector<float> scores) const;
};

/// A model whose scorer may still be on disk. Copies share that, and it is loaded once.
class ModelHandle {
public:
    using Load = std::function<ScorerPtr(const Job&)>;

    /// Handles with the same `identity` stand for the same scorer, which a study stores once.
    ModelHandle(QString identity, Load load, DecisionRule rule)
        : m_identity(std::move(identity)), m_load(std::move(load)), m_rule(std::move(rule))
    {
    }

    const QString& identity() const { return m_identity; }
    const DecisionRule& rule() const { return m_rule; }
    const Scorer& scorer(const Job& job) const { return *loaded(job); }
    Model get(const Job& job) const { return {loaded(job), m_rule}; }

private:
    const ScorerPtr& loaded(const Job& job) const;

    QString m_identity;
    Load m_load;
    DecisionRule m_rule;
    Lazy<ScorerPtr> m_scorer;
};

} // namespace ductus
