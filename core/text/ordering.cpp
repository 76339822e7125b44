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

/// The first bytes of a sort key, which decide most comparisons without a visit to the key.
struct KeyStart {
    std::uint64_t bytes = 0;
    int index = 0;
};

KeyStart startOfKey(const std::string& key, int index)
{
    KeyStart start{0, index};
    for (std::size_t place = 0; place < sizeof(start.bytes); ++place)
        start.bytes = start.bytes << 8U | (place < key.size() ? std::uint8_t(key[place]) : 0U);
    return start;
}

} // namespace

std::vector<int> naturalOrder(const QStringList& texts, const Job& job)
{
    return naturalOrder(std::vector<QStringView>(texts.begin(), texts.end()), job);
}

std::vector<int> naturalOrder(const std::vector<QStringView>& texts, const Job& job)
{
    const std::unique_ptr<icu::Collator> collator = naturalCollator();
    std::vector<std::string> keys(texts.size());
    std::vector<KeyStart> starts(texts.size());
    job.forEachRange(sizeOf(texts), 1024, [&](int begin, int end) {
        std::string buffer;
        for (int index = begin; index < end; ++index) {
            const auto writeKey = [&] {
                return collator->getSortKey(texts[index].utf16(), sizeOf(texts[index]),
                                            reinterpret_cast<uint8_t*>(buffer.data()), sizeOf(buffer));
            };
            const int length = writeKey();
            if (length > sizeOf(buffer)) {
                buffer.resize(length);
                writeKey();
            }
            keys[index].assign(buffer, 0, length);
            starts[index] = startOfKey(keys[index], index);
        }
    });
    sortInParts(starts, job, [&](const KeyStart& a, const KeyStart& b) {
        return a.bytes != b.bytes ? a.bytes < b.bytes : keys[a.index] < keys[b.index];
    });
    std::vector<int> order(starts.size());
    std::ranges::transform(starts, order.begin(), &KeyStart::index);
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
