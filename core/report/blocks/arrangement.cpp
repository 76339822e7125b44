#include "core/report/blocks/arrangement.h"

#include "core/base/numbers.h"

namespace ductus {

std::vector<int> Arrangement::placesOf(const QStringList& keys) const
{
    std::vector<qsizetype> ranks;
    for (const QString& key : keys)
        ranks.push_back(order.contains(key) ? order.indexOf(key) : order.size());
    return descendingOrder(sizeOf(keys), [&](int place) { return -ranks[place]; });
}

QStringList Arrangement::sorted(const QStringList& keys) const
{
    QStringList inOrder;
    for (const int place : placesOf(keys))
        inOrder.append(keys[place]);
    return inOrder;
}

void Arrangement::renameKey(const QString& from, const QString& to)
{
    std::ranges::replace(order, from, to);
    std::ranges::replace(hidden, from, to);
    for (QMap<QString, QString>* values : {&names, &colours}) {
        if (values->contains(from))
            values->insert(to, values->take(from));
    }
}

} // namespace ductus
