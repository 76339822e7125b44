#pragma once

#include "core/corpus/annotations.h"
#include "core/paper/paper_style.h"
#include "core/paper/pin.h"

namespace ductus {

// Pins live in Annotations::paper, so they are stored and undone as tags are. The functions that change them
// return the edits to make.

/// The keys of the pins, in order.
QStringList pinKeys(const Annotations& annotations);
/// Throws Error if it is damaged.
Pin pinOf(const Annotations& annotations, const QString& key);
std::vector<Pin> pinsOf(const Annotations& annotations);

/// Plain ASCII that is not among `taken`, whatever the case.
QString fileNameFor(const QString& wanted, const QStringList& taken);
/// "num" and capitalised words, which is the name of no command of LaTeX's.
QString macroNameFor(const QString& wanted, const QStringList& taken);
/// Longer names that begin with `from` stay.
QString withMacroRenamed(QString latex, const QString& from, const QString& to);

struct NewPin {
    Pin pin;
    PinnedBlocks blocks;
};

/// Adds, at the end, those whose question no live pin asks yet. Each gets a key, and a name that is free.
std::vector<Edit> editsToPin(const Annotations& annotations, const Runs& runs, std::vector<NewPin> pins);
/// Its name is made fit, and free.
std::vector<Edit> editsToChange(const Annotations& annotations, const Pin& pin);
/// The same with a new snapshot, whose links name some of `runs`.
std::vector<Edit> editsToChange(const Annotations& annotations, const NewPin& pin, const Runs& runs);
/// The panels of a joined figure become figures again.
std::vector<Edit> editsToUnpin(const Annotations& annotations, const QString& key);
/// Moves a pin, or a panel within its figure, later by `steps`, or earlier if they are negative.
std::vector<Edit> editsToMovePin(const Annotations& annotations, const QString& key, int steps);
/// Makes one figure of these, or adds them to the one among them that is joined already. Throws Error unless
/// they are figures.
std::vector<Edit> editsToJoin(const Annotations& annotations, const QStringList& keys);
/// Has pins and display names follow a system that was renamed.
std::vector<Edit> editsToFollowSystem(const Annotations& annotations, const QString& from, const QString& to);

PaperStyle paperStyleOf(const Annotations& annotations);
std::vector<Edit> editsToRestyle(const Annotations& annotations, const PaperStyle& style);
DisplayNames displayNamesOf(const Annotations& annotations);
std::vector<Edit> editsToRename(const Annotations& annotations, DisplayNames names);

} // namespace ductus
