#include "core/base/packed_strings.h"

#include "core/base/numbers.h"

namespace ductus {

PackedStrings::PackedStrings(const QStringList& strings) : m_places(strings.size())
{
    // A longer one would gain little, and lose what it shares with its copies.
    constexpr int longestPacked = 32;
    qsizetype length = 0;
    for (int index = 0; index < strings.size(); ++index) {
        const QString& string = strings[index];
        if (string.size() > longestPacked || string.contains(QChar()) ||
            length >= std::numeric_limits<int>::max()) {
            replace(index, string);
        } else if (!string.isEmpty()) {
            m_places[index] = int(length) + 1;
            length += string.size() + 1;
        }
    }
    if (length == 0)
        return;
    m_block = QString(length, QChar());
    for (int index = 0; index < strings.size(); ++index) {
        if (m_places[index] > 0)
            std::ranges::copy(strings[index], m_block.data() + m_places[index] - 1);
    }
}

QString PackedStrings::value(qsizetype index) const
{
    const int place = index >= 0 && index < size() ? m_places[index] : 0;
    if (place <= 0)
        return m_unpacked.value(-place - 1);
    // Like fromRawData(), but it holds a reference to the block.
    QString string = m_block;
    QString::DataPointer& part = string.data_ptr();
    part.ptr += place - 1;
    part.size = qsizetype(std::char_traits<char16_t>::length(part.ptr));
    return string;
}

QStringList PackedStrings::toList() const
{
    QStringList strings;
    strings.reserve(size());
    for (qsizetype index = 0; index < size(); ++index)
        strings.append(value(index));
    return strings;
}

void PackedStrings::replace(qsizetype index, const QString& string)
{
    int& place = m_places[index];
    if (place < 0) {
        m_unpacked[-place - 1] = string;
    } else {
        m_unpacked.append(string);
        place = -sizeOf(m_unpacked);
    }
}

void PackedStrings::remove(qsizetype first, qsizetype count)
{
    m_places.erase(m_places.begin() + first, m_places.begin() + first + count);
}

} // namespace ductus
