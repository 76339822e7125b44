#include "core/base/wording.h"
#include "core/features/layer_extractor.h"

namespace ductus {
namespace {

/// Longer arcs and deeper words are too few to tell apart.
constexpr int furthestInATree = 10;

LayerView::Items tagsWithMorphology(const LayeredText& layered, const QString& /*text*/)
{
    LayerView::Items items;
    for (const LayerWord& word : layered.words) {
        if (const QString& morphology = layered.value(word, WordField::Morphology); !morphology.isEmpty())
            items.push_back({layered.value(word, WordField::Tag) + ' ' + morphology, word.span});
    }
    return items;
}

/// In the order of the text, with the arrow towards the dependent: "PRON ←nsubj VERB", "VERB obj→ NOUN".
LayerView::Items arcsOf(const LayeredText& layered, const QString& /*text*/)
{
    LayerView::Items items;
    for (int place = 0; place < sizeOf(layered.words); ++place) {
        const LayerWord& word = layered.words[place];
        if (word.head < 0)
            continue;
        const QString& head = layered.value(layered.words[word.head], WordField::Tag);
        items.push_back(
            {QString(word.head > place ? "%1 ←%2 %3" : "%3 %2→ %1")
                 .arg(layered.value(word, WordField::Tag), layered.value(word, WordField::Relation), head),
             word.span});
    }
    return items;
}

LayerView::Items treeShapesOf(const LayeredText& layered, const QString& /*text*/)
{
    const auto capped = [](int number) -> QString {
        return QString::number(std::min(number, furthestInATree)) + (number >= furthestInATree ? "+" : "");
    };
    LayerView::Items items;
    for (int place = 0; place < sizeOf(layered.words); ++place) {
        const LayerWord& word = layered.words[place];
        if (word.head < 0)
            continue;
        int depth = 0;
        for (int above = word.head; above >= 0 && depth < furthestInATree; above = layered.words[above].head)
            ++depth;
        items.push_back({"depth " + capped(depth), word.span});
        items.push_back({"distance " + capped(std::abs(word.head - place)), word.span});
    }
    return items;
}

LayerView::Items entityTypesOf(const LayeredText& layered, const QString& /*text*/)
{
    LayerView::Items items;
    bool isInName = false;
    for (const LayerWord& word : layered.words) {
        const QString& value = layered.value(word, WordField::Entity);
        if (isInName && value == "I-" + items.back().name)
            items.back().span.end = word.span.end;
        else if (!value.isEmpty())
            items.push_back({value.mid(2), word.span});
        isInName = !value.isEmpty();
    }
    return items;
}

LayerView::Items entityNamesOf(const LayeredText& layered, const QString& text)
{
    LayerView::Items items = entityTypesOf(layered, text);
    for (LayerView::Item& item : items)
        item.name += ' ' + item.span.in(text).toString().simplified().toLower();
    return items;
}

/// `family` lacks only what it has in common with the others.
Family familyOfLayer(Family family, WordField field, const std::vector<LayerView>& views)
{
    family.own = family.own + layerOptions();
    family.create = [views](const FamilyChoice& choice) {
        return std::make_unique<LayerExtractor>(choice.options, views);
    };
    family.check = NgramRange::check;
    family.settle = [field](Options& options, const Corpus& corpus, const Selection& documents) {
        settleLayer(options, corpus, documents, field);
    };
    return family;
}

} // namespace

Family lemmasFamily()
{
    return familyOfLayer({"lemmas", tr("Lemmas and runs of them, from a layer"), NgramRange::optionSpecs(1, 2)},
                         WordField::Lemma, {viewOfField("lemmas", WordField::Lemma)});
}

Family tagsFamily()
{
    const std::vector<LayerView> views{viewOfField("classes", WordField::Tag),
                                       viewOfField("fine", WordField::FineTag),
                                       {"morphology", tagsWithMorphology, false}};
    return familyOfLayer(
        {"tags", tr("Runs of parts of speech, and morphology, from a layer"),
         OptionSpecs{
             viewOption(views, tr("Word classes, the language’s finer tags, or each word’s morphology"))} +
             NgramRange::optionSpecs(1, 3)},
        WordField::Tag, views);
}

Family relationsFamily()
{
    const std::vector<LayerView> views{
        viewOfField("labels", WordField::Relation), {"arcs", arcsOf, false}, {"shape", treeShapesOf, false}};
    return familyOfLayer(
        {"relations", tr("Dependency relations and the shape of their trees, from a layer"),
         OptionSpecs{viewOption(
             views, tr("Runs of relations, each with the tags that it joins, or depths and distances"))} +
             NgramRange::optionSpecs(1, 2)},
        WordField::Relation, views);
}

Family namedEntitiesFamily()
{
    const std::vector<LayerView> views{{"types", entityTypesOf, false}, {"names", entityNamesOf, false}};
    return familyOfLayer({"named-entities",
                          tr("People, places, organisations and the like, from a layer"),
                          {choiceOption("view", {"types", "names", "all"},
                                        tr("Only their types, or the names too, which tell of the topic"))}},
                         WordField::Entity, views);
}

} // namespace ductus
