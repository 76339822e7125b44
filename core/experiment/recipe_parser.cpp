#include "core/base/numbers.h"
#include "core/base/registry.h"
#include "core/experiment/recipe.h"
#include "core/text/decoding.h"
#include "core/text/word_classes.h"

#include <QDir>
#include <QFileInfo>

#include <toml++/toml.h>

namespace ductus {
namespace {

QString fromStd(std::string_view text)
{
    return QString::fromUtf8(text.data(), qsizetype(text.size()));
}

Recipe parseWithin(const QString& toml, const QString& file, int depth);

class RecipeParser {
public:
    /// `depth` recipes extend this one.
    RecipeParser(QString file, int depth) : m_file(std::move(file)), m_depth(depth) {}

    Recipe parse(const toml::table& root) const
    {
        QStringList keys{"name", "description", "extends", "features", "learner", "training", "leave_out"};
        if (root.contains("extends"))
            keys << "without"
                 << "change";
        refuseUnknownKeys(root, keys);
        Recipe recipe = root.contains("extends") ? extension(root) : wholeRecipe(root);
        recipe.name = text(root, "name").trimmed();
        recipe.description = text(root, "description");
        if (recipe.name.isEmpty())
            recipe.name = QFileInfo(m_file).completeBaseName();
        if (const toml::table* training = section(root, "training");
            training != nullptr && training->contains("genres"))
            recipe.genres = texts(*training, "genres");
        if (const toml::table* leftOut = section(root, "leave_out"))
            recipe.omissions = omissionsIn(*leftOut);
        return recipe;
    }

private:
    Omissions omissionsIn(const toml::table& table) const
    {
        refuseUnknownKeys(table, {"genres", "documents", "word_class", "language"});
        const Omissions omissions{texts(table, "genres"), texts(table, "documents"), text(table, "word_class"),
                                  text(table, "language")};
        // The corpus's language is not known yet, and English has every class.
        const QStringList known =
            removableWordClasses(omissions.language.isEmpty() ? "en" : omissions.language);
        if (!omissions.wordClass.isEmpty() && !known.contains(omissions.wordClass))
            throw Error(placeOf(*table.get("word_class")),
                        tr("The word class %1 is unknown.").arg(inQuotes(omissions.wordClass)),
                        suggest(omissions.wordClass, known));
        return omissions;
    }

    Recipe wholeRecipe(const toml::table& root) const
    {
        Recipe recipe{.features = familyChoices(root)};
        const toml::table* learning = root["learner"].as_table();
        if (learning == nullptr)
            throw Error(placeOf(root), tr("The recipe has no [learner] section."));
        const Learner& learner = chosen(*learning, "kind", learners());
        recipe.learner = {&learner, options(*learning, "kind", learner.options)};
        for (int index = 0; index < sizeOf(recipe.features); ++index)
            at(*root["features"][index].node(), [&] { checkPairing(recipe.features[index], learner); });
        if (const toml::table* training = section(root, "training"))
            recipe.training = options(*training, "genres", trainingOptions());
        return recipe;
    }

    Recipe extension(const toml::table& root) const
    {
        const Recipe base = extended(root);
        std::vector<Recipe> variants = base.followsTask ? defaultVariants() : std::vector{base};
        for (Recipe& variant : variants)
            variant = base.changes.appliedTo(variant);
        const RecipeChanges changes = changesIn(root, variants);
        for (const Recipe& variant : variants)
            at(root, [&] { checkRecipe(changes.appliedTo(variant)); });
        Recipe recipe = changes.appliedTo(base);
        if (base.followsTask)
            recipe.changes = base.changes.followedBy(changes);
        return recipe;
    }

    Recipe extended(const toml::table& root) const
    {
        constexpr int maxDepth = 10;
        const QString name = text(root, "extends");
        const QString path = QFileInfo(m_file).dir().filePath(name);
        const Place place = placeOf(*root.get("extends"));
        if (builtInRecipeNames().contains(name))
            return builtInRecipe(name);
        if (!QFileInfo(path).isFile())
            throw Error(place, tr("%1 is neither a built-in recipe nor a file.").arg(inQuotes(name)),
                        suggest(name, builtInRecipeNames()));
        if (m_depth == maxDepth)
            throw Error(place,
                        tr("Recipes extend each other in a circle, or more than %1 deep.").arg(maxDepth));
        return parseWithin(readTextFile(path), path, m_depth + 1);
    }

