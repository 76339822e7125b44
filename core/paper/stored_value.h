#pragma once

#include "core/paper/block_edits.h"
#include "core/report/blocks/block_fields.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ductus {

// Any value whose fields have keys, to JSON and back.

DUCTUS_FIELDS(Question, kind, system, tasks, options)
DUCTUS_FIELDS(Arrangement, order, hidden, names, colours)
DUCTUS_FIELDS(DisplayNames, systems, classes, genres, tasks)
DUCTUS_FIELDS(NumberStyle, unit, decimals)
DUCTUS_FIELDS(AxisEdit, key, title, low, high)
DUCTUS_FIELDS(BlockEdits, parts, sorted_by, is_descending, max_rows, axes, hides_legend, numbers)

inline QStringList storedNamesOf(NumberStyle::Unit)
{
    return {"own", "shares", "percentages"};
}

template <typename T>
concept StoredPlainly = std::is_same_v<T, QString> || std::is_integral_v<T>;

template <typename T>
concept StoredOptional = requires(T value) { value.has_value(); };

using StoredNames = QMap<QString, QString>;

/// JSON has no words for undefined and infinite numbers.
inline QJsonValue storedNumber(double value)
{
    if (std::isinf(value))
        return value > 0 ? "inf" : "-inf";
    return isDefined(value) ? QJsonValue(value) : QJsonValue();
}

template <typename T>
QJsonValue toStored(T& value)
{
    if constexpr (StoredPlainly<T> || std::is_same_v<T, QJsonObject>) {
        return value;
    } else if constexpr (StoredOptional<T>) {
        // In an array, so that an empty text differs from none.
        return value ? QJsonArray{toStored(*value)} : QJsonArray();
    } else if constexpr (std::is_same_v<T, StoredNames>) {
        QJsonObject names;
        for (auto entry = value.cbegin(); entry != value.cend(); ++entry)
            names.insert(entry.key(), entry.value());
        return names;
    } else if constexpr (std::is_same_v<T, double>) {
        return storedNumber(value);
    } else if constexpr (std::is_enum_v<T>) {
        return storedNamesOf(value).value(int(value));
    } else if constexpr (StoredVariant<T>) {
        return QJsonObject{{storedNamesOf(value).value(int(value.index())),
                            std::visit([](auto& held) { return toStored(held); }, value)}};
    } else if constexpr (std::ranges::range<T>) {
        QJsonArray items;
        for (auto& item : value)
            items.append(toStored(item));
        return items;
    } else {
        QJsonObject fields;
        eachField(value, [&](const QString& key, auto& field) {
            if (const QJsonValue stored = toStored(field); stored != QJsonValue(""))
                fields.insert(key, stored);
        });
        return fields;
    }
}

inline int placeOfStoredName(const QStringList& names, const QString& name)
{
    if (!names.contains(name))
        throw Error(tr("A pin uses %1, which this Ductus does not know.").arg(inQuotes(name)),
                    tr("Open the study with a newer Ductus."));
    return int(names.indexOf(name));
}

template <typename Variant, std::size_t... Index>
void holdAlternative(Variant& variant, std::size_t wanted, std::index_sequence<Index...>)
{
    ((Index == wanted ? void(variant.template emplace<Index>()) : void()), ...);
}

template <typename T>
void fromStored(const QJsonValue& stored, T& value)
{
    if constexpr (StoredPlainly<T>) {
        value = stored.toVariant().value<T>();
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        value = stored.toObject();
    } else if constexpr (StoredOptional<T>) {
        if (!stored.toArray().isEmpty())
            fromStored(stored[0], value.emplace());
    } else if constexpr (std::is_same_v<T, StoredNames>) {
        for (const QString& key : stored.toObject().keys())
            value.insert(key, stored[key].toString());
    } else if constexpr (std::is_same_v<T, double>) {
        value = stored.isString() ? stored.toString().toDouble() : stored.toDouble(undefined);
    } else if constexpr (std::is_enum_v<T>) {
        value = T(placeOfStoredName(storedNamesOf(value), stored.toString()));
    } else if constexpr (StoredVariant<T>) {
        const QString name = stored.toObject().keys().value(0);
        holdAlternative(value, placeOfStoredName(storedNamesOf(value), name),
                        std::make_index_sequence<std::variant_size_v<T>>());
        std::visit([&](auto& held) { fromStored(stored[name], held); }, value);
    } else if constexpr (std::is_same_v<T, decltype(BlockEdits::parts)>) {
        for (int index = 0; index < sizeOf(value); ++index)
            fromStored(stored[index], value[index]);
    } else if constexpr (std::ranges::range<T>) {
        const QJsonArray items = stored.toArray();
        value.clear();
        for (const auto& item : items)
            fromStored(item, value.emplace_back());
    } else {
        eachField(value, [&](const QString& key, auto& field) {
            if (const QJsonValue inner = stored[key]; !inner.isUndefined())
                fromStored(inner, field);
        });
    }
}

} // namespace ductus
