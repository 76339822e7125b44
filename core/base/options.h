#pragma once

#include <QStringList>
#include <QVariantMap>

#include <vector>

namespace ductus {

/// One setting that a recipe may make.
struct OptionSpec {
    QString name;
    QVariant fallback; ///< Its type, int, double, bool or QString, is the option's type.
    double min = 0;
    double max = 0;
    QString help;        ///< One line on what it does.
    QStringList choices; ///< What an option of text may be; empty for any text.

    /// A file is the one kind of text that has nothing to fall back on.
    bool isPath() const { return fallback.typeId() == QMetaType::QString && fallback.toString().isEmpty(); }
};

using OptionSpecs = std::vector<OptionSpec>;

/// The first of `choices` is the default.
inline OptionSpec choiceOption(const QString& name, const QStringList& choices, const QString& help)
{
    return {name, choices[0], 0, 0, help, choices};
}

/// A file, or by default none.
inline OptionSpec pathOption(const QString& name, const QString& help)
{
    return {name, QString(""), 0, 0, help};
}

inline OptionSpec flagOption(const QString& name, bool fallback, const QString& help)
{
    return {name, fallback, 0, 0, help};
}

inline OptionSpecs operator+(OptionSpecs first, const OptionSpecs& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// A value for every option in a list of specs.
using Options = QVariantMap;

inline Options defaultsOf(const OptionSpecs& specs)
{
    Options options;
    for (const OptionSpec& spec : specs)
        options[spec.name] = spec.fallback;
    return options;
}

} // namespace ductus
