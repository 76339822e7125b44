#pragma once

#include "core/corpus/annotations.h"
#include "core/paper/paper_style.h"
#include "core/report/blocks/sheet.h"

#include <QJsonArray>

// Pins live in Annotations::paper, so they are stored and undone as tags are. The functions that change them
// return the edits to make.

namespace ductus {

/// A figure or table in a report.
struct Exhibit {
    QString name; ///< Of its files and its LaTeX label: plain ASCII, and unique in the report.
    QString caption;
    Block block;
    QJsonArray runs; ///< What its numbers came from; see runsJson().
    QString pin;     ///< Its key, if it is pinned.
};

/// `block` under its own title, with a name that is not among `taken`.
Exhibit exhibitOf(const Block& block, const Runs& runs, const QStringList& taken);
/// For each system, recipe, seed and version, the tasks that were run with them.
QJsonArray runsJson(const Runs& runs);

/// The keys of the pins, in order.
QStringList pinKeys(const Annotations& annotations);
/// In `language`, or else in one that the pin has. Throws Error if one is damaged.
std::vector<Exhibit> pinnedExhibits(const Annotations& annotations, Language language = Language::English);

/// For each of some blocks, the same in other languages.
using Translations = std::vector<std::vector<Block>>;

/// Adds those of `blocks` that are not pinned yet, at the end.
std::vector<Edit> editsToPin(const Annotations& annotations, const Runs& runs, const std::vector<Block>& blocks,
                             const Translations& translations = {});
std::vector<Edit> editsToUnpin(const QString& key);
/// Moves a pin later by `steps`, or earlier if they are negative.
std::vector<Edit> editsToMovePin(const Annotations& annotations, const QString& key, int steps);
/// An empty caption brings back the title.
std::vector<Edit> editsToRecaption(const Annotations& annotations, const QString& key, const QString& caption);

PaperStyle paperStyleOf(const Annotations& annotations);
std::vector<Edit> editsToRestyle(const Annotations& annotations, const PaperStyle& style);

} // namespace ductus
