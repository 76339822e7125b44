#include "core/features/family.h"

#include "core/base/registry.h"
#include "core/features/weighting.h"

namespace ductus {

Family agreementFamily();
Family bleachingFamily();
Family charNgramsFamily();
Family clusterDistancesFamily();
Family complexityFamily();
Family documentVectorsFamily();
Family edgesFamily();
Family entitiesFamily();
Family functionWordsFamily();
Family layoutFamily();
Family layoutNgramsFamily();
Family lemmasFamily();
Family maskedNgramsFamily();
Family namedEntitiesFamily();
Family partOfSpeechFamily();
Family perplexityFamily();
Family punctuationFamily();
Family relationsFamily();
Family spellingFamily();
Family suffixesFamily();
Family tagsFamily();
Family tokenFormsFamily();
Family wordListsFamily();
Family wordNgramsFamily();
Family wordSensesFamily();
Family wordVectorsFamily();

const std::vector<Family>& families()
{
    // Recipes point into this list, so there is one, and its help is for the window.
    const LanguageScope scope(programLanguage());
    static const std::vector<Family> all{
        wordNgramsFamily(), functionWordsFamily(), wordListsFamily(),       spellingFamily(),
        entitiesFamily(),   charNgramsFamily(),    layoutNgramsFamily(),    maskedNgramsFamily(),
        suffixesFamily(),   punctuationFamily(),   layoutFamily(),          edgesFamily(),
        complexityFamily(), perplexityFamily(),    bleachingFamily(),       clusterDistancesFamily(),
        agreementFamily(),  partOfSpeechFamily(),  lemmasFamily(),          tagsFamily(),
        relationsFamily(),  namedEntitiesFamily(), documentVectorsFamily(), wordSensesFamily(),
        tokenFormsFamily(), wordVectorsFamily(),
    };
    return all;
}

const Family& familyNamed(const QString& name)
{
    return named(families(), name, tr("family"));
}

OptionSpecs Family::options() const
{
    OptionSpecs specs = own;
    if (!languages.isEmpty())
        specs.push_back(choiceOption("language", QStringList{"auto"} + languages,
                                     tr("The language of the text; auto is the corpus's")));
    for (OptionSpec spec : weightingOptions(measures)) {
        spec.fallback = defaults.value(spec.name, spec.fallback);
        specs.push_back(spec);
    }
    return specs;
}

bool FamilyChoice::extractsAs(const FamilyChoice& other) const
{
    const auto same = [&](const QString& name) { return options[name] == other.options[name]; };
    return family == other.family && learned == other.learned && scope == other.scope && same("language") &&
           std::ranges::all_of(family->own, same, &OptionSpec::name);
}

OptionSpec optionalOption()
{
    return flagOption("optional", false, tr("Runs without the family where its layer or package is missing"));
}

QString withSpacesShown(QStringView text)
{
    return text.toString().replace(' ', "·").replace(u'\u00a0', "°").replace('\n', "¶").replace('\t', "→");
}

} // namespace ductus
