#include "core/experiment/recipe.h"

#include "core/base/numbers.h"
#include "core/base/registry.h"
#include "core/features/weighting.h"

#include <QFileInfo>

#include <toml++/toml.h>

#include <sstream>

namespace ductus {
namespace {

QString fromStd(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

class RecipeParser {
public:
    explicit RecipeParser(QString file) : m_file(std::move(file)) {}

    Recipe parse(const toml::table& root) const
    {
        refuseUnknownKeys(root, {"name", "description", "features", "learner", "training"});
        Recipe recipe{text(root, "name").trimmed(), text(root, "description")};
        if (recipe.name.isEmpty())
            recipe.name = QFileInfo(m_file).completeBaseName();

        const toml::array* features = root["features"].as_array();
        if (features == nullptr || !features->is_array_of_tables())
            throw Error(placeOf(root), tr("The recipe has no [[features]] section."),
                        tr("Head each family with [[features]], in double brackets."));
        for (const toml::node& section : *features)
            recipe.features.push_back(familyChoice(*section.as_table()));

        const toml::table* section = root["learner"].as_table();
        if (section == nullptr)
            throw Error(placeOf(root), tr("The recipe has no [learner] section."));
        const Learner& learner = chosen(*section, "kind", learners());
        recipe.learner = {&learner, options(*section, "kind", learner.options)};
        for (int index = 0; index < sizeOf(recipe.features); ++index)
            at((*features)[index], [&] { checkPairing(recipe.features[index], learner); });

        if (const toml::node* training = root.get("training")) {
            if (!training->is_table())
                throw Error(placeOf(*training), tr("training must be a section, headed [training]."));
            recipe.training = options(*training->as_table(), "genres", trainingOptions());
            recipe.genres = texts(*training->as_table(), "genres");
        }
        return recipe;
    }

private:
    Place placeOf(const toml::node& node) const { return {m_file, std::max(1, int(node.source().begin.line))}; }

    /// Gives what `check` throws the node's line.
    void at(const toml::node& node, const std::function<void()>& check) const
    {
        try {
            check();
        } catch (const Error& error) {
            throw Error(placeOf(node), error.cause(), error.remedy());
        }
    }

    QStringList texts(const toml::table& table, const char* key) const
    {
        const toml::node* node = table.get(key);
        if (node == nullptr)
            return {};
        if (!node->is_array() || !std::ranges::all_of(*node->as_array(), &toml::node::is_string))
            throw Error(placeOf(*node), tr("%1 must be a list of texts, such as [\"a\", \"b\"].").arg(key));
        QStringList items;
        for (const toml::node& item : *node->as_array())
            items.append(fromStd(item.value_or(std::string_view())));
        return items;
    }

    void refuseUnknownKeys(const toml::table& table, const QStringList& known) const
    {
        for (const auto& [key, value] : table) {
            const QString name = fromStd(key.str());
            if (!known.contains(name))
                throw Error(placeOf(value), tr("The key %1 is unknown here.").arg(inQuotes(name)),
                            defaultsOf(trainingOptions()).contains(name) ? tr("It belongs under [training].")
                                                                         : suggest(name, known));
        }
    }

    QString text(const toml::table& table, const char* key) const
    {
        const toml::node* node = table.get(key);
        if (node != nullptr && !node->is_string())
            throw Error(placeOf(*node), tr("%1 must be text in quotation marks.").arg(key));
        return fromStd(table[key].value_or(std::string_view()));
    }

    template <typename Kind>
    const Kind& chosen(const toml::table& table, const char* key, const std::vector<Kind>& kinds) const
    {
        if (!table.contains(key))
            throw Error(placeOf(table), tr("This section names no %1.").arg(key), suggest({}, namesOf(kinds)));
        const Kind* kind = nullptr;
        at(*table.get(key), [&] { kind = &named(kinds, text(table, key), key); });
        return *kind;
    }

    QVariant optionValue(const toml::node& node, const OptionSpec& spec) const
    {
        if (spec.fallback.typeId() == QMetaType::Bool) {
            if (!node.is_boolean())
                throw Error(placeOf(node),
                            tr("%1 must be true or false, without quotation marks.").arg(spec.name));
            return node.value_or(false);
        }
        if (spec.fallback.typeId() == QMetaType::QString) {
            const QString choice = fromStd(node.value_or(std::string_view()));
            if (!spec.choices.contains(choice))
                throw Error(placeOf(node),
                            node.is_string() ? tr("%1 cannot be %2.").arg(spec.name, inQuotes(choice))
                                             : tr("%1 must be text in quotation marks.").arg(spec.name),
                            suggest(choice, spec.choices));
            return choice;
        }
        const bool whole = spec.fallback.typeId() == QMetaType::Int;
        const double value = node.value_or(undefined);
        if (!isDefined(value) || value < spec.min || value > spec.max ||
            (whole && value != std::floor(value))) {
            throw Error(placeOf(node), (whole ? tr("%1 must be a whole number from %2 to %3.")
                                              : tr("%1 must be a number from %2 to %3."))
                                           .arg(spec.name, QString::number(spec.min, 'g', 9),
                                                QString::number(spec.max, 'g', 9)));
        }
        return whole ? QVariant(int(value)) : QVariant(value);
    }

    Options options(const toml::table& table, const QString& choiceKey, const OptionSpecs& specs) const
    {
        Options values;
        for (const OptionSpec& spec : specs) {
            const toml::node* node = table.get(spec.name.toStdString());
            values[spec.name] = node != nullptr ? optionValue(*node, spec) : spec.fallback;
        }
        refuseUnknownKeys(table, values.keys() << choiceKey);
        return values;
    }

    FamilyChoice familyChoice(const toml::table& table) const
    {
        const Family& family = chosen(table, "family", families());
        FamilyChoice choice{&family, options(table, "family", family.options())};
        at(table, [&] {
            checkWeighting(choice.options);
            if (family.check)
                family.check(choice.options);
        });
        return choice;
    }

    QString m_file;
};

toml::table sectionOf(const Options& options, toml::table section)
{
    for (const auto& [name, value] : options.asKeyValueRange()) {
        if (value.typeId() == QMetaType::Int)
            section.insert(name.toStdString(), value.toInt());
        else if (value.typeId() == QMetaType::Bool)
            section.insert(name.toStdString(), value.toBool());
        else if (value.typeId() == QMetaType::QString)
            section.insert(name.toStdString(), value.toString().toStdString());
        else
            section.insert(name.toStdString(), value.toDouble());
    }
    return section;
}

} // namespace

const OptionSpecs& trainingOptions()
{
    const LanguageScope scope(programLanguage()); // The help is made once, for the window.
    static const OptionSpecs specs{
        {"class_weights", 0.0, 0, 1,
         tr("Weighs small classes up: 0 not at all, 1 until all classes weigh the same")},
        {"genre_weights", 0.0, 0, 1,
         tr("Weighs small genres up: 0 not at all, 1 until all genres weigh the same")},
        {"other_genres", 0.0, 0, 1, tr("In-genre, also trains on the other genres, with this weight")},
        flagOption("calibrate", false,
                   tr("Makes confidences probabilities, with a second model on held-out documents")),
        {"self_training", 0.0, 0, 1,
         tr("Transductive: trains again with this share of the surest test predictions")},
        flagOption("recentre", false,
                   tr("Transductive: moves the mean test scores to the mean training scores")),
    };
    return specs;
}

void checkPairing(const FamilyChoice& family, const Learner& learner)
{
    if (!learner.refusesNegatives || weightingOf(family.options) != Weighting::ZScore)
        return;
    throw Error(
        tr("%1 cannot learn from %2, whose z-scores can be negative.").arg(learner.name, family.family->name),
        family.family->measures ? tr("Leave the family out, or choose the learner “maxent”.")
                                : tr("Set weighting to “count”, or choose the learner “maxent”."));
}

bool Recipe::isTransductive() const
{
    return training["self_training"].toDouble() > 0 || training["recentre"].toBool();
}

QString Recipe::system() const
{
    // Scripts and studies know a system by this name, so it is the same in every language.
    return name + (genres.isEmpty() ? QString() : " on " + genres.join('+')) +
           (isTransductive() ? " (transductive)" : "");
}

QString Recipe::toToml() const
{
    toml::array sections;
    for (const FamilyChoice& choice : features)
        sections.push_back(
            sectionOf(choice.options, toml::table{{"family", choice.family->name.toStdString()}}));
    toml::array genreList;
    for (const QString& genre : genres)
        genreList.push_back(genre.toStdString());
    std::ostringstream text;
    text << toml::table{
        {"name", name.toStdString()},
        {"description", description.toStdString()},
        {"features", sections},
        {"learner", sectionOf(learner.options, toml::table{{"kind", learner.learner->name.toStdString()}})},
        {"training", sectionOf(training, toml::table{{"genres", genreList}})}};
    return QString::fromStdString(text.str());
}

Recipe parseRecipe(const QString& toml, const QString& file)
{
    try {
        return RecipeParser(file).parse(toml::parse(toml.toStdString()));
    } catch (const toml::parse_error& error) {
        throw Error({file, int(error.source().begin.line)},
                    tr("This is not valid TOML. %1.").arg(fromStd(error.description())),
                    tr("Each line is a [section] or key = value, with text in quotation marks."));
    }
}

} // namespace ductus
