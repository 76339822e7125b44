#pragma once

#include "core/features/family.h"

namespace ductus {

/// A measure as a reader would count it.
struct Quantity {
    enum Unit : std::uint8_t { Plain, Share, Characters, Words };

    double value = 0;
    Unit unit = Plain;
};

/// For an Extractor whose measures have units, or are kept on another scale.
class MeasureUnits {
public:
    virtual ~MeasureUnits() = default;

    /// It grows with `amount`.
    virtual Quantity quantityOf(FeatureKey key, double amount) const = 0;
};

} // namespace ductus
