#include "core/experiment/recipe.h"

#include "core/base/numbers.h"
#include "core/text/decoding.h"

#include <QDir>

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
        refuseUnknownKeys(root, {"name", "description", "features", "learner"});
        Recipe recipe{text(root, "name").trimmed(), text(root, "description")};
        if (recipe.name.isEmpty())
            recipe.name = QFileInfo(m_file).completeBaseName();

        const toml::array* features = root["features"].as_array();
        if (features == nullptr || !features->is_array_of_tables())
            throw Error(placeOf(root), tr("The recipe has no [[features]] section."));
        for (const toml::node& section : *features)
            recipe.features.push_back(familyChoice(*section.as_table()));

        const toml::table* section = root["learner"].as_table();
        if (section == nullptr)
            throw Error(placeOf(root), tr("The recipe has no [learner] section."));
        const Learner& learner = chosen(*section, "kind", learners());
        recipe.learner = {&learner, options(*section, "kind", learner.options)};
        return recipe;
    }

private:
    Place placeOf(const toml::node& node) const { return {m_file, std::max(1, int(node.source().begin.line))}; }

    void refuseUnknownKeys(const toml::table& table, const QStringList& known) const
    {
        for (const auto& [key, value] : table) {
            const QString name = fromStd(key.str());
            if (!known.contains(name))
                throw Error(placeOf(value), tr("The key %1 is unknown here.").arg(inQuotes(name)),
                            suggest(name, known));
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
        const QString name = text(table, key);
        QStringList names;
        for (const Kind& kind : kinds) {
            if (kind.name == name)
                return kind;
            names.append(kind.name);
        }
        if (!table.contains(key))
            throw Error(placeOf(table), tr("This section names no %1.").arg(key), suggest({}, names));
        throw Error(placeOf(*table.get(key)), tr("The %1 %2 is unknown.").arg(key, inQuotes(name)),
                    suggest(name, names));
    }

    QVariant optionValue(const toml::node& node, const OptionSpec& spec) const
    {
        const bool whole = spec.fallback.typeId() == QMetaType::Int;
        const double value = node.value_or(undefined);
        if (!isDefined(value) || value < spec.least || value > spec.most ||
            (whole && value != std::floor(value))) {
            throw Error(placeOf(node), (whole ? tr("%1 must be a whole number from %2 to %3.")
                                              : tr("%1 must be a number from %2 to %3."))
                                           .arg(spec.name, QString::number(spec.least, 'g', 9),
                                                QString::number(spec.most, 'g', 9)));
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
        FamilyChoice choice{&family, options(table, "family", family.options)};
        try {
            choice.extractor();
        } catch (const Error& contradiction) {
            throw Error(placeOf(table), contradiction.cause(), contradiction.remedy());
        }
        return choice;
    }

    QString m_file;
};

toml::table sectionOf(const char* choiceKey, const QString& choice, const Options& options)
{
    toml::table section{{choiceKey, choice.toStdString()}};
    for (const auto& [name, value] : options.asKeyValueRange()) {
        if (value.typeId() == QMetaType::Int)
            section.insert(name.toStdString(), value.toInt());
        else
            section.insert(name.toStdString(), value.toDouble());
    }
    return section;
}

} // namespace

QString Recipe::toToml() const
{
    toml::array sections;
    for (const FamilyChoice& choice : features)
        sections.push_back(sectionOf("family", choice.family->name, choice.options));
    std::ostringstream text;
    text << toml::table{{"name", name.toStdString()},
                        {"description", description.toStdString()},
                        {"features", sections},
                        {"learner", sectionOf("kind", learner.learner->name, learner.options)}};
    return QString::fromStdString(text.str());
}

Recipe parseRecipe(const QString& toml, const QString& file)
{
    try {
        return RecipeParser(file).parse(toml::parse(toml.toStdString()));
    } catch (const toml::parse_error& error) {
        throw Error({file, int(error.source().begin.line)},
                    tr("This is not valid TOML. %1.").arg(fromStd(error.description())));
    }
}

QStringList builtInRecipeNames()
{
    QStringList names{"default"};
    for (const QFileInfo& file : QDir(":/recipes").entryInfoList(QDir::Files, QDir::Name))
        names.append(file.completeBaseName());
    return names;
}

Recipe loadRecipe(const QString& nameOrPath)
{
    const bool isDefault = nameOrPath == "default";
    QString path = nameOrPath;
    if (builtInRecipeNames().contains(nameOrPath)) {
        path = ":/recipes/" + (isDefault ? "ngram-svm" : nameOrPath) + ".toml";
    } else if (!QFileInfo(path).isFile()) {
        throw Error(tr("%1 is neither a built-in recipe nor a file.").arg(inQuotes(nameOrPath)),
                    suggest(nameOrPath, builtInRecipeNames()));
    }
    Recipe recipe = parseRecipe(readTextFile(path), path);
    if (isDefault)
        recipe.name = nameOrPath;
    return recipe;
}

std::vector<Recipe> loadRecipes(QStringList namesOrPaths)
{
    if (namesOrPaths.isEmpty())
        namesOrPaths.append("default");
    namesOrPaths.removeDuplicates();
    std::vector<Recipe> recipes;
    for (const QString& nameOrPath : namesOrPaths) {
        Recipe recipe = loadRecipe(nameOrPath);
        if (std::ranges::find(recipes, recipe.name, &Recipe::name) != recipes.end())
            throw Error({nameOrPath}, tr("Two recipes are named %1.").arg(inQuotes(recipe.name)),
                        tr("Give each its own name."));
        recipes.push_back(std::move(recipe));
    }
    return recipes;
}

} // namespace ductus
