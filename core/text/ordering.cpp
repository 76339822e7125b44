#include "core/text/ordering.h"

#include "core/base/numbers.h"

#include <unicode/coll.h>

#include <memory>

namespace ductus {

std::vector<int> naturalOrder(const QStringList& texts)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Collator> collator(
        icu::Collator::createInstance(icu::Locale::getRoot(), status));
    collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);

    std::vector<std::string> keys;
    keys.reserve(texts.size());
    for (const QString& text : texts) {
        const auto writeKey = [&](std::string& key) {
            return collator->getSortKey(QStringView(text).utf16(), sizeOf(text),
                                        reinterpret_cast<uint8_t*>(key.data()), sizeOf(key));
        };
        std::string& key = keys.emplace_back();
        key.resize(writeKey(key));
        writeKey(key);
    }
    std::vector<int> order = indices(sizeOf(texts));
    std::ranges::stable_sort(order, [&](int a, int b) { return keys[a] < keys[b]; });
    return order;
}

QStringList naturallySorted(const QStringList& texts)
{
    QStringList sorted;
    for (const int position : naturalOrder(texts))
        sorted.append(texts[position]);
    return sorted;
}

} // namespace ductus
