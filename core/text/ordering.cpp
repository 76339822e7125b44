#include "core/text/ordering.h"

#include "core/base/sorting.h"

#include <unicode/coll.h>

#include <memory>

namespace ductus {

namespace {

std::unique_ptr<icu::Collator> naturalCollator()
{
    UErrorCode status = U_ZERO_ERROR;
    std::unique_ptr<icu::Collator> collator(icu::Collator::createInstance(icu::Locale::getRoot(), status));
    collator->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
    return collator;
}

} // namespace

std::vector<int> naturalOrder(const QStringList& texts, const Job& job)
{
    const std::unique_ptr<icu::Collator> collator = naturalCollator();
    std::vector<std::string> keys(texts.size());
    job.forEachRange(sizeOf(texts), 1024, [&](int begin, int end) {
        std::string buffer;
        for (int index = begin; index < end; ++index) {
            const auto writeKey = [&] {
                return collator->getSortKey(QStringView(texts[index]).utf16(), sizeOf(texts[index]),
                                            reinterpret_cast<uint8_t*>(buffer.data()), sizeOf(buffer));
            };
            const int length = writeKey();
            if (length > sizeOf(buffer)) {
                buffer.resize(length);
                writeKey();
            }
            keys[index].assign(buffer, 0, length);
        }
    });
    std::vector<int> order = indices(sizeOf(texts));
    sortInParts(order, job, [&](int a, int b) { return keys[a] < keys[b]; });
    return order;
}

QStringList naturallySorted(QStringList texts)
{
    const std::unique_ptr<icu::Collator> collator = naturalCollator();
    std::ranges::stable_sort(texts, [&](QStringView a, QStringView b) {
        return collator->compare(a.utf16(), sizeOf(a), b.utf16(), sizeOf(b)) == icu::Collator::LESS;
    });
    return texts;
}

} // namespace ductus
