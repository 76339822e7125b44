#include "core/paper/stored_block.h"

#include "core/base/wording.h"
#include "core/paper/block_fields.h"

#include <QJsonArray>

#include <ranges>

namespace ductus {
namespace {

template <typename T>
concept StoredVariant = requires(T value) { value.valueless_by_exception(); };

template <typename T>
concept StoredPlainly = std::is_same_v<T, QString> || std::is_integral_v<T>;

/// JSON has no words for undefined and infinite numbers.
QJsonValue storedNumber(double value)
{
    if (std::isinf(value))
        return value > 0 ? "inf" : "-inf";
    return isDefined(value) ? QJsonValue(value) : QJsonValue();
}

template <typename T>
QJsonValue toStored(T& value)
{
    if constexpr (StoredPlainly<T>) {
        return value;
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

int placeOfStoredName(const QStringList& names, const QString& name)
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
    } else if constexpr (std::is_same_v<T, double>) {
        value = stored.isString() ? stored.toString().toDouble() : stored.toDouble(undefined);
    } else if constexpr (std::is_enum_v<T>) {
        value = T(placeOfStoredName(storedNamesOf(value), stored.toString()));
    } else if constexpr (StoredVariant<T>) {
        const QString name = stored.toObject().keys().value(0);
        holdAlternative(value, placeOfStoredName(storedNamesOf(value), name),
                        std::make_index_sequence<std::variant_size_v<T>>());
        std::visit([&](auto& held) { fromStored(stored[name], held); }, value);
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

/// Calls `visit` for every `Wanted` in `value`, but for none within a link.
template <typename Wanted, typename T>
void visitAll(T& value, const std::function<void(Wanted&)>& visit)
{
    if constexpr (std::is_same_v<T, Wanted>) {
        visit(value);
    } else if constexpr (std::is_scalar_v<T> || std::is_same_v<T, QString> || std::is_same_v<T, Link>) {
        return;
    } else if constexpr (StoredVariant<T>) {
        std::visit([&](auto& held) { visitAll<Wanted>(held, visit); }, value);
    } else if constexpr (std::ranges::range<T>) {
        for (auto& item : value)
            visitAll<Wanted>(item, visit);
    } else {
        eachField(value, [&](const QString&, auto& field) { visitAll<Wanted>(field, visit); });
    }
}

/// Their documents stay, but the study's run of the same name would show other predictions.
void forgetRunsOutsideTheStudy(Block& block)
{
    visitAll<Link>(block, [](Link& link) {
        if (link.run) {
            link.system.clear();
            link.task.clear();
        }
    });
}

} // namespace

QJsonObject blockJson(Block block)
{
    forgetRunsOutsideTheStudy(block);
    return toStored(block).toObject();
}

Block blockFromJson(const QJsonObject& json)
{
    const LanguageScope unlessItSays(Language::English);
    Block block;
    fromStored(json, block);
    visitAll<Link>(block, [language = languageOf(block)](Link& link) { link.language = language; });
    return block;
}

Block withBlockMasked(Block block, const ContactMask& mask)
{
    visitAll<QString>(block, [&](QString& text) { text = mask(text); });
    return block;
}

Sheet withSheetMasked(Sheet sheet, const ContactMask& mask)
{
    sheet.headline = mask(sheet.headline);
    sheet.subline = mask(sheet.subline);
    for (Link& caution : sheet.cautions)
        caution.caption = mask(caution.caption);
    for (Block& block : sheet.blocks) {
        if (auto* remark = std::get_if<Remark>(&block))
            remark->text = mask(remark->text);
        else
            block = withBlockMasked(std::move(block), mask);
    }
    return sheet;
}

std::set<std::pair<QString, QString>> linkedRuns(Block block)
{
    forgetRunsOutsideTheStudy(block);
    std::set<std::pair<QString, QString>> runs;
    visitAll<Link>(block, [&](const Link& link) {
        if (!link.system.isEmpty())
            runs.emplace(link.system, link.task);
    });
    return runs;
}

} // namespace ductus
