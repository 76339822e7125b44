#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace ductus {

struct Entry {
    std::int32_t column;
    float value;
};

/// Entries stay in the order of the text, not of the columns. Sums over a row then depend on its document
/// alone, and never on how other documents made the columns be numbered.
using SparseRow = std::span<const Entry>;

/// Rows stored end to end.
struct SparseMatrix {
    int columnCount = 0;
    std::vector<Entry> entries;
    std::vector<std::size_t> rowStarts{0};

    int rowCount() const { return int(rowStarts.size()) - 1; }
    SparseRow row(int index) const
    {
        return {entries.data() + rowStarts[index], entries.data() + rowStarts[index + 1]};
    }
    /// Closes the row made of the entries added since the last call.
    void endRow() { rowStarts.push_back(entries.size()); }
};

} // namespace ductus