    /// `bases` are what the changes will apply to.
    RecipeChanges changesIn(const toml::table& root, const std::vector<Recipe>& bases) const
    {
        QStringList used;
        OptionSpecs learnerSpecs;
        for (const Recipe& base : bases) {
            learnerSpecs = learnerSpecs + base.learner.learner->options;
            for (const FamilyChoice& choice : base.features)
                used.append(choice.family->name);
        }
        used.removeDuplicates();

        RecipeChanges changes{.without = texts(root, "without")};
        for (const QString& family : changes.without) {
            if (!used.contains(family))
                throw Error(placeOf(*root.get("without")),
                            tr("The extended recipe has no family %1.").arg(inQuotes(family)),
                            suggest(family, used));
        }
        if (const toml::table* change = section(root, "change")) {
            refuseUnknownKeys(*change, used);
            for (const QString& family : used) {
                if (const toml::table* own = section(*change, qPrintable(family)))
                    changes.familyOptions[family] = givenOptions(*own, {}, familyNamed(family).options());
            }
        }
        if (root.contains("features"))
            changes.added = familyChoices(root);
        if (const toml::table* learning = section(root, "learner")) {
            changes.learner = learning->contains("kind") ? &chosen(*learning, "kind", learners()) : nullptr;
            changes.learnerOptions = givenOptions(
                *learning, "kind", changes.learner != nullptr ? changes.learner->options : learnerSpecs);
        }
        if (const toml::table* training = section(root, "training"))
            changes.training = givenOptions(*training, "genres", trainingOptions());
        return changes;
    }

    std::vector<FamilyChoice> familyChoices(const toml::table& root) const
    {
        const toml::array* features = root["features"].as_array();
        if (features == nullptr || !features->is_array_of_tables())
            throw Error(placeOf(root), tr("The recipe has no [[features]] section."),
                        tr("Head each family with [[features]], in double brackets."));
        std::vector<FamilyChoice> choices;
        for (const toml::node& each : *features)
            choices.push_back(familyChoice(*each.as_table()));
        return choices;
    }

    /// Null if there is none.
    const toml::table* section(const toml::table& table, const char* key) const
    {
        const toml::node* node = table.get(key);
        if (node != nullptr && !node->is_table())
            throw Error(placeOf(*node), tr("%1 must be a section, headed [%1].").arg(key));
        return table[key].as_table();
    }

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
        if (spec.isPath()) {
            if (!node.is_string())
                throw Error(placeOf(node), tr("%1 must be text in quotation marks.").arg(spec.name));
            const QString path = fromStd(node.value_or(std::string_view()));
            return path.isEmpty() ? path : QDir::cleanPath(QFileInfo(m_file).dir().absoluteFilePath(path));
        }
        if (spec.fallback.typeId() == QMetaType::QString) {
            const QString choice = fromStd(node.value_or(std::string_view()));
            if (!node.is_string() || (!spec.choices.isEmpty() && !spec.choices.contains(choice)))
                throw Error(placeOf(node),
                            node.is_string() ? tr("%1 cannot be %2.").arg(spec.name, inQuotes(choice))
                                             : tr("%1 must be text in quotation marks.").arg(spec.name),
                            spec.choices.isEmpty() ? QString() : suggest(choice, spec.choices));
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

    Options givenOptions(const toml::table& table, const QString& choiceKey, const OptionSpecs& specs) const
    {
        Options values;
        for (const OptionSpec& spec : specs) {
            if (const toml::node* node = table.get(spec.name.toStdString()))
                values[spec.name] = optionValue(*node, spec);
        }
        refuseUnknownKeys(table, defaultsOf(specs).keys() << choiceKey);
        return values;
    }

    Options options(const toml::table& table, const QString& choiceKey, const OptionSpecs& specs) const
    {
        Options values = defaultsOf(specs);
        values.insert(givenOptions(table, choiceKey, specs));
        return values;
    }

    FamilyChoice familyChoice(const toml::table& table) const
    {
        const Family& family = chosen(table, "family", families());
        FamilyChoice choice{&family, options(table, "family", family.options())};
        at(table, [&] { checkFamily(choice); });
        return choice;
    }

    QString m_file;
    int m_depth;
};

Recipe parseWithin(const QString& toml, const QString& file, int depth)
{
    try {
        return RecipeParser(file, depth).parse(toml::parse(toml.toStdString()));
    } catch (const toml::parse_error& error) {
        throw Error({file, int(error.source().begin.line)},
                    tr("This is not valid TOML. %1.").arg(fromStd(error.description())),
                    tr("Each line is a [section] or key = value, with text in quotation marks."));
    }
}

} // namespace

Recipe parseRecipe(const QString& toml, const QString& file)
{
    return parseWithin(toml, file, 0);
}

} // namespace ductus
