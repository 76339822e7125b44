#pragma once

#include "core/report/blocks/sheet.h"

namespace ductus {

/// One number or interval that a figure or table shows.
struct BlockNumber {
    QString key; ///< Where it stands, as in "diary · Accuracy".
    Cell cell;
};

inline const QString keySeparator = QStringLiteral(" · ");

/// In the same order whatever the block's language and names.
std::vector<BlockNumber> numbersIn(const Block& block);

struct NumberChange {
    QString key;
    QString before; ///< Empty for a number that is new.
    QString after;  ///< Empty for one that is gone.

    QString description() const;
};

/// How the numbers differ as they are printed. Those that are new or gone come first.
std::vector<NumberChange> changesBetween(const Block& before, const Block& after);

} // namespace ductus
