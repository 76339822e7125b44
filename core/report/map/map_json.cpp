#include "core/report/map/map_json.h"

#include "core/report/blocks/json.h"

namespace ductus {

QJsonObject mapJson(const Corpus& corpus, const StyleMap& map, const ContactMask& mask)
{
    QJsonArray points;
    for (int position = 0; position < sizeOf(map.documents); ++position) {
        const int document = map.documents[position];
        points.append(QJsonObject{{"document", mask.id(corpus.key(document), document)},
                                  {"x", map.axes[0].positions[position]},
                                  {"y", map.axes[1].positions[position]}});
    }
    QJsonArray axes;
    for (const StyleMap::Component& axis : map.axes) {
        QJsonArray features;
        for (const StyleMap::Driver& driver : axis.drivers)
            features.append(QJsonObject{{"feature", mask(driver.name)}, {"loading", driver.loading}});
        axes.append(QJsonObject{{"variance", axis.varianceShare}, {"features", features}});
    }
    QJsonObject spread;
    for (const QString& name : {corpus.target, attribute::genre, attribute::set}) {
        if (const Column* column = corpus.findColumn(name))
            spread[name] = jsonNumber(spreadExplainedBy(*column, map));
    }
    return {{"points", points}, {"axes", axes}, {"spread", spread}};
}

QJsonObject treeJson(const Corpus& corpus, const std::optional<StyleTree>& style)
{
    if (!style)
        return {{"newick", QJsonValue()}, {"tree", QJsonValue()}};
    const auto arrayOf = [](const auto& numbers) {
        QJsonArray array;
        std::ranges::for_each(numbers, [&](auto number) { array.append(number); });
        return array;
    };
    QJsonArray distances;
    for (const std::vector<double>& row : style->distances)
        distances.append(arrayOf(row));
    const TreeNeighbours neighbours = neighboursIn(corpus, *style);
    return {{"newick", newickOf(style->tree, NewickDetail::Lengths)},
            {"tree", QJsonObject{{"distance", style->options.distance},
                                 {"words", style->wordCounts.back()},
                                 {"distances", distances},
                                 {"consensus", newickOf(style->consensus, NewickDetail::Support)},
                                 {"consensus_words", arrayOf(style->wordCounts)},
                                 {"comparable", sizeOf(neighbours.comparable)},
                                 {"beside_own_class", sizeOf(neighbours.besideClass)}}}};
}

} // namespace ductus
