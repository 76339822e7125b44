#pragma once

#include "core/corpus/annotations.h"
#include "core/paper/pin.h"

#include <QJsonArray>

namespace ductus {

// A snapshot is what a pin showed when it was last looked over. A frozen pin prints it, and a live one is
// compared with it.

struct Snapshot {
    PinnedBlocks blocks;
    QJsonArray runs; ///< What its numbers came from; see runsJson().
};

/// For each system, recipe, seed and version, the tasks that were run with them.
QJsonArray runsJson(const Runs& runs);
/// Those of `runs` that the block's links name.
Runs runsBehind(const Block& block, const Runs& runs);

/// Its links lead to those of `runs` that it was made from, and to no predictions where those are gone. Throws
/// Error if it is damaged.
Snapshot snapshotOf(const Annotations& annotations, const QString& key, const Runs& runs);

/// The edits that store the blocks, and the keys that the pin's own entry then needs.
std::vector<Edit> editsToStoreSnapshot(const QString& key, const PinnedBlocks& blocks, const Runs& runs,
                                       QJsonObject& pinEntry);
std::vector<Edit> editsToDropSnapshot(const QString& key);

} // namespace ductus
