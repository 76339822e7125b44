#pragma once

#include "core/analysis/explain/rule_coverage.h"

namespace ductus {

/// Conditions as a reader would say them: "has “Thanks” and “!”; lacks “Regards”".
QString conditionsText(const Scorer& scorer, const TestedFeatures& features,
                       const std::vector<Condition>& conditions);

/// What holds for the documents of a rule. A long path through a tree is cut short, and says so.
QString ruleText(const Scorer& scorer, const TestedFeatures& features, int rule);

/// "rule 3", or in a tree "leaf 3" or "branch 3".
QString ruleName(const RuleClassifier& classifier, int rule);

/// For the reader: which rule of a fold's model decided, and why.
QString decidingRuleText(const Corpus& corpus, const Run& run, int fold, int rule, const Job& job);

} // namespace ductus
