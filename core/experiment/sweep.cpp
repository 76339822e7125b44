#include "core/experiment/sweep.h"

#include "core/base/registry.h"

#include <QRegularExpression>

namespace ductus {
namespace {

/// Calls `visit(name, specs, options)` for each family, the learner and the training section.
template <typename SomeRecipe, typename Visit>
void forEachSection(SomeRecipe& recipe, const Visit& visit)
{
    for (auto& choice : recipe.features)
        visit(choice.family->name, choice.family->options(), choice.options);
    visit("learner", recipe.learner.learner->options, recipe.learner.options);
    visit("training", trainingOptions(), recipe.training);
}

/// Whatever is neither a number nor a truth value stays text, for the recipe's parser to judge.
QVariant sweptValue(const QString& text)
{
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    return isNumber ? QVariant(number) : text == u"true" || text == u"false" ? QVariant(text == u"true") : text;
}

} // namespace

QStringList sweptValuesIn(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;]+)");
    QStringList values = text.split(separators, Qt::SkipEmptyParts);
    values.removeDuplicates();
    return values;
}

OptionSpecs sweepableOptions(const Recipe& recipe)
{
    OptionSpecs all;
    forEachSection(recipe, [&](const QString& section, const OptionSpecs& specs, const Options&) {
        for (OptionSpec spec : specs) {
            spec.name.prepend(section + '.');
            if (!namesOf(all).contains(spec.name))
                all.push_back(spec);
        }
    });
    return all;
}

Recipe withOption(Recipe recipe, const QString& option, const QString& value)
{
    bool isSet = false;
    QStringList known;
    forEachSection(recipe, [&](const QString& section, const OptionSpecs& specs, Options& options) {
        for (const OptionSpec& spec : specs) {
            known.append(option.contains('.') ? section + '.' + spec.name : spec.name);
            if (known.back() == option) {
                options[spec.name] = sweptValue(value);
                isSet = true;
            }
        }
    });
    known.removeDuplicates();
    if (!isSet)
        throw Error(tr("The recipe %1 has no option %2.").arg(inQuotes(recipe.name), inQuotes(option)),
                    suggest(option, known));
    recipe.name += '-' + option.section('.', -1) + '-' + value;
    recipe.description.clear();
    try {
        return parseRecipe(recipe.toToml(), recipe.name);
    } catch (const Error& error) {
        throw Error(error.cause(), error.remedy()); // Its line is in no file.
    }
}

} // namespace ductus
