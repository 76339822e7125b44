#pragma once

#include <QVariantMap>

#include <vector>

namespace ductus {

/// One setting that a feature family or a learner accepts in a recipe.
struct OptionSpec {
    QString name;
    QVariant fallback; ///< Its type, int or double, is the option's type.
    double least = 0;
    double most = 0;
};

using OptionSpecs = std::vector<OptionSpec>;

/// A value for every option in a list of specs.
using Options = QVariantMap;

} // namespace ductus
