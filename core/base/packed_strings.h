#pragma once

#include <QStringList>

#include <vector>

namespace ductus {

/// A list of strings whose short ones lie end to end in one block. Each takes 6 bytes beside its characters,
/// where a QStringList takes about 60. The strings that it gives out share the block, and may outlive the list.
class PackedStrings {
public:
    PackedStrings() = default;
    PackedStrings(const QStringList& strings); // NOLINT(google-explicit-constructor): it stands in for one

    qsizetype size() const { return qsizetype(m_places.size()); }
    bool isEmpty() const { return m_places.empty(); }
    // NOLINTNEXTLINE(readability-const-return-type): so that assigning to it, which would be lost, is an error
    const QString operator[](qsizetype index) const { return value(index); }
    /// Empty if there is no such string.
    QString value(qsizetype index) const;
    QString last() const { return value(size() - 1); }
    QStringList toList() const;

    /// The new string is not packed.
    void replace(qsizetype index, const QString& string);
    void resize(qsizetype size) { m_places.resize(size); }
    void remove(qsizetype first, qsizetype count = 1);

private:
    QString m_block; ///< Each string is followed by a null character.
    QStringList m_unpacked;
    /// Counted from 1: the start in `m_block`, or if negative the place in `m_unpacked`. 0 for an empty string.
    std::vector<int> m_places;
};

} // namespace ductus
