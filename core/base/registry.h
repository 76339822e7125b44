#pragma once

#include "core/base/error.h"
#include "core/base/wording.h"

#include <vector>

namespace ductus {

template <typename Item>
QStringList namesOf(const std::vector<Item>& items)
{
    QStringList names;
    for (const Item& item : items)
        names.append(item.name);
    return names;
}

/// The item of that name. Throws Error, with the nearest name, if there is none; `what` is their kind.
template <typename Item>
const Item& named(const std::vector<Item>& items, const QString& name, const QString& what)
{
    const QStringList names = namesOf(items);
    if (!names.contains(name))
        throw Error(tr("The %1 %2 is unknown.").arg(what, inQuotes(name)), suggest(name, names));
    return items[names.indexOf(name)];
}

} // namespace ductus
