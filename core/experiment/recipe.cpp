#include "core/experiment/recipe.h"

#include "core/features/weighting.h"

#include <toml++/toml.h>

#include <sstream>

namespace ductus {
namespace {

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

toml::array arrayOf(const QStringList& texts)
{
    toml::array array;
    for (const QString& text : texts)
        array.push_back(text.toStdString());
    return array;
}

toml::table tableOf(const RecipeChanges& changes)
{
    toml::table root{{"training", sectionOf(changes.training, {})}};
    toml::array features;
    for (const FamilyChoice& choice : changes.added)
        features.push_back(
            sectionOf(choice.options, toml::table{{"family", choice.family->name.toStdString()}}));
    toml::table changed;
    for (const auto& [family, options] : changes.familyOptions)
        changed.insert(family.toStdString(), sectionOf(options, {}));
    toml::table learner = sectionOf(changes.learnerOptions, {});
    if (changes.learner != nullptr)
        learner.insert("kind", changes.learner->name.toStdString());
    const auto addUnlessEmpty = [&](const char* key, const auto& part) {
        if (!part.empty())
            root.insert(key, part);
    };
    addUnlessEmpty("without", arrayOf(changes.without));
    addUnlessEmpty("change", changed);
    addUnlessEmpty("features", features);
    addUnlessEmpty("learner", learner);
    return root;
}

QString textOf(const toml::table& root)
{
    std::ostringstream text;
    text << root;
    return QString::fromStdString(text.str());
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
        flagOption("damp_reversals", false,
                   tr("Weakens the features on whose meaning the training genres disagree")),
        flagOption("centre_genres", false,
                   tr("Centres the scores, with each class of each training genre counting the same")),
        choiceOption(
            "text", {"auto", "own", "whole"},
            tr("What a model sees of a message: own leaves out what it quotes, and auto does so in raw mail")),
        flagOption("calibrate", false,
                   tr("Makes confidences probabilities, with a second model on held-out documents")),
        {"reject_outsiders", 0.0, 0, 1,
         tr("Above 0, open tasks go by the margin between the best two classes, and without a validation set "
            "reject this share of simulated outsiders")},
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

void checkFamily(const FamilyChoice& choice)
{
    checkWeighting(choice.options);
    if (choice.family->check)
        choice.family->check(choice.options);
}

void checkRecipe(const Recipe& recipe)
{
    if (recipe.features.empty())
        throw Error(tr("The recipe needs a feature family."), tr("Add one."));
    for (const FamilyChoice& choice : recipe.features) {
        checkPairing(choice, *recipe.learner.learner);
        try {
            checkFamily(choice);
        } catch (const Error& error) {
            throw Error(choice.family->name + ": " + error.cause(), error.remedy());
        }
    }
}

std::vector<FamilyChoice> Recipe::scopedFeatures() const
{
    std::vector<FamilyChoice> scoped = features;
    const TextScope scope(training["text"] == "own" ? TextScope::OwnText : TextScope::Whole,
                          omissions.wordClass, omissions.language);
    for (FamilyChoice& choice : scoped)
        choice.scope = scope;
    return scoped;
}

bool Recipe::isTransductive() const
{
    return training["self_training"].toDouble() > 0 || training["recentre"].toBool() ||
           std::ranges::any_of(features, &FamilyChoice::isTransductive);
}

QString Recipe::system() const
{
    // Scripts and studies know a system by this name, so it is the same in every language.
    return name + (genres.isEmpty() ? QString() : " on " + genres.join('+')) +
           (isTransductive() ? transductiveMark : QString());
}

bool isNamedTransductive(const QString& system)
{
    return system.contains("(transductive)");
}

QString Recipe::toToml() const
{
    toml::table root = followsTask ? tableOf(changes)
                                   : tableOf({.added = features,
                                              .learner = learner.learner,
                                              .learnerOptions = learner.options,
                                              .training = training});
    root.insert("name", name.toStdString());
    root.insert("description", description.toStdString());
    if (followsTask)
        root.insert("extends", "default");
    root["training"].as_table()->insert("genres", arrayOf(genres));
    if (omissions != Omissions())
        root.insert("leave_out", toml::table{{"genres", arrayOf(omissions.genres)},
                                             {"documents", arrayOf(omissions.documents)},
                                             {"word_class", omissions.wordClass.toStdString()},
                                             {"language", omissions.language.toStdString()}});
    return textOf(root);
}

QString withRecipeName(const QString& toml, const QString& name)
{
    if (toml.isEmpty())
        return {};
    toml::table root = toml::parse(toml.toStdString());
    root.insert_or_assign("name", name.toStdString());
    return textOf(root);
}

} // namespace ductus
